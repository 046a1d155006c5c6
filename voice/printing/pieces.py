"""What several games need: figures, dice to fold, and cards."""

from collections.abc import Iterable, Sequence

from rules.core import ANIMALS, COLOURS, Value
from voice.printing.drawing import INK, Drawing, Point
from voice.printing.kit import AREA, Section
from voice.printing.pen import Pen
from voice.printing.pictures import ANIMAL_PICTURES, Picture
from voice.printing.tactile import GAP
from voice.printing.words import Words

_COATS = ("#fde3c0", "#e3ecfb", "#fff3b8", "#dff2dc")
_PIPS = {1: [0j], 2: [-1 + 1j, 1 - 1j], 4: [-1 - 1j, -1 + 1j, 1 - 1j, 1 + 1j]}
_PIPS |= {3: [*_PIPS[2], 0], 5: [*_PIPS[4], 0], 6: [*_PIPS[4], -1, 1]}
_CROSS = (1 + 0j, 1j, 1 + 1j, 2 + 1j, 3 + 1j, 1 + 2j)  # where the faces lie
# Clockwise round the cross. An edge with a flap meets one without.
_RIM = (1, 2, 2 + 1j, 3 + 1j, 4 + 1j, 4 + 2j, 3 + 2j, 2 + 2j, 2 + 3j, 1 + 3j, 1 + 2j, 2j, 1j, 1 + 1j)
_FLAPS = (2, 3, 4, 5, 6, 10, 12)
_FOLDS = ((1 + 1j, 2 + 1j), (1 + 2j, 2 + 2j), (1 + 1j, 1 + 2j), (2 + 1j, 2 + 2j), (3 + 1j, 3 + 2j))


def figures(pen: Pen, words: Words, width: float) -> Section:
    """The figures, for fields of this width: paper tents, or flat cards that a feeling hand cannot upset."""
    if pen.tactile:
        names = {animal: words.name("animal", animal) for animal in ANIMALS}
        size = card_size(pen, names.values(), 28, [AREA.real / 4])
        flat = [card(pen, size, name, ANIMAL_PICTURES[animal]) for animal, name in names.items()]
        return Section(words.text("figures"), flat, words.text("flat-figures-hint"))
    tents = [_tent(pen, animal, words, coat) for animal, coat in zip(ANIMALS, _COATS, strict=True)]
    scale = min(max(width, 10), 24) / 20
    return Section(words.text("figures"), tents, words.text("figures-hint"), gap=2, scale=scale, grows=True)


def _tent(pen: Pen, animal: str, words: Words, coat: str) -> Drawing:
    flap, side = 15, 27
    tent = Drawing(complex(20, 2 * (flap + side)))
    pen.box(tent, 0, tent.size, coat)
    for y in (flap, flap + side, flap + 2 * side):
        _fold(pen, tent, y * 1j, 20 + y * 1j)
    for turn in (0, 180):
        half = tent.placed(tent.size / 2, turn=turn)
        pen.picture(half, ANIMAL_PICTURES[animal], 11j, 17.5)
        pen.label(half, 23j, words.label("animal", animal), 4, 18 + 5j)
    return tent


def dice(pen: Pen, words: Words, *each: Sequence[Value]) -> Section:
    nets = [_net(pen, faces) for faces in each]
    return Section(words.text("dice", count=len(nets)), nets, words.text("dice-hint"), gap=pen.either(4, 6))


def _net(pen: Pen, faces: Sequence[Value]) -> Drawing:
    edge, flap = pen.either((21, 7), (33, 9))
    net = Drawing(complex(4 * edge + flap, 3 * edge))
    rim: list[Point] = []
    for n, (start, end) in enumerate(zip(_RIM, (*_RIM[1:], _RIM[0]), strict=True)):
        rim.append(start * edge)
        if n in _FLAPS:
            along = (end - start) * flap
            rim += [start * edge + along * (1 - 1j), end * edge - along * (1 + 1j)]
            _fold(pen, net, start * edge, end * edge)
    for start, end in _FOLDS:
        _fold(pen, net, start * edge, end * edge)
    net.line([*rim, rim[0]], pen.line, class_="piece")
    for face, place in zip(faces, _CROSS, strict=True):
        _draw_face(pen, net, face, (place + 0.5 + 0.5j) * edge, edge - 2 * pen.padding)
    return net


def _draw_face(pen: Pen, net: Drawing, face: Value, centre: Point, size: float) -> None:
    if face in COLOURS:
        pen.colour(net, str(face), centre, size)
    elif face == "x":
        cross = net.add("g", class_="picture")
        for arm in (0.33 + 0.33j, 0.33 - 0.33j):
            cross.line([centre - arm * size, centre + arm * size], 0.12 * size)
    elif isinstance(face, int):
        for pip in _PIPS[face]:
            net.circle(centre + 0.35 * size * pip, 0.1 * size, fill=INK, stroke="none", class_="picture")


def _fold(pen: Pen, drawing: Drawing, start: Point, end: Point) -> None:
    dashes, ink = pen.either(("1.2 1.2", "#777"), (f"6 {GAP}", INK))
    drawing.line([start, end], pen.line, ink, stroke_dasharray=dashes, stroke_linecap="butt", class_="fold")


def card(
    pen: Pen, size: Point, name: str, picture: Picture | None = None, colour: str | None = None
) -> Drawing:
    """A card with a name, perhaps below a picture. `colour` is a mark that tells where it belongs."""
    piece = Drawing(size)
    pen.box(piece, 0, size)
    inner, mark, gap = size - 2 * pen.padding * (1 + 1j), pen.either(7, 18), pen.either(0.5, GAP)
    if picture:
        height = pen.either(8, pen.label_size(name, 0, inner.real).imag)
    else:
        height = inner.imag - (mark + gap if colour else 0)
    pen.label(
        piece, complex(size.real / 2, size.imag - pen.padding - height / 2), name, 6, inner.real + height * 1j
    )
    if colour:
        pen.colour(piece, colour, (pen.padding + mark / 2) * (1 + 1j), mark)
    if picture:
        taken = (pen.either(0.7j * mark, mark + gap) if colour else 0) + pen.padding * (1 + 1j)
        room = size - pen.padding * (1 + 1j) - (height + gap) * 1j - taken
        pen.picture(piece, picture, taken + room / 2, min(room.real, room.imag, 32))
    return piece


def card_size(pen: Pen, names: Iterable[str], above: float, widths: Sequence[float]) -> Point:
    """One size for all braille cards, so that they can be shuffled: the first width that divides no word."""
    names = list(names)
    longest = max(pen.label_size(word, 0, 1000).real for name in names for word in name.split())
    width = next((width for width in widths if width - 2 * pen.padding >= longest), widths[-1])
    height = max(pen.label_size(name, 0, width - 2 * pen.padding).imag for name in names)
    return complex(width, height + 2 * pen.padding + (above and above + GAP))

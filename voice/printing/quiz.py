"""The sorting quiz: a box for each group, and cards to sort into them."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.quiz.lists import QuizList
from voice.printing.drawing import Drawing
from voice.printing.kit import AREA, Kit, Section
from voice.printing.pen import Pen
from voice.printing.pictures import Picture
from voice.printing.pieces import card, card_size
from voice.printing.things.catalogue import colour_for, picture_for
from voice.printing.things.parts import uncoloured
from voice.printing.words import Words


class Card(NamedTuple):
    name: str
    picture: Picture | None = None


class Box(NamedTuple):
    name: str
    cards: Sequence[Card]
    colour: str | None = None
    picture: Picture | None = None


def quiz_kit(board: QuizList, pen: Pen, words: Words) -> Kit:
    language = words.language
    names = [group.name.said_in(language) for group in board.groups]
    colours = [colour_for(name, language) for name in names]
    cards: list[list[Card]] = [[] for _ in board.groups]
    for thing in board.things:
        name = thing.name.said_in(language)
        picture = picture_for(name, language)
        if picture and any(colours):  # its colour would be the answer
            picture = uncoloured(picture)
        cards[thing.group].append(Card(name, picture))
    pictures = [picture_for(name, language) for name in names]
    return sorting_kit(words.text("title-list"), list(map(Box, names, cards, colours, pictures)), pen, words)


def sorting_kit(title: str, boxes: Sequence[Box], pen: Pen, words: Words) -> Kit:
    """A box for each group, and the cards of all of them."""
    # By name, so that their order gives nothing away.
    things = sorted((thing for box in boxes for thing in box.cards), key=lambda thing: thing.name.casefold())
    names = [thing.name for thing in things]
    size = AREA.real / 5 + 40j
    if pen.tactile:
        above = 28 if any(thing.picture for thing in things) else 0
        size = card_size(pen, names, above, [AREA.real / 3, AREA.real / 2])
        size = complex(size.real, max(size.imag, 30))
    cards = [card(pen, size, *thing) for thing in things]
    sections = [
        Section(title, [_tray(box, size.imag, pen) for box in boxes], grows=True, pictured=True),
        Section(words.text("cards"), cards, words.text("sorting-hint"), grows=True, pictured=True),
    ]
    description = [words.listing("quiz", names, boxes=len(boxes), count=len(things))]
    for box in boxes:
        if inside := [thing.name for thing in box.cards]:
            description.append(words.listing("box", inside, name=box.name))
        else:
            description.append(words.text("empty-box", name=box.name))
        if box.colour:
            description.append(words.text("box-colour", colour=words.name("colour", box.colour)))
            description[-1] += f" {words.shapes([box.colour])}"
    return Kit(title, description, None, sections)


def _tray(group: Box, card_height: float, pen: Pen) -> Drawing:
    """A group's box: a heading, and room for cards below it."""
    width, mark = pen.either((AREA.real / 2, 17), (AREA.real, 22))
    if group.picture and pen.tactile:
        mark = 28  # as large as on a card
    step = mark + 2 * pen.padding
    wide = width - 2 * pen.padding - step * (bool(group.picture) + bool(group.colour))
    head = max(mark, pen.label_size(group.name, 0, wide).imag if pen.tactile else 0) + 2 * pen.padding
    box = Drawing(complex(width, head + card_height + pen.either(12, 2)))
    pen.box(box, 0, box.size)
    pen.box(box, 0, complex(width, head), "#fdf6e3")
    centre = complex(step, head) / 2
    if group.picture:
        pen.picture(box, group.picture, centre, mark)
        centre += step
    if group.colour:
        pen.colour(box, group.colour, centre, pen.either(17, 22))
    room = complex(wide, head - 2 * pen.padding)
    pen.label(box, complex(width - pen.padding - wide / 2, head / 2), group.name, 7, room, left=True)
    return box

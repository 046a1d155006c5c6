"""The sandbox: four patches, twenty toys and the colour die."""

import cmath

from rules.core import ANIMALS, COLOUR_DIE, COLOURS
from voice.printing.drawing import PAPER, Drawing
from voice.printing.kit import AREA, Kit, Section
from voice.printing.pen import Pen
from voice.printing.pictures import ANIMAL_PICTURES, GREY, PAINTS, Picture
from voice.printing.pieces import dice
from voice.printing.words import Words

_SAND = "#fbf0d2"
_TOYS: dict[str, Picture] = {
    "bucket": [("M-7-3a7 7 0 0 1 14 0", "none"), ("M-7.5-3h15L5.5 9h-11z", PAPER)],
    "spade": [("M-1-6h2V1h-2zM-4-10h8v4h-8z", PAPER), ("M-6 0H6v4q0 4-6 6q-6-2-6-6z", PAPER)],
    "mould": [("M-10 6V0q0-7 10-7T10 0v6z", PAPER), ("M-5 6V-2M0 6V-4M5 6V-2", "none")],
    "digger": [
        ("M0-1L5-9 9-3 7.5-2 5-5.5 1 2zM5.5-2H10v5q-4.5 0-4.5-5z", PAPER),
        ("M-9 4V-6h8L1 4z", PAPER),
        ("M-7-4h4.5v4H-7zM-7.5 4h7a2.5 2.5 0 0 1 0 5h-7a2.5 2.5 0 0 1 0-5z", GREY),
    ],
}  # fmt: skip


def sandbox_kit(_board: None, pen: Pen, words: Words) -> Kit:
    title, patch = words.text("title-sandbox"), pen.either(_plain_patch, _tactile_patch)
    patches = [patch(animal, pen, words) for animal in ANIMALS]
    toys = [_toy(kind, colour, pen, words) for colour in COLOURS for kind in _TOYS]
    sections = [
        Section(title, patches, grows=True, pictured=True),
        Section(words.text("toys"), toys, words.text("toys-hint"), grows=True, pictured=True),
        dice(pen, words, COLOUR_DIE),
    ]
    description = [words.text("sandbox", animals=words.names("animal", ANIMALS)), words.shapes(COLOURS)]
    return Kit(title, description, None, sections)


def _plain_patch(animal: str, pen: Pen, words: Words) -> Drawing:
    patch = Drawing(AREA.real / 2 + 79j)
    centre = patch.size / 2 + 2.6j
    pen.box(patch, 0, patch.size, _SAND)
    pen.picture(patch, ANIMAL_PICTURES[animal], centre - 4j, 23)
    pen.label(patch, centre + 11j, words.label("animal", animal), 5.5, 25 + 7j)
    for place, colour in enumerate(COLOURS):
        spot = centre - cmath.rect(29.5, cmath.tau * place / len(COLOURS)) * 1j
        pen.colour(patch.add("g", id=f"field-{animal}-{colour}"), colour, spot, 21)
    return patch


def _tactile_patch(animal: str, pen: Pen, words: Words) -> Drawing:
    """A patch in two rows of three, which a hand finds again: the animal, and the five marbles."""
    cell = AREA.real / 3 + 58j
    patch = Drawing(complex(3 * cell.real, 2 * cell.imag))
    pen.box(patch, 0, patch.size)
    pen.picture(patch, ANIMAL_PICTURES[animal], cell / 2 - 6j, 36)
    pen.label(patch, cell / 2 + 20j, words.name("animal", animal), 0, cell.real - 2 * pen.padding)
    for place, colour in enumerate(COLOURS, 1):
        spot = complex(place % 3 * cell.real, place // 3 * cell.imag) + cell / 2
        marble = patch.add("g", id=f"field-{animal}-{colour}")
        marble.circle(spot, 24, fill="none", stroke_width=pen.line, class_="field")
        pen.colour(marble, colour, spot, 28)
    return patch


def _toy(kind: str, colour: str, pen: Pen, words: Words) -> Drawing:
    """A toy. Only its colour counts, so the tactile one shows that alone."""
    toy = Drawing(pen.either(AREA.real / 8 * (1 + 1j), AREA.real / 4 * (1 + 1j)))
    pen.box(toy, 0, toy.size)
    if pen.tactile:
        pen.colour(toy, colour, toy.size / 2 - 6.9j, 26)
        pen.label(toy, toy.size / 2 + 14.5j, words.name("colour", colour), 0, toy.size.real - 2 * pen.padding)
    else:
        pen.picture(toy, _TOYS[kind], toy.size / 2 + 3 + 3j, 15.5, PAINTS[colour].fill)
        pen.colour(toy, colour, 4.9 + 4.9j, 8)
    return toy

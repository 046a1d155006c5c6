"""The sandbox: four patches, and toys to cut out."""

import cmath

from rules.core import ANIMALS, COLOURS
from voice.printing.page import MARGIN, Page
from voice.printing.pictures import PAINTS, draw_marble, draw_picture, draw_shape
from voice.printing.words import Words

_SAND = "#fbf0d2"
_PATCH, _TOY = 93 + 84j, 23.75 + 23.75j


def sandbox_page(words: Words) -> Page:
    description = [words.text("sandbox", animals=words.names("animal", ANIMALS)), words.shapes(COLOURS)]
    page = Page(words.language, words.text("title-sandbox"), description)
    for n, animal in enumerate(ANIMALS):
        corner = complex(MARGIN + n % 2 * (_PATCH.real + 4), 25 + n // 2 * (_PATCH.imag + 4))
        centre = corner + _PATCH / 2 + 3j
        page.box(corner, _PATCH, rx=8, fill=_SAND, stroke_width=1.2)
        draw_picture(page, animal, centre - 5j, 25)
        page.text(centre + 11.5j, words.label("animal", animal), 6, 24)
        for place, colour in enumerate(COLOURS):
            spot = centre - cmath.rect(31, cmath.tau * place / len(COLOURS)) * 1j
            draw_marble(page.add("g", id=f"field-{animal}-{colour}"), colour, spot, 11)

    for n, colour in enumerate(colour for colour in COLOURS for _ in ANIMALS):
        corner = complex(MARGIN + n % 8 * _TOY.real, 209 + n // 8 * _TOY.imag)
        page.card(corner, _TOY)
        centre = corner + _TOY / 2
        draw_picture(page, "bucket", centre, 21, paper=PAINTS[colour].fill)
        draw_shape(page, colour, centre + 3.2j, 9)
    return page

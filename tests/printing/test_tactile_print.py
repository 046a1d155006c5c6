"""What a tactile page shows to the eye. test_overlaps.py checks that each braille label has its print."""

import colorsys
import io
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter

from rules.core import COLOURS
from tests.printing.cases import DEFAULTS
from voice.printing.edition import Edition
from voice.printing.kit import PAPERS

HUES = {"red": 0, "orange": 35, "yellow": 55, "green": 120, "blue": 210}


def first_sheet(game):
    """As a picture, with five dots to the millimetre and no blended edges."""
    pdf = Edition(*DEFAULTS[game], "de", tactile=True).pdf(PAPERS["a4"])
    command = ["pdftoppm", "-r", "127", "-aa", "no", "-aaVector", "no", "-singlefile", "-"]
    return Image.open(io.BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))


@pytest.mark.slow
@pytest.mark.parametrize("game", DEFAULTS)
def test_all_colour_is_bright_and_keeps_clear_of_black(game):
    _, saturation, value = first_sheet(game).convert("HSV").split()
    black, coloured = value.point(lambda v: 255 * (v == 0)), saturation.point(lambda s: 255 * (s > 0))
    assert coloured.getbbox() and not any(value.histogram()[1:220])
    assert ImageChops.multiply(black.filter(ImageFilter.MaxFilter(5)), coloured).getbbox() is None


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sandbox", "ladder"])
def test_each_colour_shows_as_itself(game):
    sheet = first_sheet(game)
    patches = [rgb for count, rgb in sheet.getcolors() if count > 100 * 25 and len(set(rgb)) > 1]
    hues = [360 * colorsys.rgb_to_hsv(*rgb)[0] for rgb in patches]
    assert all(any(abs(hue - HUES[colour]) < 6 for hue in hues) for colour in COLOURS)

"""One game drawn in one language and style, and its output as SVG or PDF."""

import io
import logging
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from fpdf import FPDF, ViewerPreferences

from grammars.lexicon import Lexicon
from rules.core import Board
from voice.printing.drawing import Drawing, Point
from voice.printing.kit import AREA
from voice.printing.pen import PlainPen
from voice.printing.registry import KITS
from voice.printing.sheets import Sheet, contents, enlarged, lay_out, picture
from voice.printing.tactile import TactilePen
from voice.printing.text import FAMILIES, font_file
from voice.printing.words import Words


class Edition:
    def __init__(
        self, game: str, board: Board | None, language: str, *, tactile: bool = False, large: bool = False
    ) -> None:
        self._words = Words(language, Lexicon.of(board))
        self._pen = TactilePen(language) if tactile else PlainPen(language)
        kit = KITS[game](board, self._pen, self._words)
        self.kit = enlarged(kit) if large and not tactile else kit  # braille has one size
        self.description = "\n".join(kit.description)

    @property
    def lacking(self) -> set[str]:
        """The characters that the font or the braille table does not have."""
        return self._pen.lacking

    @cached_property
    def sheets(self) -> list[Sheet]:
        return lay_out(self.kit, self._pen, self._words)

    def contents(self) -> str:
        """Text that tells what is on each sheet, and what to do with it."""
        return "\n".join(contents(self.kit, self.sheets, self._words))

    def svg(self, paper: Point) -> str:
        """The board alone, as SVG. What is too large for the paper gets a page of its own size."""
        whole = picture(self.kit, self._pen)
        if whole.size.real > AREA.real or whole.size.imag > AREA.imag:
            paper = whole.size + 20 + 20j
        return whole.svg(paper, self._words.language, self.kit.title, self.description)

    def pdf(self, paper: Point) -> bytes:
        return _pdf(self.sheets, paper, self._words.language, self.kit.title, self.description)


def _pdf(sheets: Sequence[Sheet], paper: Point, language: str, title: str, description: str) -> bytes:
    """The sheets as a PDF. fpdf2 reads the same SVG that a browser would."""
    for library in ("fpdf", "fontTools"):  # the pen already knows of letters that a font lacks
        logging.getLogger(library).setLevel(logging.ERROR)
    document = FPDF(format=(paper.real, paper.imag))
    document.set_title(title)
    document.set_creator("spielkiste")
    document.alias_nb_pages("")  # or a name with {nb} in it would turn into the number of pages
    document.set_lang(language)
    document.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")

    def draw(drawing: Drawing, told: str | None = None) -> None:
        svg = io.BytesIO(drawing.svg(paper, language).encode())
        document.image(svg, 0, 0, paper.real, paper.imag, alt_text=told)

    with tempfile.TemporaryDirectory() as folder:  # fpdf2 takes fonts only from files
        for family in FAMILIES:
            file = Path(folder, f"{family}.ttf")
            file.write_bytes(font_file(family))
            document.add_font(family, "B", file)
        for n, sheet in enumerate(sheets):
            document.add_page()
            if window := sheet.window:
                corner = (paper - window.drawing.size) / 2 + window.corner
                with document.rect_clip(corner.real, corner.imag, window.size.real, window.size.imag):
                    draw(window.drawing)
            draw(sheet.drawing, ", ".join(sheet.contents) if n else description)
        return bytes(document.output())

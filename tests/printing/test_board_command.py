"""`spielkiste board`, with its PDFs read by Poppler."""

import io
import re
import subprocess
from xml.etree import ElementTree

import pytest
import tomlkit
from PIL import Image

from grammars import languages
from tests.games import VARIANTS
from tests.printing.cases import with_name
from tests.printing.ink import SVG
from tests.support import ROOT
from voice.cli import main


def output(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def sheets(path):
    """As pictures, with two dots to the millimetre."""
    count = int(re.search(rb"Pages: +(\d+)", output("pdfinfo", path))[1])
    pages = (output("pdftoppm", "-r", "50.8", "-f", str(n + 1), "-singlefile", path) for n in range(count))
    return [Image.open(io.BytesIO(page)) for page in pages]


def market_with(name, folder):
    file = folder / "market.toml"
    file.write_text(tomlkit.dumps(with_name(name).to_data()), "utf-8")
    return ["board", "market", "--lang", "en", "--board", str(file)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", VARIANTS)
def test_an_svg_is_one_a4_page_and_its_description_is_printed(tmp_path, capsys, game, language):
    out = tmp_path / "new folder" / "board.svg"
    assert main(["board", game, "--lang", language, "--out", str(out)]) == 0
    page = ElementTree.parse(out).getroot()
    assert (page.get("width"), page.get("height")) == ("210mm", "297mm")
    assert capsys.readouterr().out == page.find(f"{SVG}desc").text + "\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "size", "count"),
    [
        ("ladder", (210, 297), 2),
        ("ladder --large --paper letter", (216, 279), 5),
        ("ladder --tactile", (210, 297), 8),
        ("market --paper letter", (216, 279), 5),
        ("sandbox --tactile --paper letter", (216, 279), 4),
    ],
)
def test_a_pdf_has_the_papers_size_and_keeps_its_margins_free(tmp_path, capsys, options, size, count):
    out = tmp_path / "game.pdf"
    assert main(["board", *options.split(), "--lang", "en", "--out", str(out)]) == 0
    pages, told = sheets(out), capsys.readouterr()
    assert len(pages) == count and re.search(rf"Sheets? (\d+ to )?{count}: ", told.out) and not told.err
    for page in pages:
        assert page.size == pytest.approx((2 * size[0], 2 * size[1]), abs=2)
        left, top, right, bottom = page.convert("L").point(lambda grey: grey < 250).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 2 * 9
        assert any(red != blue for _, (red, _, blue) in page.getcolors(page.width * page.height))


@pytest.mark.parametrize("name", ["<b>=1+1", "</text><script>alert(1)</script>", "x & y ]]> {$x} \"c\" 'd'"])
@pytest.mark.parametrize("options", [[], ["--tactile"]])
def test_a_name_stays_text_in_an_svg(tmp_path, name, options):
    file, out = tmp_path / "list.toml", tmp_path / "board.svg"
    groups = [{"name": "farm", "things": [name]}, {"name": "forest", "things": ["cow"]}]
    file.write_text(tomlkit.dumps({"format": 1, "game": "quiz", "groups": groups}), "utf-8")
    # The tactile market's board shows no goods, but a list's cards show its names.
    command = ["board", "quiz", "--board", str(file)] if options else market_with(name, tmp_path)
    assert main([*command, *options, "--out", str(out)]) == 0
    page = ElementTree.parse(out).getroot()
    assert name in page.find(f"{SVG}desc").text
    assert {part.tag.removeprefix(SVG) for part in page.iter()}.isdisjoint({"b", "script"})
    shown = "".join(text.text for text in page.iter(f"{SVG}text"))
    assert re.sub("[ -]", "", name).lower() in re.sub("[ -]", "", shown).lower()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["<b>=1+1", "**A** {nb}", "Łódź (x) \\n"])
@pytest.mark.parametrize("options", [[], ["--tactile"]])
def test_a_name_stays_text_in_a_pdf(tmp_path, name, options):
    out = tmp_path / "market.pdf"
    assert main([*market_with(name, tmp_path), *options, "--out", str(out)]) == 0
    assert name in output("pdftotext", "-enc", "UTF-8", out, "-").decode()


@pytest.mark.slow
@pytest.mark.parametrize(("out", "options"), [("market.svg", ["--tactile"]), ("market.pdf", [])])
def test_characters_that_cannot_be_printed_are_named(tmp_path, capsys, out, options):
    command = market_with("Reis 米", tmp_path)
    assert main([*command, *options, "--out", str(tmp_path / out)]) == 0
    assert capsys.readouterr().err.endswith(": 米\n")


def test_a_name_too_long_for_braille_gets_an_error_and_no_file(tmp_path, capsys):
    assert main([*market_with("Ææ" * 20, tmp_path), "--tactile", "--out", str(tmp_path / "market.pdf")]) == 1
    assert "Shorten" in capsys.readouterr().err and not (tmp_path / "market.pdf").exists()


@pytest.mark.parametrize(("name", "out"), [("board.toml", "board.toml"), ("board", "board"), ("a", "a.png")])
def test_a_print_replaces_no_board_file_and_poses_as_no_other_format(tmp_path, name, out):
    content = (ROOT / "grammars" / "boards" / "ladder.toml").read_bytes()
    (tmp_path / name).write_bytes(content)
    assert main(["board", "ladder", "--board", str(tmp_path / name), "--out", str(tmp_path / out)]) == 1
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]


@pytest.mark.parametrize("name", ["quiz.svg", "quiz.pdf"])
def test_a_print_replaces_an_earlier_one_but_no_file_of_another_kind(tmp_path, name):
    out = tmp_path / name
    out.write_text("My notes")
    command = ["board", "quiz", "--tactile", "--out", str(out)]
    assert main(command) == 1 and out.read_text() == "My notes"
    out.unlink()
    assert main([*command, "--lang", "de"]) == 0
    german = out.read_bytes()
    assert main([*command, "--lang", "en"]) == 0 and out.read_bytes() != german


@pytest.mark.slow
def test_a_teachers_list_prints_as_cards_and_boxes(tmp_path, capsys):
    file, out = tmp_path / "Tiere.csv", tmp_path / "cards.pdf"
    file.write_text("Kuh;Stall\nReh;Wald\n<b>=1+1;Stall\nEule;Wald\nFisch;Teich\n", "utf-8")
    assert main(["board", "quiz", "--lang", "de", "--board", str(file), "--out", str(out)]) == 0
    assert "„Wald“. Das gehört hinein: Reh und Eule." in capsys.readouterr().out
    printed = output("pdftotext", "-raw", "-enc", "UTF-8", out, "-").decode().split()
    assert {"Stall", "Wald", "Teich"} <= set(printed)
    assert printed[-5:] == ["<b>=1+1", "Eule", "Fisch", "Kuh", "Reh"]

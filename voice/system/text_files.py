"""Reads text files as people save them."""

import math
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from rules.board_data import shown
from voice.system.files import file_failure, read_bytes

LONGEST_LINE = 20_000  # characters
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]  # without a BOM. Latin letters have a zero byte in these
_NOT_PLAIN = re.compile(r"[^ -~\t\r\n]")
_GARBLED = re.compile("Ã[¤¶¼„–œŸ]|â€")  # UTF-8's umlauts and quotes, read as Windows-1252  # noqa: RUF001
# What the umlauts, ß and quotes of Mac Roman and DOS become in Windows-1252. No word has these in that place.
_ODD_SIGN = re.compile(
    "[ŠšŽžŸ†‡ˆ‰ƒ¤ÒÔÕÐÛ\ufffd]|[a-z][ÓÉ]|(?i:[aeiouy])á|œ[0-9]"  # noqa: RUF001
    '|[A-Za-z][„‚§]|[”€™][a-z]|[A-Z][”€™][A-Z]|(?<![A-Za-z])…[a-z]|„(?![^\n„]*[“”"])'  # noqa: RUF001
)
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_WORD_END = re.compile(r"[\s;,:]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_NO_LETTERS = re.compile("[^\x00-\u024f]+")  # any bytes can be read as UTF-16
# What copying from a web page or joining two files leaves behind, unseen.
_INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\u00ad": None, "\u00a0": " ", "\u202f": " "})
_SAVE_AS_TEXT = "Save it as plain text in UTF-8."


def read_text(path: Path, limit_bytes: int, longest_line: int = LONGEST_LINE) -> str:
    """The file's text, composed (NFC), with "\\n" as the line end. An empty file is refused."""
    text, is_unicode = _decode(read_bytes(path, limit_bytes))
    text = _LINE_END.sub("\n", text.translate(_INVISIBLE)).removesuffix("\x1a")  # the end mark of DOS
    if _CONTROL.search(text) or _NO_LETTERS.fullmatch(text):
        raise file_failure(
            path, f"this is not a text file, is cut off, or has an unknown encoding. {_SAVE_AS_TEXT}"
        )
    _refuse_garbled(path, text, is_unicode)
    if not text.strip():
        raise file_failure(path, "the file is empty. Check that it is the right one, and was saved.")
    if text.startswith("{\\rtf"):
        raise file_failure(path, f"this is a rich text (RTF) document. {_SAVE_AS_TEXT}")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > longest_line:
            raise file_failure(path, f"longer than {longest_line:,} characters. Split the line.", number)
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes) -> tuple[str, bool]:
    """Returns the text, and whether it is Unicode: any other encoding passes for Windows-1252."""
    encodings = _ENCODINGS + _UNMARKED if b"\0" in data else _ENCODINGS
    # The library may favour a garbled reading of valid UTF-8, so take the plainest of all that fit.
    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    best = min(readings, key=lambda reading: len(_NOT_PLAIN.findall(str(reading))), default=None)
    if best is None or best.encoding == "cp1252":
        return data.decode("cp1252", "replace"), False
    return str(best), True


def _refuse_garbled(path: Path, text: str, is_unicode: bool) -> None:
    if found := _GARBLED.search(text):
        problem = "its letters are in a mixed encoding. Retype the line, and save the file in UTF-8."
    elif not is_unicode and (found := _ODD_SIGN.search(text)):
        before, after = _WORD_END.split(text[: found.start()])[-1], _WORD_END.split(text[found.start() :])[0]
        problem = (
            f"{shown(before + after)} has a sign that no word has, so the file has an unknown encoding. "
            f'{_SAVE_AS_TEXT} A spreadsheet calls that "CSV UTF-8".'
        )
    else:
        return
    raise file_failure(path, problem, text.count("\n", 0, found.start()) + 1)

"""Every language says everything, and says it kindly."""

import ast
import fnmatch
import re
from functools import cache

import pytest
from fluent.syntax import parse
from fluent.syntax.ast import Junk

from grammars import languages
from grammars.message_catalogue import catalogue
from grammars.narration import Line
from grammars.nouns import Nouns
from rules.registry import GAMES
from tests.support import ROOT
from voice.dialogue import host  # noqa: F401  (brings every kind of line)

FOR_ADULTS = ("devices", "doctor", "printing", "speech")
UNKIND = (
    "wrong|invalid|speak clearly|loser|last place|look|here|this one|sad|miss you|streak|error"
    "|falsch|ungültig|deutlich|verlierer|verloren|letzter|schau|sieh|guck|hier|traurig|schade|fehler"
)


def spoken_text(language):
    files = [file for file in (ROOT / "grammars" / language / "say").iterdir() if file.stem not in FOR_ADULTS]
    text = "\n".join(file.read_text("utf-8") for file in files)
    return re.sub(r"(?m)^#.*|^[\w-]+ =|\{[^{}\n]*\}", "", text).lower()


def messages(language):
    """Parts of other messages are each language's own affair."""
    return {name for name in catalogue(language).ids if "part-" not in name}


@cache
def sources(*folders):
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    return {file.relative_to(ROOT): ast.parse(file.read_text("utf-8")) for file in files}


def strings(node):
    """Those that an expression may give, with `*` for what is filled in."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
        case ast.IfExp(body=one, orelse=other):
            return strings(one) + strings(other)
    return []


@cache
def all_strings():
    return {text for tree in sources("voice").values() for node in ast.walk(tree) for text in strings(node)}


@cache
def named_messages():
    """The first argument of every kind of line, and any other string that is built like a message's id."""
    kinds = {"Line", *(kind.__name__ for kind in descendants(Line))}
    calls = (
        node for tree in sources("voice").values() for node in ast.walk(tree) if isinstance(node, ast.Call)
    )
    firsts = (call.args[0] for call in calls if getattr(call.func, "id", "") in kinds and call.args)
    families = {name.partition("-")[0] for name in catalogue("en").ids if "-" in name}
    alike = (text for text in all_strings() if re.fullmatch(r"[a-z_]+(-[a-z0-9]+)+", text))
    return {
        *(text for first in firsts for text in strings(first)),
        *(text for text in alike if text.partition("-")[0] in families and not is_a_tail(text)),
    }


def is_a_tail(text):
    return any(f"-{text}" in name for name in catalogue("en").ids)


def descendants(kind):
    return [found for child in kind.__subclasses__() for found in (child, *descendants(child))]


@pytest.mark.parametrize("language", languages())
class TestEachLanguage:
    def test_its_files_parse(self, language):
        for file in (ROOT / "grammars" / language / "say").iterdir():
            assert [
                entry.content for entry in parse(file.read_text("utf-8")).body if isinstance(entry, Junk)
            ] == []

    def test_it_has_every_message_and_noun(self, language):
        assert messages(language) == messages("en")
        for kind in ("animal", "colour", "place", "group", "direction", "game", "language"):
            assert Nouns(language).ids(kind) == Nouns("en").ids(kind)

    @pytest.mark.slow
    def test_it_has_every_message_that_the_code_names(self, language):
        ids = catalogue(language).ids
        assert {
            name for name in named_messages() if name not in ids and not fnmatch.filter(ids, name)
        } == set()

    def test_no_message_blames_lures_or_needs_sight(self, language):
        assert re.findall(rf"\b(?:{UNKIND})\b", spoken_text(language)) == []


def test_no_message_is_left_over():
    said = "".join(file.read_text("utf-8") for file in (ROOT / "grammars" / "en" / "say").iterdir())
    names, used = messages("en"), set(re.findall(r"\{ *([a-z][\w-]*)", said))
    for text in all_strings():
        if re.fullmatch(r"[a-z0-9*_-]+", text) and re.search("[a-z]", text):
            used.update(fnmatch.filter(names, text) if "*" in text else [text])
    assert names - used == set()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_only_its_own_files_and_the_registries_name_a_game(game):
    naming = set()
    for path, tree in sources("rules", "grammars", "voice").items():
        own = {game, "registry"}
        if own & {*path.parts, path.stem}:
            continue
        for node in ast.walk(tree):
            is_imported = isinstance(node, ast.ImportFrom) and game in (node.module or "").split(".")
            if is_imported or any(re.fullmatch(rf"{game}([-_][\w*-]+)?", text) for text in strings(node)):
                naming.add(str(path))
    assert naming == set()

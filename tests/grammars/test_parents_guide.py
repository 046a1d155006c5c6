"""The parents' guides name all that can be said, and nothing else."""

import itertools
import re
from collections import defaultdict

import pytest

from grammars.lexicon import Lexicon, Noun
from grammars.phrases import Request, intents, phrasebook
from tests.dialogue.table import BOARDS
from tests.support import ROOT

WORDS = [
    "Mia",
    "Garten",
    "garden",
    "Käse",
    "cheese",
    "Käsebrot",
    "cheese bun",
]  # what the guides give for free words


@pytest.mark.parametrize(("language", "page"), [("de", "parents.de.md"), ("en", "parents.md")])
def test_the_guide_matches_the_grammar(language, page):
    goods = BOARDS["market"].goods
    book, meanings = phrasebook(language, Lexicon.of(BOARDS["market"])), defaultdict(set)
    listed = {"good": goods, "number": [str(number) for number in range(13)], "words": WORDS}
    for intent, templates in intents(language).items():
        kinds = sorted(set(re.findall(r"\{([a-z]+)", " ".join(templates))))
        for ids in itertools.product(*(listed.get(kind) or book.nouns.ids(kind) for kind in kinds)):
            for key in book.spoken(Request(intent, tuple(map(Noun, kinds, ids)))):
                meanings[key].add(intent)
    bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / page).read_text("utf-8"))
    assert [text for text in bold if book.spelling.key(text) not in meanings] == []
    covered = {intent for text in bold for intent in meanings[book.spelling.key(text)]}
    assert intents(language).keys() - covered == {"count"}  # counting aloud, which is heard to be ignored

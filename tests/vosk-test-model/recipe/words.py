"""Add the words that the games listen for to the word lists: python -m recipe.words de en"""

import argparse
import re
from collections.abc import Iterator

from grammars import folder_data
from grammars.lexicon import Lexicon, Noun
from grammars.nouns import Nouns
from grammars.phrases import intents, templates
from grammars.spelling import spelling
from tests.hearing.questions import VARIANTS, of_a_box, of_a_game, of_the_set_up
from voice.hearing.engines.vosk.grammar import all_pieces
from voice.storage.board_files import default_boards

from .languages import LANGUAGES, Language

_SLOT = re.compile(r"\S*\{\w+\}\S*")


def _texts(code: str) -> Iterator[str]:
    yield from all_pieces(code)
    yield from folder_data(code, "cues")["classes"].values()
    asked = of_the_set_up(code).union(*(of_a_game(game, code, variant) for game, variant in VARIANTS))
    asked = asked.union(*(of_a_box(game, code) for game in ("ladder", "market")))
    yield from {phrase.text for phrases in asked for phrase in phrases}
    for intent in intents(code):
        yield from (_SLOT.sub("", template) for template in templates(code, intent))
    for board in default_boards().values():
        nouns = Nouns(code, Lexicon.of(board))
        kinds = (kind for kind in folder_data(code, "nouns") if not kind.endswith("forms"))
        named = [Noun(kind, name) for kind in kinds for name in nouns.ids(kind)]
        for noun in (*named, *nouns.lexicon):
            yield from (text for forms in nouns.synonyms(noun) for text in forms.values())


def add(language: Language) -> None:
    spoken = spelling(language.code).spoken
    wanted = {word for text in _texts(language.code) for word in spoken(text).split()}
    words = sorted(wanted.union(language.words()) - set(language.left_out.split()))
    language.word_list.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=LANGUAGES)
    for code in parser.parse_args().languages:
        add(LANGUAGES[code])


if __name__ == "__main__":
    main()

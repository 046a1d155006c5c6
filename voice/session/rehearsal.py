"""A worker that plays a few games in silence, to learn with which sentences replies often open.

It runs as a process of its own, so the rest of this package still knows nothing of the dialogue.
"""

import itertools
import os
import sys
from collections import Counter
from collections.abc import Iterator

from rules.registry import GAMES
from voice.messages.reply import Say
from voice.session.session import sample_session
from voice.speech.pronouncing import pieces
from voice.speech.serve import Answer, Message, serve

MOST_OPENINGS = 400
_TABLES = (("dog", "cat"), ("dog", "cat", "lion", "elephant"))
_DICE = ("program", "real")
_MOST_ANSWERS = 150


def openings(language: str) -> list[str]:
    """The first sentences of replies, the commonest first. Sounds are passed over: they can be off."""
    count: Counter[str] = Counter()
    for seed, (game, players, dice) in enumerate(itertools.product(GAMES, _TABLES, _DICE)):
        count.update(_first_sentences(game, language, seed, players, dice))
    return [text for text, _ in count.most_common(MOST_OPENINGS)]


def _first_sentences(
    game: str, language: str, seed: int, players: tuple[str, ...], dice: str
) -> Iterator[str]:
    session = sample_session(game, language, seed=seed, players=players, dice=dice)
    reply = session.start()
    for _ in range(_MOST_ANSWERS):
        if say := next((part for part in reply.parts if isinstance(part, Say)), None):
            yield pieces(say, language)[0]
        if reply.over:
            return
        reply = session.typed(session.suggestion())


def _answer(request: Message) -> Answer:
    if sys.platform != "win32":
        os.nice(10)
    return {"openings": openings(request["language"])}, b""


if __name__ == "__main__":
    serve(lambda: _answer)

"""A phrase with a word that Vosk lacks is dropped. No request may lose all of its phrases that way."""

import pytest

from benchmarks.questions import played
from grammars import languages
from voice.hearing.engines import open_recogniser

GAMES = [
    ("sandbox", None),
    ("ladder", None),
    ("ladder", "points"),
    ("market", None),
    ("market", "expert"),
    ("quiz", None),
]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_every_request_of_a_game_keeps_a_phrase(vosk_models, language, game, variant):
    vosk = open_recogniser("vosk", language, fetch=False)
    lost = set()
    for dice in ("program", "real"):
        for phrases in {question.phrases for question in played(game, language, variant, dice)}:
            kept = {phrase.meaning for phrase in phrases if vosk.can_hear(phrase.text)}
            lost |= {phrase.meaning for phrase in phrases} - kept
    assert not lost

"""A phrase with a word that Vosk lacks is dropped. No request may lose all of its phrases that way.

This keeps the tiny models in step with the phrases. It says nothing of the official models' words.
"""

import pytest

from grammars import languages
from tests.hearing.questions import VARIANTS, of_a_box, of_a_game, of_the_set_up
from voice.hearing.engines import open_recogniser
from voice.messages.listening import Phrase, Role


def unhearable(language, asked):
    vosk, lost = open_recogniser("vosk", language, fetch=False), set()
    for phrases in asked:
        kept = {phrase.meaning for phrase in phrases if vosk.can_hear(phrase.text)}
        lost |= {phrase.meaning for phrase in phrases} - kept
    return lost


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "variant"), VARIANTS)
@pytest.mark.slow
def test_every_request_of_a_game_keeps_a_phrase(vosk_models, language, game, variant):
    asked = of_a_game(game, language, variant)
    assert any(phrase.role is Role.ANSWER for phrases in asked for phrase in phrases)
    strange = {(*phrases, Phrase("xylophonquark", "strange")) for phrases in asked}
    assert unhearable(language, strange) == {"strange"}


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_every_answer_of_the_set_up_keeps_a_phrase(vosk_models, language):
    asked = of_the_set_up(language)
    assert any(phrase.meaning.startswith("seat") for phrases in asked for phrase in phrases)
    assert not unhearable(language, asked)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", ["ladder", "market"])
@pytest.mark.slow
def test_every_report_from_a_box_keeps_a_phrase(vosk_models, language, game):
    assert not unhearable(language, of_a_box(game, language))

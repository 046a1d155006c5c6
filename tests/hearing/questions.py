"""The questions that real games ask."""

import random
from functools import cache

from voice.cli import GAMES
from voice.dialogue.opening import Opening, Wishes
from voice.messages.listening import Role
from voice.messages.settings import Settings
from voice.session.session import Session, sample_session
from voice.storage.board_files import default_boards

VARIANTS = [(name, variant) for name, game in GAMES.items() for variant in (None, *game.variants)]


def played(game, language, variant=None, dice="program"):
    """Each question of a game in which everybody takes the computer's choice."""
    session = sample_session(game, language, 1, variant, dice=dice)
    reply = session.start()
    while not reply.over:
        yield reply.listening
        reply = session.typed("")
    yield reply.listening


def of_a_game(game, language, variant):
    """The phrases of each question, with either die."""
    return {one.phrases for dice in ("program", "real") for one in played(game, language, variant, dice)}


def of_a_box(game, language):
    session = Session(
        Opening(
            Settings(language=language), 1, default_boards(), Wishes(game, None, ("dog", "cat"), box=True)
        )
    )
    return {reply.listening.phrases for reply in (session.start(), *(session.typed("") for _ in range(16)))}


def of_the_set_up(language):
    """The phrases of each question that chance answers lead to."""
    asked = set()
    for seed in range(12):
        chance = random.Random(seed)
        session = Session(Opening(Settings(language=language), 1, default_boards()))
        reply = session.start()
        for _ in range(8):
            asked.add(reply.listening.phrases)
            reply = session.typed(chance.choice(reply.options or [""]))
    return asked


@cache
def offering(meaning, game, language, variant=None, dice="program"):
    """The first question with an answer whose meaning begins so."""
    return next(
        question
        for question in played(game, language, variant, dice)
        if any(
            phrase.role is Role.ANSWER and phrase.meaning.startswith(meaning) for phrase in question.phrases
        )
    )

"""Speaks to a game in the virtual room."""

from tests.live.calls import POINT_DIE
from tests.live.room import LiveGame

TRIES = 5  # on a busy machine, the room itself drops or delays sound


def voice_game(room, language="en"):
    """The dog's roll is typed, which cuts the long opening short. It is the cat's turn."""
    game = LiveGame(room, *POINT_DIE, "--input", "voice", "--lang", language)
    game.line()
    return game.ask("2")


def answer(game, samples):
    """The line that it brings, if any."""
    game.room.say(samples)
    return game.line_if_any(10)


def heard_after_saying(game, samples):
    """Tries again, after a reply, until something is understood."""
    for _ in range(TRIES):
        if (line := answer(game, samples)) and line["heard"]:
            return line["heard"]
        game.ask("repeat").told()
    return None

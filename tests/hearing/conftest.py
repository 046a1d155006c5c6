from functools import cache

import pytest

from voice.speech.players import SyntheticPlayers


@pytest.fixture(scope="session")
def say():
    """Synthetic speech, as the microphone gives it."""
    with SyntheticPlayers() as players:
        yield cache(players.say)

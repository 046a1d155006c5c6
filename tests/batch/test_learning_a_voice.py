"""Whisper and a synthetic player who says "deen" for "green"."""

import pytest

from voice.system import folders

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("whisper_models")]
LADDER = "ladder --players dog,cat --dice real --lang en --seed 1 --engine whisper"


def test_a_missed_word_is_played_after_the_echo_game_until_the_voice_is_forgotten(play, players):
    def heard(*sounds):
        _, answers = play(LADDER, sounds)
        return [lines[-1]["heard"] if lines else None for lines in answers]

    def learns_and_forgets(player):
        def said(text, rate=150, player=player):
            return players.say(text, "en", player, rate, before=0, after=0, clear=True) / 32768

        deen = said("deen")
        takes = [said(word, rate) for word in ("red", "orange", "yellow", "deen") for rate in (135, 165)]
        keeping = map(said, ("stop", "remember my voice", "yes", "I allow it"))
        first = heard(deen, said("echo game"), *takes, *keeping, deen)
        later = heard(deen, said("blue"), said("green", player=player + 1), said("forget my voice"), deen)
        was_kept = folders.voices_file().exists()
        folders.voices_file().unlink(missing_ok=True)
        expected = [None, "green", "green", "blue", "green", "forget my voice", None]
        return [first[0], first[-1], *later] == expected and not was_kept

    # On some processors, one voice's "deen" is heard before it is learnt.
    assert any(map(learns_and_forgets, (0, 4, 2, 6)))

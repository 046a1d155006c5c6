"""Whole sentences by synthetic voices, through Whisper and `--audio-in`.

Processors round differently, so one clip may go either way. Each case is said by several voices.
"""

import numpy as np
import pytest

from voice.sound.samples import HEARING_RATE, RATE, resample, silence

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("whisper_models")]
DIE = "ladder --players dog,cat --variant points --dice real --engine whisper --seed 1"
VOICES = (0, 1, 4, 5)


@pytest.fixture
def said_by_each(players, play):
    """For each voice, the JSON lines that its words bring in a new game."""

    def run(command, language, *parts, pause=0.4):
        for voice in VOICES:
            clips = (
                resample(players.clear_voice(text, language, voice), RATE, HEARING_RATE) for text in parts
            )
            sound = np.concatenate([one for clip in clips for one in (clip, silence(pause, HEARING_RATE))])
            yield play(f"{command} --lang {language}", [sound])[1][0]

    return lambda *arguments, **more: list(run(*arguments, **more))


def outcome(lines):
    """Where dog and cat stand, unless the host has asked back."""
    last = lines[-1]
    return "asked" if last["options"][0] in ("ja", "yes") else tuple(last["state"]["positions"].values())


@pytest.mark.parametrize(
    ("language", "sentence", "field"),
    [
        ("en", "I think I got a four.", 4),
        ("de", "Ich habe schon wieder eine Zwei gewürfelt.", 2),
        ("en", "One, two, three, four.", 4),
    ],
)
def test_the_die_is_played_once_and_as_it_was_meant(said_by_each, language, sentence, field):
    outcomes = [outcome(lines) for lines in said_by_each(DIE, language, sentence)]
    assert outcomes.count((field, 0)) >= len(VOICES) / 2


@pytest.mark.parametrize(
    ("language", "parts", "field"),
    [
        ("en", ["Two.", "No, four."], 4),
        ("de", ["Zwei.", "Nein, vier."], 4),
        ("de", ["Drei.", "Nee, fünf."], 5),
        ("en", ["Four.", "Um, three."], 3),
    ],
)
@pytest.mark.parametrize("pause", [0.4, 0.7])
def test_a_correction_is_played_or_gets_the_move_asked_back(said_by_each, language, parts, field, pause):
    outcomes = [outcome(lines) for lines in said_by_each(DIE, language, *parts, pause=pause)]
    assert sum(one in ((field, 0), "asked") for one in outcomes) >= len(VOICES) - 1


def test_two_rolls_a_second_apart_are_two_moves(said_by_each):
    outcomes = [outcome(lines) for lines in said_by_each(DIE, "en", "Five.", "Four.", pause=1.0)]
    assert outcomes.count((5, 4)) >= len(VOICES) - 1


def test_yes_roll_rolls_once(said_by_each):
    games = said_by_each("ladder --players dog,cat --engine whisper --seed 1", "en", "Yes, roll.")
    rolls = [[line["heard"] for line in lines].count("roll") for lines in games]
    assert max(rolls) == 1 and sum(rolls) >= len(VOICES) / 2


def test_a_sentence_about_something_else_gets_no_reply(said_by_each):
    games = said_by_each(DIE, "en", "My sister will be four years old tomorrow.")
    assert all(outcome(lines) in ((0, 0), "asked") for lines in games)
    assert sum(not any(line["say"] for line in lines) for lines in games) >= len(VOICES) - 1

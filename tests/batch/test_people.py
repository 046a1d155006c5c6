"""Recordings of people, through `--audio-in` and Whisper. The tiny Vosk models cannot hear them."""

from dataclasses import replace

import numpy as np
import pytest

from grammars.spelling import spelling
from rules.core import Move
from rules.ladder.state import Ladder
from tests import people
from voice.sound.samples import HEARING_RATE, trimmed
from voice.storage.board_files import default_boards

pytestmark = pytest.mark.usefixtures("speech", "whisper_models")
each_language = pytest.mark.parametrize("language", ["de", "en"])

SEATS = ("dog", "cat", "lion", "elephant")
POINT_DIE = f"ladder --variant points --dice real --players {','.join(SEATS)} --seed 1"
COLOURS = ("blau", "gelb", "rot", "blue", "yellow", "red")
CALLS_A_GAME = 12  # nobody reaches the tower in three throws


def numbers(language, last=6):
    return [spelling(language).number(value) for value in range(1, last + 1)]


def moved(before, after):
    return [seat for seat, field in after["positions"].items() if field != before["positions"][seat]]


@each_language
def test_people_who_call_the_point_die_move_the_right_piece(speech, play, language):
    calls = [clip for clip in people.clips(speech, language) if clip.role == "command"]
    calls = [clip for clip in calls if clip.text in numbers(language)]
    faces = {word: face for face, word in enumerate(numbers(language), 1)}
    missed = []
    for start in range(0, len(calls), CALLS_A_GAME):
        game = calls[start : start + CALLS_A_GAME]
        last, answers = play(f"{POINT_DIE} --lang {language}", [clip.samples() for clip in game])
        race = Ladder.start(default_boards()["ladder"], SEATS, points=True)
        for clip, lines in zip(game, answers, strict=True):
            expected, _ = race.apply(Move("roll", faces[clip.text]))
            last = [last, *lines][-1]
            race = replace(race, positions=last["state"]["positions"], turn=last["state"]["turn"])
            if race != expected or last["heard"] != clip.text:
                missed.append((clip.text, clip.speaker, [line["heard"] or line["say"] for line in lines]))
    print(f"{len(missed)} of {len(calls)} calls missed", *missed, sep="\n")
    assert len(calls) > 90
    assert len(missed) <= 0.15 * len(calls)


@each_language
@pytest.mark.parametrize("pause", [0.1, 0.45, 1.0])
def test_counting_to_five_after_a_move_changes_nothing(speech, play, language, pause):
    words = {}
    for clip in people.clips(speech, language):
        words.setdefault(clip.speaker, {})[clip.text] = clip
    counters = [said for said in words.values() if set(numbers(language, 5)) <= set(said)]
    counted = 0
    for said in counters[:4]:
        count = [
            np.pad(trimmed(said[word].samples()), (0, round(pause * HEARING_RATE)))
            for word in numbers(language, 5)
        ]
        _, (call, counting) = play(
            f"{POINT_DIE} --pieces real --lang {language}",
            [count[-1], np.concatenate(count)],
        )
        if call and call[-1]["state"]["turn"] == "cat":
            counted += 1
            for line in counting:
                assert (line["state"], line["options"]) == (call[-1]["state"], call[-1]["options"])
                assert (line["heard"], line["say"]) == (None, "")
    assert counted >= 2


@each_language
def test_dots_that_are_counted_slowly_roll_for_nobody_else(speech, play, language):
    words = {}
    for clip in people.clips(speech, language):
        words.setdefault(clip.speaker, {})[clip.text] = clip
    for said in [said for said in words.values() if set(numbers(language, 3)) <= set(said)][:3]:
        count = [np.pad(trimmed(said[word].samples()), (0, HEARING_RATE)) for word in numbers(language, 3)]
        _, (call,) = play(f"{POINT_DIE} --pieces real --lang {language}", [np.concatenate(count)])
        assert call[-1]["state"]["turn"] == "cat"


@each_language
def test_table_talk_changes_nothing(speech, play, home, language):
    """Every colour would move a piece here, and the children's sentences are full of them."""
    (home / "settings.toml").write_text(
        "format = 1\nwait = 120"
    )  # a host that dozes off would pass too easily
    clips = people.clips(speech, language)
    talk = [clip for clip in clips if clip.role != "command" and len(clip.text.split()) >= 3]
    talk += [clip for clip in clips if clip.source == "tuxpaint"]
    calls = [clip for clip in clips if clip.role == "command" and clip.text in COLOURS][:3]
    sounds = [clip.samples() for clip in (*talk, *calls)]
    first, replies = play(f"ladder --dice real --players dog,cat --lang {language}", sounds, gap=1)
    replies, answers = replies[: len(talk)], [line for lines in replies[len(talk) :] for line in lines]
    assert len(talk) > 40
    for clip, lines in zip(talk, replies, strict=True):
        assert all(line["state"] == first["state"] for line in lines), clip.text
    print(sum(any(line["say"] for line in lines) for lines in replies), "of", len(talk), "got a reply")
    assert "dog" in moved(first["state"], answers[-1]["state"])

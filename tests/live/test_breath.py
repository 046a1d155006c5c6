"""One breath gives one answer, and a correction gets through."""

from dataclasses import replace

import numpy as np
import pytest

from tests.live.simulated import QUESTION, STORY, Script, Table
from voice.batch.feeding import FedGame, FedWords
from voice.hearing.turns import Heard
from voice.messages.listening import Drop, Hearing, Verdict


def inputs(parts, *utterances):
    """Each utterance is its start and its hearing. It lasts 0.4 s, and is made out 0.3 s later."""
    script = Script(parts)
    table = Table(script, "voice")
    for start, hearing in utterances:
        hearing = Hearing(Verdict.ACT, hearing) if isinstance(hearing, str) else hearing
        table.at(start + 0.7, lambda s=start, h=hearing: table.put(Heard(script.listening.id, h, s, s + 0.4)))
    table.run(utterances[-1][0] + 1)
    return [call[1] for call in script.inputs]


@pytest.mark.parametrize("parts", [STORY, QUESTION, QUESTION[1:]], ids=["story", "question", "ping"])
@pytest.mark.slow
def test_counting_on_answers_no_further_question(parts):
    counted = [(14 + 0.9 * index, word) for index, word in enumerate(["one", "two", "three", "four", "five"])]
    assert inputs(parts, *counted, (21, "six")) == ["one", "MISS", "six"]  # the move is asked back, once


def test_a_new_request_in_the_same_breath_counts():
    assert inputs(STORY, (14, "three"), (14.8, "stop"), (15.6, "stop")) == ["three", "stop"]


@pytest.mark.slow
def test_a_correction_counts_even_in_words_that_the_host_is_saying():
    parts = (replace(STORY[0], text="Three, and up to field four."), *STORY)
    assert inputs(parts, (1, "two"), (1.8, Hearing(Verdict.ACT, "four", corrects=True))) == ["two", "four"]


@pytest.mark.parametrize(("start", "inputs_then"), [(14.9, 2), (17, 1)])
def test_a_mumble_over_the_host_reaches_it_only_at_once_after_an_answer(start, inputs_then):
    assert len(inputs(STORY, (14, "three"), (start, Hearing(Verdict.MISS)))) == inputs_then


def with_corrections(ear):
    """The tiny model knows no "no, four". So whatever it hears after the first answer stands for that."""

    def marked(said):
        correction = Hearing(Verdict.ACT, "yellow", corrects=True)
        return said._replace(hearing=correction) if said.question > 1 else said

    poll = ear.poll
    ear.poll = lambda: list(map(marked, poll()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("room", "interrupt", "gain"), [("laptop", True, 0.5), ("laptop", False, 0.5), ("stuttering", True, 0.1)]
)
def test_a_spoken_correction_cuts_the_host_short(seat, say, room, interrupt, gain):
    script = Script(STORY[2:3] + QUESTION, interrupt=interrupt)
    table = seat(script, room, gain=gain)
    with_corrections(table.listener.ear)
    table.sound(6, say("roll"))
    table.sound(7.2, say("yellow"))
    table.run(9)
    assert script.inputs == [("heard", "roll"), ("heard", "yellow")] and table.playbacks[1].cut


@pytest.mark.slow
def test_the_hosts_own_echo_corrects_nothing(seat, say):
    script = Script((replace(STORY[0], text="Yellow."),) * 3 + QUESTION)
    table = seat(script, "stuttering")
    with_corrections(table.listener.ear)
    table.sound(6, say("roll"))
    table.run(11)
    assert script.inputs == [("heard", "roll")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pause", "heard", "drops"),
    [(0.45, ["roll", "MISS"], [Drop.SAME_BREATH]), (1.2, ["roll", "yellow", "roll"], [])],
)
def test_in_a_sound_file_too(vosk_models, say, pause, heard, drops):
    script = Script(QUESTION)
    game = FedGame(script, FedWords(script, "vosk"), lambda reply: [])
    for words in ("roll", "yellow", "roll"):
        game.feed(np.pad(say(words), (round(pause * 16000), 0)))
    game.finish()
    assert ([said for _, said in script.inputs], script.drops) == (heard, drops)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("room", "earcons", "nods"),
    [
        ("headphones", True, True),
        ("hall", True, True),
        ("stuttering", True, False),
        ("hall", False, False),
    ],
)
def test_a_nod_comes_before_the_answer_stands_unless_its_echo_would_be_heard(seat, say, room, earcons, nods):
    script = Script(STORY, earcons=earcons)
    table = seat(script, room)
    table.sound(17, say("yellow"))
    table.run(18.5)
    assert script.inputs == [("heard", "yellow")]
    assert table.silent_between(17, table.playbacks[1].began - 0.1) != nods


@pytest.mark.slow
@pytest.mark.parametrize("room", ["headphones", "hall"])
def test_a_nod_plays_nothing_if_the_speaker_goes_on(seat, say, room):
    script = Script(STORY)
    table = seat(script, room)
    first, second = (np.trim_zeros(say(word)) for word in ("three", "four"))
    table.sound(17, np.concatenate([first, np.zeros(1920), second]))
    table.run(20)
    assert not table.silent_between(17, 17 + (len(first) + 1920 + len(second)) / 16000)
    assert script.inputs and ("heard", "three") not in script.inputs

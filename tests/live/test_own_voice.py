"""The host and its echo, in simulated rooms."""

from dataclasses import replace

import pytest

from tests.live.calls import by_people
from tests.live.simulated import BAIT, PHRASES, QUESTION, STORY, Script
from voice.messages.listening import Hearing, Verdict
from voice.sound.echo.guard import Echo

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("room", ["laptop", "hall", "stuttering", "stairwell"])
def test_the_host_never_answers_itself(seat, room):
    script = Script(BAIT, wait=1)
    seat(script, room).run(14)
    assert script.inputs == [("waited",)] * 2


@pytest.mark.parametrize(
    ("room", "change"),
    [("headphones", {"gain": 0.5}), ("laptop", {"delay": 3000}), ("laptop", {"wander": 0.01, "gain": 1})],
    ids=["headphones pulled out", "a dropout shifts the echo", "the echo begins to wander"],
)
def test_when_cancelling_fails_in_mid_game_the_host_goes_back_to_turns(seat, room, change):
    script, states = Script(BAIT, wait=1), []
    table = seat(script, room)
    table.at(6.9, lambda: vars(table.air).update(change))
    for tenth in range(68, 140):
        table.at(tenth / 10, lambda: states.append(table.guard.trusted))
    table.run(14)
    assert states[0] and not all(states)
    assert script.inputs == [("waited",)] * 2


@pytest.mark.parametrize("room", ["headphones", "laptop"])
@pytest.mark.parametrize("when", [6.3, 6.6, 7.1])
def test_a_loud_and_unsteady_echo_is_no_answer_even_before_it_is_noticed(seat, room, when):
    script = Script(BAIT, wait=1)
    table = seat(script, room)
    table.at(when, lambda: vars(table.air).update(wander=0.01, gain=2))
    table.run(10)
    assert script.inputs == [("waited",)]


def test_what_is_left_of_the_echo_is_no_answer_even_to_an_eager_recogniser(seat):
    script = Script(STORY[2:3] + QUESTION, wait=1, voice="pico")
    table = seat(script, "hall", gain=2, reverberation=1.2)
    poll, sure = table.listener.ear.poll, Hearing(Verdict.ACT, "two")
    table.listener.ear.poll = lambda wanted: list(
        filter(wanted, (replace(one, hearing=sure) for one in poll()))
    )
    table.run(12)
    assert set(script.inputs) == {("waited",)}


@pytest.mark.parametrize("language", ["de", "en"])
def test_people_who_talk_over_the_host_are_not_taken_for_its_echo(speech, seat, language):
    table, verdicts = seat(Script(STORY * 2, phrases=PHRASES[-1:]), "laptop"), []
    is_own = table.guard.is_own
    table.guard.is_own = lambda *span: verdicts.append(is_own(*span)) or verdicts[-1]
    for index, call in enumerate(by_people(speech, language)[:7]):
        table.sound(6 + 2.5 * index, call.samples)
    table.run(24)
    assert len(verdicts) >= 6 and not any(verdicts)


@pytest.mark.parametrize("room", ["headphones", "laptop", "hall", "stuttering"])
@pytest.mark.parametrize("word", ["roll", "two"])
def test_an_answer_that_starts_as_the_question_ends_is_heard(seat, say, room, word):
    script = Script(QUESTION)
    table = seat(script, room)
    table.on_playback = lambda playback: (
        len(table.playbacks) < 3 and table.sound(playback.words_end, say(word))
    )
    table.run(7)
    assert script.inputs == [("heard", word)] * 2


@pytest.mark.parametrize("room", ["headphones", "laptop"])
@pytest.mark.parametrize("word", ["stop", "yellow"])
def test_a_voice_cuts_the_narration_short(seat, say, room, word):
    script = Script()
    table = seat(script, room)
    table.sound(7, say(word))
    table.run(9)
    assert script.inputs == [("heard", word)] and table.playbacks[0].end < 8.5


@pytest.mark.parametrize(
    ("room", "interrupt", "words"),
    [
        ("stuttering", True, "stop"),
        ("laptop", False, "stop"),
        ("laptop", True, "blue"),
        ("laptop", True, "the cat wants to go home now"),
    ],
    ids=["echo leaks", "switched off", "an illegal move", "table talk"],
)
def test_otherwise_the_host_talks_on(seat, say, room, interrupt, words):
    script = Script(interrupt=interrupt)
    table = seat(script, room)
    table.sound(5, say(words))
    table.run(9)
    assert script.inputs == []
    assert table.guard.echo is (Echo.LEAKING if room == "stuttering" else Echo.CANCELLED)


@pytest.mark.parametrize(("pause", "answers"), [(0.8, 1), (2.5, 2)])
def test_an_answer_that_is_shouted_twice_plays_one_turn(seat, say, pause, answers):
    script, word = Script(), say("six")
    table = seat(script, "headphones")
    table.sound(4, word)
    table.sound(4 + len(word) / 16000 + pause, word)
    table.run(9)
    assert script.inputs == [("heard", "six")] * answers


def test_no_nudge_falls_into_an_answer(seat, say):
    script = Script(QUESTION, wait=2)
    table = seat(script, "laptop")
    table.on_playback = lambda playback: (
        len(table.playbacks) == 1 and table.sound(playback.end + 1.8, say("yellow"))
    )
    table.run(6)
    assert script.inputs == [("heard", "yellow")]


def test_beside_a_screen_reader_only_enter_opens_the_ears_and_only_for_one_answer(seat, say):
    script = Script(wait=1, narrator="reader")
    table = seat(script, "laptop")
    table.sound(1, say("one"))
    table.type(3)
    table.sound(4, say("two"))
    table.sound(7, say("three"))
    table.run(9)
    assert script.inputs == [("heard", "two")]
    assert not any(playback.sentences for playback in table.playbacks)

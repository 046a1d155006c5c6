"""The host and its echo, in simulated rooms."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from tests.live.calls import BRISK, SHORT_PATH, by_people
from tests.live.simulated import BAIT, PHRASES, QUESTION, STORY, Script
from voice.dialogue.opening import Opening, Wishes
from voice.messages.listening import Hearing, Verdict
from voice.session.screen import Screen
from voice.session.session import Session
from voice.sound.echo.guard import Echo
from voice.storage.board_files import default_boards, load_board

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("room", ["laptop", "hall", "stuttering", "stairwell"])
def test_the_host_never_answers_itself(seat, room):
    script = Script(BAIT, wait=1)
    seat(script, room).run(14)
    assert script.inputs == [("waited",)] * 2


def test_in_a_whole_game_with_echo_only_the_player_is_heard(seat, say):
    """The host says the very numbers that it listens for, in the voice that the tiny model knows best."""
    calls, board = ["two", "one", "two", "three", "six"], load_board(SHORT_PATH, "ladder", 1)
    wishes = Wishes("ladder", "points", ("dog", "cat"), board=board, real_dice=True)
    screen = Mock(Screen)
    session = Session(Opening(replace(BRISK, rate=175, voice="system"), 1, default_boards(), wishes), screen)
    table = seat(session, "laptop")
    table.answer_each(map(say, calls), after=1.2, hear_out=True)
    table.run(120)
    replies = [shown.args[0] for shown in screen.show.call_args_list]
    assert [reply.heard for reply in replies] == [None, *calls] and replies[-1].over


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
    table.listener.ear.poll = lambda: [one._replace(hearing=sure) for one in poll()]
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
def test_an_answer_that_starts_as_the_question_ends_is_heard(seat, say, room):
    """Each answer reaches the host. One of the six clips may score near a threshold, and be asked again."""
    script, words = Script(QUESTION), ["roll", "two"] * 3
    table = seat(script, room)
    table.answer_each([say(word, player=1 + place // 2) for place, word in enumerate(words)])
    table.run(30)
    others = [heard for (_, heard), word in zip(script.inputs, words, strict=True) if heard != word]
    assert others in ([], ["ASK"], ["MISS"])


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


def test_the_echo_of_a_long_story_does_not_delay_the_answer_to_it(seat, say):
    def delay(room):
        table = seat(Script(STORY), room)
        table.answer_each([say("four")], after=0.5)
        table.run(30)
        story, reply = table.playbacks
        return reply.began - story.words_end

    assert delay("laptop") < delay("headphones") + 0.1

"""What the host learns of a voice, and what it offers. Any bytes will do for a trace."""

from dataclasses import replace

import pytest

from tests.dialogue.table import LANGUAGES, Table, sentences
from voice.dialogue.effects import VoicesForgotten, VoicesKept
from voice.messages.listening import Hearing, Verdict

each_language = pytest.mark.parametrize("language", LANGUAGES)


class Family(Table):
    """They roll a real die, and Whisper listens."""

    def __init__(self, language="en", game="ladder", offers=True, **more):
        super().__init__(game, language, **{"real_dice": True, **more})
        self.host.learner.allow_offers(offers)

    def utter(self, phrase, trace=b"plain", verdict=Verdict.ACT, rival="", corrects=False):
        hearing = Hearing(verdict, phrase, rival, corrects)
        return self._note(self.host.take(replace(hearing, trace=trace)))

    def tell(self, de, en):
        return self.utter(self.word(de, en))

    def mumble(self, trace=b"mumble"):
        return self.utter("", trace, Verdict.MISS)

    def confirm(self, phrase, trace):
        self.utter(phrase, trace, Verdict.ASK)
        return self.tell("ja", "yes")

    def finish(self):
        """Nobody plays on to the tower."""
        super().finish()
        if self.word("Turm", "tower") in sentences(self.reply)[-1]:
            self.ask("nein", "no")
        return self

    @property
    def learnt(self):
        return [(example.phrase, example.trace) for example in self.reply.listening.examples]

    @property
    def storing(self):
        return [effect for effect in self.effects if isinstance(effect, VoicesKept | VoicesForgotten)]


@each_language
def test_a_yes_teaches_the_doubted_word_and_an_undo_takes_it_back(language):
    family = Family(language)
    red, blue = family.word(("rot", "blau"), ("red", "blue"))
    family.confirm(red, b"wed")
    family.confirm(blue, b"bu")
    assert family.learnt == [(red, b"wed"), (blue, b"bu")] and family.storing == []
    family.tell("hoppla", "oops")
    assert family.learnt == [(red, b"wed")]


@pytest.mark.parametrize(
    ("answers", "learnt"),
    [
        (["no", "yes"], ["green"]),
        (["red"], ["red"]),
        (["no", "no"], []),
        (["blue"], []),
        (["status", "red"], []),
    ],
)
def test_only_what_was_asked_back_and_agreed_to_is_learnt(answers, learnt):
    family = Family()
    family.utter("red", b"ween", Verdict.ASK, rival="green")
    for answer in answers:
        family.utter(answer)
    assert family.learnt == [(phrase, b"ween") for phrase in learnt]


def test_a_missed_word_is_learnt_when_the_same_answer_follows_a_second_time():
    family = Family()
    for trace, answer in ((b"lello", "yellow"), (b"mummy", "red")):
        family.mumble(trace)
        family.utter(answer)
    assert family.learnt == []
    family.mumble(b"lello again")
    family.type("yellow")
    assert family.learnt == [("yellow", b"lello"), ("yellow", b"lello again")]


def test_nothing_is_learnt_where_there_is_only_one_way_on():
    family = Family(real_dice=False, offers=False)
    for number in range(4):
        family.mumble(bytes([number]))
        family.utter("roll")
    assert family.moves and family.learnt == []


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_correction_teaches_when_it_comes_again_and_the_opposite_one_unteaches(by_undo):
    def correct(heard, trace, meant):
        family.utter(heard, trace)
        if by_undo:
            family.utter("oops")
        family.utter(meant, corrects=not by_undo)

    family = Family()
    correct("red", b"one", "green")
    assert family.learnt == []  # perhaps a change of mind
    correct("red", b"two", "green")
    assert family.learnt == [("green", b"one"), ("green", b"two")]
    correct("green", b"three", "red")
    assert family.learnt == []


@each_language
def test_a_child_who_is_often_missed_is_offered_the_echo_game_once(language):
    family = Family(language)
    family.tell("rot", "red")
    moves, offer = list(family.moves), family.word("Echospiel?", "echo game?")
    assert [family.mumble().text.endswith(offer) for _ in range(4)] == [False, False, False, True]
    family.tell("ja", "yes")
    asked = []
    for take in range(12):
        asked.append((sentences(family.reply)[-1].split(": ")[1].strip("!").lower(), bytes([take])))
        assert len(family.text.split()) <= 25
        family.mumble(bytes([take]))
    assert family.learnt == asked and {word for word, _ in asked} == set(family.replies[0].options)
    assert family.moves == moves and family.text.endswith("?")
    assert not any(family.mumble().text.endswith(offer) for _ in range(8))


@pytest.mark.parametrize(("rolls", "trace", "offers"), [(0, b"x", True), (1, b"", True), (1, b"x", False)])
def test_no_echo_game_is_offered_before_the_first_roll_or_to_vosk_or_to_a_program(rolls, trace, offers):
    family = Family(offers=offers)
    for _ in range(rolls):
        family.utter("red", trace)
    assert not any("echo" in family.mumble(trace).text for _ in range(8))


def test_the_echo_game_plays_no_move_and_learns_no_joke():
    family = Family()
    family.utter("echo game")
    first, second, third = family.replies[0].options[:3]
    for _ in range(3):
        assert not family.utter("", b"talk", Verdict.IGNORE).parts
    family.utter(third, b"joke")
    family.utter(first, b"1")
    family.utter(third, b"2")
    family.utter(third, b"3")
    assert family.learnt == [(first, b"1"), (second, b"2"), (second, b"3")]
    assert second in family.utter("oops").text and family.learnt == [(first, b"1")]
    family.utter("yes", b"yes")
    assert third in family.utter("yes", b"yes again").text and family.learnt == [(first, b"1")]
    assert "Thank you" in family.utter("stop").text and family.moves == []
    family.utter(first)
    assert family.moves


def test_without_whisper_the_host_says_that_it_cannot_learn():
    family = Family()
    assert all("Whisper" in family.type(line).text for line in ("echo game", "remember my voice"))


@each_language
def test_keeping_needs_the_grown_ups_word_and_ends_on_request(language):
    family = Family(language)
    red = family.word("rot", "red")
    family.confirm(red, b"1")
    assert family.finish().text.endswith(family.word("speichern?", "computer?"))
    family.tell("ja", "yes")
    assert family.storing == []
    family.tell("ich erlaube es", "I allow it")
    assert family.storing == [VoicesKept(family.reply.listening.examples, just_allowed=True)]
    family.tell("ja", "yes")
    family.confirm(red, b"2")
    assert [len(kept.examples) for kept in family.storing] == [2]
    family.tell("vergiss meine Stimme", "forget my voice")
    assert (family.storing, family.learnt) == ([VoicesForgotten()], [])
    family.confirm(red, b"3")
    assert family.storing == []
    assert family.finish().all_text.count(family.word("die Großen", "the grown-ups")) == 1


@pytest.mark.parametrize("answers", [["yes", "yes", "yes"], ["no"], ["yes", "no"], [""], ["yes", ""]])
def test_nothing_else_allows_keeping(answers):
    family = Family()
    family.utter("remember my voice")
    for answer in answers:
        family.type(answer)
        assert not any(isinstance(effect, VoicesKept) for effect in family.storing)
    family.confirm("red", b"wed")
    assert family.learnt and family.storing == []


def test_a_doubtful_permission_is_not_asked_back():
    family = Family()
    family.utter("remember my voice")
    family.utter("yes")
    family.confirm("allowed", b"aloud")
    assert family.storing == []


@pytest.mark.parametrize(
    ("language", "line", "forgets"),
    [
        ("de", "kannst du meine Stimme vergessen", True),
        ("de", "bitte lösche unsere Stimmen", True),
        ("de", "vergiss meine Stimme nicht", False),
        ("de", "ich habe es vergessen", False),
        ("en", "can you forget her voice", True),
        ("en", "don't forget my voice", False),
    ],
)
def test_forgetting_is_understood_in_a_parents_own_words(language, line, forgets):
    family = Family(language)
    family.type(line)
    assert (family.storing == [VoicesForgotten()]) is forgets

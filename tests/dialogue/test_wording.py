"""Wordings take turns, replies stay short, and print says who speaks."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from grammars.lexicon import Lexicon
from grammars.narration import Line, Narrator
from grammars.phrases import phrasebook
from rules.core import Name
from tests.dialogue.table import LANGUAGES
from voice.dialogue.wording import LONGEST, Wording
from voice.games.characters import says
from voice.games.question import Cue, Flourish, Quote, animal
from voice.messages.reply import Earcon, Say, Sound, in_print

ASK = Line("prompt-for", who=animal("dog"), line=Line("ask-roll"))
ROLLED = Line("rolled-by", who=animal("cat"), face=Line("part-cross"))


def tell(wording, lines, moves=0, language="en", short=False):
    scene = SimpleNamespace(moment=(7, moves), players=("dog", "cat"), people=("dog", "cat"), place="brook")
    return wording.parts(lines, phrasebook(language), scene, short)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_comes_twice_in_a_row_not_even_inside_another_line(language):
    wording = Wording()
    asked = [in_print(tell(wording, [ASK], moves, language)) for moves in range(40)]
    rolls = [say.text for moves in range(40) for say in tell(wording, [ROLLED] * 3, moves, language)]
    assert all(one != other for told in (asked, rolls) for one, other in pairwise(told))


def test_a_line_keeps_its_words_until_the_next_move():
    wording = Wording()
    first = tell(wording, [ROLLED, ROLLED, ASK])
    tell(wording, [Line("missed-once"), ROLLED.given(who=animal("dog"))])
    assert tell(wording, [ROLLED, ROLLED, ASK]) == first


def test_a_character_has_its_voice_and_print_gives_its_name():
    lines = [Cue(Earcon.TUNE, "cat"), Quote("hello", speaker=animal("cat")), Line("no-game-yet")]
    tune, *said = tell(Wording(), [*lines, Quote("hello", speaker=animal("dog"), called="Maxi")])
    assert tune == Sound(Earcon.TUNE, 0.8, "cat")
    assert [(say.speaker, say.place) for say in said] == [("cat", "brook"), ("", "brook"), ("dog", "brook")]
    assert in_print(said) == """Cat: "Hello!" The game hasn't started yet. Maxi: "Hello!\""""


def test_a_flourish_is_told_only_where_there_is_room():
    def has_it(lines, short=False):
        return "Hello!" in in_print(tell(Wording(), [Flourish("hello"), *lines], short=short))

    assert (has_it([ROLLED]), has_it([ROLLED] * 10), has_it([ROLLED], short=True)) == (True, False, False)


def test_a_long_reply_has_its_moves_shortened_and_never_its_opening():
    opening = Line("hello-first")
    parts = tell(Wording(), [opening, *[Cue(Earcon.DIE), Line("ladder-waits", who=animal("cat"))] * 16])
    assert in_print(parts).startswith(in_print(tell(Wording(), [opening])))
    assert sum(isinstance(part, Say) and "Cat" in part.text for part in parts) == 16
    assert len(in_print(parts).split()) <= LONGEST


def test_a_name_has_no_case_so_it_never_opens_a_sentence_as_its_object():
    german = Narrator(phrasebook("de", Lexicon({"animal": {"cat": {"de": Name("Lotta")}}})))
    values = {"who": animal("dog"), "other": animal("cat"), "others": (animal("cat"),), "leads": "no"}
    for message in ("ladder-overtakes", "ladder-overtakes-to-lead"):
        for pick in range(6):
            assert "Lotta überholt" not in german.text(Line(message, **values), lambda _, pick=pick: pick)


def test_an_animal_that_has_just_spoken_says_that_the_roll_is_its_own():
    def marks_its_turn(*before):
        roll = [Cue(Earcon.DIE, "cat"), says("cat", "mate-rolled", face=Line("part-cross"))]
        return "my turn" in in_print(tell(Wording(), [*before, *roll])).lower()

    assert marks_its_turn(says("cat", "hello"))
    assert not marks_its_turn(says("cat", "hello"), Line("no-game-yet"))
    assert not marks_its_turn(says("dog", "hello"))

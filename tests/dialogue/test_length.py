"""Replies are short, and still varied and in whole sentences."""

import re
import statistics
from collections import Counter

import pytest

from grammars.narration import Narrator
from grammars.nouns import Nouns
from grammars.phrases import phrasebook
from tests.dialogue.table import LANGUAGES, Table, sentences
from tests.dialogue.test_tales import days, lone
from tests.games import KINDS
from voice.dialogue.memory import things_of
from voice.games.registry import guide_for
from voice.games.tales import FINDS
from voice.messages.settings import Settings

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

NAME = "(Hund|Katze|Löwen?|Eule|Dog|Cat|Lion|Owl)"
TELEGRAM = re.compile(
    rf"{NAME}(:|\.$| (auf|in|an|im|am|bei|beim|zu[mr]|to|at) )|\w+ (für|for) (d\w\w )?{NAME}\."
)


def lengths(tables):
    return [len(reply.text.split()) for table in tables for reply in table.replies]


@pytest.mark.parametrize(("game", "variant"), KINDS)
def test_a_lone_childs_replies_are_short_from_the_first_day_on(language, game, variant):
    counts = lengths(days(game, language, 6, variant=variant))
    assert statistics.median(counts) <= 24 and max(counts) <= 50
    assert max(lengths(lone(game, language, seed, variant=variant) for seed in range(15))) <= 50


def test_the_experts_rules_come_one_after_the_other(language):
    table = lone("market", language, variant="expert")
    assert table.word("jede Runde eine Münze", "each turn brings one coin") in table.text
    assert table.word("wenn du genug hast", "when you have enough") in table.type("").text


def test_no_roll_question_and_no_find_comes_round_soon(language):
    games = list(days("ladder", language, 10))
    last = (sentences(reply)[-1] for game in games for reply in game.replies)
    asked = Counter(question for question in last if re.search("(?i)würfel|roll", question))
    assert max(asked.values()) <= 0.1 * asked.total()
    finds = [find for game in games for find in guide_for(game.history).found("dog")]
    assert len(set(finds)) == len(finds) > 5


def test_every_find_has_its_own_words_and_can_be_remembered(language):
    ids = tuple(
        f"ladder {stretch} {which}" for stretch in Nouns(language).ids("stretch") for which in range(FINDS)
    )
    things = things_of(Settings(language=language, treasures={"dog": ids}), "dog")
    assert len(set(map(Narrator(phrasebook(language)).text, things))) == len(ids)


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
def test_a_group_hears_no_telegrams(language, game, short):
    table = Table(game, language, computers=("lion", "owl"), settings={"short": short}).finish()
    assert [one for reply in table.replies for one in sentences(reply) if TELEGRAM.match(one)] == []


@pytest.mark.parametrize("box", [False, True])
@pytest.mark.parametrize(("game", "variant"), [kind for kind in KINDS if kind[0] != "quiz"])
def test_the_rules_begin_with_the_aim_and_a_turn(language, game, variant, box):
    table = lone(game, language, variant=variant, box=box)
    text = table.ask("Regeln", "rules").text
    assert re.search("gewinn|vor dem Abend|win|before evening", text), text
    assert re.search("(?i)würfel|roll|the die", text) and len(text.split()) <= 50, text
    assert not re.search("Blumental|Flower Valley|Sand|sand", text)

"""How the host speaks: briefly, question last, and with every move in words."""

import re
from functools import cache

import pytest

from grammars import message_catalogue
from grammars.lexicon import Noun
from grammars.narration import Line, Narrator
from grammars.phrases import phrasebook
from rules.registry import GAMES
from tests.dialogue.table import LANGUAGES, Table, monkey, random_play, random_table, sentences, sounds
from tests.games import KINDS
from voice.games.market.reports import Restock
from voice.games.question import Flourish, Lesson
from voice.games.registry import guide_for
from voice.messages.listening import Role
from voice.messages.reply import Earcon, Say

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def book_of(table):
    return phrasebook(table.language, guide_for(table.history).lexicon)


def wordings(table, lines):
    narrator = Narrator(book_of(table))
    spoken = [line for line in lines if isinstance(line, Line)]
    return [" ".join(narrator.text(line, pick) for line in spoken) for pick in range(4)]


@cache
def every_kind_of_reply(language):
    """From set-ups, dictations and games, with every question and every refusal tried now and then."""
    replies = []
    for seed, (game, variant) in enumerate(KINDS * 2):
        table = random_table(game, variant, language, seed)
        for number, _ in enumerate(random_play(table, seed)):
            for role in (Role.ILLEGAL, Role.GENERAL) if number % 15 == seed else ():
                for text in {phrase.meaning: phrase.text for phrase in table.phrases(role)}.values():
                    if re.match(r"w[aeioh]|how|tip|hilfe|help", text) or role is Role.ILLEGAL:
                        table.say(text)
        replies += table.replies
        replies += monkey(random_table(game, variant, language, seed, switch=seed % 3 == 0), seed, 60)
        replies += monkey(Table(None, language, seed), seed, 15)
    dictation = Table(None, language)
    dictation.ask("diktieren", "dictate")
    return [*replies, *monkey(dictation, 1, 150)]


@pytest.mark.slow
def test_no_sentence_has_more_than_twelve_words(language):
    said = {sentence for reply in every_kind_of_reply(language) for sentence in sentences(reply)}
    assert len(said) > 1000
    assert [sentence for sentence in said if len(sentence.split()) > 12] == []


@pytest.mark.slow
def test_no_sentence_holds_an_id_a_placeholder_or_markup(language):
    said = {sentence for reply in every_kind_of_reply(language) for sentence in sentences(reply)}
    assert [s for s in said if not re.fullmatch(r"[A-ZÄÖÜ][\w ,:'-]*[.!?]", s)] == []
    assert [s for s in said if re.search(r"[a-z]-[a-z]+-|_|None|\s[,.:]|\b\d+\.", s)] == []


def test_nothing_is_spoken_after_the_question(language):
    for reply in every_kind_of_reply(language):
        assert "?" not in reply.text[:-1]
        if reply.text.endswith("?"):
            assert isinstance(reply.parts[-2], Say)
            assert reply.parts[-1].earcon is Earcon.LISTEN


def test_a_list_has_at_most_three_options(language):
    said = [part for reply in every_kind_of_reply(language) for part in reply.parts if isinstance(part, Say)]
    lists = {part.text for part in said if re.search(r" (oder|or) .*\?", part.text)}
    assert len(lists) > 20
    for text in lists:
        assert re.sub(r"^\w+, (?=[a-z]+ [a-z])|.*: ", "", text).count(",") <= 1 + text.count(", ", 0, 12), (
            text
        )
    assert all(part.choices for part in said if part.text in lists)


@pytest.mark.parametrize(("game", "variant"), KINDS)
@pytest.mark.slow
def test_prompts_and_move_reports_have_at_most_25_words(language, game, variant):
    for seed in range(6):
        table = random_table(game, variant, language, seed)
        for _ in random_play(table, seed):
            asking = table.host.agenda.asking
            assert max(len(text.split()) for text in wordings(table, asking.prompt())) <= 25
            assert len(asking.question.offered) == 1 or not asking.question.offered[-1].costly
        guide = guide_for(table.history)
        for step in (step for step in table.history.steps if step.move.kind != "deal"):
            report = [line for line in guide.tell(step) if not isinstance(line, Lesson | Restock)]
            # The host's flourishes are told only where the whole reply stays within 25 words.
            report = [line for line in report if type(line) is not Flourish]
            for text in wordings(table, report):
                assert len(text.split()) <= 25, text


def test_another_leads_to_the_rest_and_an_unspoken_answer_counts(language):
    table = Table("sandbox", language, real_dice=True)
    table.ask("weiß", "white")
    first = table.text.lower()
    rest = table.ask("eine andere Farbe", "another colour").text.lower()
    assert all((colour in first) != (colour in rest) for colour in table.reply.options)
    table.ask("rot", "red")
    assert table.state["toys"]["dog"] == ["red"]


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_each_rule_is_taught_once_and_not_in_the_next_game(language, game):
    table = Table(game, language, seed=5).finish()
    guide = guide_for(table.history)
    lessons = {
        line.message for s in table.history.steps for line in guide.tell(s) if isinstance(line, Lesson)
    }
    texts = [" ".join(message_catalogue.sentences(wordings(table, [Line(name)])[0])) for name in lessons]
    assert len(texts) >= 2
    assert [table.all_text.count(text) for text in texts] == [1] * len(texts)
    taught = Table(game, language, seed=5, settings={"taught": table.host.settings.taught}).finish()
    assert not any(text in taught.all_text for text in texts)
    taught.ask("Regeln", "rules")
    while "?" in taught.text and taught.text.endswith(taught.word("hören?", "more?")):
        taught.ask("ja", "yes")
    assert all(text in taught.all_text for text in texts)


@pytest.mark.parametrize("game", GAMES)
def test_help_names_something_that_can_be_said_now(language, game):
    table = Table(game, language, seed=2)
    for _ in random_play(table, 2, most=12):
        advice = sentences(table.ask("Hilfe", "help"))[0].lower()
        answers = {phrase.text for phrase in table.phrases(Role.ANSWER)}
        assert any(re.search(rf"\b{answer}\b", advice) for answer in answers), advice


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(("game", "variant"), [kind for kind in KINDS if kind[0] != "quiz"])
@pytest.mark.slow
def test_every_change_on_the_table_is_told(language, game, variant, short):
    for seed in range(4):
        table = Table(game, language, seed, variant=variant, people=("dog",), settings={"short": short})
        book, seen, checked = book_of(table), len(table.history.steps), 0
        while not table.reply.over:
            text = table.type("").text.lower()
            for step in table.history.steps[seen:]:
                for word in facts(step, book):
                    is_you = game == "market" and not short and word in ("Hund", "Dog")
                    pattern = r"\b(du|dir|you)\b" if is_you else rf"\b{word.lower()}"
                    assert re.search(pattern, text), (word, text)
                    checked += 1
            seen = len(table.history.steps)
        assert checked >= 5


def facts(step, book):
    """The words without which a listener would lose track."""

    def name(kind, value):
        return book.nouns.forms(Noun(kind, str(value)))[""]

    def number(value):
        return book.spelling.number(value).replace("eins", "ein")  # as in "eine Münze"

    before, after = step.before, step.after
    for player in after.players:
        if hasattr(after, "toys"):
            for colour in after.toys[player] - before.toys[player]:
                yield from (name("animal", player), name("colour", colour))
        elif hasattr(after, "positions") and after.positions[player] != before.positions[player]:
            yield name("animal", player)
            if 0 < after.positions[player] < after.board.tower:
                yield name("colour", after.board.colour(after.positions[player]))
        elif hasattr(after, "shoppers") and before.shoppers[player] != (now := after.shoppers[player]):
            yield name("animal", player)
            yield from (name("good", good) for good in set(before.shoppers[player].needs) ^ set(now.needs))
            buys_on = after.phase.name == "VISIT"  # the purse is told once, after the last purchase
            is_told = (
                player in step.setup.people or now.coins > before.shoppers[player].coins
            )  # else on request
            if now.coins not in (0, before.shoppers[player].coins) and not buys_on and is_told:
                yield number(now.coins)
    if hasattr(after, "stands") and any(type(event).__name__ == "Shifted" for event in step.events):
        for good in after.shoppers["dog"].needs:
            for stand in after.stands:
                old, new = before.price(stand, good), after.price(stand, good)
                if new and old and new < old:
                    yield from (name("good", good), number(new))


@pytest.mark.slow
def test_the_short_form_is_shorter(language):
    for game in GAMES:
        long, short = (Table(game, language, settings={"short": on}).finish() for on in (False, True))
        assert len(short.all_text.split()) < 0.85 * len(long.all_text.split())


def test_a_change_of_leader_is_told(language):
    table = Table("ladder", language, variant="points", real_dice=True, settings={"short": True})
    leads = table.word("führt", "leads")
    assert [leads in table.type(points).text for points in ("2", "1", "2", "5")] == [
        False,
        False,
        False,
        True,
    ]


def test_wordings_vary_and_follow_from_the_seed(language):
    first, again = (Table("ladder", language, seed=8, people=("dog",)).finish() for _ in range(2))
    assert first.all_text == again.all_text
    assert len({reply.text.rpartition(", ")[2] for reply in first.replies[:-1]}) >= 3


def test_each_seat_keeps_its_place_in_stereo(language):
    table = Table("ladder", language, people=("dog", "cat", "lion"))
    pans = {}
    for _ in range(9):
        player = table.state["turn"]
        pans.setdefault(player, set()).update(s.pan for s in sounds(table.type("")) if s.earcon is Earcon.DIE)
    assert pans == {"dog": {-0.8}, "cat": {0.0}, "lion": {0.8}}

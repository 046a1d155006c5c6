"""What can be said, and that it has one meaning."""

import re
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

import pytest

import grammars
from grammars.narration import Narrator
from grammars.phrases import intents, phrasebook
from grammars.understanding.gist import REMARKS
from tests.dialogue.table import LANGUAGES, Table, monkey, random_play, random_table
from tests.games import KINDS
from voice.games.guide import ROLL_REQUEST
from voice.games.question import READY
from voice.messages.listening import Role

each_language = pytest.mark.parametrize("language", LANGUAGES)


def new_questions(language, game, variant):
    """Yields the table at each question of three random games, unless it has asked just that before."""
    for seed in range(3):
        seen = set()
        for table in random_play(random_table(game, variant, language, seed), seed, most=60):
            if (question := (table.reply.options, *table.phrases(Role.ANSWER))) not in seen:
                seen.add(question)
                yield table


def clashes(book, meanings):
    """Phrases that two meanings share, before any of them is given to one."""
    found = defaultdict(set)
    for request, meaning in meanings.items():
        for key in book.spoken(request):
            found[key].add(meaning)
    return {key: both for key, both in found.items() if len(both) > 1}


def check_one_meaning(table):
    """An answer may take a phrase from a general request, but from no other answer."""
    agenda = table.host.agenda
    book = phrasebook(table.language, agenda.scene.lexicon(table.language))
    answers = {request: option.request for request, option in agenda.main.answers.items()}
    if READY in answers and agenda.main.default.request != READY:
        del answers[READY]  # once after a move, "done" is about the pieces
    elif READY in answers and answers.pop(ROLL_REQUEST, None):  # while the host waits, "ready" is too
        assert table.host.read(table.word("fertig", "ready")).requests == (READY,)
    assert clashes(book, answers) == {}
    assert clashes(book, {request: request for request in agenda.general}) == {}
    assert len(set(table.reply.options)) == len(table.reply.options)


def check_what_is_read_out_is_a_phrase(table):
    agenda = table.host.agenda
    book = phrasebook(table.language, agenda.scene.lexicon(table.language))
    heard = {phrase.text: phrase.meaning for phrase in table.phrases(Role.ANSWER)}
    for option in agenda.main.question.offered:
        if option.label:
            assert heard[book.spelling.spoken(Narrator(book).text(option.label))] == str(option.request)


def check_a_one_word_phrase_and_two_wordings(table):
    wordings = defaultdict(list)
    for phrase in table.phrases(Role.ANSWER):
        wordings[phrase.meaning].append(phrase.text)
    for option in table.host.agenda.main.question.offered:
        texts = wordings[str(option.request)]
        assert len(texts) >= 2
        assert any(" " not in text for text in texts), texts


def check_each_option_plays_its_own_move(table):
    """Types each option back, and undoes it."""
    done = (table.word("fertig", "done"),)
    if table.reply.options == done:
        return  # real pieces: that is no move, so there is nothing to undo
    played = set()
    for option in table.reply.options:
        steps = len(table.history.steps)
        assert table.type(option).heard == option
        played.add(tuple(step.move for step in table.history.steps[steps:]))
        table.ask("rückgängig", "undo")
        if table.reply.options == done:
            table.type(*done)
    assert len(played) == len(table.reply.options)


@each_language
@pytest.mark.parametrize(("game", "variant"), KINDS)
@pytest.mark.slow
def test_each_option_of_a_game_can_be_said_and_has_one_meaning(language, game, variant):
    for table in new_questions(language, game, variant):
        check_one_meaning(table)
        check_what_is_read_out_is_a_phrase(table)
        check_a_one_word_phrase_and_two_wordings(table)
        check_each_option_plays_its_own_move(table)


@each_language
@pytest.mark.slow
def test_set_up_and_dictation_have_one_meaning_a_phrase(language):
    for seed in range(12):
        table = Table(None, language, seed)
        if seed % 4 == 0:
            table.ask("diktieren", "dictate")
        for reply in monkey(table, seed, 30):
            if not reply.goodbye and reply.listening.language == language:
                check_one_meaning(table)


@each_language
def test_every_standing_request_has_a_one_word_phrase_and_two_wordings(language):
    wordings = defaultdict(list)
    for phrase in Table("market", language).phrases(Role.GENERAL):
        wordings[phrase.meaning].append(phrase.text)
    plain = {
        meaning: texts for meaning, texts in wordings.items() if " " not in meaning and meaning not in REMARKS
    }
    assert len(plain) > 30
    assert [m for m, texts in plain.items() if len(texts) < 2 or all(" " in text for text in texts)] == []


@each_language
def test_phrases_are_plain_words_for_a_recogniser(language):
    for phrase in Table("market", language, real_dice=True).reply.listening.phrases:
        assert re.fullmatch(r"[a-zäöüß']+( [a-zäöüß']+)*", phrase.text)


def test_every_language_has_every_intent():
    assert intents("de").keys() == intents("en").keys()


@pytest.mark.parametrize(
    ("language", "line", "heard"),
    [
        ("de", "ich hab Rot gewürfelt", "rot"),
        ("de", "Ähm, GRUEN bitte!", "grün"),
        ("de", "gru\u0308n", "grün"),
        ("de", "weiss", "weiß"),
        ("de", "  das ist Blau. ", "blau"),
        ("de", "ja, äh, ich glaube gelb", "gelb"),
        ("de", "Delb!", "gelb"),
        ("de", "nicht rot", None),
        ("de", "ich habe kein Rot", None),
        ("de", "rot nicht", None),
        ("de", "das rote Auto", None),
        ("de", "weiß nicht", "tipp"),
        ("de", "nochmal", "wiederholen"),
        ("de", "zurück", "zurück"),
        ("en", "I rolled a red", "red"),
        ("en", "um, it\u2019s blue, please", "blue"),
        ("en", "wed", "red"),
        ("en", "not red", None),
        ("en", "I didn't get red", None),
        ("en", "no red", None),
    ],
)
def test_a_colour_as_people_say_it(language, line, heard):
    table = Table("ladder", language, real_dice=True)
    assert table.type(line).heard == heard
    assert bool(table.moves) == (heard in table.replies[0].options)


@pytest.mark.parametrize(
    ("language", "line", "field"),
    [
        ("de", "2", 2),
        ("de", "zwo", 2),
        ("de", "eine Vier", 4),
        ("de", "x", 0),
        ("en", "X", 0),
        ("en", "it's a 5", 5),
    ],
)
def test_a_number_as_people_say_it(language, line, field):
    table = Table("ladder", language, variant="points", real_dice=True)
    table.type(line)
    assert (table.state["positions"]["dog"], table.state["turn"]) == (field, "cat")


@pytest.mark.parametrize(
    ("language", "line"),
    [("de", "dem Löwen"), ("de", "gib es bitte dem Löwen"), ("de", "loewe"), ("en", "give it to the lion")],
)
def test_an_animal_as_people_say_it(language, line):
    table = Table("sandbox", language, people=("dog", "cat", "lion"), real_dice=True)
    table.type(*table.word(("rot", "blau", "blau", "rot"), ("red", "blue", "blue", "red")), line)
    assert table.state["toys"]["lion"] == ["red", "blue"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", ["cues", "phrases", "nouns"])
def test_no_file_hides_an_entry_of_another(language, folder):
    files = (Path(grammars.__file__).parent / language / folder).iterdir()
    tables = (table for file in files for table in tomllib.loads(file.read_text("utf-8")).items())
    entries = Counter((name, key) for name, table in tables for key in table)
    assert [entry for entry, count in entries.items() if count > 1] == []

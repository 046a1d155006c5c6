"""A question, a complaint or an objection moves nothing."""

import pytest

from tests.dialogue.table import Table
from voice.dialogue.effects import VoicesKept
from voice.messages.listening import Hearing, Verdict
from voice.storage.board_files import load_board


def cases(**by_language):
    return [(language, line.strip()) for language, lines in by_language.items() for line in lines.split("|")]


def begun(language, **wishes):
    table = Table("ladder", language, **wishes)
    table.type("", "")
    table.moves.clear()
    return table


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="""was war falsch | ich hab keinen Würfel | der Würfel ist weg | haben wir was falsch gemacht
        | Was passiert, wenn ich eine Sechs würfel? | brauchen wir einen eigenen Würfel
        | du schummelst beim Würfeln
        | rückgängig? | ist Weiß auch eine Farbe | hast du grad blau gesagt
        | ich wollte aber blau | Rot ist doof
        | ich hab nichts falsch gemacht | das ist mein Würfel | mein Pulli ist grün""",
        en="""what was wrong | I have no die | why did I go back | did I roll already | is it a real die
        | what if I make a mistake | the die is broken | undo? | what does white do | did the cat get green
        | which one's blue | I wanted to go first
        | but I wanted blue | yellow is yucky | there's no white on ours""",
    ),
)
def test_at_a_turn(language, line, real_dice):
    table = begun(language, real_dice=real_dice)
    table.type(line)
    assert not table.moves


@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="darf ich würfeln | kannst du für mich würfeln | Kannst du das rückgängig machen?",
        en="can I roll? | would you roll the die | Can you undo that? | do it",
    ),
)
def test_a_polite_question_is_still_a_wish(language, line):
    table = begun(language)
    table.type(line)
    assert table.moves


@pytest.mark.parametrize(("real_dice", "words"), [(False, "ich habe einen"), (True, "Würfel für mich")])
def test_whoever_has_no_die_is_told_the_way_on(real_dice, words):
    assert words in begun("de", real_dice=real_dice).type("ich hab keinen Würfel").text


@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="""bei uns ist da eine Leiter | da steht schon einer | das Feld ist besetzt
        | da kommt kein rotes mehr
        | Ja, aber da fängt eine Leiter an | unser Brett sieht anders aus
        | auf dem roten hockt die Katze""",
        en="""there's a ladder on ours | the cat is already there | that space is taken
        | our board looks different
        | there's somebody there | all the reds are behind me""",
    ),
)
def test_an_objection_is_answered_and_is_no_done(language, line):
    table = Table("ladder", language, real_dice=True, real_pieces=True)
    waiting = table.ask("rot", "red").options
    reply = table.type(line)
    assert reply.options == waiting and table.word("wie es richtig ist", "For example") in reply.text


@pytest.mark.parametrize(
    ("language", "line"), cases(de="fertig? | steht der so richtig", en="do I just say done")
)
def test_a_question_is_no_done(language, line):
    table = Table("ladder", language, real_dice=True, real_pieces=True)
    table.ask("rot", "red")
    table.type(line)
    assert table.host.agenda.main.question.busy


@pytest.mark.parametrize(("language", "line"), cases(de="eins, zwei und drei, hopp", en="one two three"))
def test_counting_and_muttering_are_no_objection(language, line):
    table = Table("ladder", language, real_dice=True, real_pieces=True)
    table.ask("rot", "red")
    assert not table.type(line).heard


@pytest.mark.parametrize(("language", "line"), cases(de="der Hund steht auf fünf", en="the dog is on five"))
def test_a_correction_after_the_win_is_asked_back_and_reopens_the_game(language, line):
    table = Table("ladder", language, people=("dog",)).finish()
    end = table.state
    assert not table.type(line).goodbye and not table.ask("nein", "no").goodbye and table.state == end
    table.type(line)
    reply = table.ask("ja", "yes")
    assert (table.state["positions"]["dog"], table.state["finished"], reply.over) == (5, [], False)


@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="ja aber ich steh auf neun | ich hab gewonnen, nicht die",
        en="I'm ready | the cat cheated | what tower",
    ),
)
def test_after_a_game_only_a_no_ends_the_program(language, line):
    assert not Table("ladder", language, people=("dog",)).finish().type(line).goodbye


def keeps_the_voice(language, line):
    table = Table("ladder", language)
    table.host.take(
        Hearing(Verdict.ACT, table.word("merk dir meine stimme", "remember my voice"), trace=b"x")
    )
    table.ask("ja", "yes")
    table.type(line)
    return any(isinstance(effect, VoicesKept) for effect in table.effects)


@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="""ist das erlaubt | erlaubt? | soll ich sagen, ich erlaube es | mein Mann sagt, er erlaubt es
        | ich erlaube es nicht | darf ich es erlauben | angenommen, ich erlaube es""",
        en="""can I allow it | I allow it? | should we allow it | if I allow it is that forever
        | not sure I allow that
        | it wants me to say I allow it | is that allowed""",
    ),
)
def test_a_question_is_never_consent(language, line):
    assert not keeps_the_voice(language, line)


@pytest.mark.parametrize(
    ("language", "line"),
    cases(de="ich erlaube es | Ja, das erlaube ich.", en="I allow it | Okay, we allow that."),
)
def test_plain_consent_counts(language, line):
    assert keeps_the_voice(language, line)


@pytest.mark.parametrize(
    ("language", "groups", "first", "second"),
    [
        ("en", "floats;does not float", "it can float|I think it'll float", "it can't float|it doesnt float"),
        ("en", "floats;does not float", "it floats because it's not heavy", "I don't think it floats"),
        ("en", "can fly;cannot fly", "it does fly", "that doesn't fly|it can't fly"),
        ("en", "has legs;has no legs", "it's got legs", "it's got no legs|without legs"),
        ("en", "living;non-living", "it is living", "not living|non living"),
        ("de", "schwimmt;schwimmt nicht", "der kann schwimmen", "Ich glaube nicht, dass er schwimmt"),
        ("de", "mit Beinen;ohne Beine", "der hat Beine", "die hat keine Beine|Beine hat der nicht"),
    ],
)
def test_a_group_that_denies_is_not_taken_for_its_opposite(tmp_path, language, groups, first, second):
    one, other = groups.split(";")
    (path := tmp_path / "list.csv").write_text(
        f"Kork;{one}\nStein;{other}\nBlatt;{one}\nNagel;{other}\n", "utf-8"
    )
    for number, lines in enumerate((first, second), 1):
        for line in lines.split("|"):
            table = Table("quiz", language, people=("dog",), board=load_board(path, "quiz"))
            table.type(line)
            assert table.history.steps[-1].move.values == (number,), line


@pytest.mark.parametrize(
    ("language", "groups", "first", "second", "undo"),
    [
        (
            "de",
            "richtig;falsch",
            "richtig|ja|das stimmt",
            "falsch|das ist falsch|stimmt nicht|nein",
            "hoppla",
        ),
        ("de", "ja;nein", "ja|ja klar", "nein|nee", "rückgängig"),
        ("en", "true;false", "true|yes|that's right", "false|no|that's not true", "oops"),
    ],
)
def test_true_and_false_are_answers_and_undo_keeps_its_other_words(
    tmp_path, language, groups, first, second, undo
):
    one, other = groups.split(";")
    (path := tmp_path / "list.csv").write_text(
        f"Kork;{one}\nStein;{other}\nBlatt;{one}\nNagel;{other}\n", "utf-8"
    )
    for number, lines in enumerate((first, second), 1):
        for line in lines.split("|"):
            table = Table("quiz", language, people=("dog",), board=load_board(path, "quiz"))
            table.type("", line)
            assert [step.move.values for step in table.history.steps[2:]] == [(number,)], line
            table.type(undo)
            assert len(table.history.steps) == 2


@pytest.mark.parametrize(
    ("language", "line"),
    cases(
        de="alles außer rot | rot hab ich schon | blau statt rot",
        en="anything but red | I already have red | blue instead of red",
    ),
)
def test_what_is_excluded_is_not_chosen(language, line):
    table = Table("sandbox", language, real_dice=True)
    table.ask("weiß", "white")
    table.type(line)
    picked = [step.move.values for step in table.history.steps[1:]]
    assert picked == ([("blue",)] if line.startswith("bl") else [])


@pytest.mark.parametrize("line", ["was ist ein Bäcker", "alles außer Bäcker"])
def test_a_quiz_scores_no_question(line):
    table = Table("quiz", "de", people=("dog",))
    table.type(line)
    assert not table.history.can_undo

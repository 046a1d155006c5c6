"""Undo, repeat, questions, pause, settings and quitting: at every prompt of every game."""

import pytest

from grammars.lexicon import Lexicon, Noun
from grammars.nouns import Nouns
from rules.registry import GAMES
from tests.dialogue.table import BOARDS, LANGUAGES, Table, random_play, random_table, sentences
from tests.games import KINDS
from voice.messages.listening import Verdict

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
each_game = pytest.mark.parametrize("game", GAMES)
each_kind = pytest.mark.parametrize(("game", "variant"), KINDS)


@each_kind
@pytest.mark.slow
def test_undo_restores_the_state_and_buys_no_fresh_roll(language, game, variant):
    table = Table(game, language, variant=variant, people=("dog", "cat"), computers=("lion",))
    states = []
    while not table.reply.over and len(states) < 25:
        states.append(table.state)
        table.type("")
        after = table.state
        table.ask("hoppla", "oops")
        assert table.state == states[-1]
        table.type("")
        assert table.state == after
    for state in reversed(states):
        table.ask("rückgängig", "undo")
        assert table.state == state
    assert table.word("noch nichts", "nothing to take back") in table.ask("rückgängig", "undo").text


@pytest.mark.slow
def test_undo_says_what_to_put_back(language):
    table = Table("ladder", language, real_dice=True, real_pieces=True)
    table.type(*table.word(("blau", "fertig"), ("blue", "done")))
    put_back = table.word("Stell den Hund an den Start.", "Put Dog at the start.")
    assert put_back in table.ask("rückgängig", "undo").text


def test_a_win_can_be_undone(language):
    table = Table("sandbox", language).finish()
    assert not table.ask("rückgängig", "undo").over
    assert table.state["finished"] == []


@each_kind
@pytest.mark.slow
def test_again_and_what_happened_work_everywhere_and_are_no_miss(language, game, variant):
    table, twin = (random_table(game, variant, language, 4) for _ in range(2))
    for _ in zip(random_play(table, 4, most=25), random_play(twin, 4, most=25), strict=True):
        said, state = table.text, table.state
        assert table.ask("wie bitte", "again").text == said
        assert table.ask("was ist passiert", "what happened").heard
        assert table.state == state
        assert table.type("blubb").text == twin.type("blubb").text


def test_what_happened_tells_the_last_turn_of_everyone(language):
    table = Table("ladder", language, people=("dog", "cat", "lion"), real_dice=True)
    table.type(*table.word(("rot", "orange", "grün", "blau"), ("red", "orange", "green", "blue")))
    told = table.ask("was ist passiert", "what happened").text.lower()
    colours = table.word(("rot", "orange", "grün", "blau"), (" red", "orange", "green", "blue"))
    assert [colour in told for colour in colours] == [False, True, True, True]


@pytest.mark.slow
def test_answers_match_the_state(language):
    def named(text, kind, ids):
        nouns = Nouns(language, Lexicon.of(BOARDS["market"]))
        return [
            item for item in ids if nouns.forms(Noun(kind, item))[""].lower() in text.lower().split(".")[0]
        ]

    table = Table("sandbox", language, seed=3, people=("dog", "cat", "lion"))
    colours = ["red", "orange", "yellow", "green", "blue"]
    for _ in random_play(table, 3):
        turn, toys = table.state["turn"], table.state["toys"]
        assert named(table.ask("wer ist dran", "whose turn is it").text, "animal", toys) == [turn]
        assert named(table.ask("was habe ich", "what do I have").text, "colour", colours) == toys[turn]
        assert (
            named(table.ask("was hat die Katze", "what does the cat have").text, "colour", colours)
            == toys["cat"]
        )
        lacking = [colour for colour in colours if colour not in toys[turn]]
        assert named(table.ask("was brauche ich", "what do I need").text, "colour", colours) == lacking
        leaders = [p for p in ("dog", "cat", "lion") if len(toys[p]) == max(map(len, [*toys.values()][:3]))]
        assert named(table.ask("wer führt", "who is winning").text, "animal", toys) == leaders * (
            len(leaders) < 3
        )
        assert table.text.endswith("?")

    table = Table("market", language, seed=3)
    numbers = table.word(
        "keine eine zwei drei vier fünf sechs sieben acht", "no one two three four five six seven eight"
    )
    for _ in random_play(table, 3, most=40):
        turn, needs = table.state["turn"], table.state["needs"]
        told = table.ask("Was brauche ich?", "What do I need?").text
        assert sorted(named(told, "good", BOARDS["market"].goods)) == sorted(needs[turn])
        told = sentences(table.ask("Wie viel Geld habe ich?", "How much money do I have?"))[0]
        assert told.split()[-2] == numbers.split()[table.state["coins"][turn]]


@each_kind
@pytest.mark.slow
def test_paused_the_host_reacts_only_to_resume_and_quit(language, game, variant):
    table = random_table(game, variant, language, 5)
    for _ in random_play(table, 5, most=15):
        state, options = table.state, table.reply.options
        assert table.word("gespeichert", "saved") in table.type("pause").text
        for line in (*options, table.word("rückgängig", "undo"), table.word("hilfe", "help"), "blubb"):
            assert not table.type(line).parts
        assert not table.wait().parts
        assert table.ask("weiter", "carry on").options == options
        assert table.state == state
    table.type("pause")
    assert table.ask("aufhören", "quit").goodbye


@each_game
@pytest.mark.parametrize("wish", [("neues Spiel", "new game"), ("aufhören", "quit")])
@pytest.mark.slow
def test_silence_noise_and_no_all_keep_the_game(language, game, wish):
    table = Table(game, language)
    table.type("")
    state, options = table.state, table.reply.options
    doubtful_yes = (table.word("ja", "yes"), Verdict.ASK)
    for refuse in (
        table.wait,
        lambda: (table.miss(), table.miss()),
        lambda: (table.say(*doubtful_yes), table.say(*doubtful_yes)),
        lambda: table.ask("nein", "no"),
        lambda: table.type(""),
    ):
        assert table.say(table.word(*wish).lower()).options == table.word(("ja", "nein"), ("yes", "no"))
        refuse()
        assert (table.state, table.reply.options, table.reply.goodbye) == (state, options, False)


def test_a_restart_names_its_consequence_and_needs_a_yes(language):
    table = Table("ladder", language)
    table.type("")
    assert len(sentences(table.ask("Neustart", "restart"))) == 2
    table.ask("ja", "yes")
    assert table.state is None


@each_kind
@pytest.mark.slow
def test_quit_ends_within_one_sentence_at_any_prompt(language, game, variant):
    for answers in range(0, 12, 3):
        typed, spoken = (random_table(game, variant, language, answers) for _ in range(2))
        for table in (typed, spoken):
            list(random_play(table, 1, most=answers))
        assert not spoken.say(spoken.word("aufhören", "quit")).goodbye
        for reply in (typed.ask("aufhören", "quit"), spoken.say(spoken.word("ja", "yes"))):
            assert reply.goodbye
            assert len(sentences(reply)) == 1
            assert typed.word("Mikrofon ist aus", "microphone is off") in reply.text


@each_game
@pytest.mark.slow
def test_a_rematch_is_offered_once_and_never_starts_by_itself(language, game):
    table = Table(game, language).finish()
    if game in ("market", "ladder"):
        table.ask("nein", "no")
    end, offer = table.state, table.word("Noch ein Spiel?", "Play again?")
    for _ in range(5):
        table.wait()
    assert (table.state, table.all_text.count(offer)) == (end, 1)
    table.type("")
    assert table.type("").goodbye

    again = Table(game, language).finish()
    if game in ("market", "ladder"):
        again.ask("nein", "no")
    assert not again.ask("ja", "yes").over
    assert again.state["game"] == game


@pytest.mark.parametrize("game", ["sandbox", "ladder", "market"])
@pytest.mark.slow
def test_the_end_names_the_winner_and_something_that_each_did(language, game):
    table = Table(game, language, people=("owl", "fox", "pig")).finish()
    names = dict(
        zip(
            ("owl", "fox", "pig"),
            table.word(("Eule", "Fuchs", "Schwein"), ("Owl", "Fox", "Pig")),
            strict=True,
        )
    )
    before, after = table.text.split(table.word(" gewinnt!", " wins!"))
    assert before.endswith(names[table.state["finished"][0]])
    assert all(name in after for name in names.values())


@pytest.mark.parametrize(
    ("de", "en", "key", "value"),
    [
        ("langsamer", "slower", "rate", 125),
        ("schneller", "faster", "rate", 175),
        ("lauter", "louder", "volume", 9),
        ("leiser", "quieter", "volume", 7),
        ("kürzer", "shorter", "short", True),
        ("Geräusche aus", "sounds off", "earcons", False),
        ("Mono", "mono", "stereo", False),
    ],
)
def test_a_word_changes_a_setting(language, de, en, key, value):
    table = Table("market", language)
    assert table.ask(de, en).text.endswith("?")
    assert getattr(table.host.settings, key) == value


def test_the_rate_stays_between_100_and_400(language):
    table = Table("ladder", language)
    for words, limit in ((("langsamer", "slower"), 100), (("schneller", "faster"), 400)):
        table.type(*[table.word(*words)] * 15)
        assert table.host.settings.rate == limit


@each_game
def test_the_language_changes_in_mid_game(language, game):
    other = "en" if language == "de" else "de"
    table, native = Table(game, language), Table(game, other)
    table.type(""), native.type("")
    assert table.ask("Englisch", "German").listening.language == other
    table.type(""), native.type("")
    assert table.state == native.state
    assert set(table.text.split()) & set(native.text.split())
    assert table.reply.options == native.reply.options

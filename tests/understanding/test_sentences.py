"""Each kind of sentence that families say, from the words to the move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialogue.table import LANGUAGES, Table
from tests.understanding.families import listening_at, meanings
from voice.messages.listening import Verdict


def meant(language, question, sentence):
    listening = listening_at(language, question)
    hearing = listening.read(sentence)
    return meanings(listening, hearing.phrase) if hearing.verdict is Verdict.ACT else hearing.verdict


@pytest.mark.parametrize(
    ("language", "question", "sentence", "meaning"),
    [
        ("de", "roll", "ich bin dran", "roll"),
        ("de", "roll", "darf ich bitte würfeln", "roll"),
        ("en", "roll", "my turn", "roll"),
        ("en", "roll", "I wanna roll", "roll"),
        ("en", "roll", "uh huh", "roll"),
        ("en", "roll", "Yes, roll.", "roll"),
        ("en", "colour", "may I have blue please", "pick blue"),
        ("de", "colour", "einen grünen", "pick green"),
        ("de", "colour", "Hellblau", "pick blue"),
        ("de", "colour", "Mia möchte das gelbe", "pick yellow"),
        ("de", "quiz", "in der Metzgerei", "answer_place butcher"),
        ("de", "point-die", "ein Punkt", "rolled_number 1"),
        ("de", "point-die", "vier Augen", "rolled_number 4"),
        ("de", "point-die", "ein Sechser", "rolled_number 6"),
        ("de", "game", "Sand Kasten", "game sandbox"),
        ("de", "game", "ich will das Leiterspeil", "game ladder"),
        ("de", "game", "das Leiterspeil", Verdict.ASK),  # the engine has weighed how a lone word sounds
        ("en", "point-die", "for", "rolled_number 4"),
        ("de", "colour", "das zweite", "pick orange"),
        ("en", "give", "the first one", "give cat"),
        ("en", "give", "not the cat", "give lion"),
        ("de", "buy", "nein, doch", "good bread"),
        ("en", "buy", "no, yes", "good bread"),
        ("en", "buy", "no yes", "good bread"),
        ("de", "buy", "ja, ach nein", "done"),
        ("en", "buy", "Yes, that sounds tasty.", "good bread"),
        ("de", "which", "Ja, für drei Münzen.", "buy_all"),
        ("de", "way", "Die Wurst nachher, jetzt zum Bäcker.", "go bakery"),
        ("en", "alone", "I have two cousins here with me.", "three_people"),
        ("en", "again", "Yes, all the way to the tower!", "yes"),
        ("de", "buy", "Findest du, ich sollte das kaufen?", Verdict.ASK),
        ("en", "buy", "no, bread is yucky", "done"),
        ("de", "buy", "ich will kein Brot", "done"),
        ("de", "point-die", "drei, nein vier", "rolled_number 4"),
        ("de", "colour", "nicht rot, sondern blau", "pick blue"),
        ("de", "colour", "blau nicht rot", "pick blue"),
        ("en", "point-die", "One, two, three.", "rolled_number 3"),
        ("en", "which", "the cake, please, no bread", Verdict.ASK),
        ("en", "which", "the cake, no, the bread", "good bread"),
        ("en", "give", "Daddy's lion", "give lion"),
        ("en", "way", "Dog's going to the baker", "go bakery"),
        ("en", "way", "Let's stop by the bank first.", "go bank"),
        ("en", "way", "the shop with the pretzels", "go bakery"),
        ("en", "alone", "She's playing alone, I'm just watching.", "yes"),
        ("en", "again", "bye bye, box", "quit"),
        ("en", "ready", "I put him on red.", "ready"),
        ("en", "ready", "Don't lean on the board.", Verdict.IGNORE),
        ("en", "yesno", "Not like last time.", "no"),
        ("de", "point-die", "Ich seh nix, dein Kopf ist im Weg.", Verdict.IGNORE),
        ("de", "ready", "stimmt", "ready"),
        ("de", "ready", "ja", "ready"),
        ("en", "ready", "okay", "ready"),
        ("en", "ready", "I'm not done", "no"),
        ("de", "alone", "Mama und ich", "two_people"),
        ("de", "alone", "nein, wir sind drei", "three_people"),
        ("en", "count", "two grown-ups and two kids", "people 4"),
        ("en", "roll", "I need a wee", "pause"),
        ("de", "game", "was kann man denn spielen", "games"),
        ("en", "seat", "the lion at the zoo was asleep", Verdict.IGNORE),
        ("de", "buy", "wir müssen morgen noch Brot kaufen", Verdict.IGNORE),
        ("de", "colour", "Willst du Rot, Schatz?", Verdict.IGNORE),
        ("en", "colour", "I want the purple one", Verdict.MISS),
        ("en", "colour", "I would really like to have the blue tractor please", Verdict.ASK),
        ("de", "colour-die", "rot oder blau", Verdict.ASK),
    ],
)
@pytest.mark.slow
def test_a_sentence_means(language, question, sentence, meaning):
    assert meant(language, question, sentence) == meaning


@pytest.mark.parametrize(
    ("language", "frame"),
    [
        ("de", f)
        for f in ("nicht {}", "Licht {}", "ich habe kein {}", "{} habe ich nicht", "das ist doch nicht {}")
    ]
    + [
        ("en", f)
        for f in ("not {}", "hot {}", "I didn't get {}", "it isn't {}", "no {}", "I don't know if it's {}")
    ],
)
def test_what_is_denied_is_never_played(language, frame):
    table = Table("ladder", language, real_dice=True)
    for colour in table.reply.options:
        table.type(frame.format(colour))
    assert not table.moves


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
@pytest.mark.slow
def test_no_line_breaks_the_reader_or_plays_two_turns(language, data):
    table = Table("ladder", language, variant="points", real_dice=True)
    phrases = st.sampled_from([phrase.text for phrase in table.reply.listening.phrases])
    pieces = (
        phrases | st.sampled_from([*table.reply.options, ",", "nicht", "not", "und"]) | st.text(max_size=4)
    )
    table.type(" ".join(data.draw(st.lists(pieces, min_size=1, max_size=7))))
    assert len(table.moves) <= 1


@pytest.mark.parametrize(
    ("language", "first", "then"),
    [
        ("de", "drei", "nein, vier"),
        ("de", "drei", "9-4"),
        ("de", "drei", "ich meinte vier"),
        ("en", "three", "no it was a four"),
        ("en", "three", "no 4"),
    ],
)
def test_a_late_correction_takes_the_answer_back_and_says_so(language, first, then):
    table, plain = (Table("ladder", language, variant="points", real_dice=True) for _ in range(2))
    plain.ask("vier", "four")
    reply = table.type(first, then)
    assert (table.state, reply.heard) == (plain.state, plain.reply.heard)
    assert table.word("zurück", "taken back") in reply.text


def test_a_late_correction_reaches_past_the_moving_of_real_pieces():
    table, plain = (Table("ladder", "de", real_dice=True, real_pieces=True) for _ in range(2))
    table.type("rot", "nein, das war gelb")
    plain.type("gelb")
    assert table.state == plain.state and "Gelb" in table.text


def test_a_no_before_an_option_that_was_read_out_corrects_nothing():
    table = Table("quiz", "en", people=("dog",))
    first = table.type("").heard
    other = next(option for option in table.reply.options if option != first)
    table.type(f"no, the {other}")
    assert [step.move.kind for step in table.history.steps[1:]] == ["answer", "answer"]


def test_white_can_be_corrected_at_the_question_that_it_brings():
    table = Table("sandbox", "de", real_dice=True)
    table.type("weiß", "nein, das war gelb")
    assert [str(step.move) for step in table.history.steps] == ["roll(yellow)"]


@pytest.mark.parametrize(("language", "line"), [("en", "no more"), ("de", "ich hab keine Lust")])
def test_a_wish_to_stop_in_ones_own_words_is_only_an_offer(language, line):
    table = Table("ladder", language)
    assert not table.type(line).goodbye
    assert table.ask("ja", "yes").goodbye


def test_heard_names_the_last_of_several_requests():
    table = Table("ladder", "en")
    assert table.type("louder, and then roll").heard == "roll"
    assert table.host.settings.volume == 9 and len(table.moves) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_goods_and_the_next_way_in_one_breath(language):
    def sells_two(table):
        return (
            sum(
                phrase.costly and phrase.text in table.reply.options
                for phrase in table.reply.listening.phrases
            )
            > 2
        )

    table = Table("market", language, seed=3).play_until(sells_two)
    player, (_, first, second, *_) = table.state["turn"], table.reply.options
    needs = len(table.state["needs"][player])
    table.ask(
        f"{first} und {second} kaufen und dann zur Bank", f"buy {first} and {second} and then go to the bank"
    )
    assert len(table.state["needs"][player]) == needs - 2
    assert table.state["turn"] != player
    assert "head(bank)" in [str(played.move) for played in table.moves if played.player == player]


@pytest.mark.parametrize(("language", "line"), [("de", "das billige"), ("en", "the cheap one")])
def test_the_cheap_one_is_the_cheapest(language, line):
    table = Table("market", language, seed=3).play_until(
        lambda table: table.reply.options[0] in ("alles", "everything")
    )
    player, coins = table.state["turn"], table.state["coins"]
    table.type(line)
    assert coins[player] - table.state["coins"][player] == 2
    assert "pretzel" not in table.state["needs"][player]

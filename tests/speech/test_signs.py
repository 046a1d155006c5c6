"""Digits, signs and gaps reach every voice as words, and stay signs in print."""

# ruff: noqa: RUF001  # signs that look alike are the subject here
import re
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammars import languages
from rules.quiz.board_data import quiz_from_data
from rules.registry import GAMES
from tests.dialogue.table import Table
from voice.messages.reply import Say
from voice.messages.settings import Settings
from voice.speech.pronouncing import pieces
from voice.speech.renderer import Renderer

each_language = pytest.mark.parametrize("language", languages())
# The ways to write it, parted by a bar, and its German and English words.
BOTH = [
    ("5 - 3|5-3|5–3|5 – 3|5 − 3|5−3", "fünf minus drei", "five minus three"),
    ("3 - 5", "drei minus fünf", "three minus five"),
    ("3-5=?", "drei minus fünf ist gleich wie viel", "three minus five equals what"),
    ("10-3-2", "zehn minus drei minus zwei", "ten minus three minus two"),
    ("3-6|3–6", "drei bis sechs", "three to six"),
    ("8 : 4|8:4|8÷4|8 ÷ 4|8 / 4|8/4", "acht geteilt durch vier", "eight divided by four"),
    ("20:10 = 2", "zwanzig geteilt durch zehn ist gleich zwei", "twenty divided by ten equals two"),
    ("3x4|3 x 4|3 X 4|3×4|3 × 4|3*4|3 * 4|3·4|3 · 4", "drei mal vier", "three times four"),
    ("3<5|3 < 5", "drei kleiner als fünf", "three less than five"),
    (">10|> 10", "größer als zehn", "greater than ten"),
    (
        "3 + ? = 5|3+?=5|3 + _ = 5|3 + … = 5",
        "drei plus wie viel ist gleich fünf",
        "three plus what equals five",
    ),
    ("? - 1|___ - 1|□ - 1", "wie viel minus eins", "what minus one"),
    ("8 : ?|8 : ...", "acht geteilt durch wie viel", "eight divided by what"),
    ("1, 2, ?|1, 2, ...|1,2,_", "eins, zwei, Lücke", "one, two, blank"),
    ("Max ___ Mia|Max … Mia|Max ... Mia|Max ? Mia|Max _ _ Mia", "Max, Lücke, Mia", "Max, blank, Mia"),
    ("H_nd|H…nd|H?nd", "H, Lücke, n d", "H, blank, n d"),
    ("1/2|½", "ein halb", "one half"),
    ("3/4 - 1/3|¾ - ⅓", "drei viertel minus ein drittel", "three quarters minus one third"),
    ("2 1/2|2½", "zwei und ein halb", "two and a half"),
    ("10%|10 %", "zehn prozent", "ten percent"),
    ("3,50 €|€3.50", "drei Euro fünfzig Cent", "three euros fifty cents"),
    ("£1", "ein Pfund", "one pound"),
    ("$5 - $2", "fünf Dollar minus zwei Dollar", "five dollars minus two dollars"),
    ("-5 °C|−5℃", "minus fünf Grad Celsius", "minus five degrees Celsius"),
    ("5 m²", "fünf Quadratmeter", "five square metres"),
    ("3²", "drei hoch zwei", "three squared"),
    ("8:30|08:30", "acht Uhr dreißig", "eight thirty"),
    ("1:00-2:05", "ein Uhr bis zwei Uhr fünf", "one o'clock to two oh five"),
    ("0,25|0.25", "null komma zwei fünf", "zero point two five"),
    ("3", "drei", "three"),
    ("Tom & Jerry", "Tom und Jerry", "Tom and Jerry"),
]
CASES = [
    *(
        (code, text, said)
        for texts, *each in BOTH
        for code, said in zip(("de", "en"), each, strict=True)
        for text in texts.split("|")
    ),
    ("de", "der 3. Mai", "der dritte Mai"),
    ("de", "am 3.5.2024", "am dritten Mai zweitausendvierundzwanzig"),
    ("de", "1. Klasse", "erste Klasse"),
    ("de", "3 - 6 Jahre", "drei bis sechs Jahre"),
    ("de", "8.30 Uhr", "acht Uhr dreißig"),
    ("de", "1.000", "eintausend"),
    ("de", "1 Stunde", "eine Stunde"),
    ("en", "1,000", "one thousand"),
    ("en", "ages 3 - 6", "ages three to six"),
    ("en", "8:00 pm", "eight PM"),
]


def quiz(language, thing, groups=("Max", "Mia")):
    """All other things have been asked."""
    listed = [{"name": name, "things": [f"Ding {name}" if n else thing]} for n, name in enumerate(groups)]
    board = quiz_from_data({"game": "quiz", "groups": listed})
    table = Table("quiz", language, people=("dog",), board=board)
    return table.play_until(lambda table: table.state is not None and table.history.state.item.group == 0)


def spoken(table):
    says = (part for part in table.reply.parts if isinstance(part, Say))
    return [piece for say in says for piece in pieces(say, table.language)]


@each_language
def test_a_thing_of_a_list_is_spoken_in_words_and_printed_as_written(language):
    heard, meant = {}, {}
    for _, thing, words in (case for case in CASES if case[0] == language):
        table = quiz(language, thing)
        assert f": {thing}. " in table.text
        sentence = next(piece for piece in spoken(table) if re.match(r"(Hund|Dog), .*: ", piece))
        heard[thing], meant[thing] = sentence.split(": ", 1)[1].rstrip(".,"), words
    assert heard == meant


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", ["ein halb", "zwei komma fünf", "minus drei"]),
        ("en", ["one half", "two point five", "minus three"]),
    ],
)
def test_options_with_signs_stay_whole_and_can_be_answered_as_they_sound(language, words):
    groups = ["1/2", "2,5", "-3"]
    for first, answer in enumerate(words):
        table = quiz(language, "Ball", [*groups[first:], *groups[:first]])
        assert {re.sub(r".*: |^(oder|or) |[,?]$", "", piece) for piece in spoken(table)[-3:]} == set(words)
        table.type(answer)
        assert re.search(f", {answer}[.!]$", spoken(table)[0])


def test_a_name_with_a_full_stop_ends_no_sentence():
    table = Table("ladder", "de", people=("dog",), settings={"names": {"dog": "Mia K."}})
    assert "Mia K." in table.type("wer ist dran").text
    assert not any(piece.endswith("Mia K.") for piece in spoken(table))


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_hosts_own_sentences_stay_as_they_are(game, language):
    table = Table(game, language)
    says = {part for _ in range(12) for part in table.type("").parts if isinstance(part, Say)}
    assert [say.text for say in says if pieces(Say(say.text), language) != [say.text]] == []


@each_language
@given(text=st.text(st.one_of(st.sampled_from("0123456789 .,:?_-−+×x*·÷/=<>%€°½²()a"), st.characters())))
def test_no_sign_of_a_sum_is_left_to_the_voice(language, text):
    assert not set("".join(pieces(Say(f"a {text}"), language))) & set("_−+×÷=<>%½²")


@pytest.mark.parametrize("voice", ["pico", "system"])
def test_a_sum_sounds_like_its_words(voice):
    with closing(Renderer()) as renderer:
        says = [Say("Richtig, 8 : 4 - 1."), Say("Richtig, acht geteilt durch vier minus eins.")]
        signs, words = (next(renderer.clips([say], Settings(language="de", voice=voice))) for say in says)
    assert len(signs.samples) == pytest.approx(len(words.samples), rel=0.02)

"""The mended words of `pronounce.toml`, as the real eSpeak says them and as Piper gets them."""

# ruff: noqa: RUF001  # signs that look alike are the subject here
import re
import tomllib
import unicodedata
from contextlib import closing
from importlib.resources import files
from importlib.util import find_spec

import pytest

from grammars import languages
from tests.support import unavailable
from voice.messages.reply import Say
from voice.sound.samples import RATE
from voice.speech.pronouncing import pieces, plain, respelled
from voice.speech.system import SystemVoice


@pytest.fixture(scope="module")
def system():
    with closing(SystemVoice()) as voice:
        if not voice.is_espeak:
            pytest.skip("this system speaks with its own voices")
        yield voice


def table_of(language, engine):
    return tomllib.loads((files("grammars") / language / "pronounce.toml").read_text("utf-8"))[engine]


def for_piper(text, language):
    """The phonemes that its voice would get. Making them needs no voice."""
    if find_spec("piper") is None:
        unavailable("piper-tts is not installed")
    from piper import PiperConfig, PiperVoice

    voice = PiperVoice(None, PiperConfig(256, 1, 22050, language, {}, "espeak"))
    (piece,) = pieces(Say(text), language)
    sentences = voice.phonemize(respelled(plain(piece), language, "piper"))
    return " ".join(" ".join("".join(sentence) for sentence in sentences).split())


def test_a_whole_word_is_mended_in_any_case_and_only_for_its_engine():
    assert respelled("Die WURST, die Wurstbude.", "de", "espeak") == "Die [[v'URst]], die Wurstbude."
    assert respelled("Die Wurst.", "de", "pico") == "Die Wurst."


@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_a_mended_word_is_neither_spelled_out_nor_cut_short(system, language):
    """eSpeak reads brackets aloud unless it is told of phonemes, and drops a word at an unknown one."""
    table = {**table_of(language, "piper"), **table_of(language, "espeak")}
    assert all(re.fullmatch(r"[^\W\d_]+", word) and word.islower() for word in table)
    words = [word for word in table if re.search("[aeiouäöü]", word)]  # the others would be spelled out
    with_each_sound = {sound: word for word in words for sound in table[word]}
    for word in {
        *with_each_sound.values(),
        *(word for word in words if word in table_of(language, "espeak")),
    }:
        mended, usual = (len(system.render(word, language, 150, respell=on)) / RATE for on in (True, False))
        assert mended == pytest.approx(usual, rel=0.5), word


def test_mended_sounds_leave_the_pauses_of_a_sentence(system):
    def seconds(text):
        return len(system.render(text, "de", 150)) / RATE

    assert seconds("Orange, Salami, Brot?") > seconds("Orange Salami Brot?") + 0.2


@pytest.mark.parametrize("word", ["Wurst", "Brot"])
@pytest.mark.parametrize("marks", ['"{}"', "„{}“", "({})"])
def test_espeak_says_a_mended_word_in_quotes(system, word, marks):
    bare, quoted = (len(system.render(text, "de", 150)) for text in (word, marks.format(word)))
    assert quoted == pytest.approx(bare, rel=0.2)


def test_espeak_gets_no_full_stop_between_phonemes_and_a_word():
    """It would say "dot"."""
    assert respelled("Exactly. yes, exactly.", "en", "espeak") == "[[Eks'aktli]]; yes, [[Eks'aktli]]."


@pytest.mark.parametrize(
    ("language", "text", "sounds"),
    [
        ("de", "orange", "oːrˈaŋʒə"),
        ("de", "ein orangefarbenes Feld", "oːrˈaŋʒəfˌaɾbənəs"),
        ("de", "die Giraffe", "rˈafə"),
        ("de", "Pinguin", "ŋɡuːˌiːn"),
        ("de", "Zebra", "tsˈeːb"),
        ("de", "höchstens", "hˈøːçst"),
        ("de", "Hurra!", "rˈɑː!"),
        ("de", "Salami", "lˈɑːm"),
        ("de", "Quiz", "kvˈɪs"),
        ("de", "Rakete", "kˈeːt"),
        ("de", "Vögel", "fˈøː"),
        ("de", "1/6", "zˈɛkstəl"),
        ("en", "Where does the cow live?", "lˈɪv?"),
        ("en", "Use your real die.", "jˈuːz"),
        ("en", "Pause!", "pˈɑːz!"),
    ],
)
def test_piper_gets_the_right_sounds(language, text, sounds):
    assert unicodedata.normalize("NFD", sounds) in for_piper(text, language)


@pytest.mark.parametrize("language", languages())
def test_piper_has_every_sound_of_its_table(language):
    sounds = for_piper(" ".join(table_of(language, "piper")), language)
    from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

    assert set(sounds) <= set(DEFAULT_PHONEME_ID_MAP) - set("çg:'")  # lookalikes that eSpeak never writes


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("mark", ".,:;!?")
@pytest.mark.parametrize("frame", ["{w}{m}", '"{w}"{m}', "({w}{m}) {w}", "{w} {m} {w}{m}{m}", "{w}{m}{w}"])
def test_after_a_mended_word_piper_keeps_a_mark_and_never_names_it(language, mark, frame):
    word, text = for_piper("Spielkiste", language), frame.format(w="Spielkiste", m=mark)
    if frame.count("{w}") == 1 or mark != "?":  # between words, a question mark is a gap
        assert set(for_piper(text, language).replace(word, "")) - {" "} == {mark}

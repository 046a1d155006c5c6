"""When an utterance ends, with real voice activity and an engine that is told what it hears."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.understanding.families import listening_at
from voice.dialogue.asking.listed_question import listed_question
from voice.hearing.activity import LONGEST_SECONDS
from voice.hearing.ear import Ear, hear
from voice.hearing.engines.interface import Evidence, Text
from voice.messages.listening import Phrase, Verdict
from voice.sound.samples import HEARING_RATE

MEANINGS = {"katze": "katze", "katze sein": "katze", "wurst": "wurst", "wurst kaufen": "wurst kaufen"}
QUESTION = listed_question("de", [Phrase(*pair) for pair in MEANINGS.items()])


class Engine:
    probability = 1.0

    def __init__(self, *texts):
        self.texts, self.heard, self.prepared = list(texts), [], 0
        self.may_answer = threading.Event()
        self.may_answer.set()

    def prepare(self, index):
        self.prepared += 1
        return self

    def follow(self, utterance, samples):
        pass

    def hear(self, utterance, samples, voice):
        self.may_answer.wait()
        self.heard.append(len(samples) / HEARING_RATE)
        text = self.texts.pop(0) if len(self.texts) > 1 else self.texts[0]
        return Evidence((Text(text, self.probability),))


def listening_ear(engine, threaded=False):
    ear = Ear(engine, threaded)
    ear.listen(QUESTION)
    return ear


def timed(ear, samples, block=160):
    """Each utterance, with the seconds of sound after its end that it took."""
    found = []
    for at in range(0, len(samples), block):
        ear.feed(samples[at : at + block])
        for said in ear.poll():
            ear.count(said)
            found.append((said, (at + block - said.speech.end) / HEARING_RATE))
    return found


def cut_up(samples, block):
    found = timed(listening_ear(Engine("katze")), samples, block)
    return [(said.hearing, said.speech.start, said.speech.end) for said, _ in found]


def test_a_whole_answer_ends_sooner_than_the_beginning_of_another(say):
    ((_, whole),) = timed(listening_ear(Engine("katze")), say("Katze", "de"))
    ((_, beginning),) = timed(listening_ear(Engine("wurst")), say("Wurst", "de"))
    assert whole < 0.3 < beginning < 0.75


def test_a_pause_in_mid_phrase_keeps_one_utterance(say):
    samples = np.concatenate([say("Wurst", "de", after=0.4), say("kaufen", "de", before=0)])
    ((said, _),) = timed(listening_ear(Engine("wurst", "wurst kaufen")), samples)
    assert said.hearing.phrase == "wurst kaufen"


@pytest.mark.parametrize("rest", ["nein hund", "nicht hund"])
def test_a_few_words_at_once_after_an_answer_are_a_miss_and_no_table_talk(say, rest):
    samples = np.concatenate([say("Katze", "de", after=0.4), say(rest, "de", before=0)])
    heard = hear(listening_ear(Engine("katze", rest)), [samples])
    assert [one.verdict for one in heard] == [Verdict.ACT, Verdict.MISS]


def test_counted_dots_stay_one_utterance(say):
    numbers = ("eins", "zwei", "drei")
    ear = Ear(engine := Engine("eins", "eins zwei", "eins zwei drei"), threaded=False)
    ear.listen(listed_question("de", [Phrase(number, number) for number in numbers]))
    assert len(hear(ear, [say(number, "de", before=0, after=0.4) for number in numbers])) == 1
    assert engine.heard[-1] > 1.5


@pytest.mark.parametrize(("gap", "verdict"), [(0.8, Verdict.ASK), (1.5, Verdict.ACT)])
def test_the_last_word_of_a_halting_sentence_is_asked_back(say, gap, verdict):
    ear = listening_ear(engine := Engine("oma mag meine"))
    ear.feed(say("Oma mag meine", "de", after=gap))
    engine.texts = ["katze"]
    ear.feed(say("Katze", "de", before=0))
    assert [said.hearing.verdict for said in ear.poll()] == [Verdict.IGNORE, verdict]


@pytest.mark.parametrize("host_spoke", [False, True])
def test_amid_talk_the_first_word_of_a_halting_sentence_is_no_answer(say, host_spoke):
    ear = listening_ear(engine := Engine("oma mag meine"))
    timed(ear, say("Oma mag meine", "de", after=2))
    if host_spoke:
        ear.discard()
    engine.texts = ["katze", "katze und maus spielen wir morgen"]
    sentence = [say("Katze", "de", after=0.4), say("und Maus spielen wir morgen", "de", before=0)]
    assert [said.hearing.verdict for said, _ in timed(ear, np.concatenate(sentence))] == [Verdict.IGNORE]


def test_only_the_first_answer_after_talk_waits_longer(say):
    samples = np.concatenate([say("Omas Lieblingskuchen", "de", after=2), *[say("Katze", "de")] * 2])
    heard = timed(listening_ear(Engine("das ist omas lieblingskuchen", "katze")), samples)
    assert [said.hearing.verdict for said, _ in heard] == [Verdict.IGNORE, Verdict.ACT, Verdict.ACT]
    _, first, second = (wait for _, wait in heard)
    assert second < 0.3 < first < 0.75


def test_talk_in_one_recording_leaves_the_next_alone(say):
    ear = listening_ear(engine := Engine("oma mag meine"))
    hear(ear, [say("Oma mag meine", "de")])
    engine.texts = ["katze"]
    after_talk, alone = (
        hear(one, [say("Katze", "de", after=0.4), say("Katze", "de", before=0)])
        for one in (ear, listening_ear(Engine("katze")))
    )
    assert after_talk == alone


def chatter(say, seconds):
    sentence = say("wir waren gestern lange im Garten", "de", before=0, after=0.2)
    return np.resize(sentence, round(seconds * HEARING_RATE))


def test_a_near_word_ends_though_a_television_talks_on(say):
    word = say("Katze", "de", before=4, after=3)
    sound, ear = word + chatter(say, 9)[: len(word)] // 10, listening_ear(engine := Engine("wir waren"))
    ear.feed(sound[: 4 * HEARING_RATE])
    engine.texts = ["katze"]
    ((said, wait),) = timed(ear, sound[4 * HEARING_RATE :])
    assert said.hearing.verdict is Verdict.ACT and wait + 4 < 0.3
    assert said.speech.start / HEARING_RATE == pytest.approx(4, abs=0.2) and engine.heard[-1] < 1


def test_an_answer_is_not_heard_again_with_the_talk_that_follows_it(say):
    class Meter(Engine):
        def hear(self, utterance, samples, voice):
            peaks[utterance] = np.abs(samples).max()
            return super().hear(utterance, samples, voice)

    word, peaks = say("Katze", "de", before=4, after=3), {}
    ear = listening_ear(engine := Meter("wir waren"))
    sound = word + chatter(say, 9)[: len(word)] // 10
    ear.feed(sound[: 4 * HEARING_RATE])
    engine.texts = ["katze", "wir waren"]
    hear(ear, [sound[4 * HEARING_RATE :]])
    *_, answer, talk = peaks.values()
    assert talk < answer / 3


def test_endless_talk_holds_up_no_wait(say):
    ear = listening_ear(Engine("und so weiter"))
    ear.feed(chatter(say, LONGEST_SECONDS + 1))
    assert not ear.speaking


def test_a_faint_word_is_noticed_on_an_offset(say):
    ((said, _),) = timed(listening_ear(Engine("katze")), say("Katze", "de") // 20 + 1000)
    assert said.hearing.verdict is Verdict.ACT


def test_endless_talk_is_ignored_and_not_kept(say):
    engine = Engine("und so weiter")
    sentence = say("wir waren gestern lange im Garten", "de", before=0, after=0)
    ((said, _),) = timed(listening_ear(engine), np.concatenate([*[sentence] * 8, np.zeros(16000, np.int16)]))
    assert said.hearing.verdict is Verdict.IGNORE
    assert said.speech.end - said.speech.start > 2 * LONGEST_SECONDS * HEARING_RATE
    assert max(engine.heard, default=0) < LONGEST_SECONDS + 1


def test_a_hiss_is_never_decoded():
    engine = Engine("katze")
    hiss = np.random.default_rng(1).normal(0, 30, 3 * HEARING_RATE).astype(np.int16)
    assert timed(listening_ear(engine), hiss) == [] == engine.heard


def test_a_blip_that_passes_for_speech_gets_no_reply(say):
    word, engine = say("ja", "de"), Engine("katze")
    blip = word[word.argmax() :][: HEARING_RATE // 20]
    ((said, _),) = timed(listening_ear(engine), np.pad(blip, HEARING_RATE))
    assert said.hearing.verdict is Verdict.IGNORE and engine.heard == []


def test_a_faint_word_is_noticed_after_a_long_hum(say):
    samples = say("Katze", "de", before=5) / 20
    hum = 300 * np.sin(np.arange(len(samples)) * 2 * np.pi * 50 / HEARING_RATE)
    hiss = np.random.default_rng(1).normal(0, 10, len(samples))
    ((said, _),) = timed(listening_ear(Engine("katze")), (samples + hum + hiss).astype(np.int16))
    assert said.speech.start / HEARING_RATE == pytest.approx(5, abs=0.2)


def test_speech_belongs_to_the_question_at_which_it_began(say):
    ear, samples = listening_ear(engine := Engine("katze")), say("Katze", "de")
    ear.feed(samples[:9000])
    assert ear.speaking
    ear.listen(replace(QUESTION, id=2))
    ear.feed(np.concatenate([samples[9000:], samples]))
    assert [said.question for said in ear.poll()] == [1, 2]
    assert engine.prepared == 1


def test_discarded_speech_gives_nothing(say):
    ear = listening_ear(Engine("katze"))
    ear.feed(say("Katze", "de")[:9000])
    ear.discard()
    ear.flush()
    assert ear.poll() == []


def test_a_stalled_engine_holds_up_no_sound_and_gathers_no_backlog(say):
    engine = Engine("katze")
    engine.may_answer.clear()
    ear = listening_ear(engine, threaded=True)
    ear.feed(np.tile(say("Katze", "de"), 7))
    assert ear.poll() == [] and ear.speaking
    engine.may_answer.set()
    ear.flush()
    assert [said.hearing.verdict for said in ear.poll()] == [Verdict.ACT] * 4 + [Verdict.IGNORE] * 3
    ear.close()


@pytest.fixture(scope="module")
def reference(say):
    samples = say("Katze", "de")
    return samples, cut_up(samples, 160)


@settings(max_examples=10)
@given(st.integers(20, 20_000))
@pytest.mark.slow
def test_the_size_of_the_blocks_makes_no_difference(reference, block):
    samples, expected = reference
    assert cut_up(samples, block) == expected != []


@pytest.mark.slow
def test_a_television_alone_plays_no_doubtful_move_and_is_named_once(say):
    ear = listening_ear(engine := Engine("und so weiter"))
    ear.feed(chatter(say, 30))
    ear.feed(np.zeros(HEARING_RATE, np.int16))
    engine.texts, engine.probability = ["katze"], 0.88
    ear.feed(say("Katze", "de", before=0.5))
    assert [said.hearing.verdict for said in ear.poll()] == [Verdict.IGNORE, Verdict.ASK]
    assert ear.take_notices() == ["hearing-too-much-talk"]
    ear.feed(chatter(say, 30))
    assert ear.take_notices() == []


@pytest.mark.parametrize(
    ("volume", "hiss", "notices"),
    [(0.01, 0, ["hearing-too-quiet"]), (1, 700, ["hearing-too-far"]), (1, 5, [])],
)
@pytest.mark.slow
def test_the_host_says_once_why_it_keeps_missing(say, volume, hiss, notices):
    ear, word = listening_ear(Engine("löffel")), say("Katze", "de", before=2)
    sound = (word * volume + np.random.default_rng(1).normal(0, hiss, len(word))).astype(np.int16)
    told = []
    for _ in range(4):
        assert [said.hearing.verdict for said, _ in timed(ear, sound)] == [Verdict.MISS]
        told.append(ear.take_notices())
    assert told == [[], notices, [], []]


def test_a_sentence_that_sets_the_table_may_be_longer(say):
    ear = Ear(engine := Engine("leiterspiel zu dritt"), threaded=False)
    ear.listen(listening_at("de", "game"))
    (hearing,) = hear(ear, [chatter(say, LONGEST_SECONDS + 2)])
    assert hearing.verdict is Verdict.ACT and max(engine.heard) > LONGEST_SECONDS + 1

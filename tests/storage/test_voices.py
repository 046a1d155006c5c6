"""Learnt voices on disk and in transcripts."""

import base64
import json
import random
from contextlib import closing
from dataclasses import replace

import pytest

from voice.dialogue.opening import Opening, Wishes
from voice.messages.listening import ENCODER, STOCK_ENCODER, Hearing, Verdict
from voice.session.circumstances import Circumstances
from voice.session.session import Session
from voice.storage.board_files import default_boards
from voice.storage.keeper import Keeper
from voice.storage.settings_file import load_settings, read_settings
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.system.failure import Failure
from voice.transcripts.recording import Recording
from voice.transcripts.replaying import difference, read_transcript, replayed

TRACE = b"how it sounded" * 3600  # as long as the longest


class Evening:
    def __init__(self, record=None, seed=1, game="ladder"):
        wishes = Wishes(game, people=("dog", "cat"), real_dice=True)
        settings = replace(load_settings(), language="en")
        opening = Opening(settings, seed, default_boards(), wishes, kept_voices=read_voices())
        self.keeper, recording = Keeper(), record and Recording(record, opening)
        self.session = Session(opening, None, self.keeper, recording, Circumstances(True))
        self.reply = self.session.start()

    def say(self, *phrases, verdict=Verdict.ACT, trace=TRACE):
        for phrase in phrases:
            hearing = self.reply.listening.read(phrase) if phrase else Hearing(verdict)
            self.reply = self.session.heard(replace(hearing, verdict=verdict, trace=trace))

    def teach(self, phrase):
        self.say(phrase, verdict=Verdict.ASK, trace=TRACE + phrase.encode())
        self.say("yes")

    def finish(self):
        while not self.reply.over:
            self.reply = self.session.typed("")
        if "tower" in self.reply.parts[-2].text:
            self.reply = self.session.typed("no")

    def close(self):
        self.keeper.close()


def files_with_a_trace(folder):
    signs = (TRACE[:12], base64.b64encode(TRACE[:12]))
    return [p for p in folder.rglob("*") if p.is_file() and any(sign in p.read_bytes() for sign in signs)]


def test_a_voice_is_on_disk_only_from_the_permission_until_it_is_forgotten(home):
    with closing(Evening(home / "game.txt")) as first:
        first.teach("red")
        assert files_with_a_trace(home) == []
        first.say("remember my voice", "yes", "I allow it")
        first.teach("blue")
        assert files_with_a_trace(home) == [folders.voices_file()]
    with closing(Evening()) as second:
        assert second.reply.listening.examples == first.reply.listening.examples
        second.teach("green")
        assert [example.phrase for example in read_voices()] == ["red", "blue", "green"]
        second.say("oops")
        assert [example.phrase for example in read_voices()] == ["red", "blue"]
        second.session.typed("forget my voice")
        second.teach("green")
    assert files_with_a_trace(home) == []


def test_a_deleted_file_does_not_come_back():
    with closing(Evening()) as evening:
        evening.say("remember my voice", "I allow it")
        folders.voices_file().unlink()
        evening.teach("red")
    assert read_voices() is None


def test_the_host_says_so_if_the_file_cannot_be_deleted():
    with closing(Evening()) as evening:
        folders.voices_file().mkdir(parents=True)
        evening.say("forget my voice")
    assert "cannot delete" in evening.reply.text


def write(text):
    folders.voices_file().parent.mkdir()
    folders.voices_file().write_bytes(text.encode("utf-8-sig"))


def test_a_damaged_example_is_passed_over():
    good = {"language": "de", "phrase": "grün", "trace": "AAEC"}
    write(json.dumps({"format": 1, "examples": [{**good, "trace": "ä"}, None, {"phrase": 3}, good]}))
    assert [(one.phrase, one.trace) for one in read_voices()] == [("grün", b"\0\1\2")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 1, "exa', "damaged"), ('{"format": 1}', "damaged"), ('{"format": 3}', "newer")],
)
def test_a_file_that_will_not_do_names_the_cause(text, cause):
    write(text)
    with pytest.raises(Failure, match=cause):
        read_voices()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_game_with_every_lesson_and_offer_replays_exactly(home, seed):
    chance, path = random.Random(seed), home / "game.txt"
    words = ["yes"] * 6 + ["no", "oops", "echo game", "remember my voice", "allowed", "hello", "red", "blue"]
    with closing(Evening(path, seed=seed, game=("ladder", "sandbox")[seed % 2])) as evening:
        evening.say("echo game")
        for turn in range(120):
            verdict = chance.choice([Verdict.ACT] * 4 + list(Verdict))
            phrase = chance.choice([*words, *evening.reply.options * 2, "no, green"])
            is_heard = verdict in (Verdict.ACT, Verdict.ASK) and evening.reply.listening.read(phrase).requests
            trace = chance.randbytes(8) if chance.random() < 0.9 else b""
            evening.say(phrase if is_heard else "", verdict=verdict, trace=trace)
            if turn == 100:
                evening.finish()
            if evening.reply.goodbye:
                break
    recorded = read_transcript(path)
    assert (
        "Learning: on" in recorded.text and difference(recorded, replayed(recorded), moves_only=False) == []
    )


def test_each_kept_example_names_its_encoder_and_one_of_format_1_stays_as_it_was():
    old = {"language": "en", "phrase": "blue", "trace": "AAEC"}
    write(json.dumps({"format": 1, "examples": [old]}))
    with closing(Evening()) as evening:
        evening.teach("red")
    stored = json.loads(folders.voices_file().read_text())
    assert stored["format"] == 2 and stored["examples"][0] == {**old, "encoder": "whisper-base"}
    assert [(one.phrase, one.encoder) for one in read_voices()] == [("blue", STOCK_ENCODER), ("red", ENCODER)]


def test_the_settings_of_the_second_model_still_open(home):
    (home / "settings.toml").write_text(
        'format = 2\nfetch_second_model = true\noffered = ["second model"]\nrate = 120'
    )
    settings, faults = read_settings()
    assert (settings.rate, faults) == (120, [])

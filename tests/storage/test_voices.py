"""Learnt voices on disk, in transcripts, and the second model's download."""

import base64
import json
import random
from contextlib import closing
from dataclasses import replace

import pytest

from voice.dialogue.opening import Opening, Wishes
from voice.messages.listening import Hearing, Verdict
from voice.session.circumstances import Circumstances
from voice.session.second_model import SecondModel
from voice.session.session import Session
from voice.storage.board_files import default_boards
from voice.storage.keeper import Keeper
from voice.storage.settings_file import load_settings
from voice.storage.voice_file import read_voices
from voice.system import folders
from voice.system.failure import Failure
from voice.transcripts.recording import Recording
from voice.transcripts.replaying import difference, read_transcript, replayed

TRACE = b"how it sounded" * 3600  # as long as the longest


class Evening:
    def __init__(self, record=None, second_model=None, seed=1, game="ladder"):
        wishes = Wishes(game, people=("dog", "cat"), real_dice=True)
        settings = replace(load_settings(), language="en")
        opening = Opening(settings, seed, default_boards(), wishes, kept_voices=read_voices())
        self.keeper, recording = Keeper(), record and Recording(record, opening)
        self.session = Session(opening, None, self.keeper, recording, Circumstances(True, second_model))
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
    [('{"format": 1, "exa', "damaged"), ('{"format": 1}', "damaged"), ('{"format": 2}', "newer")],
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


@pytest.mark.slow
def test_the_download_begins_after_a_yes_and_goes_on_at_the_next_start(home, monkeypatch):
    class Fetch:
        lasting_cause = None

        def __init__(self, model):
            fetches.append("running")

        def close(self):
            fetches[-1] = "closed"

    fetches = []
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setattr("models.background.BackgroundFetch", Fetch)
    monkeypatch.setattr("models.machine.suits_second_opinion", lambda: True)
    with closing(SecondModel()) as model, closing(Evening(home / "game.txt", model)) as evening:
        evening.say("red", "blue")
        evening.finish()
        assert "969 megabytes" in evening.reply.text and fetches == []
        evening.say("yes")
        assert fetches == ["running"]
    recorded = read_transcript(home / "game.txt")
    assert difference(recorded, replayed(recorded), moves_only=False) == []
    with closing(SecondModel()) as model, closing(Evening(None, model)) as evening:
        evening.say("red", "blue")
        evening.finish()
        assert "megabytes" not in evening.reply.text
        monkeypatch.setattr("models.store.installed", lambda name: True)
    assert fetches == ["closed", "closed"] and not load_settings().fetch_second_model

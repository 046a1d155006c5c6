"""Whatever is recorded replays, and holds no name that its replay does not need."""

import json
import random
from dataclasses import replace

import pytest

from tests.dialogue.table import BOARDS, LANGUAGES
from tests.games import KINDS
from tests.storage.cli import play, run
from tests.understanding.families import lines
from voice.dialogue.opening import Opening, Past, Shelved, Wishes
from voice.games.setup import Setup
from voice.messages.listening import DOUBT, THEN, Hearing, Verdict
from voice.messages.settings import Settings
from voice.session.circumstances import Circumstances
from voice.session.session import Session
from voice.transcripts.recording import Recording
from voice.transcripts.replaying import difference, read_transcript, replayed

NAMES = {"dog": "Mia", "cat": "Benedikt", "owl": "Xaver"}
SHELF = tuple(
    Shelved("ladder", name, 0, lambda: BOARDS["ladder"]) for name in ("Omas Garten", "Hilfe", "help")
)
OFF_THE_LIST = {
    "de": "der Hund steht auf fünf|der Elefant steht auf blau|ich heiße Zoë|die Katze heißt Mia"
    "|die Katze hat rot"
    "|spiel du für die Katze|ja|ja|nein|nein, gelb|nein, vier|Mango|neue Ware fertig|vergiss meinen Namen",
    "en": "the dog is on five|the elephant is on blue|my name is Zoë|the cat is called Mia|the cat has red"
    "|play for the cat|yes|yes|no|no, yellow|no, four|mango|a; b / c|forget the names",
}


def random_opening(chance, seed):
    game, variant = chance.choice(KINDS)
    people = tuple(chance.sample(["dog", "cat", "lion", "elephant"], chance.randint(1, 3)))
    real = (chance.random() < 0.35 for _ in range(3))
    wishes = Wishes(game, variant, people, None, None, *real) if chance.random() < 0.7 else Wishes()
    past = Past(last=Setup("ladder", ("dog", "owl"), board=BOARDS["ladder"]), shelf=SHELF)
    settings = Settings(language=chance.choice(LANGUAGES), names=chance.choice([{}, NAMES]))
    return Opening(settings, seed, BOARDS, wishes, chance.choice([Past(), past]))


def random_input(chance, session, reply, sentences):
    language = session.settings.language
    phrases = [phrase.text for phrase in reply.listening.phrases if phrase.meaning != "quit"] or ["x"]
    pool = chance.choice([sentences[language], OFF_THE_LIST[language].split("|"), phrases, reply.options])
    text = ", ".join(chance.choices(pool or phrases, k=chance.choice([1, 1, 1, 2])))
    heard = replace(reply.listening.read(text), trace=b"voice")
    match chance.choice(["type"] * 8 + ["say"] * 4 + ["unsure", "miss", "doubt", "wait", "switch"]):
        case "type":
            return session.typed(text)
        case "say":
            return session.heard(heard)
        case "unsure" if heard.phrase:
            return session.heard(replace(heard, verdict=Verdict.ASK, phrase=heard.phrase.split(THEN)[0]))
        case "doubt":
            return session.heard(DOUBT)
        case "wait":
            return session.waited()
        case "switch":
            session.use_switch(chance.random() < 0.4)
            return session.pressed(late=chance.random() < 0.5)
    return session.heard(Hearing(Verdict.MISS, trace=b"mumble"))


@pytest.fixture(scope="module")
def sentences():
    return {language: [said.text for said in lines(language, "develop")] for language in LANGUAGES}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_recorded_replays(tmp_path, sentences, seed):
    chance = random.Random(seed)
    recording = Recording(tmp_path / "game.txt", random_opening(chance, seed))
    session = Session(recording.opening, recording=recording, circumstances=Circumstances(may_offer=True))
    reply, haste = session.start(), chance.choice([0.2, 0.5, 0.8])
    for _ in range(80):
        if not reply.goodbye:
            hurries = chance.random() < haste and not reply.over
            reply = session.typed("") if hurries else random_input(chance, session, reply, sentences)
    stored = read_transcript(tmp_path / "game.txt")
    assert "\n".join(difference(stored, replayed(stored), moves_only=False)) == ""


@pytest.fixture
def family(home):
    """Three remembered names, an unfinished quiz about a class, and two files on the shelf."""
    (home / "boards").mkdir()
    for name, things in (
        ("Klasse Sonnenblume", "Amelie Berat Carla Deniz"),
        ("Omas Garten", "Rose Dill Aster Lauch"),
    ):
        rows = (f"{thing};{('eins', 'zwei')[n % 2]}\n" for n, thing in enumerate(things.split()))
        (home / "boards" / f"{name}.csv").write_text("".join(rows), "utf-8")
    (home / "settings.toml").write_text(
        f'format = 2\nlanguage = "en"\nnames = {json.dumps(NAMES).replace(":", " =")}\n', "utf-8"
    )
    play(
        "play", "quiz", "--players", "owl", "--board", home / "boards" / "Klasse Sonnenblume.csv", typed="\n"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "typed", "told"),
    [
        (["play", "ladder", "--players", "dog"], "\nwhere is Benedikt\nforget the names\nyes\n\n", ["Mia"]),
        ([], "no\nOmas Garten\nI am the dog\nyes\n\n", ["Mia", "Omas Garten"]),
        ([], "yes\n\n", ["Xaver", "Amelie"]),
    ],
)
def test_only_what_was_played_stands_in_a_transcript(family, tmp_path, monkeypatch, command, typed, told):
    play(*command, "--record", path := tmp_path / "game.txt", typed=typed)
    text = path.read_text("utf-8").lower()
    private = [*NAMES.values(), "Sonnenblume", "Omas Garten", "Amelie"]
    assert {name for name in private if f'{name.lower()}"' in text or f" {name.lower()} " in text} == set(
        told
    )
    monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / "elsewhere"))
    assert run("replay", path).returncode == 0

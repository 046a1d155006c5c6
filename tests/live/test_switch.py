"""Whole games with Enter alone."""

import json
import subprocess
import time
from itertools import count

import pytest

from grammars.message_catalogue import catalogue
from tests.games import VARIANTS
from tests.support import SPIELKISTE
from voice.dialogue.opening import Opening, Wishes
from voice.live.audio import Audio
from voice.live.events import Inbox, Typed
from voice.live.loop import Loop
from voice.live.playback import Playback
from voice.messages.reply import Say
from voice.messages.settings import Settings
from voice.messages.switch import COOL_DOWN
from voice.session.screen import Screen
from voice.session.session import Session
from voice.storage.board_files import default_boards

GAMES = [(game, variant) for game in VARIANTS for variant in (None, *VARIANTS[game])]


class Player(Audio, Inbox, Screen):
    """On a virtual clock, where a sentence takes a second. `wants` is asked four times a second."""

    audible, now, playback = True, 0.0, None

    def __init__(self, language, wishes):
        Inbox.__init__(self)
        self.session = Session(Opening(Settings(language=language), 3, default_boards(), wishes), self)
        self.replies, self.states = [], []

    def show(self, reply, state, answers_input, wanted):
        self.replies.append(reply)
        self.states.append(state)

    def tell(self, parts, settings, **_):
        *story, self.on_offer = [part.text for part in parts if isinstance(part, Say)]
        question = self.now + len(story)
        self.playback = Playback(self.now, question, question + 1, question + 1)

    def get(self, timeout):
        self.now += 0.25
        self.signal = self.replies[-1].over or self.now > 20_000
        return Typed("", self.now) if not self.signal and self.wants() else None

    def play(self, wants):
        self.wants = wants
        Loop(self.session, "keys", self, self, lambda: self.now).run()
        return self.replies[-1]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_a_child_who_just_keeps_pressing_sets_up_and_finishes_the_game(game, variant, language):
    player = Player(language, Wishes(game, variant))
    assert player.play(lambda: True).over
    assert player.states[-1]["game"] == game


@pytest.mark.parametrize("language", ["de", "en"])
def test_status_undo_and_quitting_are_in_the_loop(language):
    player = Player(language, Wishes("ladder", people=("dog", "cat")))
    plan = [None, *(catalogue(language).text(f"scan-{name}") for name in ("status", "undo", "quit"))]

    def wants():
        due = plan and player.now >= player.playback.end and plan[0] in (None, player.on_offer)
        return due and [plan.pop(0)]

    assert player.play(wants).goodbye
    answered = zip(player.replies, player.states, strict=True)
    rolled, told, undone, _ = (state for reply, state in answered if reply.heard)
    assert player.states[0] == undone != rolled == told


@pytest.mark.slow
def test_the_program_is_played_to_its_end_through_a_pipe():
    command = [SPIELKISTE, "play", "quiz", "--input", "keys", "--mute", "--json", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        for presses in count():
            if json.loads(game.stdout.readline())["over"]:
                break
            assert presses < 60
            time.sleep(COOL_DOWN + 0.05)
            game.stdin.write(b"\n")
    assert game.returncode == 0

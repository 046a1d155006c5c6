"""Whole games with Enter alone."""

import json
import subprocess
import time
from itertools import count

import pytest

from grammars.message_catalogue import catalogue
from tests.dialogue.table import Table, sentences
from tests.games import VARIANTS
from tests.live.calls import SHORT_PATH
from tests.support import SPIELKISTE
from voice.dialogue.asking.scan import MOST_OPTIONS
from voice.dialogue.opening import Opening, Wishes
from voice.live.audio import Audio
from voice.live.events import Inbox, Typed
from voice.live.loop import Loop
from voice.messages.playback import Playback, SpokenSentence
from voice.messages.reply import Say
from voice.messages.settings import Settings
from voice.messages.switch import COOL_DOWN
from voice.session.screen import Screen
from voice.session.session import Session
from voice.storage.board_files import default_boards

GAMES = [(game, variant) for game in VARIANTS for variant in (None, *VARIANTS[game])]


class Player(Audio, Inbox, Screen):
    """On a virtual clock, where a sentence takes a second. `wants` is asked at each tick."""

    audible, now, playback = True, 0.0, None

    def __init__(self, language, wishes, tick=0.25, seconds=20_000):
        Inbox.__init__(self)
        self.tick, self.seconds = tick, seconds
        self.session = Session(Opening(Settings(language=language), 3, default_boards(), wishes), self)
        self.replies, self.states = [], []

    def show(self, reply, state, answers_input, wanted):
        self.replies.append(reply)
        self.states.append(state)

    def tell(self, parts, settings, **_):
        *story, self.on_offer = [part.text for part in parts if isinstance(part, Say)]
        question = self.now + len(story)
        self.playback = Playback(
            self.now,
            question,
            question + 1,
            question + 1,
            [SpokenSentence(self.on_offer, question, question + 1)],
        )

    def get(self, timeout):
        self.now += self.tick
        self.signal = self.replies[-1].over or self.now > self.seconds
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
def test_status_undo_and_quitting_are_in_the_menu_and_the_last_two_need_a_yes(language):
    player = Player(language, Wishes("ladder", people=("dog", "cat")))
    steps = ("status", "undo", "confirm-undo", "quit", "confirm-quit")
    ids = [
        message
        for step in steps
        for message in ([step] if "-" in step else ["scan-to-general", f"scan-{step}"])
    ]
    plan = [None, *map(catalogue(language).text, ids)]

    def wants():
        due = plan and player.now >= player.playback.end and plan[0] in (None, player.on_offer)
        return due and [plan.pop(0)]

    assert player.play(wants).goodbye and not plan
    answered = zip(player.replies, player.states, strict=True)
    rolled, told, asked, undone, _, _ = (state for reply, state in answered if reply.heard)
    assert player.states[0] == undone != rolled == told == asked


@pytest.mark.parametrize(("at_a_terminal", "taken"), [(True, "red"), (False, "orange")])
def test_without_sound_only_a_persons_press_is_late(at_a_terminal, taken):
    player = Player("en", Wishes("ladder", people=("dog", "cat"), real_dice=True), seconds=60)
    tell = player.tell

    def print_only(*arguments, **more):
        tell(*arguments, **more)
        player.playback = Playback.done(player.now)

    player.tell = print_only
    player.wants = lambda: "orange" in player.on_offer and not any(reply.heard for reply in player.replies)
    Loop(player.session, "keys", player, player, lambda: player.now, at_a_terminal).run()
    assert [reply.heard for reply in player.replies if reply.heard] == [taken]


def moves_of(times, **wishes):
    """The answers that presses at these times bring about."""
    player = Player("en", Wishes("ladder", people=("dog", "cat"), **wishes), tick=0.01, seconds=times[-1] + 1)
    due = list(times)
    player.play(lambda: due and player.now >= due[0] and [due.pop(0)])
    return [reply.heard for reply in player.replies if reply.heard]


@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66, 1.0])
@pytest.mark.parametrize("repeat", [0.03, 0.1])
def test_a_switch_that_is_held_down_answers_once(delay, repeat):
    held = [8, *(8 + delay + n * repeat for n in range(round(4 / repeat)))]
    assert moves_of(held) == ["roll"]
    assert moves_of([*held, 14.5, 16.5]).count("roll") >= 2


def test_a_press_just_after_the_next_option_has_begun_takes_the_one_before():
    player = Player("en", Wishes("ladder", people=("dog", "cat"), real_dice=True), seconds=60)
    player.play(lambda: "orange" in player.on_offer and not any(reply.heard for reply in player.replies))
    assert [reply.heard for reply in player.replies if reply.heard] == ["red"]


@pytest.mark.parametrize(
    "wishes",
    [
        Wishes(),
        Wishes("ladder", people=("dog",), real_dice=True),
        Wishes("market", people=("dog",), real_cards=True),
    ],
)
def test_each_loop_is_short_and_every_option_is_in_one(wishes):
    table = Table(
        wishes.game,
        switch=True,
        people=wishes.people,
        **{key: getattr(wishes, key) for key in ("real_dice", "real_cards")},
    )
    offered, read = table.host.agenda.main.question.offered, []
    for _ in range(3):
        loop = [sentences(table.wait())[-1] for _ in range(MOST_OPTIONS + 1)]
        way_out = next(text for text in loop if text in ("Something else?", "Menu?", "Back?"))
        read += loop
        while sentences(table.reply)[-1] != way_out:
            table.wait()
        table.press()
    assert len({text.lower() for text in read}) >= len(offered) + 4 and "Undo?" in read
    assert not table.moves


@pytest.mark.slow
def test_the_program_is_played_to_its_end_through_a_pipe():
    """Each press has to wait for the cool-down, so the path is short."""
    options = "--variant points --players dog --input keys --mute --json --seed 1"
    command = [SPIELKISTE, "play", "ladder", "--board", SHORT_PATH, *options.split()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        for presses in count():
            if json.loads(game.stdout.readline())["over"]:
                break
            assert presses < 60
            time.sleep(COOL_DOWN + 0.05)
            game.stdin.write(b"\n")
    assert game.returncode == 0

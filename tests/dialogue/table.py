"""A family at the table: drives the host with no device and no disk."""

import random
from dataclasses import replace

from rules.registry import GAMES
from voice.dialogue.effects import Played, Undone
from voice.dialogue.host import Host
from voice.dialogue.opening import Opening, Past, Wishes
from voice.messages.listening import Hearing, Role, Verdict
from voice.messages.reply import Say, Sound
from voice.messages.settings import Settings
from voice.storage.board_files import default_boards

LANGUAGES = ("de", "en")
BOARDS = default_boards()


class Table:
    def __init__(
        self,
        game=None,
        language="en",
        seed=1,
        *,
        people=("dog", "cat"),
        settings=None,
        past=None,
        switch=False,
        can_hear=None,
        **wishes,
    ):
        self.language = language
        chosen = Wishes(game, people=people if game else None, **wishes)
        settings = replace(Settings(language=language), **(settings or {}))
        self.host = Host(Opening(settings, seed, BOARDS, chosen, past or Past()))
        self.host.agenda.use_switch(switch)
        self.replies, self.moves = [], []
        self._note(self.host.start(can_hear))

    def _note(self, reply):
        self.reply = reply
        self.replies.append(reply)
        self.effects = self.host.take_effects()
        self.moves += [effect for effect in self.effects if isinstance(effect, Played | Undone)]
        return reply

    def type(self, *lines):
        return [self._note(self._typed(line)) for line in lines][-1]

    def _typed(self, line):
        return self.host.take(self.host.read(line)) if line.strip() else self.host.entered()

    def say(self, phrase, verdict=Verdict.ACT, rival=""):
        return self.hear(Hearing(verdict, phrase, rival))

    def hear(self, hearing):
        return self._note(self.host.take(hearing))

    def miss(self):
        return self.say("", Verdict.MISS)

    def wait(self):
        return self._note(self.host.waited())

    def press(self):
        return self._note(self.host.pressed())

    def word(self, de, en):
        return de if self.language == "de" else en

    def ask(self, de, en):
        return self.type(self.word(de, en))

    def play_until(self, reached, most=2000):
        for _ in range(most):
            if reached(self):
                return self
            assert not self.reply.goodbye, "the game ended first"
            self.type("")
        raise AssertionError("the game goes on for ever")

    def finish(self):
        return self.play_until(lambda table: table.reply.over)

    @property
    def state(self):
        return self.host.state()

    @property
    def history(self):
        return self.host.agenda.sitting.scene.history

    @property
    def text(self):
        return self.reply.text

    @property
    def all_text(self):
        return " ".join(reply.text for reply in self.replies)

    def phrases(self, role):
        return [phrase for phrase in self.reply.listening.phrases if phrase.role is role]


def sentences(reply):
    return [part.text for part in reply.parts if isinstance(part, Say)]


def sounds(reply):
    return [part for part in reply.parts if isinstance(part, Sound)]


def random_table(game, variant, language, seed, **more):
    """Any seats and any mix of real things."""
    chance = random.Random(seed)
    seats = chance.sample(["dog", "cat", "lion", "elephant", "horse", "monkey", "owl"], chance.randint(1, 4))
    people = chance.randint(1, len(seats))
    wishes = {
        "people": tuple(seats[:people]),
        "computers": tuple(seats[people:]),
        "real_dice": chance.random() < 0.3,
        "real_pieces": chance.random() < 0.3,
        "real_cards": "cards" in GAMES[game].real_things and chance.random() < 0.3,
        "settings": {"short": chance.random() < 0.2},
    }
    return Table(game, language, seed, variant=variant, **wishes | more)


def random_play(table, seed, most=150):
    """Yields at each question of a game that is played partly at random."""
    chance = random.Random(seed)
    for _ in range(most):
        if table.reply.over:
            return
        yield table
        table.type(chance.choice(table.reply.options) if chance.random() < 0.4 else "")


def monkey(table, seed, turns):
    """Says anything that the host listens for, mumbles, waits and presses. Yields each reply."""
    chance = random.Random(seed)
    for _ in range(turns):
        if table.reply.goodbye:
            return
        role = chance.choice([Role.ANSWER] * 3 + [Role.GENERAL, Role.ILLEGAL])
        by_meaning = {
            phrase.meaning: phrase.text for phrase in table.phrases(role) if phrase.meaning != "quit"
        }
        phrase, rival = (chance.choice([*by_meaning.values()] or [""]) for _ in range(2))
        match chance.choice(["say"] * 5 + ["enter"] * 4 + ["type", "doubt", "miss", "wait", "browse"]):
            case "say":
                yield table.say(phrase)
            case "enter":
                yield table.type("")
            case "type":
                yield table.type(f"{phrase} {rival}" if chance.random() < 0.3 else phrase)
            case "doubt":
                yield table.say(phrase, Verdict.ASK, rival if chance.random() < 0.3 else "")
            case "miss":
                yield from (table.miss() for _ in range(chance.randint(1, 4)))
            case "wait":
                yield from (table.wait() for _ in range(chance.randint(1, 3)))
            case "browse":
                yield table.type(chance.choice(["yes", "no", "another", "ja", "nein", "andere"]))

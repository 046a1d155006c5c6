"""The lines of a transcript after its header: what came in, and what came of it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from voice.dialogue.effects import Effect, GameOpened, Played, Undone
from voice.dialogue.host import Host
from voice.messages.listening import Hearing, Verdict
from voice.messages.reply import Reply
from voice.messages.settings import Settings
from voice.storage.game_data import history_to_data, json_object
from voice.storage.settings_file import settings_from
from voice.transcripts.header import wrapped


class Label(StrEnum):
    """The word that begins a line."""

    TYPED = "typed"
    SAID = "said"
    CORRECTED = "corrected"  # this phrase in place of the last answer
    UNSURE = "unsure"  # a doubtful hearing, and after a slash its rival
    UNCLEAR = "unclear"  # a miss, whose words are not kept
    DOUBT = "doubt"  # speech at once after a move, which may have been a correction
    TALK = "talk"  # table talk while the host waits for a yes
    ENTER = "enter"
    PRESS = "press"  # "late" if it meant the option before
    SILENCE = "silence"
    NOTICE = "notice"  # the host told of a fault, and asked again
    SWITCH = "switch"  # on or off
    SPEAK = "speak"  # a language that the host fell back to
    NAMES = "names"  # the players' names that the replay needs from here on
    BLIND = "blind"  # the animals of those who play and are blind, from here on
    TREASURES = "treasures"  # of those whom the replay needs from here on
    UNHEARD = "unheard"  # a name that the recogniser does not know
    LEARNING = "learning"  # on while what is heard carries a trace, of which nothing is kept here
    OFFERS = "offers"  # on: the host may offer the echo game, and to keep voices
    DOWNLOAD = "download"  # in format 2 only, and of no effect
    SETUP = "setup"  # of the game that is opened, with its moves so far
    MOVE = "move"
    KEPT = "kept"  # how many of the game's moves an undo left
    HOST = "host"


UNKNOWN = "unknown"  # of an unclear input: it was heard well, and means nothing to the host
OUTCOMES = (Label.SETUP, Label.MOVE, Label.KEPT, Label.HOST)


class Entry(NamedTuple):
    label: Label
    text: str = ""

    def __str__(self) -> str:
        return f"{self.label.title()}: {self.text}" if self.text else self.label.title()


def entry_of(hearing: Hearing) -> Entry:
    """The entry for a hearing. It holds the phrases that were understood, never the words that were used."""
    if hearing.verdict is Verdict.ACT:
        label = Label.CORRECTED if hearing.corrects else Label.TYPED if hearing.typed else Label.SAID
        return Entry(label, hearing.phrase)
    if hearing.corrects:
        return Entry(Label.DOUBT)
    return Entry(Label.UNSURE, " / ".join(filter(None, (hearing.phrase, hearing.rival))))


def feed(host: Host, entry: Entry, learning: bool = False) -> Reply | None:
    """Gives a recorded input to the host. Returns its reply, or None for an entry that gets none."""
    heard = partial(Hearing, trace=b"stand-in" if learning else b"")
    match entry.label:
        case Label.TYPED | Label.SAID | Label.CORRECTED:
            typed, corrects = entry.label is Label.TYPED, entry.label is Label.CORRECTED
            return host.take(heard(Verdict.ACT, entry.text, corrects=corrects, typed=typed))
        case Label.UNSURE:
            phrase, _, rival = entry.text.partition("/")
            return host.take(heard(Verdict.ASK, phrase.strip(), rival.strip()))
        case Label.UNCLEAR:
            return host.take(heard(Verdict.MISS, typed=True, clear=entry.text.lower() == UNKNOWN))
        case Label.DOUBT:
            return host.take(heard(Verdict.MISS, corrects=True))
        case Label.TALK:
            return host.take(Hearing(Verdict.IGNORE))
        case Label.ENTER:
            return host.entered()
        case Label.PRESS:
            return host.pressed(late=entry.text.lower() == "late")
        case Label.SILENCE:
            return host.waited()
        case Label.NOTICE:
            return host.ask_again()
        case Label.SWITCH:
            host.agenda.use_switch(entry.text.lower() == "on")
        case Label.SPEAK:
            host.agenda.change_settings(language=entry.text.lower())
        case Label.NAMES:
            host.agenda.change_settings(names=personal_from(entry).names)
        case Label.BLIND:
            host.agenda.change_settings(blind=tuple(entry.text.lower().replace(",", " ").split()))
        case Label.TREASURES:
            host.agenda.change_settings(treasures=personal_from(entry).treasures)
        case Label.OFFERS:
            host.learner.allow_offers(entry.text.lower() == "on")
    return None


def personal_from(entry: Entry) -> Settings:
    """The setting in a `Names` or `Treasures` line. Raises Failure or ValueError."""
    return settings_from(Path(entry.label), {entry.label.value: json_object(entry.text)}, Settings())


def outcome(effects: Iterable[Effect], reply: Reply) -> list[Entry]:
    """The entries for what an input led to: opened games, moves and the host's words."""
    entries = []
    for effect in effects:
        if isinstance(effect, GameOpened):
            game = history_to_data(effect.history, effect.moves)
            entries += [Entry(Label.SETUP, part) for part in wrapped(game)]
        elif isinstance(effect, Played):
            entries.append(Entry(Label.MOVE, f"{effect.player} {effect.move}".strip()))
        elif isinstance(effect, Undone):
            entries += [Entry(Label.MOVE, "undo"), Entry(Label.KEPT, str(effect.kept))]
    return entries + ([Entry(Label.HOST, reply.text)] if reply.text else [])

"""Keeps a family's names and files out of a transcript, until its replay needs them.

People attach transcripts to bug reports. So the header holds the past in outline, and a game, a board or a
name is added where the host first opens or says it.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from json import dumps

from grammars.lexicon import Noun
from grammars.nouns import Nouns
from grammars.spelling import spelling
from rules.core import Board
from voice.dialogue.effects import CollectionTold, Effect, GameOpened
from voice.dialogue.opening import OldGame, Past, Shelved, Unopened, opened
from voice.dialogue.setup.boards import shelf_words
from voice.games.history import History
from voice.messages.settings import Settings
from voice.storage.game_data import history_to_data
from voice.transcripts.entries import Entry, Label
from voice.transcripts.header import lines_of


class Disclosure:
    """Notes which saves, boards and names the host uses, and gives the transcript's lines for them."""

    def __init__(self, past: Past, settings: Settings) -> None:
        self._real, self._names, self._before = past, settings.names, settings
        self._collectors: set[str] = set()  # the animals whose treasures a replay has
        self._lines: list[str] = []
        self._noted: set[str] = set()  # keys of the header
        self._known: set[str] = set()  # players' names
        self._blind: set[str] = set()  # as a replay would have them
        self._shelf_keys = cache(self._keys_of_shelf)
        self.past = replace(  # for the host: it notes what is read
            past,
            unfinished=tuple(
                Unopened(game.setup, partial(self._read_game, n, game))
                for n, game in enumerate(past.unfinished, 1)
            ),
            shelf=tuple(
                replace(one, read=partial(self._read_board, n, one)) for n, one in enumerate(past.shelf, 1)
            ),
        )

    def needed_by(
        self,
        entries: Sequence[Entry],
        effects: Sequence[Effect],
        settings: Settings,
        playing: Collection[str],
    ) -> list[Entry | str]:
        """The lines that must stand before these entries. `settings` and `playing` are as after them."""
        last = self._real.last
        if last and last.board and any(e.history.setup.board is last.board for e in _games(effects)):
            self._note("last board", last.board.to_data())
        key = spelling(settings.language).key
        said = f" {key(' '.join(entry.text for entry in entries if entry.label is not Label.SETUP))} "
        for n, keys in enumerate(self._shelf_keys(settings.language), 1):
            if any(f" {one} " in said for one in keys):
                self._note_name(n)
        before, self._names = self._names, settings.names
        new = {name for name in {*before.values(), *self._names.values()} if f" {key(name)} " in said}
        new = {*new, *(name for animal, name in self._names.items() if animal in playing)} - self._known
        self._known |= new
        known = {animal: name for animal, name in before.items() if name in self._known}
        lines, self._lines = self._lines, []
        blind = {*settings.blind}.intersection(playing)
        is_news, self._blind = bool(playing) and blind != self._blind, blind if playing else self._blind
        return [
            *lines,
            *self._treasures(effects, settings, playing),
            *([Entry(Label.BLIND, ", ".join(sorted(blind)))] if is_news else []),
            *([Entry(Label.NAMES, dumps(known, ensure_ascii=False))] if new & {*known.values()} else []),
        ]

    def _treasures(self, effects: Sequence[Effect], after: Settings, playing: Collection[str]) -> list[Entry]:
        before, self._before = self._before.treasures, after
        asking = {effect.player for effect in effects if isinstance(effect, CollectionTold)}
        needed = [after.treasures.get(one) for one in (*playing, *asking)]  # a name may just have moved them
        new = {one for one in before if one in playing or before[one] in needed} - self._collectors
        self._collectors |= {*new, *playing}
        known = {one: things for one, things in before.items() if one in self._collectors}
        return [Entry(Label.TREASURES, dumps(known))] if new else []

    def _keys_of_shelf(self, language: str) -> list[set[str]]:
        nouns, key = Nouns(language, shelf_words(self._real.shelf, language)), spelling(language).key
        return [
            {key(one.name), key(nouns.forms(Noun("world", one.id))[""])} if one.name else set()
            for one in self._real.shelf
        ]

    def _read_game(self, n: int, game: OldGame) -> History | None:
        if history := opened(game):
            self._note(f"saved game {n}", history_to_data(history))
        return history

    def _read_board(self, n: int, shelved: Shelved) -> Board | None:
        self._note_name(n)
        if board := shelved.read():
            self._note(f"own board {n}", board.to_data())
        return board

    def _note_name(self, n: int) -> None:
        if name := self._real.shelf[n - 1].name:
            self._note(f"shelf name {n}", {"name": name})

    def _note(self, key: str, value: object) -> None:
        if key not in self._noted:
            self._noted.add(key)
            self._lines += lines_of(key, value)


def _games(effects: Iterable[Effect]) -> Iterator[GameOpened]:
    return (effect for effect in effects if isinstance(effect, GameOpened))

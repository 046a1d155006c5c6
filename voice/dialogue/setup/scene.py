"""The scene of a set-up. It keeps each draft, so that undo returns to the one before."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from grammars.lexicon import Lexicon, Noun
from grammars.narration import Line, Value
from grammars.phrases import Request
from rules.core import ANIMALS, Board
from rules.registry import DICTATIONS, GAMES
from voice.dialogue.opening import Past, Shelved, Wishes, at_hand, opened
from voice.dialogue.play.queries import ABOUT_A_GAME
from voice.dialogue.play.table_requests import played_as
from voice.dialogue.scene import UNDONE, Scene
from voice.dialogue.setup.boards import of_game, shelf_words, title
from voice.dialogue.setup.draft import Draft, Fork
from voice.dialogue.setup.games import old_game_from
from voice.dialogue.setup.questions import next_fork
from voice.dialogue.setup.short_cuts import with_short_cuts
from voice.games.question import Lines, Option, Question, animal
from voice.games.registry import worlds_of
from voice.games.setup import Setup, computer_seats


class SetupScene(Scene):
    def __init__(
        self, wishes: Wishes, past: Past, boards: Mapping[str, Board | None], seed: int, afresh: bool = False
    ) -> None:
        """`afresh`: the family asked for something new, so no earlier game is offered."""
        self._past, self._boards, self._seed = past, boards, seed
        self._words = cache(partial(_words_of, past.shelf))
        self._chosen = frozenset[str]()  # games; an undo must not take the names of their boards away
        old_game = 0 if past.interrupted and not afresh else None
        self._drafts = [
            Draft(
                **vars(wishes),
                seated=bool(wishes.people),
                old_game=old_game,
                as_before=False if afresh else None,
            )
        ]
        self.queries = {
            **dict.fromkeys(ABOUT_A_GAME, lambda: [Line("no-game-yet")]),
            Request("tip"): lambda: [Line("tip-say", phrase=self.question().default.request)],
        }
        if wishes.game and wishes.people:
            self.following = self._setup()

    def enter(self) -> Lines:
        return ()

    def question(self) -> Question:
        return self._open_fork().question

    def take(self, option: Option) -> Lines:
        changes = self._open_fork().changes[option.request]
        draft = replace(self._drafts[-1], asked=len(self._drafts), **changes)
        chosen: Value | None = None
        if shelved := changes.get("shelved"):
            if not (board := shelved.read()):
                self._past = replace(self._past, shelf=tuple(o for o in self._past.shelf if o is not shelved))
                self._chosen |= {one.game for one in at_hand(self._past.shelf)[-1:]}  # it has moved up
                return [Line("shelf-broken", name=title(shelved)), *self._end_if_settled()]
            draft, chosen = replace(draft, board=board), title(shelved)
        elif world := changes.get("world"):
            board = worlds_of(changes["game"])[world](self._seed)
            draft, chosen = replace(draft, board=board), Noun("world", world)
        elif draft.resume and not opened(self._past.unfinished[draft.old_game or 0]):
            older = old_game_from((draft.old_game or 0) + 1, self._past, draft.old_kind)
            self._drafts.append(replace(draft, resume=False, old_game=older, as_before=False))
            return [Line("cannot-read")]
        elif changes.get("game") in GAMES and not draft.browse:
            chosen = Noun("game", changes["game"])
        elif option.request.intent == "seat":
            chosen = animal(changes["people"][-1])
        elif option.request.intent == "i_am":
            chosen = Line("part-figure", who=animal(changes["people"][0]))
        self._drafts.append(draft)
        last_words = self._end_if_settled()
        if chosen:
            return [Line("setup-chosen", choice=chosen), *last_words]
        return last_words if self.following else [Line("setup-fine")]

    @property
    def people(self) -> tuple[str, ...]:
        """Until somebody chooses, the animal of a child who played alone last time, or else the first."""
        draft, last = self._drafts[-1], self._past.last
        usual = (*(last.people if last and len(last.people) == 1 else ()), *ANIMALS)
        return draft.people or (next(figure for figure in usual if figure not in (draft.computers or ())),)

    def lexicon(self, language: str) -> Lexicon:
        self._chosen |= {str(draft.game) for draft in self._drafts if draft.game and not self.following}
        return self._words(self._chosen, language)

    @property
    def moment(self) -> tuple[int, int]:
        return self._seed, len(self._drafts)

    def undo(self) -> Lines:
        if len(self._drafts) == 1:
            return [Line("nothing-to-undo")]
        self._drafts.pop()
        return UNDONE

    def rules(self) -> tuple[Line, ...]:
        return tuple(Line(f"{game}-about") for game in GAMES)

    def _end_if_settled(self) -> Lines:
        draft, lines = self._drafts[-1], list[Line]()
        if next_fork(draft, self._past, self._boards):
            return lines
        # A child who may be asked no more gets the family's latest board, and is told which.
        if draft.alone and not draft.board and not draft.dictate:
            for shelved in of_game(self._past.shelf, draft.game)[:1]:
                self._drafts[-1] = replace(draft, board=(board := shelved.read()))
                lines.append(Line("setup-chosen", choice=title(shelved)) if board else _instead(shelved))
        self.following = opened(self._past.unfinished[draft.old_game or 0]) if draft.resume else self._setup()
        return lines

    def _open_fork(self) -> Fork:
        fork = next_fork(self._drafts[-1], self._past, self._boards)
        assert fork
        return with_short_cuts(fork, self._drafts[-1])

    def _setup(self) -> Setup:
        draft, past = self._drafts[-1], self._past
        if draft.as_before and past.last:
            real: dict[str, Any] = {
                key: True for key in ("real_dice", "real_pieces", "real_cards") if getattr(draft, key)
            }
            again = replace(past.last, seed=self._seed, first="", **real)
            return played_as(again, draft.people[0]) if draft.people and len(again.people) == 1 else again
        game, wished = str(draft.game), draft.computers or ()
        if game not in GAMES:
            return Setup(game, seed=self._seed)
        people = self.people
        setup = Setup(
            game,
            people,
            computer_seats(game, people, wished),
            draft.variant or None,
            draft.board or self._boards[game],
            real_dice=bool(draft.real_dice),
            real_pieces=bool(draft.real_pieces),
            real_cards=bool(draft.real_cards),
            seed=self._seed,
        )
        return Setup(DICTATIONS[game].name, seed=self._seed, then=setup) if draft.dictate else setup


def _words_of(shelf: Sequence[Shelved], games: frozenset[str], language: str) -> Lexicon:
    return shelf_words(
        [*at_hand(shelf), *(one for game in sorted(games) for one in of_game(shelf, game))], language
    )


def _instead(broken: Shelved) -> Line:
    return Line("shelf-broken-so-usual", name=title(broken), own=Noun("own", broken.game))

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
from voice.dialogue.setup.wishes import with_wishes
from voice.games.question import Lines, Option, Question, animal
from voice.games.registry import worlds_of
from voice.games.setup import MOST_SEATS, Setup, computer_seats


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
        if wishes.game and (wishes.people or wishes.circle):
            self.following = self._setup()

    def enter(self) -> Lines:
        meanings = self.question().meanings if (said := self._drafts[-1].said) else {}
        parts = tuple(meanings[request] for request in said if request in meanings)
        return self.take(replace(parts[-1], parts=parts)) if parts else ()

    def question(self) -> Question:
        return self._open_fork().question

    def take(self, option: Option) -> Lines:
        answers = [self._open_fork().changes[one.request] for one in option.parts or [option]]
        before, changed = self._drafts[-1], {key for one in answers for key in one}
        draft = replace(before.changed(answers), asked=len(self._drafts))
        if option.parts and draft.count and (draft.count != before.count):
            draft = replace(draft, named=True, said_all=len(option.parts) > 1)
        chosen: list[Value] = []
        if "shelved" in changed and (shelved := draft.shelved) and shelved.game == draft.game:
            if not (board := shelved.read()):
                self._past = replace(self._past, shelf=tuple(o for o in self._past.shelf if o is not shelved))
                self._chosen |= {one.game for one in at_hand(self._past.shelf)[-1:]}  # it has moved up
                return [Line("shelf-broken", name=title(shelved)), *self._end_if_settled()]
            draft, chosen = _on_board(draft, board), [title(shelved)]
        elif "world" in changed and (world := worlds_of(str(draft.game)).get(str(draft.world))):
            draft, chosen = _on_board(draft, world(self._seed)), [Noun("world", str(draft.world))]
        elif draft.resume and not opened(self._past.unfinished[draft.old_game or 0]):
            older = old_game_from((draft.old_game or 0) + 1, self._past, draft.old_kind)
            self._drafts.append(replace(draft, resume=False, old_game=older, as_before=False))
            return [Line("cannot-read")]
        elif draft.game in GAMES and draft.game != before.game and not draft.browse:
            chosen = [Noun("game", draft.game)]
        elif "seat" in changed:
            figures = (one["seat"] for one in answers if "seat" in one)
            chosen = [tuple(Line("part-figure", who=animal(figure)) for figure in figures)]
        draft, refused = _within_the_game(draft, changed)
        self._drafts.append(draft)
        lines = [
            *(Line("setup-chosen", choice=choice) for choice in chosen),
            *refused,
            *self._end_if_settled(),
        ]
        return lines or ([] if self.following else [Line("setup-fine")])

    @property
    def lay_out(self) -> bool:
        """Whether the game is to begin with how to set it up."""
        return self._drafts[-1].lay_out

    @property
    def people(self) -> tuple[str, ...]:
        """Whoever has not chosen gets the first free animal, or a lone child that of last time."""
        draft, last = self._drafts[-1], self._past.last
        chosen, count = draft.people or (), min(draft.count or 1, MOST_SEATS - len(draft.computers or ()))
        usual = dict.fromkeys((*(last.people if last and len(last.people) == count else ()), *ANIMALS))
        free = [figure for figure in usual if figure not in (*chosen, *(draft.computers or ()))]
        return (*chosen, *free[: max(0, count - len(chosen))])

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
        if draft.alone and not (draft.board or draft.dictate or draft.box):
            for shelved in of_game(self._past.shelf, draft.game)[:1]:
                self._drafts[-1] = replace(draft, board=(board := shelved.read()))
                lines.append(Line("setup-chosen", choice=title(shelved)) if board else _instead(shelved))
        self.following = opened(self._past.unfinished[draft.old_game or 0]) if draft.resume else self._setup()
        return lines

    def _open_fork(self) -> Fork:
        fork = next_fork(self._drafts[-1], self._past, self._boards)
        assert fork
        return with_wishes(fork, self._drafts[-1])

    def _setup(self) -> Setup:
        draft, past = self._drafts[-1], self._past
        said = ("real_dice", "real_pieces", "real_cards")
        real: dict[str, Any] = {key: value for key in said if (value := getattr(draft, key)) is not None}
        if draft.as_before and past.last:
            setup = replace(past.last, seed=self._seed, first="")
            if draft.people and len(setup.people) == 1:
                setup = played_as(setup, draft.people[0], setup.people[0])
            return _with_things(setup, setup.box if draft.box is None else draft.box, real)
        game = str(draft.game)
        if game not in GAMES:
            return Setup(game, seed=self._seed)
        record, board = GAMES[game], draft.board or self._boards[game]
        people = ANIMALS[: 1 + record.competitive] if draft.circle else self.people
        computers = () if draft.circle else computer_seats(game, people, draft.computers or ())
        setup = Setup(
            game,
            people,
            computers,
            draft.variant_in(record),
            board,
            seed=self._seed,
            circle=bool(draft.circle),
            world_chosen=bool(draft.board),
        )
        setup = _with_things(setup, bool(draft.box), real)
        return Setup(DICTATIONS[game].name, seed=self._seed, then=setup) if draft.dictate else setup


def _on_board(draft: Draft, board: Board) -> Draft:
    """The host knows this board, so of a box only the pieces are left."""
    return replace(draft, board=board, box=False, real_pieces=draft.box or draft.real_pieces)


def _within_the_game(draft: Draft, changed: set[str]) -> tuple[Draft, list[Line]]:
    """Drops the wishes that the game has no room for, and says so."""
    if not (record := GAMES.get(str(draft.game))):
        return draft, []
    if draft.circle and not record.suits_a_circle:
        return replace(draft, circle=False), [Line("setup-too-many", count=MOST_SEATS)]
    fits = (
        not (draft.team and record.competitive and not record.team_variants)
        and not (draft.box and not record.has_box and "box" in changed)
        and draft.variant in (None, "", *record.variants)
        and (not draft.world or draft.world in worlds_of(record.name))
    )
    if fits:
        return draft, []
    variant = draft.variant if draft.variant in record.variants else None
    dropped = replace(draft, team=draft.team and bool(record.team_variants), variant=variant, world=None)
    return dropped, [Line("setup-not-all", game=Noun("game", record.name))]


def _with_things(setup: Setup, box: bool, real: dict[str, Any]) -> Setup:
    """In a box all is real, unless the host is to roll."""
    if box and setup.record.has_box:
        return replace(setup.in_the_box(), real_dice=real.get("real_dice", setup.real_dice or not setup.box))
    computers = setup.computers if setup.circle else computer_seats(setup.game, setup.people, setup.computers)
    return replace(setup, box=False, computers=computers, **real)


def _words_of(shelf: Sequence[Shelved], games: frozenset[str], language: str) -> Lexicon:
    return shelf_words(
        [*at_hand(shelf), *(one for game in sorted(games) for one in of_game(shelf, game))], language
    )


def _instead(broken: Shelved) -> Line:
    return Line("shelf-broken-so-usual", name=title(broken), own=Noun("own", broken.game))

"""Optional lines for the sandbox game, drawn from the moves so far: small true stories, and praise."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from grammars.lexicon import Noun
from grammars.narration import Line
from rules.sandbox.state import Gave, Sandbox, Took
from voice.games.characters import chats, companion, remarks
from voice.games.history import History, Step
from voice.games.question import Flourish, Lines, animal
from voice.games.sandbox.toys import kind_of, receiver

# What can be made once a player has both kinds.
_TOGETHER = {
    "castle": {"bucket", "spade"},
    "cake": {"mould", "spade"},
    "lake": {"boat", "can"},
    "harbour": {"boat", "digger"},
    "track": {"ball", "digger"},
}
_PATIENCE = 3  # own rolls that brought no toy


def tell(history: History, step: Step[Sandbox], event: Took | Gave) -> Lines:
    """At most one story about the toy that was placed."""
    return list(islice(_stories(history, step, event), 1))


def praise(history: History, state: Sandbox, player: str) -> Line:
    """The most comforting true thing to say of a player at the end."""
    who, count = animal(player), len(state.toys[player])
    gifts = [e for e in history.events_of(player) if isinstance(e, Gave) and e.receiver in state.players]
    race = not history.setup.as_a_team
    if race and gifts and gifts[0] in history.steps[-1].events:
        return Line("sandbox-praise-decided", who=who)
    if race and player in history.setup.people and len(state.lacking(player)) == 1:
        return Line("sandbox-praise-close", who=who)
    if gifts:
        return Line("sandbox-praise-gifts", who=who, count=len(gifts))
    return Line("sandbox-praise-toys", who=who, count=count)


def _stories(history: History, step: Step[Sandbox], event: Took | Gave) -> Iterator[Line]:
    setup, to = history.setup, receiver(event)
    earlier: list[Step[Any]] = history.steps[: step.index]
    placed = [(s, e) for s in earlier for e in s.events if isinstance(e, Took | Gave)]
    kinds = {kind_of(setup, s.before, to, e.colour) for s, e in placed if receiver(e) == to}
    kind, who = kind_of(setup, step.before, to, event.colour), animal(to)
    mate, lacking = companion(setup, step.index), step.after.lacking(to)

    if to != event.player and any(e.player == to and receiver(e) == event.player for _, e in placed):
        yield Flourish("sandbox-story-gift-back", who=who)
    if to in setup.computers:
        if to == event.player and len(lacking) == 3:
            yield chats(to, "sandbox-mate-likes", colour=Noun("colour", event.colour))
        return
    if mate and len(lacking) == 1:
        yield remarks(mate, "sandbox-mate-hopes-for-you", who=who, colour=Noun("colour", lacking[0]))
    since = max((s.index for s, e in placed if receiver(e) == to), default=-1)
    if sum(s.before.turn == to and s.move.kind == "roll" for s in earlier[since + 1 :]) >= _PATIENCE:
        yield Flourish("sandbox-story-at-last")
    for name, both in _TOGETHER.items():
        if both - kinds == {kind}:
            yield Flourish(f"sandbox-story-{name}", who=who)
    if mate and to == event.player and len(lacking) == 3:
        yield chats(mate, "sandbox-mate-admires", who=who)
    if kind not in kinds and kind != "any":
        yield Flourish(f"sandbox-play-{kind}")

"""What the host remembers from day to day: each player's treasures, and the last tale and world."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from grammars.message_catalogue import catalogue
from grammars.narration import Line
from voice.games.history import History
from voice.games.question import Lines, animal
from voice.games.registry import guide_for, worlds_in_turn
from voice.games.setup import Setup
from voice.games.tales import FINDS
from voice.messages.settings import Settings

_MOST_TOLD = 5


def with_tale(setup: Setup, settings: Settings, varied: bool) -> Setup:
    """A new game's set-up with the tale after the last one. Where days are not `varied`, the seed chooses."""
    if not (many := guide_for(History(setup)).tales.many) or settings.short:
        return replace(setup, tale=0)
    last = settings.tales.get(setup.game, setup.seed) if varied else setup.seed
    return replace(setup, tale=last % many + 1)


def in_the_next_world(setup: Setup, settings: Settings) -> Setup:
    """A race that nobody has chosen a world for moves on to the next. Real pieces stand on one board."""
    boards = worlds_in_turn(setup.game)
    worlds = [*boards]
    if (
        setup.world_chosen
        or setup.real_pieces
        or settings.world not in worlds
        or setup.board not in boards.values()
    ):
        return setup
    return replace(setup, board=boards[worlds[(worlds.index(settings.world) + 1) % len(worlds)]])


def remembered(
    settings: Settings, setup: Setup, found: Mapping[str, Iterable[str]], varied: bool
) -> Settings:
    """Adds what was found in this game. From the first find on, its tale and its world count as known."""
    treasures = dict(settings.treasures)
    for player, things in found.items():
        if new := tuple(dict.fromkeys(things)):
            treasures[player] = (*(old for old in treasures.get(player, ()) if old not in new), *new)
    if not varied or not any(map(tuple, found.values())):
        return replace(settings, treasures=treasures)
    tales = {**settings.tales, setup.game: setup.tale} if setup.tale else settings.tales
    world = getattr(setup.board, "world", settings.world)
    return replace(settings, treasures=treasures, tales=tales, world=world)


def things_of(settings: Settings, player: str) -> list[Line]:
    """A player's treasures, the latest first."""
    things = map(_thing, reversed(settings.treasures.get(player, ())))
    return [thing for thing in things if thing and thing.message in catalogue(settings.language).ids]


def keepsake(settings: Settings, player: str) -> Line | None:
    """The treasure to remind a player of: rather a tale's than one of those that lie along the way."""
    things = things_of(settings, player)
    return min(things, key=lambda thing: not thing.message.startswith("tale-"), default=None)


def collection(settings: Settings, player: str, page: int) -> Lines:
    """Tells a few treasures at a time, and never how many there could be."""
    if not (things := things_of(settings, player)):
        return [Line("collection-empty")]
    first = page * _MOST_TOLD % (-(-len(things) // _MOST_TOLD) * _MOST_TOLD)
    told = Line("collection", who=animal(player), things=tuple(things[first : first + _MOST_TOLD]))
    return [told, *([Line("collection-more")] if first + _MOST_TOLD < len(things) else ())]


def _thing(treasure: str) -> Line | None:
    """An id names the game, and then a tale and its side, or a place and the number of one of its finds."""
    match treasure.split():
        case [game, number, "a" | "b" as side]:
            return Line(f"tale-{game}-{number}-thing-{side}")
        case [game, place, which] if which in map(str, range(FINDS)):
            return Line(f"{game}-find-{place}", which=int(which))
    return None

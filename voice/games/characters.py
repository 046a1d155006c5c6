"""The lines of the computer's animals, and the greetings and endings that all games share."""

from collections.abc import Callable

from grammars.narration import Line, Value
from voice.games.question import Cue, Lines, Quote, Remark, SmallTalk, Spare, Told, animal
from voice.games.setup import Setup
from voice.messages.reply import Earcon


def says(speaker: str, message: str, kind: type[Quote] = Quote, /, **values: Value) -> Quote:
    """A line that an animal speaks. In its message, `$cry` is the sound that the animal makes."""
    return kind(message, speaker=animal(speaker), cry=Line("part-cry", of=speaker), **values)


def remarks(speaker: str, message: str, /, **values: Value) -> Quote:
    return says(speaker, message, Remark, **values)


def chats(speaker: str, message: str, /, **values: Value) -> Quote:
    return says(speaker, message, SmallTalk, **values)


def companion(setup: Setup, occasion: int = 0) -> str | None:
    """The computer's animal that speaks up, if there is one. Several take turns by `occasion`."""
    return setup.computers[occasion % len(setup.computers)] if setup.computers else None


def introductions(setup: Setup, greeting: Line | None) -> Lines:
    """Presents each player with its tune. `greeting` is the first mate's, if it knows somebody."""
    lines: list[Told] = []
    for player in setup.players:
        who = animal(player)
        here = Line(
            "you-are" if len(setup.people) == 1 else "joins-in-as", who=who, unnamed=Line("joins-in", who=who)
        )
        hello = greeting if greeting and player == companion(setup) else says(player, "mate-hello")
        lines += [Cue(Earcon.TUNE, player), hello if player in setup.computers else here]
    return lines


def one_wins(setup: Setup, winner: str, praise: Callable[[str], Line]) -> Lines:
    """The ending of a race, with praise for everyone. Nobody cheers when the computer wins."""
    who, praises = animal(winner), [praise(player) for player in setup.players]
    people = len(setup.people)  # where little can be said, the mate's kind word counts more than its deeds
    told = {line.message for line in praises[:people]}
    others = (line for line in praises[people:] if line.message not in told)
    deeds = [*(Spare(line.message, **line.values) for line in others), *praises[:people]]
    if winner in setup.computers:
        return [Cue(Earcon.TUNE, winner), Line("wins-quietly", who=who), *deeds, says(winner, "mate-won")]
    glad = [says(mate, "mate-glad-of-win", who=who)] if (mate := companion(setup)) else []
    return [Cue(Earcon.FINISH, winner), Line("wins", who=who), *glad, *deeds]


def team_ends(setup: Setup, won: bool, praise: Callable[[str], Line]) -> Lines:
    outcome, mate = "won" if won else "lost", companion(setup)
    return [
        *([Cue(Earcon.FINISH)] if won else []),
        Line(f"{setup.game}-team-{outcome}"),
        *([says(mate, f"mate-team-{outcome}")] if mate else []),
        *(Spare(line.message, **line.values) for line in map(praise, setup.computers)),
        *map(praise, setup.people),
    ]

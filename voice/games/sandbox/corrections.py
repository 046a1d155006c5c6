"""Corrections in the sandbox: which toys lie on a patch."""

from collections.abc import Iterator, Sequence

from grammars.lexicon import Noun
from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import COLOURS, Move, correction
from rules.sandbox.state import Sandbox
from voice.games.guide import Claim, Corrector
from voice.games.question import Lines, animal
from voice.games.sandbox.toys import colours


class SandboxCorrector(Corrector):
    def claims(self, state: Sandbox, speaker: str) -> Iterator[Claim]:
        for player in state.players:
            for colour in COLOURS:
                has, lacks = correction(player, "has", colour), correction(player, "lacks", colour)
                is_there = colour in state.toys[player]
                yield Claim(about("has_toy", animal=player, colour=colour), has, not is_there)
                yield Claim(about("lacks_toy", animal=player, colour=colour), lacks, is_there)
                roll = about("rolled_colour", colour=colour) if player == state.turn else None
                yield Claim(about("has_colour", animal=player, colour=colour), has, unless=roll)

    def statement(self, state: Sandbox, move: Move) -> Line:
        player, what, colour = map(str, move.values)
        return Line(f"sandbox-mend-{what}", who=animal(player), colour=Noun("colour", colour))

    def example(self, state: Sandbox, speaker: str) -> Request:
        return about("has_toy", animal=speaker, colour=(state.lacking(speaker) or COLOURS)[0])

    def layout(self, state: Sandbox) -> Sequence[Lines]:
        return [
            self.piece(state, patch) for patch, toys in state.toys.items() if toys or patch in state.players
        ]

    def piece(self, state: Sandbox, player: str) -> Lines:
        return [Line("sandbox-lay", who=animal(player), colours=colours(state.toys[player]))]

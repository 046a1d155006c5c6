"""Corrections at the market: where a shopper stands, and what is in a purse."""

from collections.abc import Iterator, Sequence

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move, correction
from rules.market.state import Market
from voice.games.guide import Claim, Corrector
from voice.games.market.knowledge import destination, goods, place, spot
from voice.games.question import Lines, animal

_MOST_COINS = 12  # more than a purse holds, so that the host can say so
_LIKELY = 2  # coins more or fewer


class MarketCorrector(Corrector):
    def claims(self, state: Market, speaker: str) -> Iterator[Claim]:
        for player, shopper in state.shoppers.items():
            for field in range(state.board.size):
                move = correction(player, "field", field)
                yield Claim(about("stands_on", animal=player, number=field), move)
                if at := state.board.place_at(field):
                    yield Claim(about("stands_at", animal=player, place=at), move, field != shopper.position)
            for coins in range(_MOST_COINS + 1):
                move = correction(player, "coins", coins)
                near = coins > 1 and 0 < abs(coins - shopper.coins) <= _LIKELY
                yield Claim(about("has_coins", animal=player, number=coins), move, near)
                if player == speaker:
                    yield Claim(about("i_have_coins", number=coins), move)

    def statement(self, state: Market, move: Move) -> Line:
        player = str(move.values[0])
        who, shopper = animal(player), state.shoppers[player]
        if move.values[1] == "coins":
            return Line("market-coins", who=who, coins=shopper.coins)
        return Line("market-stands", who=who, spot=spot(state.board, shopper.position))

    def example(self, state: Market, speaker: str) -> Request:
        return about("has_coins", animal=speaker, number=3)

    def layout(self, state: Market) -> Sequence[Lines]:
        parts: list[Lines] = []
        for player, shopper in state.shoppers.items():
            who = animal(player)
            owned = [Line("market-coins", who=who, coins=shopper.coins)]
            if state.real_cards and shopper.has_bought:
                owned.append(Line("market-has-bought", who=who, goods=goods(shopper.bought)))
            parts += [self.piece(state, player), owned]
        for name, stand in state.stands.items() if state.real_cards else ():
            if any(stand.display):
                parts.append([Line("market-lay-stand", place=place(name), goods=goods(stand.display))])
        return parts

    def piece(self, state: Market, player: str) -> Lines:
        return [
            Line(
                "market-put",
                who=animal(player),
                spot=destination(state.board, state.shoppers[player].position),
            )
        ]

"""Carries out one market move, and every choice after it that has only one option."""

from rules.copying import replace
from rules.core import ROLL, Event, Events, Move, Rolled, Won, face_of, require, seats_after
from rules.market import events as did
from rules.market.board import CARDS_A_STAND, DISPLAY, PLACES, STANDS
from rules.market.state import DONE, HOUSEHOLD_FACES, PURSE, Market, Phase


class Referee:
    """Builds the next state and its events for `Market.apply`. Each referee serves one move."""

    def __init__(self, state: Market) -> None:
        self.state = state
        self.events: list[Event] = []

    def play(self, move: Move) -> tuple[Market, Events]:
        if move.kind == "roll":
            require(ROLL in self.state.choices(), move)
            self._roll(int(face_of(move, HOUSEHOLD_FACES)))
        elif move.kind == "deal":
            require(self.state.phase is Phase.DEAL, move)
            self._deal(move)
        elif move.kind == "head":
            self._head(move)
        elif self.state.phase is Phase.LIST and move.kind in ("list", "done"):
            self._name_by_guess(move)
        else:
            require(move in self.state.choices(), move)
            self._choose(move, by_choice=True)
        while len(choices := self.state.choices()) == 1 and choices != (ROLL,):
            self._choose(choices[0], by_choice=False)
        return self.state, tuple(self.events)

    def _choose(self, move: Move, by_choice: bool) -> None:
        value = move.values[0] if move.values else ""
        match move.kind:
            case "note":
                self.state = replace(self.state, named=(*self.state.named, str(value)))
            case "own_list":
                self.state = replace(self.state, own_list=True)
            case "noted":
                named = self.state.named
                printed = (goods for goods in self.state.possible_lists() if len(goods) == len(named))
                self._take_list(next(printed, named))
            case "card":
                self._turn_up(str(value))
            case "take_coin":
                self._take_coins(1, at_bank=False)
            case "stay":
                self.events.append(did.Stayed(self.state.turn, str(self.state.place)))
                self._arrive()
            case "go":
                self._walk(self.state.rolled, *map(str, move.values))
                self._arrive()
            case "buy":
                self._buy(str(value))
            case "exchange":
                self._exchange()
            case "done":
                self._end_visit(by_choice)
            case "bus":
                self._ride(int(value))
            case "play_on" if value == "yes":
                self._next_turn()
            case _:
                self._enter(Phase.OVER)

    def _enter(self, phase: Phase) -> None:
        self.state = replace(self.state, phase=phase)

    def _next_turn(self) -> None:
        state = self.state
        waiting = [other for other in seats_after(state.players, state.turn) if other not in state.finished]
        if waiting:
            self.state = replace(state, turn=waiting[0], phase=Phase.TURN, rolled=0, bought_now=False)
        else:
            self._enter(Phase.OVER)

    def _deal(self, move: Move) -> None:
        """Deals from a move whose values are each seat's list, from 1, and then each stack, top first."""
        state, seats = self.state, len(self.state.players)
        lists, cards = move.values[:seats], tuple(map(str, move.values[seats:]))
        known = range(1, len(state.board.lists) + 1)
        require(len(set(lists) & set(known)) == seats and len(cards) == CARDS_A_STAND * len(STANDS), move)
        for n, name in enumerate(STANDS):
            stack = cards[n * CARDS_A_STAND : (n + 1) * CARDS_A_STAND]
            require(sorted(stack) == sorted(state.board.stands[name].cards), move)
            piles = tuple((card,) for card in stack)
            self.state = self.state.with_stand(name, replace(state.stands[name], piles=piles))
        for number in lists:
            self._take_list(state.board.lists[int(number) - 1])

    def _head(self, move: Move) -> None:
        state = self.state
        require(state.phase in (Phase.TURN, Phase.VISIT, Phase.BANK) and len(move.values) < 2, move)
        require(all(to in PLACES and to != state.place for to in move.values), move)
        self.events.append(did.Headed(state.turn, str(move.values[0]) if move.values else None))

    def _name_by_guess(self, move: Move) -> None:
        """Plays `list(good)` and `done` of format-1 saves, which take the one printed list that fits."""
        require(move in _guesses(self.state), move)
        self.state = replace(self.state, named=(*self.state.named, *map(str, move.values)))
        lists = self.state.possible_lists()
        if move == DONE or len({frozenset(goods) for goods in lists}) == 1:
            self._take_list(min(lists, key=len))
        if self.state.phase is Phase.LIST and len(guesses := _guesses(self.state)) == 1:
            self._name_by_guess(guesses[0])

    def _take_list(self, goods: tuple[str, ...]) -> None:
        state = self.state.with_shopper(replace(self.state.shopper, goods=goods, needs=goods))
        self.events.append(did.GotList(state.turn, goods))
        self.state = replace(state, turn=seats_after(state.players, state.turn)[0], named=(), own_list=False)
        if self.state.shopper.goods:
            self._fill_gaps(Phase.DEAL)

    def _fill_gaps(self, then: Phase) -> None:
        """Has cards turned up until no display has a gap, and then goes on with `then`."""
        self.state = replace(self.state, phase=Phase.CARD, after_cards=then)
        if self.state.gap():
            return
        if then is Phase.DEAL:
            self.events.append(did.Opened(self.state.turn))
            self._enter(Phase.TURN)
        elif then is Phase.VISIT:
            self._enter(Phase.VISIT)
        else:
            self._next_turn()

    def _turn_up(self, good: str) -> None:
        gap = self.state.gap()
        assert gap
        name, slot = gap
        stand = self.state.stands[name]
        top = list(stand.piles[0])
        top.remove(good)
        piles = (tuple(top), *stand.piles[1:]) if top else stand.piles[1:]
        display = (*stand.display[:slot], good, *stand.display[slot + 1 :])
        self.state = self.state.with_stand(name, replace(stand, display=display, piles=piles))
        self.events.append(did.TurnedUp(self.state.turn, name, good, slot))
        self._fill_gaps(self.state.after_cards)

    def _roll(self, points: int) -> None:
        self.events.append(Rolled(self.state.turn, points))
        if self.state.phase is Phase.BANK:
            self._take_coins(points, at_bank=True)
        elif self.state.shopper.needs:
            self.state = replace(self.state, phase=Phase.GO, rolled=points)
        else:
            self._walk(points, "home")
            if self.state.expert and self.state.place != "home":
                self._enter(Phase.BUS)
            else:
                self._end_way_home()

    def _walk(self, points: int, place: str, direction: str | None = None) -> None:
        state, start = self.state, self.state.shopper.position
        distance, step = state.board.way(start, place, direction)
        steps = min(points, distance)
        end = (start + steps * step) % state.board.size
        self.state = state.with_shopper(replace(state.shopper, position=end))
        way_round = "forward" if step > 0 else "backward"
        self.events.append(did.Walked(state.turn, start, end, steps, place, way_round))

    def _arrive(self) -> None:
        if self.state.place in STANDS:
            self._enter(Phase.VISIT)
        elif self.state.place == "bank" and self.state.bank_serves(self.state.turn):
            self._enter(Phase.BANK)
        else:
            self._next_turn()

    def _buy(self, good: str) -> None:
        state, name = self.state, str(self.state.place)
        stand, price = state.stands[name], state.price(name, good) or 0
        slot = stand.display.index(good)
        display = (*stand.display[:slot], None, *stand.display[slot + 1 :])
        needs = tuple(other for other in state.shopper.needs if other != good)
        state = state.with_shopper(replace(state.shopper, needs=needs, coins=state.shopper.coins - price))
        state = state.with_stand(name, replace(stand, display=display, till=stand.till + price))
        self.state = replace(state, bought_now=True)
        self.events.append(did.Bought(state.turn, name, good, price, state.shopper.coins, not needs))

    def _exchange(self) -> None:
        state, name = self.state, str(self.state.place)
        stand = state.stands[name]
        cards = tuple(card for card in stand.display if card)
        # Small hands put real cards back in any order.
        under = (cards,) if state.real_cards else tuple((card,) for card in cards)
        self.state = state.with_stand(
            name, replace(stand, display=(None,) * DISPLAY, piles=stand.piles + under)
        )
        self.events.append(did.Exchanged(state.turn, name))
        self._fill_gaps(Phase.VISIT)

    def _end_visit(self, by_choice: bool) -> None:
        state, name = self.state, str(self.state.place)
        if not state.bought_now:
            self.events.append(did.Left(state.turn, name, by_choice))
        stand = state.stands[name]
        kept = [(slot, card) for slot, card in enumerate(stand.display) if card]
        for slot, (old_slot, card) in enumerate(kept):
            if slot != old_slot:
                self.events.append(did.Shifted(state.turn, name, card, old_slot, slot))
        display = (*(card for _, card in kept), *[None] * (DISPLAY - len(kept)))
        self.state = state.with_stand(name, replace(stand, display=display))
        self._fill_gaps(Phase.TURN)

    def _take_coins(self, wanted: int, at_bank: bool) -> None:
        state = self.state
        count = min(wanted, PURSE - state.shopper.coins)
        if state.box < count:
            self.events.append(did.TillsEmptied(state.turn))
        state = state.with_shopper(replace(state.shopper, coins=state.shopper.coins + count))
        self.state = state.paid_from_box(count)
        self.events.append(did.TookCoins(state.turn, count, state.shopper.coins, at_bank))
        self._next_turn()

    def _ride(self, steps: int) -> None:
        state, shopper = self.state, self.state.shopper
        if steps:
            end = (shopper.position + steps * state.board.way(shopper.position, "home")[1]) % state.board.size
            state = state.with_shopper(replace(shopper, position=end, coins=shopper.coins - steps))
            self.state = replace(state, box=state.box + steps)
            self.events.append(did.RodeBus(state.turn, steps, end, state.shopper.coins))
        self._end_way_home()

    def _end_way_home(self) -> None:
        state = self.state
        if state.place != "home":
            self._next_turn()
            return
        self.state = replace(state, finished=(*state.finished, state.turn))
        if state.finished:
            self.events.append(did.CameHome(state.turn))
            self._next_turn()
        else:
            self.events.append(Won(state.turn))
            self._enter(Phase.PLAY_ON)


def _guesses(state: Market) -> list[Move]:
    """The legal moves for `Referee._name_by_guess`."""
    lists = state.possible_lists()
    goods = dict.fromkeys(good for goods in lists for good in goods if good not in state.named)
    whole = any(len(goods) == len(state.named) for goods in lists)
    return [*(Move("list", good) for good in goods), *([DONE] if whole else [])]

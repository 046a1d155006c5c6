"""Chooses the market's open question by the phase of the game."""

from dataclasses import replace

from grammars.narration import Line
from grammars.phrases import Request, about
from rules.core import Move
from rules.market.state import Market, Phase
from voice.games.market.ask_purchase import WALK, ask_purchase
from voice.games.market.ask_real_cards import ask_card, ask_list
from voice.games.market.ask_turn import ask_turn
from voice.games.market.ask_way import ask_way
from voice.games.market.heading import Heading
from voice.games.market.refusals import refusals
from voice.games.question import NO, RESUME, YES, Lines, Option, Question, short_cut
from voice.games.setup import Setup


def ask(state: Market, heading: Heading, setup: Setup) -> Question:
    match state.phase:
        case Phase.LIST:
            return ask_list(state)
        case Phase.CARD:
            return ask_card(state)
        case Phase.PLAY_ON:
            return _ask_play_on()
        case Phase.GO:
            question = ask_way(state)
        case Phase.VISIT:
            question = ask_purchase(state)
        case Phase.BUS:
            question = _ask_bus(state)
        case _:
            question = ask_turn(state, heading, setup)
    return replace(question, who=state.turn, refusals=refusals(state))


def _ask_bus(state: Market) -> Question:
    longest = state.longest_ride()
    left = state.board.distance(state.shopper.position, "home") - longest
    rides = [short_cut(about("bus_for", number=steps), Move("bus", steps)) for steps in range(longest + 1)]
    context: Lines = [Line("market-bus-offer", price=longest, left=left)]
    ride = Option(YES, (Move("bus", longest),), (Request("bus"),), offer=Line("market-offer-bus"))
    return Question(
        (ride, Option(NO, (Move("bus", 0),), (WALK,), offer=Line("market-offer-no-bus")), *rides),
        context=context,
    )


def _ask_play_on() -> Question:
    yes = Option(YES, (Move("play_on", "yes"),), (RESUME,), offer=Line("market-offer-play-on"))
    no = Option(NO, (Move("play_on", "no"),), offer=Line("market-offer-end"))
    return Question((yes, no), suggestion=NO)

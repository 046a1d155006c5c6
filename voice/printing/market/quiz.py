"""The quiz about a market's food, in print."""

from rules.market.board import MarketBoard
from rules.market.quiz import STAND_OF_GROUP
from voice.printing.kit import Kit
from voice.printing.market.pictures import STAND_COLOURS, good_picture
from voice.printing.pen import Pen
from voice.printing.quiz import Box, Card, sorting_kit
from voice.printing.things.food import FOOD
from voice.printing.words import Words


def food_quiz_kit(board: MarketBoard, pen: Pen, words: Words) -> Kit:
    boxes = []
    for group, stand in STAND_OF_GROUP.items():
        goods = [name for name, good in board.goods.items() if good.group == group]
        cards = [Card(words.label("good", good), good_picture(good)) for good in goods]
        name = f"{words.label('place', stand)}: {words.name('group', group)}"
        boxes.append(Box(name, cards, STAND_COLOURS[stand], FOOD[group]))
    return sorting_kit(words.text("title-quiz"), boxes, pen, words)

"""The host's short sounds by name. `voice.sound.earcons` makes them."""

from enum import Enum


class Earcon(Enum):
    LISTEN = "listen"
    TURN = "turn"
    DIE = "die"
    STEP = "step"
    COIN = "coin"
    TOY = "toy"
    LADDER = "ladder"
    SLIDE = "slide"
    UNDO = "undo"
    FINISH = "finish"

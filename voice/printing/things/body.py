"""Pictures of hands and feet, and of how things feel."""

from voice.printing.pictures import CRUST, GREY, RED, Picture
from voice.printing.things.parts import PURPLE, SKIN, SLATE, block, lines, placed, stick

_FINGER: Picture = [
    ("M-3.5 10L-7.5 3q0-3 3.3 0V-8.3a1.7 1.7 0 0 1 3.4 0V-1q1.5-2 3 0q1.7-1.5 3 .7q2.5-1.3 2.8 1.3"
     "Q8 7 5.5 10z", SKIN),
    lines("M-.8-1v2.5M2.2-1v2.7M5.2-.3V2M-3.3-7.3h1.6"),
]  # fmt: skip

BODY: dict[str, Picture] = {
    "finger": _FINGER,
    "foot": [
        ("M-8-10h6.5Q-2-1 1 1L8 4q2.5 1 2 3Q9.5 8.5 7 8.5H1Q-2 7-5 8.5Q-10 9-9 4Q-7.5 0-8-10z", SKIN),
        lines("M6.5 5l2 1.8M4.7 5.7l2.1 2.5M3 6.5l1.6 1.8M-6 2q1 1.5 2.3.3"),
    ],
    # A finger sinks in, a hammer bounces off, and spikes hurt.
    "soft": [
        ("M-10 0Q-4-.5 0 3.5Q4-.5 10 0Q8 5 10 10Q0 8.3-10 10Q-8 5-10 0z", PURPLE),
        *placed(_FINGER, -1.6, -3.3, 0.68, 180),
        lines("M-2.5 4l-2 1M0 5.3v1.5M2.5 4l2 1"),
    ],
    "hard": [
        (block(-9.5, 2, 19, 7.5), "#c9683a"),
        lines("M-9.5 5.7h19M0 2v3.7M-5 5.7v3.8M5 5.7v3.8M-7.5 0L-9.5-1.5M0 0l2-1.5"),
        (stick(-3, -4.5, 8.5, -7, 1.9), CRUST),
        *placed([(block(-2.2, -4.5, 4.4, 9, 0.6), SLATE)], -4.3, -3.8, 1, -10),
    ],
    "prickly": [
        ("M-10 10L-8 1-6 7-4 1-2 7 0 1 2 7 4 1 6 7 8 1 10 10z", GREY),
        *placed(_FINGER, -1.4, -4.7, 0.55, 180),
        ("M3-2l3-3.5.3 1.7 3-1.7-2.5 3.7-.5-1.6z", RED),
    ],
}  # fmt: skip

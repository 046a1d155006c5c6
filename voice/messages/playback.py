"""One reply on its way through the loudspeaker."""

from dataclasses import dataclass, field
from math import inf


@dataclass(frozen=True)
class SpokenSentence:
    text: str
    start: float
    end: float


@dataclass
class Playback:
    """The times of one reply, by the device's clock. Only `PlaybackThread` changes them.

    A time that is not known yet, since its part is still rendering, is infinite.
    """

    began: float = 0.0
    question: float = inf  # the last sentence starts
    words_end: float = inf  # its last sound ends
    end: float = inf  # the ping has ended too
    sentences: list[SpokenSentence] = field(default_factory=list)
    cut: bool = False
    printed: str = ""  # the text that appeared as it began. Empty for one that only repeats a sound

    @classmethod
    def done(cls, now: float) -> "Playback":
        return cls(now, now, now, now)

    def cut_short(self, now: float) -> None:
        self.cut = True
        self.ends_by(now)

    def ends_by(self, now: float) -> None:
        self.question = min(self.question, now)
        self.words_end = min(self.words_end, now)
        self.end = min(self.end, now)

    def words_between(self, start: float, end: float) -> str:
        return " ".join(one.text for one in self.sentences if one.start < end and start < one.end)

"""What Whisper writes when it hears nothing at all. That shows which texts it favours whatever was said."""

from collections.abc import Iterable, Sequence

import numpy as np

from voice.hearing.whisper.network import Network, Tree
from voice.hearing.whisper.spectrogram import BANDS, SILENCE

RAREST = -17.0  # a log-probability. Rarer texts are all alike
_MOST_TOKENS = 4  # a longer text is always rarer than that
_MOST_KEPT = 5000

Text = tuple[int, ...]  # tokens


class Habits:
    def __init__(self, network: Network, opening: Sequence[int], end: int) -> None:
        self._network, self._opening, self._end = network, opening, end
        self._silence = network.encode(np.full((BANDS, 60), SILENCE, np.float32))
        self._known: dict[Text, float] = {}

    def log_prob(self, texts: Iterable[Text]) -> dict[Text, float]:
        if len(self._known) > _MOST_KEPT:
            self._known.clear()
        wanted = list(texts)
        if new := [text for text in wanted if len(text) <= _MOST_TOKENS and text not in self._known]:
            self._learn(new)
        return {text: self._known.get(text, RAREST) for text in wanted}

    def _learn(self, texts: list[Text]) -> None:
        tree = Tree(self._network, self._silence)
        rows: dict[Text, int] = {(): tree.begin(self._opening)}
        for text in texts:
            for length in range(1, len(text) + 1):
                if text[:length] not in rows:
                    rows[text[:length]] = tree.add(rows[text[: length - 1]], text[length - 1])
        after = dict(zip(rows, tree.next_log_probs(list(rows.values())), strict=True))
        for text in texts:
            total = sum(after[text[:at]][token] for at, token in enumerate((*text, self._end)))
            self._known[text] = max(RAREST, float(total))

"""Hears a word by its likeness to how this family has said it before: "delb" for "gelb".

A trace is how a word sounded to Whisper's encoder. Two are compared by dynamic time warping.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp, inf
from statistics import mean

import numpy as np
from numpy.typing import NDArray

from models.whisper import adapter
from voice.hearing.engines.interface import Evidence, Text
from voice.hearing.phrase_index import PhraseIndex
from voice.messages.listening import LIKE_ENCODERS, MOST_EXAMPLES, STOCK_ENCODER, Example, Phrase

Rows = NDArray[np.float32]

WIDTH = 512
LONGEST_ROWS = 100  # of 20 ms
MARGIN = 4  # rows at either end, within which a match may begin and end
_STRAYING = 0.03  # the cost of a step at another pace
_USUAL = 0.62  # the distance between two words
_EVEN = 0.66  # the share of that at which a likeness is as likely as not
_SPREAD = 0.03  # and its logistic scale
_OVERRULING = 0.005  # how much less it counts against another listed phrase, so that nobody is heard worse


def with_likeness(evidence: Evidence, examples: Sequence[Example], index: PhraseIndex) -> Evidence:
    """The evidence with one more text: the phrase of the examples that sound most like it."""
    phrase, share = _likest(evidence.trace, examples, index)
    if not phrase or evidence.no_speech > 0.5:
        return evidence
    against = sum(p for written, p in evidence.texts if _speaks_against(written, phrase, index))
    odds = exp((_EVEN - share) / _SPREAD) * (1 - (1 - _OVERRULING) * against)
    texts = [Text(written, p / (1 + odds)) for written, p in (*evidence.texts, (phrase.text, odds))]
    texts.sort(key=lambda text: -text.probability)
    return replace(evidence, texts=tuple(texts), no_speech=evidence.no_speech / (1 + odds))


def _speaks_against(written: str, phrase: Phrase, index: PhraseIndex) -> bool:
    """Another listed phrase does, and so does a sentence about an answer, such as "not red"."""
    other = index.find(written)
    return other.meaning != phrase.meaning if other else bool(index.mentioned(written))


def _likest(trace: bytes, examples: Sequence[Example], index: PhraseIndex) -> tuple[Phrase | None, float]:
    """With its distance as a share of the others'. A word that is not asked for now is still a rival."""
    takes = defaultdict(list)
    for example in examples:
        if example.language == index.language and (apart := distance(trace, _current(example))) < inf:
            takes[example.phrase].append(apart)
    if not takes:
        return None, inf
    (nearest, text), *others = sorted((_pooled(sorted(found)), text) for text, found in takes.items())
    return index.find(text), nearest / mean([_USUAL, *(apart for apart, _ in others[:5])])


def _pooled(distances: list[float]) -> float:
    return 0.8 * distances[0] + 0.2 * distances[:2][-1]


@lru_cache(maxsize=MOST_EXAMPLES)
def _current(example: Example) -> bytes:
    """Its trace as today's encoder would have made it. Nothing for an encoder of a later release."""
    if example.encoder == STOCK_ENCODER and _is_trace(example.trace):
        return packed(np.einsum("aw,wb->ab", _unpacked(example.trace), adapter.trace_map()))
    return example.trace if example.encoder in LIKE_ENCODERS else b""


def packed(rows: Rows) -> bytes:
    """One signed byte a value. Only a row's direction counts."""
    largest = np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-9)
    return bytes(np.rint(rows * 127 / largest).astype(np.int8).tobytes())


def distance(first: bytes, second: bytes) -> float:
    """From 0 to about 1. Endless if either is no trace."""
    if not (_is_trace(first) and _is_trace(second)):
        return inf
    costs = 1 - np.einsum("aw,bw->ab", _unpacked(first), _unpacked(second))  # `@` would wake BLAS's threads
    return (_cheapest(costs[MARGIN:-MARGIN]) + _cheapest(costs.T[MARGIN:-MARGIN])) / 2


def _is_trace(trace: bytes) -> bool:
    return len(trace) % WIDTH == 0 and 2 * MARGIN < len(trace) // WIDTH <= LONGEST_ROWS


def _unpacked(trace: bytes) -> Rows:
    rows = np.frombuffer(trace, np.int8).reshape(-1, WIDTH).astype(np.float32)
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1))


def _cheapest(costs: Rows) -> float:
    """The mean cost of a path through every row, which moves on by up to two columns at a time."""
    best = np.concatenate([[inf, inf], costs[0]])
    for row in costs[1:]:
        best[2:] = row + np.minimum(np.minimum(best[2:], best[:-2]) + _STRAYING, best[1:-1])
    return float(best.min()) / len(costs)

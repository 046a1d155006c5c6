"""Beam searches that run side by side in one tree of tokens: one free, and one for each lexicon.

Their cost follows the length of the speech, not the number of phrases.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voice.hearing.engines.whisper.network import Floats, Tree
from voice.hearing.engines.whisper.tokens import Lexicon, Tokens

_HOPELESS = 9.0  # below the free search, or a finished phrase
_FREE_WIDTH = 4  # its runners-up show whether a like-sounding word was said
_FREE_BEAM = 2.5
_REACH, _MOST_STEPS = 6.0, 10  # how far below the likeliest token its words can lift one, and how many

Odds = Callable[[str, bool], float]  # as `WordOdds.of`


class Hypothesis(NamedTuple):
    tokens: tuple[int, ...]
    letters: str  # of a free text, as it is written
    log_prob: float
    prior: float = 0.0  # what its words add, in a free text

    @property
    def score(self) -> float:
        return self.log_prob + self.prior


@dataclass
class Found:
    nothing: float  # the log probability of an empty text
    phrases: dict[str, Hypothesis] = field(default_factory=dict)  # by letters, however they are written
    free: list[Hypothesis] = field(default_factory=list)  # the likeliest first


class Search:
    def __init__(self, tokens: Tokens, tree: Tree, opening: Sequence[int], odds: Odds) -> None:
        self._tokens, self._tree, self._odds = tokens, tree, odds
        row = tree.begin(opening)
        self._rows: dict[tuple[int, ...], int] = {(): row}
        self._next: dict[tuple[int, ...], Floats] = {(): tree.next_log_probs([row])[0]}
        self._found = Found(float(self._next[()][tokens.end]))

    def run(self, lexicons: Sequence[tuple[Lexicon, int]], most_tokens: int) -> Found:
        """Each lexicon comes with the width of its beam."""
        found, start = self._found, Hypothesis((), "", 0.0)
        free, beams = [start], [[start] for _ in lexicons]
        for _ in range(most_tokens):
            free = self._free_step(free)
            beams = [self._step(beam, *lexicon) for beam, lexicon in zip(beams, lexicons, strict=True)]
            best = max(
                [found.nothing, *(one.log_prob for one in (*free, *found.free, *found.phrases.values()))]
            )
            beams = [[path for path in beam if path.log_prob > best - _HOPELESS] for beam in beams]
            if not free and not any(beams):
                break
            paths = [path.tokens for beam in (free, *beams) for path in beam]
            if not self._next.keys() >= set(paths):
                # A call costs ten times what a row does, so the stop after a whole phrase comes along.
                pairs = zip(beams, lexicons, strict=True)
                whole = (path.tokens for beam, (known, _) in pairs for path in beam if path.letters in known)
                marks = self._tokens.marks
                self._compute([*paths, *((*path, marks[0]) for path in whole if path[-1] not in marks)])
        found.free = sorted(found.free + free, key=lambda path: -path.score)[:_FREE_WIDTH]
        return found

    def _compute(self, paths: list[tuple[int, ...]]) -> None:
        new = [path for path in dict.fromkeys(paths) if path not in self._next]
        for path in new:
            self._rows[path] = self._tree.add(self._rows[path[:-1]], self._tokens.ids[path[-1]])
        kept = {path: self._next[path] for path in paths if path in self._next}
        rows = [self._rows[path] for path in new]
        self._next = kept | dict(zip(new, self._tree.next_log_probs(rows), strict=True))

    def _free_step(self, beam: list[Hypothesis]) -> list[Hypothesis]:
        tokens, longer = self._tokens, []
        for path in beam:
            log_probs, text = self._next[path.tokens], path.letters
            if path.tokens:
                ended = path.log_prob + float(log_probs[tokens.end])
                self._found.free.append(Hypothesis(path.tokens, text, ended, self._odds(text, True)))
            sayable = log_probs[: tokens.end]
            near = np.flatnonzero(sayable > sayable.max() - _REACH)
            for token in near[np.argsort(-sayable[near])[:_MOST_STEPS]].tolist():
                if path.tokens or token not in tokens.marks:
                    more, log_prob = text + tokens.texts[token], path.log_prob + float(log_probs[token])
                    longer.append(Hypothesis((*path.tokens, token), more, log_prob, self._odds(more, False)))
        longer.sort(key=lambda path: -path.score)
        ended = max([self._found.nothing, *(path.log_prob for path in self._found.free)])
        near_the_best = (path for path in longer[:_FREE_WIDTH] if path.score > longer[0].score - _FREE_BEAM)
        return [path for path in near_the_best if path.log_prob > ended - _FREE_BEAM]

    def _step(self, beam: list[Hypothesis], lexicon: Lexicon, width: int) -> list[Hypothesis]:
        marks = self._tokens.marks
        longer: dict[tuple[str, bool], Hypothesis] = {}
        for path in beam:
            log_prob = self._next[path.tokens]
            if path.letters in lexicon:
                ended = path._replace(log_prob=path.log_prob + float(log_prob[self._tokens.end]))
                self._found.phrases[path.letters] = _merged(self._found.phrases.get(path.letters), ended)
            tokens, texts = lexicon.steps(path.letters)
            steps = [(int(tokens[n]), texts[n]) for n in np.argsort(-log_prob[tokens])[: 3 * width]]
            if path.tokens and path.tokens[-1] not in marks:
                steps += [(mark, path.letters) for mark in marks]
            for token, text in steps:
                key = text, token in marks
                step = Hypothesis((*path.tokens, token), text, path.log_prob + float(log_prob[token]))
                longer[key] = _merged(longer.get(key), step)
        return sorted(longer.values(), key=lambda path: -path.log_prob)[:width]


def _merged(first: Hypothesis | None, second: Hypothesis) -> Hypothesis:
    """Two ways to write the same letters go on as the likelier one, with the probability of both."""
    if first is None:
        return second
    return max(first, second, key=lambda path: path.log_prob)._replace(
        log_prob=float(np.logaddexp(first.log_prob, second.log_prob))
    )

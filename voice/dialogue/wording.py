"""Turns lines and cues into the sentences and sounds of a reply."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from grammars.lexicon import Noun
from grammars.message_catalogue import sentences
from grammars.narration import Line, Narrator, Value
from grammars.phrases import Phrasebook
from rules.chance import draw
from voice.dialogue.asking.prompts import Listing
from voice.dialogue.scene import Scene
from voice.games.characters import says
from voice.games.question import Cue, Expendable, Flourish, Lines, Passing, Quote, Remark, Spare, Told, animal
from voice.messages.reply import Earcon, Part, Say, Sound, in_print

USUAL = 24  # words; a longer reply has no room for a flourish
ROOMY = 34  # words; a longer one has none for a character's remark either
LONGEST = 50  # words; in a longer reply, moves are told in their short wordings
_TRIED = 4  # wordings
_BRIEF = 3  # words; such a question is never skipped for a briefer one, which would then come all the time
_WIDEST = 0.8  # fully to one side, a sound would be lost on a single earphone
_BETWEEN_MOVES = (Earcon.TURN, Earcon.TUNE)


@dataclass
class _Rotation:
    """Rotates the wordings of each message. Until the next move a line keeps its own, for "again"."""

    seed: int = 0
    latest: dict[str, int] = field(default_factory=dict)  # by message
    kept: dict[tuple[str, int], int] = field(default_factory=dict)  # by line, and by its place among equals
    seen: Counter[str] = field(default_factory=Counter)

    def trial(self) -> "_Rotation":
        return _Rotation(self.seed, dict(self.latest), dict(self.kept))

    def pick(self, line: Line, length: Callable[[Line, int], int] | None = None) -> int:
        """The next wording. With a `length` it skips to the briefest of the next few."""
        name, message = repr(line), line.message
        self.seen[name] += 1
        if (key := (name, self.seen[name])) not in self.kept:
            before = self.latest.get(message) or draw(self.seed, f"wording {message}", 0) % 1000
            following = range(before + 1, before + 1 + (_TRIED if length else 1))
            chosen = min(following, key=partial(length, line)) if length else following[0]
            self.kept[key] = self.latest[message] = chosen
        return self.kept[key]


class Wording:
    """Chooses the words of one dialogue's replies. It draws from the seed alone, so they can be replayed."""

    def __init__(self) -> None:
        self._rotation = _Rotation()
        self._moment = (0, 0)

    def parts(self, lines: Lines, book: Phrasebook, scene: Scene, short: bool) -> list[Part]:
        if scene.moment != self._moment:
            self._moment, self._rotation = scene.moment, _Rotation(scene.moment[0], self._rotation.latest)
        told = [line for line in lines if not (short and isinstance(line, Flourish))]
        you = animal(scene.people[0]) if len(scene.people) == 1 and not short else None
        narrator = Narrator(book, you)
        words = partial(_words, narrator, {})
        for fitting, shortened_from, most, is_plain in _ever_shorter(told, short):
            rotation, parts = self._rotation.trial(), list[Part]()
            for index, line in _with_turns_marked(fitting):
                if isinstance(line, Cue):
                    parts.append(_sound(line, scene.players))
                else:
                    pick = partial(rotation.pick, length=words if is_plain else None)
                    text = narrator.text(line, pick, index >= shortened_from)
                    parts += _said(line, text, book, scene.place)
            if len(in_print(parts).split()) <= most:
                break
        self._rotation = rotation
        return parts


def _with_turns_marked(lines: Mapping[int, Told]) -> Iterator[tuple[int, Told]]:
    """An animal that speaks both before and after its roll says that its turn begins."""
    told, last = list(lines.items()), None
    for at, (index, line) in enumerate(told):
        if isinstance(line, Line):
            last = _speaker(line)
        elif line.earcon is Earcon.DIE and line.player and last == animal(line.player):
            following = (_speaker(later) for _, later in told[at:] if isinstance(later, Line))
            if next(following, None) == last:
                yield index, says(line.player, "mate-my-turn")
        yield index, line


def _speaker(line: Line) -> Value | None:
    return line.values["speaker"] if isinstance(line, Quote) else None


def _words(narrator: Narrator, counted: dict[tuple[str, int], int], line: Line, pick: int) -> int:
    if (key := (repr(line), pick)) not in counted:
        text = narrator.text(line, pick)
        counted[key] = max(len(text.split()), _BRIEF if text.endswith("?") else 0)
    return counted[key]


class _Way(NamedTuple):
    lines: Mapping[int, Told]
    shortened_from: int
    most: int  # words that may come of it
    is_plain: bool = False  # each line takes a brief wording


def _ever_shorter(lines: Lines, short: bool) -> Iterator[_Way]:
    """Ways to tell a reply.

    The host's flourishes go first, then the characters'. What stands before a move's first sound, such as an
    opening or a recap, is never shortened.
    """
    kept, start = dict(enumerate(lines)), 0 if short else len(lines)
    flourishes = [index for index, line in kept.items() if isinstance(line, Flourish)]
    for index in sorted(
        flourishes, key=lambda index: (isinstance(lines[index], Remark), isinstance(lines[index], Quote))
    ):
        yield _Way(kept, start, USUAL)
        if isinstance(lines[index], Remark):
            yield from (_Way(kept, start, USUAL, True), _Way(kept, start, ROOMY))
        del kept[index]
    yield from (_Way(kept, start, USUAL), _Way(kept, start, USUAL, True))
    yield from (_Way(fewer, start, USUAL, True) for fewer in _dropping(dict(kept), Passing))
    yield from (_Way(kept, start, ROOMY), _Way(kept, start, LONGEST, True))
    for kind in (Passing, Spare):
        yield from (_Way(fewer, start, LONGEST, True) for fewer in _dropping(kept, kind))
    moves = [i for i, cue in kept.items() if isinstance(cue, Cue) and cue.earcon not in _BETWEEN_MOVES]
    for index in reversed(range(moves[0], start) if moves else ()):
        yield _Way(kept, index, LONGEST, True)
    if any(isinstance(line, Expendable) for line in kept.values()):
        bare = {index: line for index, line in kept.items() if not isinstance(line, Expendable)}
        yield from (_Way(told, min([start, *moves]), LONGEST, True) for told in (bare, kept))


def _dropping(lines: dict[int, Told], kind: type[Line]) -> Iterator[dict[int, Told]]:
    """Takes the lines of this kind out, one by one and the last first."""
    for index in reversed([index for index, line in lines.items() if isinstance(line, kind)]):
        del lines[index]
        yield lines


def _said(line: Line, text: str, book: Phrasebook, place: str) -> list[Say]:
    speaker = name = ""
    if isinstance(line, Quote) and isinstance(noun := line.values["speaker"], Noun):
        called = line.values.get("called", noun)
        speaker, name = noun.id, book.nouns.forms(called)[""] if isinstance(called, Noun) else str(called)
    said, is_naming = sentences(text), line.message.startswith("name-")  # its name may be no setting yet
    return [
        Say(sentence, isinstance(line, Listing) and sentence is said[-1], speaker, place, name, is_naming)
        for sentence in said
    ]


def _sound(cue: Cue, players: tuple[str, ...]) -> Sound:
    whose = cue.player if cue.earcon is Earcon.TUNE else ""
    return Sound(cue.earcon, _pan(players, cue.player), whose, cue.height)


def _pan(players: tuple[str, ...], player: str) -> float:
    if player not in players or len(players) < 2:
        return 0.0
    return round(_WIDEST * (2 * players.index(player) / (len(players) - 1) - 1), 2)

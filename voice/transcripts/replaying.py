"""Reads a transcript, plays its inputs again, and compares."""

import difflib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from grammars import languages
from rules.board_data import shown
from voice.dialogue.host import Host
from voice.system.failure import Failure
from voice.system.files import file_failure
from voice.system.text_files import read_text
from voice.transcripts.entries import OUTCOMES, Entry, Label, feed, outcome, personal_from
from voice.transcripts.header import FORMAT, check_version, is_header_key, opening_from
from voice.transcripts.old_formats.format_1 import explained_by_search
from voice.transcripts.old_formats.moves import explained_by_setups, recorded_moves

LARGEST_FILE = 20_000_000  # bytes; a long game has about 50,000, and the largest quiz 500,000
_LABELS = {label.value: label for label in Label}
_VALUES = {
    **dict.fromkeys((Label.SWITCH, Label.LEARNING, Label.OFFERS), ("on", "off")),
    Label.SPEAK: languages(),
}


@dataclass(frozen=True)
class Transcript:
    path: Path
    header: dict[str, str]
    lines: tuple[Entry | str, ...]  # header lines, comments and blank lines stay text

    @property
    def is_old(self) -> bool:
        """Whether it answered questions that the host no longer puts in this way."""
        return int(self.header["format"]) < FORMAT

    @property
    def names_its_games(self) -> bool:
        return int(self.header["format"]) > 1 and any(entry.label is Label.SETUP for entry in self.entries)

    @property
    def entries(self) -> list[Entry]:
        return [line for line in self.lines if isinstance(line, Entry)]

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)


def read_transcript(path: Path) -> Transcript:
    lines = [line.strip() for line in read_text(path, LARGEST_FILE).rstrip().split("\n")]
    split = [_key_and_value(line) for line in lines]
    version = next((value for key, value in split if key == "format"), None)
    if version is None:
        raise file_failure(path, 'this is no transcript: the line "format" is missing. Use --record.')
    check_version(path, version)
    header: defaultdict[str, list[str]] = defaultdict(list)
    parsed: list[Entry | str] = []
    for number, (line, (key, value)) in enumerate(zip(lines, split, strict=True), 1):
        if label := _LABELS.get(key):
            if label in _VALUES and value.lower() not in _VALUES[label]:
                raise file_failure(path, f"{key} takes {' or '.join(_VALUES[label])}. Mend the line.", number)
            if label is Label.DOWNLOAD and not (value.isdecimal() and len(value) < 7):
                raise file_failure(path, f"{key} takes a number of megabytes. Mend the line.", number)
            if label in (Label.NAMES, Label.TREASURES) and not _is_readable(Entry(label, value)):
                raise file_failure(path, f'{key} takes such as {{"dog": "Mia"}}. Mend the line.', number)
            parsed.append(Entry(label, value))
            continue
        if is_header_key(key):
            header[key].append(value)
        elif line and not line.startswith("#"):
            cure = 'Begin the line with "Typed:" or "Host:", or with # for a remark.'
            raise file_failure(path, f"{shown(key)} begins no line of a transcript. {cure}", number)
        parsed.append(line)
    return Transcript(path, {key: " ".join(values) for key, values in header.items()}, tuple(parsed))


def replayed(transcript: Transcript) -> Transcript:
    """The same inputs and remarks, with today's moves and words."""
    host = Host(opening_from(transcript.path, transcript.header))
    unheard = {entry.text.casefold() for entry in transcript.entries if entry.label is Label.UNHEARD}
    lines: list[Entry | str] = []
    started = ended = learning = False

    def start() -> list[Entry]:
        reply = host.start(lambda _language, phrase: phrase.casefold() not in unheard)
        return outcome(host.take_effects(), reply)

    for line in transcript.lines:
        if isinstance(line, str):
            lines.append(f"format: {FORMAT}" if _key_and_value(line)[0] == "format" else line)
            continue
        if not started and line.label not in (
            Label.SWITCH,
            Label.SPEAK,
            Label.UNHEARD,
            Label.NAMES,
            Label.BLIND,
            Label.TREASURES,
        ):
            lines, started = [*lines, *start()], True
        if line.label in OUTCOMES:
            continue
        lines.append(line)
        if line.label is Label.LEARNING:
            learning = line.text.lower() == "on"
        if not ended and (reply := feed(host, line, learning)):
            lines += outcome(host.take_effects(), reply)
            ended = reply.goodbye
    header = {**transcript.header, "format": str(FORMAT)}
    return Transcript(transcript.path, header, (*lines, *([] if started else start())))


def impossible_move(transcript: Transcript) -> list[str]:
    """As a diff, the first move of an old transcript that the rules and the seed do not allow."""
    opening = opening_from(transcript.path, transcript.header)
    recorded = recorded_moves(transcript.entries)
    try:
        count = (explained_by_setups if transcript.names_its_games else explained_by_search)(
            opening, recorded
        )
    except ValueError as fault:
        raise file_failure(transcript.path, f"{fault}. Mend it, or record the game again.") from None
    moves = [str(entry) for entry in transcript.entries if entry.label is Label.MOVE]
    sides = moves[: count + 1], moves[:count]
    return list(difflib.unified_diff(*sides, str(transcript.path), "rules and seed", n=2, lineterm=""))


def difference(old: Transcript, new: Transcript, moves_only: bool) -> list[str]:
    """A unified diff. Letter case and spacing make none."""
    compared = (
        {Label.MOVE}
        if moves_only
        else set(Label) - ({Label.SETUP, Label.KEPT} if old.header["format"] == "1" else set())
    )
    before, after = ([entry for entry in side.entries if entry.label in compared] for side in (old, new))
    as_written = {_plain(entry): str(entry) for entry in (*before, *after)}
    if list(map(_plain, before)) == list(map(_plain, after)):
        return []
    sides = ([as_written[_plain(entry)] for entry in side] for side in (before, after))
    return list(difflib.unified_diff(next(sides), next(sides), str(old.path), "played now", n=2, lineterm=""))


def _is_readable(entry: Entry) -> bool:
    try:
        personal_from(entry)
    except (Failure, ValueError):
        return False
    return True


def _key_and_value(line: str) -> tuple[str, str]:
    key, _, value = line.partition(":")
    return " ".join(key.lower().split()), value.strip()


def _plain(entry: Entry) -> str:
    return "".join(str(entry).casefold().split())

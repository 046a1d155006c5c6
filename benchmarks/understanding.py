"""Prints how well whole sentences are understood: typed, and spoken by synthetic voices."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from unittest.mock import patch

import numpy as np

from benchmarks import rooms, untrained_voices
from benchmarks.figures import share, table
from grammars import languages
from tests.understanding.box import BoxLine, box_lines
from tests.understanding.families import Outcome, Said, lines, session_at
from tests.understanding.remarks import Answered, Remark, remarks
from voice.batch.feeding import FedWords
from voice.messages.listening import Hearing
from voice.sound.samples import HEARING_RATE, Mono, Pcm, pcm
from voice.system.failure import Failure

Results = Sequence[tuple[Said, Outcome]]
_HEAD = ("", "understood", "taken for something else", "no reply", "talk acted on", "talk replied to")
_REMARKS_HEAD = ("", "answered in kind", "moved a piece", "talk replied to")
_BOX_HEAD = ("", "new requests", "older ones", "all wishes of a sentence", "talk acted on")
_BLOCK = HEARING_RATE // 50


def typed(said: Sequence[Said]) -> Results:
    return [(one, one.typed()) for one in said]


def synthetic(said: Sequence[Said], held_out: bool) -> Iterator[tuple[Said, Mono]]:
    sounds = untrained_voices.spoken([one.text for one in said], said[0].language, held_out)
    return zip(said, sounds, strict=True)


def heard(recordings: Iterator[tuple[Said, Mono]]) -> Results:
    """Each in a dialogue of its own, as with `--audio-in`: a line with a pause may come in two parts."""
    return [(one, one.outcome(_hearings(one, pcm(rooms.padded(sound))))) for one, sound in recordings]


def _hearings(said: Said, samples: Pcm) -> list[Hearing]:
    session, reply = session_at(said.language, said.question)
    with (
        patch.object(session, "heard", wraps=session.heard) as noted,
        closing(FedWords(session, "whisper")) as fed,
    ):
        fed.listen(reply.listening)
        for block in (*np.array_split(samples, len(samples) // _BLOCK), None):
            fed.feed(block, lambda answer: fed.listen(answer.listening) if answer.parts else None)
    return [call.args[0] for call in noted.call_args_list]


def row(name: str, results: Results) -> list[str]:
    meant = [outcome for said, outcome in results if not said.is_talk]
    talk = [outcome for said, outcome in results if said.is_talk]
    answers = (Outcome.RIGHT, Outcome.WRONG, Outcome.IGNORED)
    return [
        name,
        *(share(outcome is wanted for outcome in meant) for wanted in answers),
        share(outcome is Outcome.WRONG for outcome in talk),
        share(outcome is not Outcome.IGNORED for outcome in talk),
    ]


def remark_row(name: str, results: Sequence[tuple[Remark, Answered]]) -> list[str]:
    meant = [outcome for remark, outcome in results if not remark.said.is_talk]
    talk = [outcome for remark, outcome in results if remark.said.is_talk]
    return [
        name,
        *(share(outcome is wanted for outcome in meant) for wanted in (Answered.IN_KIND, Answered.MOVED)),
        share(outcome is not Answered.SILENCE for outcome in talk),
    ]


def remark_rows(language: str, parts: Sequence[str], every: int) -> Iterator[list[str]]:
    if "typed" in parts:
        yield remark_row(f"{language}, typed", [(one, one.typed()) for one in remarks(language)])
    if "spoken" in parts:
        some = remarks(language)[::every]
        hearings = _held_out_hearings([one.said for one in some])
        results = [(one, one.outcome(made)) for one, made in zip(some, hearings, strict=True)]
        yield remark_row(f"{language}, synthetic voices", results)


def box_row(name: str, results: Sequence[tuple[BoxLine, list[Hearing]]]) -> list[str]:
    wanted = {"new": Outcome.RIGHT, "old": Outcome.RIGHT, "table": Outcome.RIGHT, "talk": Outcome.WRONG}
    return [
        name,
        *(
            share(line.outcome(made) is outcome for line, made in results if line.group == group)
            for group, outcome in wanted.items()
        ),
    ]


def box_rows(language: str, parts: Sequence[str], every: int) -> Iterator[list[str]]:
    if "typed" in parts:
        yield box_row(f"{language}, typed", [(one, [one.said.read()]) for one in box_lines(language)])
    if "spoken" in parts:
        some = box_lines(language)[::every]
        hearings = _held_out_hearings([one.said for one in some])
        yield box_row(f"{language}, synthetic voices", list(zip(some, hearings, strict=True)))


def _held_out_hearings(said: Sequence[Said]) -> Iterator[list[Hearing]]:
    return (_hearings(one, pcm(rooms.padded(sound))) for one, sound in synthetic(said, held_out=True))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.understanding", description=__doc__)
    parser.add_argument("--half", choices=("develop", "report"), default="report")
    parser.add_argument("--part", action="append", choices=("typed", "spoken"))
    parser.add_argument("--lang", action="append", choices=languages())
    parser.add_argument("--every", type=int, default=1, metavar="N", help="speak every Nth line only")
    parser.add_argument("--remarks", action="store_true", help="a child's remarks in place of answers")
    parser.add_argument("--box", action="store_true", help="a family's words at its own box")
    arguments = parser.parse_args()
    parts, rows = arguments.part or ("typed", "spoken"), []
    if arguments.remarks or arguments.box:
        name, head, rows_of = (
            ("Own box", _BOX_HEAD, box_rows) if arguments.box else ("Remarks", _REMARKS_HEAD, remark_rows)
        )
        each = (rows_of(language, parts, arguments.every) for language in arguments.lang or languages())
        print(table(f"{name} (count; 95% interval)", head, [row for some in each for row in some]))
        return
    for language in arguments.lang or languages():
        said = lines(language, arguments.half)
        if "typed" in parts:
            rows.append(row(f"{language}, typed", typed(said)))
        if "spoken" in parts:
            spoken = synthetic(said[:: arguments.every], arguments.half == "report")
            rows.append(row(f"{language}, synthetic voices", heard(spoken)))
    print(table(f"Sentences, the {arguments.half} half (count; 95% interval)", _HEAD, rows))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))

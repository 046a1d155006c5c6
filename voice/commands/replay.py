"""`spielkiste replay`: plays transcripts again, and shows where they differ."""

import argparse

from voice.system.failure import Failure
from voice.system.files import printable, write_atomically
from voice.transcripts.entries import Label
from voice.transcripts.replaying import Transcript, difference, impossible_move, read_transcript, replayed


def run(arguments: argparse.Namespace) -> int:
    differing = []
    for path in arguments.files:
        old = read_transcript(path)
        if diff := _update(old) if arguments.update else _compare(old, arguments.moves):
            print("\n".join(map(printable, diff)))
            differing.append(old)
    if not differing:
        return 0
    cure = (
        "The moves differ." if arguments.moves or arguments.update else "If only words differ, use --update."
    )
    if not arguments.moves and any(old.is_old for old in differing):
        cure += " An earlier release asked other questions: check its transcripts with --moves."
    raise Failure(printable(f"{', '.join(str(old.path) for old in differing)}: not as recorded. {cure}"))


def _compare(old: Transcript, moves_only: bool) -> list[str]:
    return impossible_move(old) if moves_only and old.is_old else difference(old, replayed(old), moves_only)


def _update(old: Transcript) -> list[str]:
    """Rewrites the transcript with today's words. If the moves differ, it returns their diff instead."""
    new = replayed(old)
    # A script of inputs alone has no moves to lose, so an update may fill them in.
    if any(entry.label is Label.MOVE for entry in old.entries) and (diff := difference(old, new, True)):
        return diff
    if old.is_old or difference(old, new, moves_only=False):
        write_atomically(old.path, new.text)
    return []

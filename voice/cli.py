"""The command line: parses it, runs `voice.commands.NAME.run`, and turns a failure into one line."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from grammars import languages
from rules.registry import GAMES
from voice.messages.settings import ENGINES, FLAGS, INPUTS, NARRATORS, VOICES
from voice.system.failure import Failure
from voice.system.libraries import missing_runtime_explained

VARIANTS = tuple(dict.fromkeys(variant for game in GAMES.values() for variant in game.variants))
_WHOSE_VARIANTS = "; ".join(
    f"{name}: {' or '.join(game.variants)}" for name, game in GAMES.items() if game.variants
)


class _Version(argparse.Action):
    """Looks the version up only when asked, since that would slow every start by a tenth."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(f"spielkiste {version('spielkiste')}")
        parser.exit()


def _host_options(parser: argparse.ArgumentParser) -> None:
    # No defaults here: they would overwrite an option that stood before the command's name.
    group = parser.add_argument_group("host options", argument_default=argparse.SUPPRESS)
    add = group.add_argument
    add("--lang", choices=languages(), help="the language (default: the last one, or the system's)")
    add("--input", choices=INPUTS, help="speak, type, press Enter only, or clap (default: voice)")
    add("--engine", choices=ENGINES, help="the speech recogniser; remembered")
    add("--voice", choices=VOICES, help="the host's voice; remembered")
    add("--narrator", choices=NARRATORS, help="who speaks: the host, a screen reader, or both; remembered")
    add("--microphone", metavar="NAME", help="a device that doctor lists; remembered")
    add("--speaker", metavar="NAME", help="a device that doctor lists; remembered")
    add("--mute", action="store_true", help="play no sound")
    add("--record", type=Path, metavar="FILE", help="write a transcript")
    add("--audio-in", type=Path, metavar="WAV", help="hear this file instead of the microphone")
    add("--audio-out", type=Path, metavar="WAV", help="write the host's sound to this file")
    add("--json", action="store_true", help="print one JSON line for each input")


def _play_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--variant", choices=VARIANTS, help=_WHOSE_VARIANTS)
    add("--players", metavar="ANIMALS", help="the people's animals in turn order, such as dog,cat")
    add(
        "--names", metavar="NAMES", help="their names in the same order, such as Zoë,Ali; they are remembered"
    )
    add("--computer", metavar="ANIMALS", help="the animals that the computer plays")
    add("--board", type=Path, metavar="FILE", help="box for your bought game, or a board file")
    add("--circle", action="store_true", help="a quiz or a team game for a whole group, with no seats")
    add("--dice", choices=("program", "real"), help="who rolls (default: program)")
    add("--pieces", choices=("none", "real"), help="whether you move figures on a board (default: none)")
    add("--cards", choices=("program", "real"), help="who turns up the cards (default: program)")
    add("--seed", type=int, metavar="N", help="the same number gives the same rolls")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spielkiste", description="A spoken host for children's games.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    _host_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    def shared(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--lang", choices=languages(), default=argparse.SUPPRESS)
        sub.add_argument("--engine", choices=ENGINES, default=argparse.SUPPRESS)

    play = command("play", "start a game")
    _play_options(play)
    _host_options(play)
    _host_options(command("resume", "go on with the last unfinished game"))

    replay = command("replay", "run transcripts, and show where they differ")
    mode = replay.add_mutually_exclusive_group()
    mode.add_argument("--moves", action="store_true", help="compare the moves alone")
    mode.add_argument("--update", action="store_true", help="refresh the host's wording in the files")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")

    hear = command("hear", "print the phrase that the host hears in each sound file")
    shared(hear)
    hear.add_argument("--phrases", required=True, type=Path, metavar="FILE", help="one phrase a line")
    hear.add_argument(
        "--examples",
        type=Path,
        metavar="FILE",
        help="learn a voice first: a sound file, a tab and its phrase a line",
    )
    hear.add_argument("files", nargs="+", metavar="WAV")

    demo = command("demo", "write a whole game with synthetic players as a sound file")
    demo.add_argument("game", nargs="?", choices=GAMES, default=next(iter(GAMES)))
    shared(demo)
    demo.add_argument("--out", required=True, type=Path, metavar="WAV")

    simulate = command("simulate", "report a game's length and the win share of each seat")
    simulate.add_argument("game", choices=GAMES)
    simulate.add_argument("--board", type=Path, metavar="FILE")
    simulate.add_argument("--variant", choices=VARIANTS, help="default: every variant of the game")
    simulate.add_argument("--games", type=int, metavar="N", help="games for each number of seats")
    simulate.add_argument("--seed", type=int, metavar="N", default=1)
    simulate.add_argument("--random", action="store_true", help="choose evenly among the legal moves")

    board = command("board", "draw a game to print: board, figures, dice and cards")
    board.add_argument("game", choices=GAMES)
    board.add_argument("--board", type=Path, metavar="FILE")
    board.add_argument("--lang", choices=languages(), default=argparse.SUPPRESS)
    board.add_argument("--out", required=True, type=Path, metavar="FILE", help=".pdf: all; .svg: the board")
    board.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    board.add_argument("--large", action="store_true", help="nearly twice as wide, across several sheets")
    board.add_argument("--tactile", action="store_true", help="black lines and braille, for swell paper")

    doctor = command("doctor", "check loudspeaker, microphone, voices, models and folders")
    shared(doctor)
    doctor.add_argument("--microphone", metavar="NAME", default=argparse.SUPPRESS)
    doctor.add_argument("--speaker", metavar="NAME", default=argparse.SUPPRESS)

    models = command("models", "list, fetch or add speech models")
    actions = models.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="show which models are installed")
    fetch = actions.add_parser("fetch", help="download models")
    fetch.add_argument("names", nargs="*", metavar="NAME", help="default: what play would fetch")
    shared(fetch)
    add = actions.add_parser("add", help="install a model that you downloaded yourself")
    add.add_argument("path", type=Path, metavar="PATH", help="a zip file or a folder")
    return parser


_UNSET = dict.fromkeys((*FLAGS, "lang", "input", "mute", "record", "audio_in", "audio_out", "json"))


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII only means that no locale is set, as in a service. It would cost every umlaut.
            stream.reconfigure(encoding="utf-8" if stream.encoding == "ascii" else None, errors="replace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's other threads would spin after each product
    parser = build_parser()
    arguments = parser.parse_args(argv, argparse.Namespace(**_UNSET, usage_error=parser.error))
    name = "play" if arguments.command in (None, "resume") else arguments.command
    try:
        # Commands are imported late, so that typed play never waits for an engine.
        with missing_runtime_explained():
            status: int = importlib.import_module(f"voice.commands.{name}").run(arguments)
        sys.stdout.flush()
    except Failure as failure:
        print(f"spielkiste: {' '.join(str(failure).split())}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # nobody reads any more
        _drop_output()
        return 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _drop_output()
        print(
            f"spielkiste: the output cannot be written ({error.strerror}). Free some space.", file=sys.stderr
        )
        return 1
    return status


def _drop_output() -> None:
    """Keeps the interpreter's last flush from complaining."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""Runs the program as a player's script would."""

import io
import json
import subprocess
import sys
import unicodedata
from types import SimpleNamespace
from unittest.mock import patch

from tests.support import SPIELKISTE
from voice.cli import main

LADDER = ("play", "ladder", "--players", "dog,cat", "--lang", "en")


def run(*arguments, typed=""):
    """Calls `main` in this process, which saves most of a short game's time. For play without sound."""
    out, error = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    keyboard = SimpleNamespace(buffer=SimpleNamespace(raw=io.BytesIO(typed.encode())), isatty=lambda: False)
    with patch.multiple(sys, stdin=keyboard, stdout=out, stderr=error):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as ended:
            status = ended.code
    return subprocess.CompletedProcess(
        arguments, status, *(s.buffer.getvalue().decode() for s in (out, error))
    )


def run_process(*arguments, typed=""):
    """Like `run`, but with empty caches, another hash seed, and streams of its own."""
    command = [SPIELKISTE, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def play(*arguments, typed="", run=run):
    """The JSON lines."""
    done = run(*arguments, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def start(*arguments):
    command = [SPIELKISTE, *map(str, arguments), "--json"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", bufsize=1
    )


def answer(process, line=""):
    process.stdin.write(f"{line}\n")
    return json.loads(process.stdout.readline())


def refusal(done):
    """The one line of a failure."""
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def as_people_save(text):
    """The same text from other editors and systems."""
    return {
        "BOM": text.encode("utf-8-sig"),
        "UTF-16": text.encode("utf-16"),
        "Windows": text.replace("\n", "\r\n").encode("cp1252"),
        "decomposed": unicodedata.normalize("NFD", text).encode(),
        "blank lines": ("\n" + text.replace("\n", "\n\n")).encode(),
        "no last line end": text.rstrip("\n").encode(),
    }


JUNK = {
    "empty": b"",
    "binary": bytes(range(256)) * 4,
    "nested": b"a = " + b"[" * 15_000,
    "huge": b"#\n" * 3_000_000,
}

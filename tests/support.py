"""Small helpers that several test folders share."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SPIELKISTE = str(Path(sys.executable).parent / "spielkiste")
LONGEST_DOWNLOAD = 1800  # seconds


def unavailable(reason):
    """Skip where a real part cannot be had, but never in CI."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def download(*command, **options):
    """Runs a command that is as slow as the network. The test's time limit stands still meanwhile."""
    timer = signal.setitimer(signal.ITIMER_REAL, 0)
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=LONGEST_DOWNLOAD, **options)
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)

"""Small helpers that several test folders share."""

import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SPIELKISTE = str(Path(sys.executable).parent / "spielkiste")


def unavailable(reason):
    """Skip where a real part cannot be had, but never in CI."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)

"""The suite's own time limit, in a pytest of its own."""

import subprocess
import sys

import pytest

from tests.support import ROOT

HUNG = """
import subprocess
import pytest
from tests.support import download

@pytest.mark.timeout(0.5)
def test_hung():
    with subprocess.Popen(["sh", "-c", "sleep 1000; true"], stdout=subprocess.PIPE) as child:
        child.stdout.read()

@pytest.mark.timeout(2)
def test_download():
    download("sleep", "2.1")
"""


@pytest.mark.slow
def test_the_time_limit_ends_a_hung_child_and_spares_a_download(tmp_path):
    (tmp_path / "test_hung.py").write_text(HUNG)
    command = [sys.executable, "-m", "pytest", "-p", "tests.scheduling", "--rootdir", tmp_path, tmp_path]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in printed and "Timeout (>0.5s)" in printed

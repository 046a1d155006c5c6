"""A file that a command is told to write never costs another one."""

import subprocess
from contextlib import closing

import numpy as np
import pytest

from tests.storage.cli import LADDER, as_people_save, play, refusal, run, run_process
from tests.support import ROOT, SPIELKISTE
from voice.sound.files import Recorder
from voice.system.failure import Failure
from voice.system.outputs import PDF, SVG, TRANSCRIPT, WAV, check_output

BOARD = (ROOT / "tests/boards/frozen/ladder-1.toml").read_bytes()
OLD_TRANSCRIPT = (ROOT / "tests/storage/frozen/transcript-1.txt").read_text("utf-8")
SAMPLES = {
    TRANSCRIPT: OLD_TRANSCRIPT.encode(),
    WAV: b"RIFF\n\0\0\0WAVEfmt ",
    SVG: b'<?xml version="1.0"?>\n<!-- ours -->\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    PDF: b"%PDF-1.7\n",
}
OTHERS = [
    BOARD,
    b"<html><svg/></html>",
    b"RIFF\0\0\0\0AVI ",
    b'{"format": 1, "game": "ladder"}\n',
    b"Dear Ada",
]


@pytest.mark.parametrize("kind", SAMPLES, ids=lambda kind: kind.name)
def test_only_an_empty_file_or_one_of_the_same_kind_may_be_replaced(tmp_path, kind):
    check_output(path := tmp_path / "file", kind)
    assert not path.exists()
    for content in [b"", *SAMPLES.values(), *OTHERS]:
        path.write_bytes(content)
        if content in (b"", SAMPLES[kind]):
            check_output(path, kind)
        else:
            with pytest.raises(Failure, match=f"is no {kind.name}"):
                check_output(path, kind)
        assert path.read_bytes() == content


def test_a_transcript_is_known_however_it_was_saved(tmp_path):
    for content in as_people_save(f"# at Oma's\n{OLD_TRANSCRIPT}").values():
        (tmp_path / "file").write_bytes(content)
        check_output(tmp_path / "file", TRANSCRIPT)


@pytest.mark.parametrize("flag", ["--record", "--audio-out"])
@pytest.mark.slow
def test_play_refuses_to_write_over_a_board(tmp_path, flag):
    (path := tmp_path / "garden.toml").write_bytes(BOARD)
    assert "garden.toml" in refusal(run_process(*LADDER, "--json", flag, path))
    assert path.read_bytes() == BOARD


@pytest.mark.slow
def test_a_run_that_fails_leaves_the_old_transcript_and_a_good_one_replaces_it(tmp_path):
    (path := tmp_path / "game.txt").write_text(OLD_TRANSCRIPT, "utf-8")
    assert "missing.wav" in refusal(run(*LADDER, "--record", path, "--audio-in", tmp_path / "missing.wav"))
    assert path.read_text("utf-8") == OLD_TRANSCRIPT
    play(*LADDER, "--record", path)
    assert "game: ladder" in path.read_text("utf-8")


def test_an_old_recording_stays_until_there_is_sound(tmp_path):
    (path := tmp_path / "game.wav").write_bytes(SAMPLES[WAV])
    with closing(Recorder(path)) as recorder:
        recorder.write(np.zeros((0, 2), np.int16))
    assert path.read_bytes() == SAMPLES[WAV]


@pytest.mark.parametrize(
    "command",
    [(*LADDER, "--json"), (*LADDER, "--input", "text", "--mute"), ("simulate", "ladder", "--games", "2")],
)
@pytest.mark.slow
def test_standard_output_on_a_full_disk_is_one_line(command):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [SPIELKISTE, *command], input="\n", stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert "No space" in refusal(done)

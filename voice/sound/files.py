"""Sound files: reads any usual format as the microphone would give it, and writes the host's WAV."""

import io
import os
import stat
import wave
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice.sound.samples import HEARING_RATE, RATE, Mono, Pcm, pcm
from voice.system.failure import Failure
from voice.system.libraries import library_errors_silenced
from voice.system.outputs import WAV, check_output

LOWEST_RATE, HIGHEST_RATE = 4_000, 768_000
MOST_CHANNELS = 64
LONGEST_HOURS = 12  # a WAV file of the host's sound cannot hold much more

_BLOCK_SECONDS = 0.1
_CURE = "Give a WAV, FLAC, AIFF, Ogg or MP3 file."


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """A file that claims to be unseekable. Else soundfile seeks after every block, and MP3 drops out."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: Path | str) -> Iterator[Pcm]:
    """Returns the file as blocks of 16 kHz mono. A bad file is refused at once, not by the first block."""
    with ExitStack() as opened:
        try:
            file = opened.enter_context(open(path, "rb", buffering=0))
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and not status.st_size:
                raise Failure(f"{path} is empty. {_CURE}")
            with library_errors_silenced():  # the MP3 decoder writes pages about a file that is none
                sound = opened.enter_context(_Stream(os.dup(file.fileno())))
                if not sound.frames and status.st_size and (mended := _with_open_end(file)):
                    sound = opened.enter_context(_Stream(mended))
        except OSError as error:
            raise Failure(f"{path} cannot be read: {error.strerror}. Check its name and rights.") from error
        except soundfile.SoundFileError as error:
            raise Failure(f"{path} is not a sound file that can be read. {_CURE}") from error
        _check(sound, path, is_pipe=not file.seekable())
        return _blocks(sound, path, opened.pop_all())


def _with_open_end(file: io.FileIO) -> io.BytesIO | None:
    """Returns a readable copy of a WAV whose length is given as zero, as a killed recorder leaves it."""
    file.seek(0)
    header, length, rest = file.read(65536).partition(b"data\0\0\0\0")
    return io.BytesIO(header + b"data\xff\xff\xff\xff" + rest + file.read()) if length else None


def _check(sound: soundfile.SoundFile, path: Path | str, is_pipe: bool) -> None:
    if not sound.frames:
        raise Failure(f"{path} holds no sound. Record it again.")
    if not LOWEST_RATE <= sound.samplerate <= HIGHEST_RATE:
        raise Failure(
            f"{path} has {sound.samplerate} samples a second. Save it with {LOWEST_RATE} to {HIGHEST_RATE}."
        )
    if sound.channels > MOST_CHANNELS:
        raise Failure(f"{path} has {sound.channels} channels. Save it with at most {MOST_CHANNELS}.")
    known = not is_pipe and sound.frames < 2**62  # a stream's length is given as the largest number
    if known and sound.frames > LONGEST_HOURS * 3600 * sound.samplerate:
        raise Failure(f"{path} is longer than {LONGEST_HOURS} hours. Cut it into parts.")


def _blocks(sound: soundfile.SoundFile, path: Path | str, opened: ExitStack) -> Iterator[Pcm]:
    resampler = soxr.ResampleStream(sound.samplerate, HEARING_RATE, 1, dtype="float32")
    with opened:
        ended = False
        while not ended:
            try:
                block = sound.read(round(_BLOCK_SECONDS * sound.samplerate), "float32", always_2d=True)
            except soundfile.SoundFileError as error:
                raise Failure(f"{path} is damaged or cut off. Copy or record it again.") from error
            ended = not len(block)
            mono = _mixed(np.clip(np.nan_to_num(block), -1, 1))
            if sound.samplerate != HEARING_RATE:
                mono = resampler.resample_chunk(mono, last=ended)
            if len(mono):
                yield pcm(mono)


def _mixed(channels: Mono) -> Mono:
    """Mixes down to mono: the mean, or a loud channel where unused or inverted ones make the mean faint."""
    mean: Mono = channels.mean(axis=1)
    power = np.square(channels).sum(axis=0)
    if np.square(mean).sum() >= power.max() / 10:
        return mean
    return channels[:, np.argmax(power > power.max() / 2)]


class Recorder:
    """Writes a 16-bit stereo WAV file, which is whole after every write, and so after a kill.

    An old file stays until there is sound.
    """

    def __init__(self, path: Path) -> None:
        check_output(path, WAV)
        self._path = path
        self._opened = ExitStack()
        self._wav: wave.Wave_write | None = None

    def write(self, samples: Pcm) -> None:
        """Appends samples of shape (n, 2), at the host's rate."""
        if not len(samples):
            return
        try:
            self._wav = self._wav or self._open()
            if self._wav.tell() + len(samples) > LONGEST_HOURS * 3600 * RATE:
                raise Failure(f"{self._path} is full after {LONGEST_HOURS} hours. Go on with another file.")
            self._wav.writeframes(samples.astype("=i2").tobytes())
            self._file.flush()
        except OSError as error:
            cause = error.strerror or "it is not a plain file"
            raise Failure(f"{self._path} cannot be written: {cause}. Choose another place.") from error

    def close(self) -> None:
        with suppress(OSError):  # `write` flushes, and has told of any fault
            self._opened.close()

    def _open(self) -> wave.Wave_write:
        self._file = self._opened.enter_context(self._path.open("wb"))
        wav = self._opened.enter_context(wave.Wave_write(self._file))
        wav.setparams((2, 2, RATE, 0, "NONE", ""))
        return wav

"""MBROLA's diphone voices, which training never hears. They sound rough, the German ones most of all.

They need Debian's `espeak-ng`, and its non-free `mbrola-de1` to `-de7`, `-en1` and `-us1` to `-us3`.
"""

import io
import subprocess
from collections.abc import Iterator, Sequence

import soundfile

from voice.sound.samples import HEARING_RATE, RATE, Mono, levelled, resample
from voice.system.failure import Failure

# By language, and by whether they are held out. The others calibrate.
_VOICES = {
    ("de", True): ("de4", "de5", "de6", "de7"),
    ("de", False): ("de1", "de2", "de3"),
    ("en", True): ("en1", "us3"),
    ("en", False): ("us1", "us2"),
}
_DECIBELS = -22


def spoken(texts: Sequence[str], language: str, held_out: bool) -> Iterator[Mono]:
    """The voices take turns."""
    voices = _VOICES[language, held_out]
    for number, text in enumerate(texts):
        voice = voices[number % len(voices)]
        command = ["espeak-ng", "-v", f"mb-{voice}", "-s", "150", "--stdout"]
        try:
            wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            raise Failure(f"This needs the packages espeak-ng and mbrola-{voice}.") from None
        samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
        yield resample(levelled(resample(samples, rate), _DECIBELS), RATE, HEARING_RATE)

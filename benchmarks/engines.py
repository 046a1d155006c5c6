"""Our own engines by name, behind an ear that hears one recording at a time."""

from pathlib import Path

from voice.hearing.ear import Ear, hear
from voice.hearing.engines import Recogniser, open_recogniser
from voice.messages.listening import Hearing, Listening
from voice.sound.samples import Mono, pcm

TINY = "tiny-vosk"  # the tests' models, which hear eSpeak only
ENGINES = ("whisper", "vosk", TINY)


def recogniser(engine: str, language: str) -> Recogniser:
    if engine != TINY:
        return open_recogniser(engine, language)
    from voice.hearing.engines.vosk.recogniser import Vosk

    return Vosk(Path(__file__).parents[1] / "tests" / "vosk-test-model" / language, language)


def hearings(ear: Ear, listening: Listening, samples: Mono) -> list[Hearing]:
    ear.listen(listening)
    return hear(ear, [pcm(samples)])

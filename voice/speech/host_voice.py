"""The host's voice: Piper, else Pico, else the system's. Whatever goes wrong, it gives what sound it can."""

import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec

from models import background, failures, store
from models.catalogue import Model, model_for
from models.errors import ModelError
from models.progress import megabytes, to_stderr
from voice.messages.settings import Settings
from voice.sound.samples import RATE, Mono, resample, silence
from voice.speech import pico
from voice.speech.natural import NaturalVoice
from voice.speech.pronouncing import USUAL_RATE, Piece, pace
from voice.speech.system import SystemVoice
from voice.speech.worker import SpeechFault

REST_SECONDS = 60.0  # after a fault, so that a broken engine does not hold up every sentence
SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


def _wants_natural(settings: Settings) -> bool:
    return settings.voice in ("auto", "natural") and settings.narrator != "reader"


def has_piper() -> bool:
    return find_spec("piper") is not None


def voice_to_fetch(settings: Settings) -> Model | None:
    """Returns the natural voice's model, if it is wanted, missing and may be fetched."""
    model = model_for("piper", settings.language)
    wanted = _wants_natural(settings) and has_piper() and background.is_allowed()
    return model if model and wanted and not store.installed(model.name) else None


def fetch_and_wait(settings: Settings) -> None:
    """Fetches a missing natural voice in the foreground, for a command that only writes a file."""
    if (model := voice_to_fetch(settings)) and not background.resting_cause(model):
        try:
            store.fetch(model.name)
        except ModelError as error:
            to_stderr(f"{error} Going on with another voice.")


class HostVoice:
    """Chooses the engine for each piece of speech, falls back when one fails, and notes why."""

    def __init__(self) -> None:
        self._system = SystemVoice()
        self._pico = pico.PicoVoice()
        self._natural: NaturalVoice | None = None
        self._speaks_naturally = False
        self._fetches: dict[str, background.BackgroundFetch] = {}  # by language
        self._without_natural: set[str] = set()  # languages
        self._pico_works = True
        self._closed = False
        self._rests_until = 0.0
        self._told: set[str] = set()
        self._notices: list[str] = []
        self._warming = threading.Thread(target=self._warm_up, daemon=True)
        self._warming.start()

    def expect(self, pieces: Sequence[Piece], settings: Settings) -> None:
        """Announces the pieces of the next reply, in order. Only here does a better voice take over."""
        natural = self._natural_voice(settings) if pieces else None
        # One that has just been fetched is not waited for, since another voice is at hand.
        self._speaks_naturally = bool(natural and (natural.loaded or natural.language not in self._fetches))
        if natural and self._speaks_naturally:
            with suppress(SpeechFault):  # `render` meets it again
                natural.expect(pieces)

    def render(self, piece: Piece, settings: Settings) -> Mono:
        """Returns the piece's samples, which are empty where nothing can speak."""
        if (natural := self._natural) and self._speaks_naturally:
            try:
                return resample(natural.render(piece), RATE * piece.pitch_factor)
            except SpeechFault:
                self._without_natural.add(settings.language)
                self._close_natural()
                self._notice("speech-natural-broken")
        self._warming.join()  # each sentence colours eSpeak's next, so the order must not be left to chance
        if self._prefers_pico(settings):
            try:
                return self._render_by_pico(piece, settings.language)
            except SpeechFault:
                self._pico_works = False
        return self._render_by_system(piece, settings.language)

    def take_notices(self) -> list[str]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def close(self) -> None:
        self._closed = True
        self._system.close()
        self._pico.close()
        self._close_natural()
        for fetch in list(self._fetches.values()):
            fetch.close()

    def _prefers_pico(self, settings: Settings) -> bool:
        """Whether Pico speaks. It is clearer than eSpeak or a foreign voice, not than Windows' own."""
        if settings.voice == "system" or not (self._pico_works and pico.speaks(settings.language)):
            return False
        if settings.voice == "pico" or SYSTEM == "linux":
            return True
        try:
            return self._system.voice(settings.language) is None
        except SpeechFault:
            return True

    def _render_by_pico(self, piece: Piece, language: str) -> Mono:
        """Leaves most of a character's shift to Pico's own pitch, which keeps the words clearer."""
        body = piece.pitch_factor ** (1 / 3)
        samples = self._pico.render(piece.text, language, piece.rate / body, pitch=piece.pitch_factor / body)
        return resample(samples, RATE * body)

    def _render_by_system(self, piece: Piece, language: str) -> Mono:
        if time.monotonic() >= self._rests_until:
            try:
                if self._system.voice(language) is None:
                    self._notice(f"speech-no-language-{SYSTEM}")
                asked = round(piece.rendered_rate * USUAL_RATE / pace(language, "system"))
                return resample(self._system.render(piece.text, language, asked), RATE * piece.pitch_factor)
            except SpeechFault:
                self._rests_until = time.monotonic() + REST_SECONDS
                self._notice(f"speech-no-voice-{SYSTEM}")
        return silence(0)

    def _natural_voice(self, settings: Settings) -> NaturalVoice | None:
        """Returns the natural voice, if it is wanted and there."""
        language = settings.language
        if not _wants_natural(settings) or language in self._without_natural or self._closed:
            return None
        if self._natural is None or self._natural.language != language:
            self._close_natural()
            self._natural = self._open_natural(settings)
        if natural := self._natural:
            natural.prepare(settings.rate)
        return natural

    def _open_natural(self, settings: Settings) -> NaturalVoice | None:
        """Loads the natural voice. If it is missing, starts its fetch or notes why it cannot be had."""
        language = settings.language
        if language not in self._fetches and (missing := voice_to_fetch(settings)):
            if not failures.last(missing):  # a machine with no network would print this at every start
                size = megabytes(missing.size)
                to_stderr(f"Fetching a warmer voice in the background: {missing.name}, {size}.")
            self._fetches[language] = background.BackgroundFetch(missing)
        fetch = self._fetches.get(language)
        if fetch and not fetch.done:
            lack = "speech-natural-coming"
        elif has_piper() and (model := store.voice_file(language)):
            return NaturalVoice(model, language)
        else:
            self._without_natural.add(language)
            if fetch and (cause := fetch.lasting_cause):
                self._notice(f"unfetched-voice-{cause}")
            lack = "speech-natural-missing" if has_piper() else "speech-natural-not-installed"
        if settings.voice == "natural":  # nobody else misses it
            self._notice(lack)
        return None

    def _close_natural(self) -> None:
        natural, self._natural = self._natural, None
        if natural:
            natural.close()

    def _warm_up(self) -> None:
        """Starts the system's voices, which is slow. Where Pico goes before them, they wait until needed."""
        if not (SYSTEM == "linux" and pico.speaks("en")):
            with suppress(Exception):  # the first sentence will meet the fault again, and tell of it
                self._system.render("a", "en", USUAL_RATE)

    def _notice(self, message: str) -> None:
        if message not in self._told and not self._closed:
            self._told.add(message)
            self._notices.append(message)

"""The models that the program knows, each pinned to a revision, and each file by its size and SHA-256."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath


@dataclass(frozen=True)
class File:
    path: str  # in its repository on huggingface.co
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class Model:
    kind: str  # vosk, whisper or piper
    language: str  # empty if it serves all
    title: str
    licence: str
    repository: str
    revision: str  # a commit
    files: tuple[File, ...]
    marker_words: tuple[str, ...] = ()  # words by which a Vosk model shows its language
    earlier_files: tuple[File, ...] = ()  # as before its makers replaced it. They can still be added

    @property
    def name(self) -> str:
        """The name on the command line, and of its folder."""
        return "-".join(filter(None, (self.kind, self.language)))

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def address(self) -> str:
        return f"huggingface.co/{self.repository}/tree/{self.revision}"

    @property
    def where_to_get(self) -> str:
        return f"{' and '.join(file.name for file in self.files)} from {self.address}"


_VOSK_REVISION = "e7ac2109d134b5f2404ba95389b2fb51916d4cab"
_PIPER_REVISION = "e9c8a39444359388adaa94255becb37a5a2b8e51"
_THORSTEN = "de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx"
_ALL = (
    Model(
        "vosk",
        "de",
        "Vosk small 0.15, hears German",
        "Apache-2.0",
        "rhasspy/vosk-models",
        _VOSK_REVISION,
        (
            File(
                "de/vosk-model-small-de-0.15.zip",
                46_499_967,
                "b7e53c90b1f0a38456f4cd62b366ecd58803cd97cd42b06438e2c131713d5e43",
            ),
        ),
        marker_words=("nein", "gelb", "grün", "fünf", "katze", "hilfe"),
    ),
    Model(
        "vosk",
        "en",
        "Vosk small 0.15, hears English",
        "Apache-2.0",
        "rhasspy/vosk-models",
        _VOSK_REVISION,
        (
            File(
                "en/vosk-model-small-en-us-0.15.zip",
                41_205_931,
                "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
            ),
        ),
        marker_words=("yes", "yellow", "cheese", "repeat", "undo", "bread"),
    ),
    Model(
        "whisper",
        "",
        "Whisper base, hears every language",
        "Apache-2.0",
        "openai/whisper-base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        (
            File(
                "model.safetensors",
                290_403_936,
                "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
            ),
            File(
                "tokenizer.json",
                2_480_466,
                "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
            ),
        ),
    ),
    Model(
        "piper",
        "de",
        "Piper Thorsten, speaks German",
        "CC0-1.0 recordings",
        "rhasspy/piper-voices",
        _PIPER_REVISION,
        (
            File(_THORSTEN, 63_221_984, "fd270eb3d1ebf91d763f8a0f949b1b1bebdfefaea18c3aaf8577dd34536e064f"),
            File(
                f"{_THORSTEN}.json", 6_455, "e5bb7410dcbbcc0be6f4544f6bc66612b315ab5cb3099ec44bb46d860bc7cca9"
            ),
        ),
        earlier_files=(
            File(_THORSTEN, 63_201_294, "7e64762d8e5118bb578f2eea6207e1a35a8e0c30595010b666f983fc87bb7819"),
            File(
                f"{_THORSTEN}.json", 4_819, "974adee790533adb273a1ac88f49027d2a1b8f0f2cf4905954a4791e79264e85"
            ),
        ),
    ),
    Model(
        "piper",
        "en",
        "Piper LJSpeech, speaks English",
        "public-domain recordings",
        "rhasspy/piper-voices",
        _PIPER_REVISION,
        (
            File(
                "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
                63_531_379,
                "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
            ),
            File(
                "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
                4_972,
                "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
            ),
        ),
    ),
)

MODELS = {model.name: model for model in _ALL}
ENGINES = ("vosk", "whisper")


def known_versions() -> list[Model]:
    """Lists every model, and then the earlier version of each that has one."""
    earlier = (replace(model, files=model.earlier_files) for model in MODELS.values() if model.earlier_files)
    return [*MODELS.values(), *earlier]


def model_for(kind: str, language: str) -> Model | None:
    return MODELS.get(f"{kind}-{language}") or MODELS.get(kind)

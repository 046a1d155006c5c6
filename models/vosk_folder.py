"""What makes a folder a usable Vosk model. Run as a module, it prints the catalogue name of one."""

import subprocess
import sys
from pathlib import Path

from models.catalogue import MODELS
from models.errors import ModelError

ACOUSTICS = "am/final.mdl"
# Without these two, libvosk ignores a grammar and says so only in its log.
GRAMMAR_FILES = ("graph/HCLr.fst", "graph/Gr.fst")


def is_whole(folder: Path) -> bool:
    return all(
        (folder / name).is_file() and (folder / name).stat().st_size for name in (ACOUSTICS, *GRAMMAR_FILES)
    )


def loadable(folder: Path, platform: str = sys.platform) -> str:
    """Returns the path as text, or raises ModelError if libvosk could not open it."""
    if platform == "win32" and not str(folder).isascii():
        raise ModelError(
            f"Vosk cannot open {folder}: on Windows its path may hold plain English letters only. "
            "Set SPIELKISTE_MODELS to a folder such as C:\\spielkiste-models."
        )
    return str(folder)


def identify(folder: Path) -> str | None:
    """Returns the model's catalogue name. It loads in another process: a damaged one can crash libvosk."""
    command = [sys.executable, "-P", "-m", __name__, loadable(folder)]
    name = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL).stdout.decode().strip()
    return name if name in MODELS else None


def _print_name(folder: str) -> None:
    import vosk

    loaded = vosk.Model(folder)
    vosk.KaldiRecognizer(loaded, 16000, '["[unk]"]').AcceptWaveform(bytes(16000))
    known = {
        name: sum(loaded.vosk_model_find_word(word) >= 0 for word in model.marker_words)
        / len(model.marker_words)
        for name, model in MODELS.items()
        if model.marker_words
    }
    name = max(known, key=known.__getitem__)
    print(name if known[name] > 0.5 else "")


if __name__ == "__main__":
    _print_name(sys.argv[1])

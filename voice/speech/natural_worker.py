"""The worker that renders with Piper."""

import io
import json
import os
import wave
from pathlib import Path
from typing import Any

from voice.speech.serve import Answer, Message, serve
from voice.system.memory import give_memory_back


class NaturalEngine:
    def __init__(self) -> None:
        self._model = ""
        self._voice: Any = None

    def __call__(self, request: Message) -> Answer:
        from piper import SynthesisConfig

        if request["model"] != self._model:
            self._voice, self._model = _load(request["model"]), request["model"]
        if "text" not in request:
            return {}, b""
        sound = io.BytesIO()
        manner = SynthesisConfig(length_scale=request["length"])
        with wave.open(sound, "wb") as file:
            self._voice.synthesize_wav(request["text"], file, manner)
        return {}, sound.getvalue()


def _load(model: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other cores listen and play
    options.enable_cpu_mem_arena = False  # the arena would keep the memory of the longest sentence
    os.chdir(ESPEAK_DATA_DIR)  # Piper's own eSpeak cannot take a long data path either
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8"))),
        espeak_data_dir=Path("."),
    )


if __name__ == "__main__":
    give_memory_back()
    serve(NaturalEngine)

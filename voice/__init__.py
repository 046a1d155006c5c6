"""The host: a dialogue without I/O, and the ears, voice, saves and commands around it."""

import gc
import os

gc.set_threshold(100_000)  # the imports make many objects that stay, and each collection walks them

# Once imported, ONNX Runtime stores a device id and reports to its maker. Its API cannot stop all of that.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

"""The inside of a speech worker: reads requests from a pipe, and answers each.

A request is one JSON line. An answer is one JSON line, followed by `size` bytes of a sound file.
"""

import json
import os
import queue
import signal
import threading
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]
Answer = tuple[Message, bytes]
Engine = Callable[[Message], Answer]


def serve(start: Callable[[], Engine]) -> None:
    """Answers requests until the pipe closes. `start` makes the engine, at the first request."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the host may still have a goodbye to say
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # engines print, and that must not get between the answers
    requests: queue.SimpleQueue[Message] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(os.dup(0), requests), daemon=True).start()
    # On Windows a pending read of standard input blocks the loading of some libraries.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    engine = None
    while True:
        request = requests.get()
        try:
            engine = engine or start()
            header, sound = engine(request)
        except Exception as error:
            header, sound = {"error": f"{type(error).__name__}: {error}"}, b""
        answers.write(json.dumps({**header, "size": len(sound)}).encode() + b"\n" + sound)
        answers.flush()


def _read(pipe: int, requests: queue.SimpleQueue[Message]) -> None:
    """Queues the requests, in a thread, so that the worker ends with its host even while the engine hangs."""
    try:
        for line in os.fdopen(pipe, "rb"):
            requests.put(json.loads(line))
    finally:
        os._exit(0)

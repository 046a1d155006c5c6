import hashlib
import io
import threading
import zipfile
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models import download
from models.catalogue import MODELS, File
from tests.support import ROOT


@pytest.fixture(scope="session")
def tiny_zip():
    """The tiny German model, packed as Vosk's makers pack theirs."""
    packed, source = io.BytesIO(), ROOT / "tests" / "vosk-test-model" / "de"
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(source.rglob("*")):
            archive.write(path, f"vosk-model-small-de/{path.relative_to(source)}")
    return packed.getvalue()


class Hub(BaseHTTPRequestHandler):
    """Serves `server.at[revision]`, else `server.files`. Each request takes the next of `server.faults`."""

    def do_GET(self):
        hub = self.server
        hub.paths.append(self.path)
        hub.ranges.append(self.headers["Range"])
        fault = hub.faults.pop(0) if hub.faults else ""
        hub.revisions.append(revision := self.path.partition("/resolve/")[2].partition("/")[0])
        body = hub.at.get(revision, hub.files).get(self.path.rpartition("/")[2])
        if body is None or fault[:3].isdecimal():
            status, _, wait = fault.partition(" wait ")
            self.send_response(404 if body is None else int(status))
            if wait:
                self.send_header("Retry-After", wait)
            self.end_headers()
            return
        start = 0 if fault == "no ranges" else int((self.headers["Range"] or "bytes=0-")[6:-1])
        body = {"garble": bytes(len(body)), "login": b"<html>", "swell": body * 3}.get(fault, body)[start:]
        self.send_response(206 if start else 200)
        if hub.tells_length:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if fault == "break" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tiny_zip):
    """A hub on loopback, and a catalogue that pins the tiny model as Vosk's German one."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.files, server.faults, server.ranges, server.paths = {"tiny.zip": tiny_zip}, [], [], []
    server.waits, server.revisions, server.at, server.tells_length = [], [], {}, True
    monkeypatch.setattr(download, "sleep", server.waits.append)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setenv("HF_ENDPOINT", address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    pinned = File("de/tiny.zip", len(tiny_zip), hashlib.sha256(tiny_zip).hexdigest())
    monkeypatch.setitem(MODELS, "vosk-de", replace(MODELS["vosk-de"], files=(pinned,)))
    yield server
    server.shutdown()
    server.server_close()

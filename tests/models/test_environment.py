"""Downloads heed the hub's usual variables, and the system's proxy."""

import pytest

from models import background, failures, store
from models.catalogue import MODELS
from models.errors import Cause, ModelError


@pytest.mark.parametrize("value", ["1", "true", "ON"])
def test_offline_no_request_is_made(hub, monkeypatch, value):
    monkeypatch.setenv("HF_HUB_OFFLINE", value)
    with pytest.raises(ModelError, match="no connection"):
        store.fetch("vosk-de")
    assert hub.ranges == [] and not background.is_allowed()
    assert failures.last(MODELS["vosk-de"]).cause is Cause.OFFLINE


@pytest.mark.parametrize("value", ["", "0", "false"])
def test_offline_can_be_switched_off(hub, monkeypatch, value):
    monkeypatch.setenv("HF_HUB_OFFLINE", value)
    assert background.is_allowed() and store.fetch("vosk-de").is_dir()


def test_a_mirror_may_lie_below_a_path(hub, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}/mirror/")
    store.fetch("vosk-de")
    assert hub.paths == [f"/mirror/rhasspy/vosk-models/resolve/{MODELS['vosk-de'].revision}/de/tiny.zip"]


def test_a_proxy_is_used(hub, monkeypatch):
    """The stand-in is its own proxy. Only a proxy is asked for a whole address."""
    address = f"http://127.0.0.1:{hub.server_port}"
    monkeypatch.delenv("no_proxy")
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.setenv("http_proxy", address)
    store.fetch("vosk-de")
    assert hub.paths[0].startswith(f"{address}/rhasspy/")

"""What the host tells only once, however often it is started."""

from contextlib import suppress

from voice.system import folders


def is_news(name: str) -> bool:
    """True the first time, and whenever that cannot be noted. An empty file fits on a full disk."""
    with suppress(OSError):
        folders.home().mkdir(parents=True, exist_ok=True)
        try:
            (folders.home() / f".told-{name}").touch(exist_ok=False)
        except FileExistsError:
            return False
    return True

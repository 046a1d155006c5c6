"""A pytest plugin: in which order the tests run, which run alone, and what happens at the time limit."""

import signal
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from filelock import ReadWriteLock


def pytest_collection_modifyitems(items):
    """Files with slow tests come first, so that the quick ones even out the workers at the end.

    Files with real-time tests come last, where they hold up the fewest others.
    """
    slow, realtime = (
        {item.path for item in items if item.get_closest_marker(name)} for name in ("slow", "realtime")
    )
    items.sort(key=lambda item: (item.path in realtime, item.path not in slow))


@pytest.hookimpl(wrapper=True, tryfirst=True)  # outside pytest-timeout's wrapper: the wait does not count
def pytest_runtest_protocol(item):
    """Under xdist, a real-time test has the machine to itself."""
    if not hasattr(item.config, "workerinput"):
        return (yield)
    machine = ReadWriteLock(Path(item.config.option.basetemp).parent / "machine.lock")
    with machine.write_lock() if item.get_closest_marker("realtime") else machine.read_lock():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_timeout_set_timer(settings):
    """At the time limit the test's processes are killed too, or its clean-up would wait for them."""
    started = yield
    if settings.method == "signal":
        fail = signal.getsignal(signal.SIGALRM)

        def expire(number, frame):
            try:
                fail(number, frame)  # returns only under a debugger
            except pytest.fail.Exception:
                _kill_descendants()
                signal.setitimer(signal.ITIMER_REAL, settings.timeout)  # Hypothesis tries a failure again
                raise

        signal.signal(signal.SIGALRM, expire)
    return started


def _kill_descendants():
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            process.kill()

"""Keeps a process from holding on to the memory of its longest sentence."""

import ctypes
import platform

_MMAP_THRESHOLD, _LARGE = -3, 1 << 17  # the number of glibc's option, and bytes


def give_memory_back() -> None:
    """From now on, a large block goes back to the system when it is freed. Only glibc would keep it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, _LARGE)

"""Keeps large frames from piling up in the heap."""

import ctypes
import os
import platform

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 1_000_000


def give_back_large_blocks() -> None:
    """In this process and those that it starts. Once glibc has seen a large block freed, it hoards all later ones."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        os.environ["MALLOC_MMAP_THRESHOLD_"] = str(_LARGE_BYTES)

"""glibc keeps what frames and readings have used, in a heap for each thread. Without glibc these do nothing."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 4_000_000  # Smaller blocks are reused, since fresh pages would slow the reader.

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_heap_small() -> None:
    """Call it before any thread starts. They then share one heap, and a large block goes back once it is freed."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)
        _glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        _glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)


def give_back_free_pages() -> None:
    if _glibc:
        _glibc.malloc_trim(0)

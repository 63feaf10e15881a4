"""Calling the table from a driver's thread."""

import logging
from collections.abc import Callable
from typing import TypeVarTuple

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")


def call_safely(listener: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
    """One exception would end the driver's thread, and with it the camera or every key."""
    try:
        listener(*arguments)
    except Exception:
        log.exception("A listener to a camera or a key failed")

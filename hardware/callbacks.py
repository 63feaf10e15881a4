"""Calling the table from a driver's thread."""

import logging
import traceback
from collections.abc import Callable
from typing import TypeVarTuple

log = logging.getLogger(__name__)
_logged: set[object] = set()

Arguments = TypeVarTuple("Arguments")


def call_safely(listener: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
    """One exception would end the driver's thread, and with it the camera or every key."""
    try:
        listener(*arguments)
    except Exception as error:
        # A fault that recurs at every frame would wear out an SD card, so each is logged once.
        place = tuple((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__))
        if (type(error), place) not in _logged:
            _logged.add((type(error), place))
            log.exception("A listener to a camera or a key failed. The same fault will not be logged again")

"""Keeps a fault that goes on from filling the log, which on a Pi wears out the card."""

import logging

QUIET_S = 3600


class Repeats(logging.Filter):
    """Lets each line through once an hour."""

    def __init__(self) -> None:
        super().__init__()
        self._hour, self._said = 0, set[tuple[str, object]]()

    def filter(self, record: logging.LogRecord) -> bool:
        if (hour := int(record.created // QUIET_S)) != self._hour:
            self._hour, self._said = hour, set()
        line = record.getMessage(), record.exc_info and repr(record.exc_info[1])
        is_new = line not in self._said
        self._said.add(line)
        return is_new

"""The kinds of wrong. Each message is in the table's words, ready to be shown."""

from companion.language import _


class RefusedError(Exception):
    """Something was refused, and nothing has changed."""

    kind = "refused"
    status = 400


class MalformedError(RefusedError):
    """Not an action, a record or a setting at all."""

    kind = "malformed"

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line  # within a file, where that is known


class TooMuchError(MalformedError):
    """Past a limit on size."""

    status = 413


class NotAllowedError(RefusedError):
    """Not from this device."""

    kind = "not_allowed"
    status = 403


class StaleError(RefusedError):
    """Meant for a turn or a deal that has passed."""

    kind = "stale"
    status = 409


class IllegalError(RefusedError):
    """Against the rules."""

    kind = "illegal"
    status = 422


class FullError(RefusedError):
    """Too many are asking at once."""

    kind = "full"
    status = 503


class DiskError(RefusedError):
    """The data cannot be opened or saved."""

    kind = "disk_full"
    status = 507


def require(condition: object, sentence: str, /, **values: object) -> None:
    """Refuses a move as illegal unless the condition holds. Only then is the sentence looked up and filled in."""
    if not condition:
        raise IllegalError(_(sentence, **values))

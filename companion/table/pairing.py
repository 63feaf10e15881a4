"""The one-time codes and links that pair a device."""

import secrets
from collections import deque
from collections.abc import Callable
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Role
from companion.errors import IllegalError, NotAllowedError, require
from companion.language import _
from companion.table.room import Room

CODE_DIGITS = 6
CODE_LIFE_S = 300
LINK_LIFE_S = 600
MOST_CODES = 40
MOST_WRONG = 5  # in a minute
MOST_PAIRED = 50


class _Applicant(Struct, frozen=True):
    device: str
    label: str | None
    until: float


class Codes:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: dict[str, _Applicant] = {}
        self._links: dict[str, tuple[Role, float]] = {}
        self._wrong: deque[float] = deque(maxlen=MOST_WRONG)

    def issue(self, device: str, label: str | None) -> str:
        """The same code again, while it lasts. Its digits are those of the keypad."""
        now = self._clock()
        self._waiting = {code: each for code, each in list(self._waiting.items())[-MOST_CODES:] if each.until > now}
        for code, applicant in self._waiting.items():
            if applicant.device == device:
                return code
        while (code := "".join(secrets.choice("123456") for _digit in range(CODE_DIGITS))) in self._waiting:
            pass
        self._waiting[code] = _Applicant(device, label, now + CODE_LIFE_S)
        return code

    def pair(self, room: Room, code: str) -> Room:
        now = self._clock()
        if len(self._wrong) == MOST_WRONG and now - self._wrong[0] < 60:
            raise NotAllowedError(_("Too many wrong codes: wait a minute"))
        found = self._waiting.pop(code.replace(" ", ""), None)
        if found is None or found.until <= now:
            self._wrong.append(now)
            raise IllegalError(_("No screen is showing that code"))
        return _with_device(room, "screen", found.device, found.label)

    def invite(self, role: Role) -> str:
        """A link, without its host. The token follows a #, so that a link's preview neither sends nor spends it."""
        token = secrets.token_urlsafe(16)
        self._links = dict(list(self._links.items())[-MOST_CODES:]) | {token: (role, self._clock() + LINK_LIFE_S)}
        return f"/camera#{token}" if role == "camera" else f"/#{token}"

    def redeem(self, room: Room, token: str, device: str, label: str | None) -> Room:
        role, until = self._links.pop(token, ("screen", float("-inf")))
        require(self._clock() < until, "That link has been used, or is too old: ask the table for a new one")
        return _with_device(room, role, device, label)


def _with_device(room: Room, role: Role, device: str, label: str | None) -> Room:
    """Two iPads get two labels."""
    label = label or _("A screen")
    taken = [each for key, each in (*room.paired.items(), *room.photo_phones.items()) if key != device]
    require(len(taken) < MOST_PAIRED, "Too many screens are paired: unpair one first")
    label = next(each for number in count(1) if (each := f"{label} {number}" if number > 1 else label) not in taken)
    if role == "screen":
        return replace(_without(room, device), paired={**room.paired, device: label})
    return room if device in room.paired else replace(room, photo_phones={**room.photo_phones, device: label})


def unpair(room: Room, device: str) -> Room:
    require(device in room.paired or device in room.photo_phones, "That screen is not paired")
    return _without(room, device)


def _without(room: Room, device: str) -> Room:
    paired, phones = ({key: each[key] for key in each if key != device} for each in (room.paired, room.photo_phones))
    return replace(room, paired=paired, photo_phones=phones)

"""Who is asking, what they may do, and the one-time codes that pair a screen."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.actions import Action, ForSeat
from companion.errors import IllegalError, NotAllowedError, require
from companion.language import N_, _
from companion.table.state import Committed, Room

CODE_DIGITS = 6
CODE_LIFE_S = 300
MOST_CODES = 40
MOST_WRONG = 5  # in a minute
MOST_PAIRED = 50
ONLY_WATCHING = N_("This screen may only watch: pair it to control the table")


@dataclass(frozen=True)
class Device:
    id: str = ""  # a hash of its cookie
    trusted: bool = False  # the keypad, or a browser on the table's own machine

    def is_paired(self, state: Committed) -> bool:
        return self.trusted or self.id in state.room.paired

    def seat(self, state: Committed) -> int | None:
        seats = (seat for seat, player in enumerate(state.players) if player.cup == "phone")
        return next((seat for seat in seats if state.room.phones.get(state.players[seat].name) == self.id), None)

    def require_allowed(self, state: Committed, action: Action) -> None:
        sender, seat = action.sender, self.seat(state)
        if sender == "anyone" or (sender != "phone" and self.is_paired(state)):
            return
        for_another = isinstance(action, ForSeat) and action.seat != seat
        if sender == "phone" and for_another:
            raise NotAllowedError(_("Only that seat's own phone can do that"))
        if sender == "paired" or seat is None:
            raise NotAllowedError(_(ONLY_WATCHING))
        if for_another:
            raise NotAllowedError(_("A phone acts only for its own seat"))


KEYPAD = Device(trusted=True)


@dataclass(frozen=True)
class _Applicant:
    device: str
    label: str
    until: float


class Codes:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: dict[str, _Applicant] = {}
        self._wrong: deque[float] = deque(maxlen=MOST_WRONG)

    def issue(self, device: str, label: str) -> str:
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
        require(len(room.paired) < MOST_PAIRED, _("Too many screens are paired: unpair one first"))
        return replace(room, paired={**room.paired, found.device: found.label})


def unpair(room: Room, device: str) -> Room:
    require(device in room.paired, _("That screen is not paired"))
    return replace(room, paired={key: label for key, label in room.paired.items() if key != device})

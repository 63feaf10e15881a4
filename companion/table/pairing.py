"""Who is asking, and the one-time codes that pair a screen."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from companion.errors import IllegalError, NotAllowedError
from companion.table.ledger import Facts

CODE_DIGITS = 6
CODE_LIFE_S = 300
MOST_CODES = 40
MOST_WRONG = 5  # in a minute
ONLY_WATCHING = "This screen may only watch: pair it to control the table"


@dataclass(frozen=True)
class Device:
    id: str = ""  # a hash of its cookie
    trusted: bool = False  # the keypad, or a browser on the table's own machine

    def is_paired(self, facts: Facts) -> bool:
        return self.trusted or self.id in facts.room.paired

    def seat(self, facts: Facts) -> int | None:
        phones = facts.room.phones
        seats = (seat for seat, player in enumerate(facts.players) if player.cup == "phone")
        return next((seat for seat in seats if phones.get(facts.players[seat].name) == self.id), None)


KEYPAD = Device(trusted=True)


@dataclass(frozen=True)
class Applicant:
    device: str
    label: str
    until: float


class Codes:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: dict[str, Applicant] = {}
        self._wrong: deque[float] = deque(maxlen=MOST_WRONG)

    def issue(self, device: str, label: str) -> str:
        """The same code again, while it lasts. Its digits are those of the keypad."""
        now = self._clock()
        self._waiting = {code: each for code, each in list(self._waiting.items())[-MOST_CODES:] if each.until > now}
        for code, applicant in self._waiting.items():
            if applicant.device == device:
                return code
        while (code := "".join(secrets.choice("123456") for _ in range(CODE_DIGITS))) in self._waiting:
            pass
        self._waiting[code] = Applicant(device, label, now + CODE_LIFE_S)
        return code

    def applicant(self, code: str) -> Applicant:
        now = self._clock()
        if len(self._wrong) == MOST_WRONG and now - self._wrong[0] < 60:
            raise NotAllowedError("Too many wrong codes: wait a minute")
        found = self._waiting.get(code)
        if found is None or found.until <= now:
            self._wrong.append(now)
            raise IllegalError("No screen is showing that code")
        return found

    def use(self, code: str) -> None:
        del self._waiting[code]

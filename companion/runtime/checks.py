"""The result of one check, by the doctor or in calibration."""

from dataclasses import dataclass
from typing import TypedDict


class CheckJson(TypedDict):
    check: str
    ok: bool
    advice: str


@dataclass(frozen=True)
class Check:
    """`found` says what was seen. A check has failed if it has a `cure`."""

    check: str
    found: str
    cure: str = ""

    @property
    def ok(self) -> bool:
        return not self.cure

    def as_json(self) -> CheckJson:
        return {"check": self.check, "ok": self.ok, "advice": f"{self.found} {self.cure}".strip()}

    def __str__(self) -> str:
        line = f"{'ok' if self.ok else 'FAIL':5}{self.check:13}{self.found}"
        return line if self.ok else f"{line}\n{'':18}{self.cure}"

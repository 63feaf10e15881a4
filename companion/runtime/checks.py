"""The result of one check, by the doctor or in calibration."""

from dataclasses import dataclass
from typing import TypedDict

from companion.language import N_, _

_TITLES = {
    "packages": N_("Software"),
    "numpy": "numpy",
    "keys": N_("Wired keypad"),
    "number pad": N_("Number pad"),
    "camera": N_("Camera"),
    "calibration": N_("Calibration"),
    "focus": N_("Focus"),
    "light": N_("Lighting"),
    "disk": N_("Disk"),
    "power": N_("Power supply"),
    "network": N_("Network"),
    "exposure": N_("Exposure"),
    "die size": N_("Size of the dice"),
    "glare": N_("Glare"),
    "test roll": N_("Test roll"),
}


class CheckJson(TypedDict):
    check: str
    ok: bool
    advice: str


class ShownCheck(CheckJson):
    title: str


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

    def as_shown(self) -> ShownCheck:
        """For a page. `check` stays in English, and ends in the camera's number if that is not the first."""
        name = self.check.rstrip(" 0123456789")
        title, number = _(_TITLES.get(name, name)), self.check.removeprefix(name).strip()
        title = _("{check}, camera {number}", check=title, number=number) if number else title
        return {**self.as_json(), "title": title}

    def __str__(self) -> str:
        line = f"{'ok' if self.ok else 'FAIL':5}{self.check:13}{self.found}"
        return line if self.ok else f"{line}\n{'':18}{self.cure}"

"""The result of one check, by the doctor or in calibration, and the cures that a page gives."""

from dataclasses import dataclass

from companion.language import N_, _
from companion.validation import Json
from hardware.cameras.driver import Cause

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
# Each of these says both what is wrong and what to do.
PLAIN_FAULTS: dict[Cause, str] = {
    "forbidden": N_("The Mac must allow the camera. Say yes when it asks, or see Privacy & Security in its settings."),
    "password": N_("The camera refuses the password. Put it right under “This table”, and save."),
    "web_page": N_("The camera's address is a web page. Its stream is often at /video or /video/mjpeg."),
    "no_phone": N_("No phone is sending pictures yet. Choose “Use a phone as the camera”, and scan the code."),
    "phone_hidden": N_("The camera phone is locked, or shows another page. Bring its camera page back."),
    "phone_refused": N_("The phone's browser may not use its camera. Allow that on the phone."),
    "phone_busy": N_("The phone's camera is not running. End any call, and close any app that uses it."),
    "phone_lost": N_("The camera phone has stopped sending pictures. Check its Wi-Fi and its battery."),
}
# The drivers' own words are in English, and go to the log.
CAMERA_CURES = PLAIN_FAULTS | {
    "starting": N_("Give it half a minute to start, and try again."),
    "absent": N_("Plug in a webcam, or switch the Pi off and check both ends of the camera's ribbon."),
    "busy": N_("Close any other program that is using it, or unplug it and plug it in again."),
    "unreachable": N_("Check that the camera is on and on this network, and check its address and password."),
    "stalled": N_("Check its cable or its network. Switch the Pi off before you touch a ribbon."),
    "unreadable": N_("What it sends is no picture. If it is a stream, choose Motion JPEG on the camera."),
    "software": N_("Its software is missing or broken. Run the installer again."),
}
PIN_CURES = {
    "settings": N_("Take gpio_chip out of the settings, and the table finds the pins by itself."),
    "software": N_("Run the installer again. If that does not help, run sudo apt full-upgrade."),
    "absent": N_("If the keys are not on a Raspberry Pi's header, name their chip in the settings, as gpio_chip."),
    "forbidden": N_("The table's user must be in the gpio group. The installer sees to that: run it again."),
    "busy": N_("Stop any other table, and turn off SPI, 1-Wire and I2S with sudo raspi-config."),
}


@dataclass(frozen=True)
class Check:
    """`found` says what was seen. A check has failed if it has a `cure`."""

    check: str
    found: str
    cure: str = ""
    camera: int = 0

    @property
    def ok(self) -> bool:
        return not self.cure

    @property
    def _name(self) -> str:
        """It stays in English, and ends in the camera's number if that is not the first."""
        return f"{self.check} {self.camera + 1}" if self.camera else self.check

    def as_json(self) -> Json:
        return {"check": self._name, "ok": self.ok, "advice": f"{self.found} {self.cure}".strip()}

    def as_shown(self) -> Json:
        """For a page."""
        title = _(_TITLES.get(self.check, self.check))
        title = _("{check}, camera {number}", check=title, number=self.camera + 1) if self.camera else title
        return {**self.as_json(), "title": title}

    def __str__(self) -> str:
        line = f"{'ok' if self.ok else 'FAIL':5}{self._name:13}{self.found}"
        return line if self.ok else f"{line}\n{'':18}{self.cure}"

"""Every check in order. Whatever goes wrong in one, the others still run."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from companion.language import _
from companion.runtime.checks import Check
from companion.runtime.doctor.machine import check_disk, check_network, check_power
from companion.runtime.doctor.number_pad import check_number_pad
from companion.runtime.doctor.software import check_software
from companion.settings import Settings
from hardware.pins import PinError, PinMap, open_pins
from hardware.system import pi_model

CAMERA_CHECKS = ("camera", "calibration", "focus", "light")


def examine(
    folder: Path,
    settings: Settings,
    pins: PinMap,
    addresses: Callable[[], list[str]],
    ask: Callable[[str], None] | None,
) -> Iterator[Check]:
    """With `ask`, which shows the builder a line, each key is tried too."""
    yield from software_checks(settings)
    with ExitStack() as devices:
        lights: list[Callable[[bool], None]] = []
        yield from guarded(("keys",), lambda: _keys(settings, pins, ask, devices, lights))
        yield from guarded(("number pad",), lambda: check_number_pad(settings.number_pad))
        yield from guarded(CAMERA_CHECKS, lambda: _cameras(folder, settings, next(iter(lights), None)))
    yield from machine_checks(folder, settings, addresses)


def software_checks(settings: Settings) -> Iterator[Check]:
    on_pi = pi_model() is not None
    module = any(source.startswith("pi") for source in settings.cameras) or (on_pi and not settings.cameras)
    wants_module = module and settings.build != "none"
    yield from guarded(("packages", "numpy"), lambda: check_software(on_pi, wants_module, settings.patience))


def machine_checks(folder: Path, settings: Settings, addresses: Callable[[], list[str]]) -> Iterator[Check]:
    yield from guarded(("disk",), lambda: [check_disk(folder)])
    yield from guarded(("power",), lambda: [check_power(pi_model() is not None)])
    yield from guarded(("network",), lambda: [check_network(addresses(), settings.port, settings.listen)])


def guarded(names: Sequence[str], checks: Callable[[], Iterable[Check]]) -> Iterator[Check]:
    left = list(names)
    try:
        for check in checks():
            left = [name for name in left if name != check.check]
            yield check
    except Exception as error:
        for name in left or names[:1]:
            yield Check(name, _("Cannot run: {cause}.", cause=repr(error)), _("Put the checks above right first."))


def _keys(
    settings: Settings,
    pins: PinMap,
    ask: Callable[[str], None] | None,
    devices: ExitStack,
    lights: list[Callable[[bool], None]],
) -> Iterator[Check]:
    from companion.runtime.doctor.keys import check_keys, show_signals
    from hardware.signals import Signals

    try:
        factory = devices.enter_context(closing(open_pins(settings.gpio_chip)))
        signals = devices.enter_context(closing(Signals(pins, factory)))
        lights += [signals.light] * (pins.light is not None)
        yield from check_keys(pins, factory, pins.keys_in_use(settings.seat_buttons), ask)
    except PinError as error:
        yield Check("keys", f"Cannot run: {error}.", "Without keys, the touch screen does everything.")
        return
    if ask:
        show_signals(signals, ask)


def _cameras(folder: Path, settings: Settings, light: Callable[[bool], None] | None) -> Iterator[Check]:
    if settings.build == "none":
        yield from (Check(name, _("This table has no camera, and needs none.")) for name in CAMERA_CHECKS)
        return
    from companion.runtime.doctor.camera import CALIBRATE, check_camera
    from companion.store.calibration import load_calibration
    from hardware.cameras.driver import CameraError
    from hardware.cameras.sources import PHONE, find_cameras, public_name
    from vision.calibration import Calibration, CalibrationError

    path, calibration, damage = folder / "calibration.json", Calibration(), None
    overhead = settings.build == "overhead"  # It has neither a calibration nor a light.
    light = None if overhead else light
    try:
        calibration = load_calibration(path) if path.exists() and not overhead else calibration
    except CalibrationError as error:
        damage = Check("calibration", f"{error}.", CALIBRATE)
    attached = settings.cameras or find_cameras(settings.patience)
    sources = settings.cameras or attached[:1]
    if len(attached) > len(sources):
        yield Check("cameras", f"The first of these is used, unless cameras is set: {', '.join(attached)}")
    if not sources:
        cure = 'Plug in a webcam, or switch the Pi off and check its ribbon. On macOS, set cameras = "usb:0".'
        yield from no_camera("None is attached.", cure)
    for number, source in enumerate(sources):
        if source == PHONE:
            yield Check(
                "camera", "It is a phone, which only the checks on the table's own page can see.", camera=number
            )
            continue
        try:
            checks = list(check_camera(source, number, settings.build, calibration, light, settings.patience))
        except (CameraError, ValueError) as error:
            checks = no_camera(f"{public_name(source)} sends no picture.", str(error))
        for check in checks:
            yield replace(damage if damage and check.check == damage.check else check, camera=number)


def no_camera(found: str, cure: str) -> list[Check]:
    blind, first = _("Cannot run without a picture."), _("Put the camera right first.")
    return [Check("camera", found, cure), *(Check(name, blind, first) for name in CAMERA_CHECKS[1:])]

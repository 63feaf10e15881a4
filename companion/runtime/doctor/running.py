"""The doctor's checks on a table that is running, and so already has its cameras and pins. No game may be on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.language import _
from companion.network import addresses
from companion.runtime.cameras import Cameras
from companion.runtime.checks import CAMERA_CURES, PIN_CURES, Check
from companion.runtime.doctor import examination
from companion.runtime.doctor.camera import check_feed
from companion.runtime.doctor.examination import CAMERA_CHECKS, guarded, no_camera
from companion.runtime.doctor.number_pad import check_number_pad
from companion.runtime.keypads import Keypads
from companion.runtime.panel import stuck_down
from hardware.cameras.driver import CameraError
from hardware.system import pi_model


def examine_running(folder: Path, cameras: Cameras, keypads: Keypads) -> Iterator[Check]:
    """What only a Pi has is left out on any other machine, where it would be no fault."""
    settings = cameras.settings
    if keypads.panel or pi_model():
        yield from guarded(("keys",), lambda: [_keys(keypads)])
    yield from guarded(("number pad",), lambda: check_number_pad(settings.number_pad))
    if not cameras.feeds and settings.build != "none":
        yield Check("camera", _("No camera is set."), _("Choose one on this page, or choose to play without one."))
    for number in range(len(cameras.feeds)):
        for check in guarded(CAMERA_CHECKS, partial(_camera, cameras, number, keypads)):
            yield replace(check, camera=number)
    machine = examination.machine_checks(folder, settings, addresses)
    yield from (check for check in machine if check.check != "power" or pi_model())
    yield from examination.software_checks(settings)


def _keys(keypads: Keypads) -> Check:
    if keypads.panel is None:
        return Check("keys", _("The table cannot use the pins."), _(PIN_CURES[keypads.pin_fault]))
    if keys := keypads.panel.keys.down():
        cure = _("See that its two wires do not touch, and are on legs that a press joins.")
        return Check("keys", stuck_down(keys), cure)
    return Check("keys", _("The table has the pins, and no key is stuck."))


def _camera(cameras: Cameras, number: int, keypads: Keypads) -> list[Check]:
    build, panel = cameras.settings.build, keypads.panel
    light = panel.signals.light if panel and keypads.pins.light is not None and build != "overhead" else None
    feed, source = cameras.feeds[number], cameras.sources[number]
    try:
        return list(check_feed(feed, source, number, build, cameras.calibration, light))
    except CameraError as error:
        return no_camera(_("The camera sends no picture."), _(CAMERA_CURES[error.fault.cause]))
    finally:
        if light:
            light(True)

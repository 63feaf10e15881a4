"""Calibration in a terminal, with no table running."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import click

from companion.runtime.calibration.calibrator import Calibrator
from companion.runtime.calibration.terminal import converse, parse_faces
from companion.runtime.cameras import Cameras
from companion.runtime.loop import Loop
from companion.settings import Settings
from companion.store.files import FolderLock
from hardware.cameras.driver import CameraError
from hardware.cameras.feed import CameraFeed
from hardware.pins import PinError, PinMap, open_pins
from hardware.signals import Signals
from vision.calibration import CalibrationError, Window
from vision.frames import Circle


def calibrate_here(
    folder: Path,
    settings: Settings,
    pins: PinMap,
    windows: Sequence[tuple[int, Circle]],
    roll: str | None,
    preview: Path | None,
) -> bool:
    """Whether a calibration was saved."""
    if settings.build == "overhead":
        raise click.ClickException("an overhead camera needs no calibration: aim it with the preview at set-up")
    faces, cameras = None if roll is None else parse_faces(roll), Cameras(settings, folder)
    if not cameras.sources:
        cause = 'the settings say build = "none"' if settings.build == "none" else "none was found; try doctor"
        raise click.ClickException(f"there is no camera to calibrate: {cause}")
    if (folder / "table.db").exists():
        # A table that has only been stopped still has hidden hands under its cups.
        with closing(Loop(folder, settings=settings)) as table:
            if table.state.playing:
                raise click.ClickException("a game is on: finish it, or end it from the table's menu")
    with ExitStack() as parts:
        parts.enter_context(closing(FolderLock(folder)))
        try:
            parts.enter_context(closing(Signals(pins, open_pins(settings.gpio_chip)))).light(True)
        except PinError:
            click.echo("The pins are out of reach, so switch the light on yourself.")
        feeds = [
            CameraFeed(source, controls={"build": settings.build}, patience=settings.patience)
            for source in cameras.sources
        ]
        for feed in feeds:
            parts.enter_context(closing(feed)).start()
        calibrator = Calibrator(feeds, settings.build, settings.view)
        try:
            return converse(calibrator, [Window(*each) for each in windows], faces, preview, cameras.path)
        except (CalibrationError, CameraError) as error:
            raise click.ClickException(str(error)) from None

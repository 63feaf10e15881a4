"""Calibration as a conversation in a terminal, with no table running."""

import re
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import click
import cv2

from companion.runtime.calibration.calibrator import Calibrator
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
from vision.pictures.marking import to_jpeg

GOLD = (77, 201, 255)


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
    faces, cameras = None if roll is None else _parse_faces(roll), Cameras(settings, folder)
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
            return _converse(calibrator, [Window(*each) for each in windows], faces, preview, cameras.path)
        except (CalibrationError, CameraError) as error:
            raise click.ClickException(str(error)) from None


def _parse_faces(typed: str) -> list[int]:
    if not re.fullmatch(r"[\s,]*(?:[1-6][\s,]*){2,6}", typed):
        raise click.BadParameter(f"{typed[:30]!r} is not the faces of two to six dice, such as 1 3 3 4 6")
    return [int(face) for face in re.findall("[1-6]", typed)]


def _converse(
    calibrator: Calibrator, windows: Sequence[Window], roll: list[int] | None, preview: Path | None, path: Path
) -> bool:
    """Says whether it saved. With `roll` it asks nothing, since the cup is on its window already."""

    def pause(request: str) -> None:
        if roll is None:
            click.prompt(f"{request}, then press Enter", default="", show_default=False)

    calibrator.look(0)
    pause("Take every cup off")
    try:
        if windows:
            calibrator.place_windows(windows)
        else:
            calibrator.find_windows()
    finally:
        _draw(calibrator, preview)  # Most wanted when no window was found.
    for number, window in enumerate(calibrator.windows, 1):
        x, y, radius = window.circle or (0, 0, 0)
        click.echo(f"Window {number}: {x:.0f},{y:.0f},{radius:.0f} on camera {window.camera + 1}")
    pause("Put a cup of five dice on each window")
    click.echo("Trying focus and exposure. Keep the cups still...")
    calibrator.tune()
    _draw(calibrator, preview)
    click.echo("\n".join(map(str, calibrator.findings)))
    while True:
        faces = roll or click.prompt("Shake a cup, put it back, and type the faces on top", value_proc=_parse_faces)
        click.echo(str(finding := calibrator.check_roll(faces)))
        if finding.ok:
            break
        if roll or not click.confirm("Try again?", default=True):
            click.echo("Nothing has been saved.")
            return False
    pause("Take every cup off again")
    saved = calibrator.save(path)
    click.echo(f"Saved in {path}.")
    if not all(camera.landmarks for camera in saved.cameras):
        click.echo("A cup was still on, so a bumped camera will not be noticed.")
    return True


def _draw(calibrator: Calibrator, folder: Path | None) -> None:
    if folder is None:
        return
    folder.mkdir(parents=True, exist_ok=True)
    for camera in range(len(calibrator.feeds)):
        picture = calibrator.look(camera).copy()
        for x, y, radius in calibrator.circles(camera).values():
            cv2.circle(picture, (round(x), round(y)), round(radius), GOLD, 2, cv2.LINE_AA)
        (folder / f"camera-{camera + 1}.jpg").write_bytes(to_jpeg(picture, 90))

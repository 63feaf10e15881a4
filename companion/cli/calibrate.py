"""`liars-dice calibrate`: the browser's calibration, for a terminal."""

import math
import os
from contextlib import ExitStack, closing
from pathlib import Path

import click

from companion.cli import chosen, options
from companion.settings import Settings


def _window(typed: str) -> tuple[int, tuple[float, float, float]]:
    try:
        x, y, radius, *camera = map(float, typed.replace(",", " ").split())
        if camera in ([], [1], [2]) and all(map(math.isfinite, (x, y, radius))):
            return int(camera[0]) - 1 if camera else 0, (x, y, radius)
    except ValueError:
        pass
    raise click.BadParameter(f"{typed[:30]!r} is not X,Y,RADIUS in pixels, with ,2 after it for a second camera")


def _refuse_during_a_game(folder: Path, settings: Settings) -> None:
    """A table that has only been stopped still has hidden hands under its cups."""
    from companion.table.table import Table

    if (folder / "table.db").exists():
        with closing(Table(folder, settings=settings)) as table:
            if table.facts.playing:
                raise click.ClickException("a game is on: finish it, or end it from the table's menu")


@click.command()
@chosen.config
@options.data
@click.option(
    "--window",
    "windows",
    multiple=True,
    metavar="X,Y,RADIUS",
    callback=lambda _context, _option, typed: [*map(_window, typed)],
    help="Place a window yourself, in pixels. Repeat for each.",
)
@click.option(
    "--roll",
    metavar="FACES",
    help="Ask nothing: a cup is on a window already, with these faces on top.",
)
@click.option(
    "--preview",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep a picture from each camera here, with its windows drawn on.",
)
def calibrate(
    config: Path | None,
    data: Path | None,
    windows: list[tuple[int, tuple[float, float, float]]],
    roll: str | None,
    preview: Path | None,
) -> None:
    """Find the windows, fix focus and exposure, and check a test roll.

    Exits with 1, and saves nothing, if the roll is not read rightly.
    """
    from companion.runtime.calibration.calibrator import Calibrator
    from companion.runtime.calibration.terminal import converse, parse_faces
    from companion.runtime.cameras import Cameras
    from companion.store.files import lock
    from hardware.cameras import CameraFeed
    from hardware.cameras.driver import CameraError
    from hardware.pins import PinError, open_pins
    from hardware.signals import Signals
    from vision.calibration import CalibrationError, Window

    faces = None if roll is None else parse_faces(roll)
    folder, settings, pins = chosen.setup(config, data)
    cameras = Cameras(settings, folder)
    if not cameras.sources:
        cause = 'the settings say build = "none"' if settings.build == "none" else "none was found; try doctor"
        raise click.ClickException(f"there is no camera to calibrate: {cause}")
    _refuse_during_a_game(folder, settings)
    with ExitStack() as parts:
        parts.callback(os.close, lock(folder))
        try:
            parts.enter_context(closing(Signals(pins, open_pins(settings.gpio_chip)))).light(True)
        except PinError:
            click.echo("The pins are out of reach, so switch the light on yourself.")
        feeds = [CameraFeed(source, controls={"build": settings.build}) for source in cameras.sources]
        for feed in feeds:
            parts.enter_context(closing(feed)).start()
        calibrator = Calibrator(feeds, settings.build, settings.view)
        try:
            saved = converse(calibrator, [Window(*each) for each in windows], faces, preview, cameras.path)
        except (CalibrationError, CameraError) as error:
            raise click.ClickException(str(error)) from None
    if not saved:
        raise click.exceptions.Exit(1)

"""`liars-dice calibrate`: the browser's calibration, for a terminal."""

import math
from pathlib import Path

import click

from companion.cli import chosen, options


def _window(typed: str) -> tuple[int, tuple[float, float, float]]:
    try:
        x, y, radius, *camera = map(float, typed.replace(",", " ").split())
        if camera in ([], [1], [2]) and all(map(math.isfinite, (x, y, radius))):
            return int(camera[0]) - 1 if camera else 0, (x, y, radius)
    except ValueError:
        pass
    raise click.BadParameter(f"{typed[:30]!r} is not X,Y,RADIUS in pixels, with ,2 after it for a second camera")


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
    from companion.runtime.calibration.terminal import calibrate_here

    if not calibrate_here(*chosen.setup(config, data), windows, roll, preview):
        raise click.exceptions.Exit(1)

"""Calibration as a conversation in a terminal."""

import re
from collections.abc import Sequence
from pathlib import Path

import click
import cv2

from companion.runtime.calibration.calibrator import Calibrator
from vision.calibration import Window
from vision.pictures import to_jpeg

GOLD = (77, 201, 255)


def parse_faces(typed: str) -> list[int]:
    if not re.fullmatch(r"[\s,]*(?:[1-6][\s,]*){2,6}", typed):
        raise click.BadParameter(f"{typed[:30]!r} is not the faces of two to six dice, such as 1 3 3 4 6")
    return [int(face) for face in re.findall("[1-6]", typed)]


def converse(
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
        faces = roll or click.prompt("Shake a cup, put it back, and type the faces on top", value_proc=parse_faces)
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

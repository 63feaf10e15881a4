"""`liars-dice read`: the dice in picture files."""

import json
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from companion.cli import options

if TYPE_CHECKING:
    from vision import Frame, Reading

_LONG_RUN = 10


@click.command()
@click.argument("images", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path), metavar="IMAGE...")
@click.option(
    "--view",
    type=click.Choice(["above", "below"]),
    default="above",
    show_default=True,
    help="Where the camera was. From below, the roll is 7 minus the face that is seen.",
)
@click.option("--expect", type=click.IntRange(min=1), metavar="N", help="The number of dice in each picture.")
@click.option(
    "--annotate",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each picture here, with its dice outlined and numbered.",
)
@options.as_json
def read(
    images: tuple[Path, ...], view: Literal["above", "below"], expect: int | None, folder: Path | None, as_json: bool
) -> None:
    """Read the dice in pictures."""
    from vision import read_cup  # OpenCV is slow to load, and most commands do without it.
    from vision.pictures import PictureError, load_picture

    faults = []
    with options.progress("Reading", len(images), _LONG_RUN) as advance:
        for image in images:
            try:
                frame = load_picture(image)
            except PictureError as error:
                faults.append(str(error))
                if as_json:
                    options.echo_over_bar(json.dumps({"file": str(image), "error": {"message": str(error)}}))
            else:
                reading = read_cup(frame, view, expect)
                options.echo_over_bar(_as_json(image, reading) if as_json else _as_text(image, reading))
                if folder:
                    _save_annotated(folder, image, frame, reading)
            advance()
    if faults:
        raise click.ClickException("; ".join(faults))


def _as_text(image: Path, reading: "Reading") -> str:
    values = " ".join(map(str, reading.values))
    said = {"ok": values, "empty": "no dice", "unsure": f"unsure ({reading.reason}){values and ', perhaps '}{values}"}
    return f"{click.format_filename(image)}: {said[reading.status]}"


def _as_json(image: Path, reading: "Reading") -> str:
    dice = [
        {
            "x": round(die.x, 1),
            "y": round(die.y, 1),
            "size": round(die.size, 1),
            "value": die.value,
            "confidence": round(die.confidence, 4),
            "doubt": die.doubt,
        }
        for die in reading.dice
    ]
    verdict = {"status": reading.status, "values": reading.values, "problem": reading.problem, "reason": reading.reason}
    return json.dumps({"file": str(image), **verdict, "dice": dice})


def _save_annotated(folder: Path, image: Path, frame: "Frame", reading: "Reading") -> None:
    """Never writes over a file: the folder may hold the originals, and two of those may share a name."""
    from vision.pictures import annotate, to_jpeg

    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{image.stem}{f'-{n}' if n > 1 else ''}.jpg" for n in count(1))
        next(name for name in names if not name.exists()).write_bytes(to_jpeg(annotate(frame, reading), 90))
    except OSError as error:
        raise click.ClickException(f"cannot save a picture in {folder}: {error.strerror or error}") from error

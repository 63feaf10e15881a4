"""`liars-dice read`: the dice in picture and video files."""

import json
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from companion.cli import options

if TYPE_CHECKING:
    from vision.watching.throws import ReadFrame

_LONG_RUN = 10


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path), metavar="FILE...")
@click.option(
    "--view",
    type=click.Choice(["above", "below"]),
    default="above",
    show_default=True,
    help="Where the camera was. From below, the roll is 7 minus the face that is seen.",
)
@click.option("--expect", type=click.IntRange(1, 60), metavar="N", help="The number of dice in each picture or throw.")
@click.option("--logo", type=click.Choice(["1", "6"]), help="The value whose face has a picture in place of pips.")
@click.option(
    "--annotate",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each picture or throw here, with its dice outlined and numbered.",
)
@options.as_json
def read(
    files: tuple[Path, ...],
    view: Literal["above", "below"],
    expect: int | None,
    logo: str | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Read the dice in pictures, or each throw in videos."""
    from vision.pictures.decoding import PictureError  # OpenCV is slow to load, and most commands do without it.
    from vision.watching.throws import read_file

    faults = []
    with options.progress("Reading", len(files), _LONG_RUN) as advance:
        for file in files:
            throw = None
            try:
                for throw in read_file(file, view, expect, int(logo) if logo else None):
                    options.echo_over_bar(_as_json(file, throw) if as_json else _as_text(file, throw))
                    if folder:
                        _save_annotated(folder, file, throw)
                if throw is None and not as_json:
                    options.echo_over_bar(f"{click.format_filename(file)}: no dice came to rest")
            except PictureError as error:
                faults.append(str(error))
                if as_json:
                    options.echo_over_bar(json.dumps({"file": str(file), "error": {"message": str(error)}}))
            advance()
    if faults:
        raise click.ClickException("; ".join(faults))


def _as_text(file: Path, throw: "ReadFrame") -> str:
    reading, when = throw.reading, "" if throw.at is None else f" at {throw.at:.1f} s"
    values = " ".join(map(str, reading.values))
    said = {"ok": values, "empty": "no dice", "unsure": f"unsure ({reading.reason}){values and ', perhaps '}{values}"}
    note = " (the pips show that the logo is on the other face)" * any(die.overruled for die in reading.dice)
    return f"{click.format_filename(file)}{when}: {said[reading.status]}{note}"


def _as_json(file: Path, throw: "ReadFrame") -> str:
    reading, when = throw.reading, {} if throw.at is None else {"at": round(throw.at, 2)}
    dice = [
        {
            "x": round(die.x, 1),
            "y": round(die.y, 1),
            "size": round(die.size, 1),
            "value": die.value,
            "confidence": round(die.confidence, 4),
            "doubt": die.doubt,
            "could_be": die.could_be,
            **({"overruled": True} if die.overruled else {}),
        }
        for die in reading.dice
    ]
    verdict = {"status": reading.status, "values": reading.values, "problem": reading.problem, "reason": reading.reason}
    return json.dumps({"file": str(file), **when, **verdict, "dice": dice})


def _save_annotated(folder: Path, file: Path, throw: "ReadFrame") -> None:
    """Never writes over a file: the folder may hold the originals, and two of those may share a name."""
    from vision.pictures.marking import annotate, to_jpeg

    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{file.stem}{f'-{n}' if n > 1 else ''}.jpg" for n in count(1))
        next(name for name in names if not name.exists()).write_bytes(to_jpeg(annotate(throw.frame, throw.reading), 90))
    except OSError as error:
        raise click.ClickException(f"cannot save a picture in {folder}: {error.strerror or error}") from error

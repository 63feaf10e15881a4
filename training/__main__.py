"""Renders the pictures, trains the finder and the face network, and writes both into the package."""

from pathlib import Path

import click

from training.album import PAGE, render_page
from training.courses import Course, keep_to_one_thread

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("work", type=FOLDER)
@click.option("--out", type=FOLDER, default=Path("vision/models"), help="Where the networks go.")
@click.option("--start", type=FOLDER, help="Go on from the networks that are here, and not from nothing.")
@click.option("--seed", default=1)
@click.option("--pages", default=72, help=f"Pictures, in pages of {PAGE}.")
@click.option("--finder-steps", default=20000, help="0 leaves the finder alone.")
@click.option("--face-steps", default=34000, help="0 leaves the face network alone.")
def train(work: Path, out: Path, start: Path | None, seed: int, pages: int, finder_steps: int, face_steps: int) -> None:
    keep_to_one_thread()
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    course = Course([render_page(work, seed, page) for page in range(pages)], seed, work, out, start)
    if finder_steps:
        course.teach_finder(finder_steps)
    if face_steps:
        course.teach_face(face_steps)


if __name__ == "__main__":
    train()

"""Renders the pictures, trains the finder and the face network side by side, and writes both into the package."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click

from training.album import PAGE, render_page
from training.courses import Course, keep_to_one_thread

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("work", type=FOLDER)
@click.option("--out", type=FOLDER, default=Path("vision/models"), help="Where the networks go.")
@click.option("--seed", default=1)
@click.option("--pages", default=72, help=f"Pictures, in pages of {PAGE}.")
@click.option("--finder-steps", default=20000, help="0 keeps the finder that is there.")
@click.option("--face-steps", default=34000, help="0 keeps the face network that is there.")
def train(work: Path, out: Path, seed: int, pages: int, finder_steps: int, face_steps: int) -> None:
    keep_to_one_thread()
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=keep_to_one_thread) as workers:
        course = Course(list(workers.map(partial(render_page, work, seed), range(pages))), seed, work, out)
        decoys = workers.submit(course.teach_finder, finder_steps)
        if face_steps:
            course.teach_face(face_steps, decoys.result)
        decoys.result()


if __name__ == "__main__":
    train()

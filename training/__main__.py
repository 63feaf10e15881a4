"""Renders the pictures, trains the two finders and the two face networks, and writes them into the package."""

from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click

from training.album import PAGE
from training.courses import Course, keep_to_one_thread
from training.cup_course import CupCourse
from training.revision import Revision

FOLDER = click.Path(file_okay=False, path_type=Path)
STEPS = click.IntRange(0)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("work", type=FOLDER)
@click.option("--out", type=FOLDER, default=Path("vision/reader/models"), help="Where the networks go.")
@click.option("--seed", default=1)
@click.option("--pages", default=64, help=f"Pictures, in pages of {PAGE}.")
@click.option("--finder-steps", type=STEPS, default=42000, help="0 leaves the finders alone.")
@click.option("--face-steps", type=STEPS, default=27000, help="0 leaves the face networks alone.")
def train(work: Path, out: Path, seed: int, pages: int, finder_steps: int, face_steps: int) -> None:
    keep_to_one_thread()
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    course, revision = Course(pages, seed, work), Revision(max(pages * 5 // 8, 1), seed + 1, work, out)
    first = {"careful": face_steps, "finder": finder_steps, "quick": face_steps * 3 // 4}
    second = {"careful": face_steps * 4 // 3, "quick": face_steps * 5 // 3, "finder": finder_steps * 2 // 3}
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=keep_to_one_thread) as pool:
        if untaught := {name: steps for name, steps in first.items() if steps and not course.has_taught(name)}:
            list(pool.map(course.page, course.all_pages))
            course.scout()
            list(pool.map(course.decoys, course.all_pages))
            _teach(pool, course, untaught)
        list(pool.map(revision.decoys, revision.all_pages))
        _teach(pool, revision, second)
        if finder_steps:
            cups = CupCourse(revision.pages, seed + 2, work, out)
            list(pool.map(cups.page, range(cups.pages)))
            _teach(pool, cups, {"cups": finder_steps * 6 // 7})


def _teach(pool: Executor, course: Course | Revision | CupCourse, lengths: dict[str, int]) -> None:
    for taught in [pool.submit(course.teach, name, steps) for name, steps in lengths.items() if steps]:
        taught.result()


if __name__ == "__main__":
    train()

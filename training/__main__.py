"""Teaches each network from nothing, in one course, and writes it into the package.

WORK keeps the pictures and the progress, so that a stopped run can go on. Give changed lessons a new one.
"""

from pathlib import Path

import click

from training.pictures.course import STEPS, Course
from training.weigher.course import teach_weigher
from vision.reader.networks import MODELS

NAMES = (*STEPS, "weigher")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(NAMES), help="The weigher must follow any other.")
@click.option("--share", type=click.FloatRange(0.001), default=1.0, help="Of the usual pictures and steps.")
@click.option("--seed", default=1)
def train(work: Path, only: tuple[str, ...], share: float, seed: int) -> None:
    work.mkdir(parents=True, exist_ok=True)
    names, out = only or NAMES, Path(str(MODELS))
    Course(work, out, seed, share).teach([name for name in STEPS if name in names])
    if "weigher" in names:
        teach_weigher(work, out, seed, share)


if __name__ == "__main__":
    train()

"""Trains the reader's three networks from nothing, on photos that are rendered meanwhile, and writes them out."""

import os
import time
from concurrent.futures import Future
from itertools import count
from pathlib import Path
from queue import SimpleQueue

import click

from training.photos import Page, render_page
from vision.simulator.workers import workers

_PAGE, _HELD_BACK = 25, 0.02
"""Photos to a job of rendering, and the last share of the time, whose photos are kept for calibration."""


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=Path("vision/reader/models"))
@click.option("--minutes", type=click.FloatRange(0, min_open=True), default=9.0, help="How long the course is.")
@click.option("--gigabytes", type=click.FloatRange(0.2), default=56.0, help="Memory for photos, on the GPU if any.")
@click.option("--batch", type=click.IntRange(4), default=256, help="Photos in a step.")
@click.option("--seed", default=1)
def train(out: Path, minutes: float, gigabytes: float, batch: int, seed: int) -> None:
    end, cores, numbers = time.monotonic() + 60 * minutes, max((os.cpu_count() or 1) - 1, 1), count()
    out.mkdir(parents=True, exist_ok=True)
    with workers(cores) as pool:
        rendered = SimpleQueue[Future[Page]]()

        def order_page() -> None:
            pool.submit(render_page, seed, next(numbers), _PAGE).add_done_callback(rendered.put)

        for _ in range(60 * cores):
            order_page()

        import torch  # Only now, so that the workers start at once and do without it.

        from training.album import Album
        from training.course import Course
        from training.models import export

        torch.manual_seed(seed)
        torch.set_default_device(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        torch.backends.cudnn.benchmark = True
        album = Album(gigabytes, rendered.get().result())

        def take_pages() -> None:
            for _ in range(rendered.qsize()):
                if error := (page := rendered.get()).exception():
                    print(f"A page of photos is left out: {error!r}")  # One in thousands must not end the course.
                else:
                    album.add(page.result())
                order_page()

        take_pages()
        course, start, steps = Course(album, batch), time.monotonic(), 0
        while (done := (time.monotonic() - start) / (end - start)) < 1:
            if done < 1 - _HELD_BACK:
                take_pages()
            course.step(done)
            if (steps := steps + 1) % 1500 == 50:
                losses = ", ".join(f"{name} {loss:.3f}" for name, loss in course.losses.items())
                print(f"{done:.0%}, step {steps}, {album.count} photos: {losses}", flush=True)
        print(f"{steps} steps on {(taught := album.count)} photos")
        album.add(rendered.get().result())
        take_pages()
        pool.shutdown(wait=False, cancel_futures=True)
        course.calibrate(taught, steps=30)
        torch.set_default_device("cpu")
        for name, model in {"finder": course.finder, **course.faces}.items():
            export(model, out / f"{name}.onnx")


if __name__ == "__main__":
    train()

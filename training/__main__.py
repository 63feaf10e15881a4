"""Renders the pictures, trains the finder and then the face network, and writes both into the package."""

import warnings
from pathlib import Path

import click
import cv2
import numpy as np
import torch

from training import face_lessons, finder_lessons
from training.album import PAGE, load_album
from training.fitting import fit
from training.models import Face, Finder, export
from vision.networks import Network

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("work", type=FOLDER)
@click.option("--out", type=FOLDER, default=Path("vision/models"), help="Where the networks go.")
@click.option("--seed", default=1)
@click.option("--pages", default=56, help=f"Pictures, in pages of {PAGE}.")
@click.option("--finder-steps", default=20000, help="0 keeps the finder that is there.")
@click.option("--face-steps", default=22000, help="0 keeps the face network that is there.")
def train(work: Path, out: Path, seed: int, pages: int, finder_steps: int, face_steps: int) -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)  # Sums fall in one order, so a seed gives one result.
    torch.set_flush_denormal(True)
    warnings.filterwarnings("ignore", category=DeprecationWarning)
    out.mkdir(parents=True, exist_ok=True)
    photos = load_album(work, seed, pages)

    def seeded() -> np.random.Generator:
        torch.manual_seed(seed)
        return np.random.default_rng(seed)

    if finder_steps:
        rng, finder = seeded(), Finder()
        fit(finder, finder_lessons.batches(rng, photos), finder_lessons.loss, finder_steps)
        torch.save(finder.state_dict(), work / "finder.pt")
        export(finder, out / "finder.onnx")
    if face_steps:
        rng, face = seeded(), Face()
        decoys = face_lessons.find_decoys(rng, photos[::2], Network((out / "finder.onnx").read_bytes()))
        fit(face, face_lessons.batches(rng, photos, decoys), face_lessons.loss, face_steps)
        torch.save(face.state_dict(), work / "face.pt")
        export(face, out / "face.onnx")


if __name__ == "__main__":
    train()

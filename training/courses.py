"""Each network's training, from the album to its file."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from training import finder_lessons
from training.album import load_album
from training.face_examples import decoys_in
from training.face_lessons import FaceLessons
from training.fitting import Batch, Loss, fit
from training.models import Face, Finder, export, load
from vision.networks import Network


def keep_to_one_thread() -> None:
    """Sums then fall in one order, so a seed gives one result."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    warnings.filterwarnings("ignore", category=DeprecationWarning)


@dataclass(frozen=True)
class Course:
    """The networks go to `out`. Their weights so far are kept in `work`, for a look at a long run.

    They go on from the networks in `start`, if that is given.
    """

    pages: list[Path]
    seed: int
    work: Path
    out: Path
    start: Path | None

    def teach_finder(self, steps: int) -> None:
        rng = self._seeded()
        self._teach(Finder(), finder_lessons.batches(rng, load_album(self.pages)), finder_lessons.loss, steps)

    def teach_face(self, steps: int) -> None:
        """It learns to turn down what fools the finder that it starts from, or else the new one."""
        photos, rng = load_album(self.pages), self._seeded()
        finder = Network(((self.start or self.out) / "finder.onnx").read_bytes())
        decoys = [(n, spots) for n in range(0, len(photos), 2) if (spots := decoys_in(rng, photos[n], finder))]
        lessons = FaceLessons(rng, photos, decoys)
        self._teach(Face(), lessons.batches(), lessons.loss, steps)

    def _teach(self, model: Finder | Face, batches: Iterator[Batch], loss: Loss, steps: int) -> None:
        name = type(model).__name__.lower()
        if self.start:
            load(model, self.start / f"{name}.onnx")
        fit(model, batches, loss, steps, self.work / f"{name}.pt", afresh=self.start is None)
        # The first face network is the steadier on plain pips, so one that goes on from it does not replace it.
        export(model, self.out / ("second.onnx" if self.start and name == "face" else f"{name}.onnx"))

    def _seeded(self) -> np.random.Generator:
        torch.manual_seed(self.seed)
        return np.random.default_rng(self.seed)

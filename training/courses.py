"""Each network's training, from the album to its file."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from training import finder_lessons
from training.album import load_album
from training.face_examples import decoys_in
from training.face_lessons import Decoys, FaceLessons
from training.fitting import fit
from training.models import Face, Finder, export
from vision.networks import Network


def keep_to_one_thread() -> None:
    """Sums then fall in one order, so a seed gives one result."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    warnings.filterwarnings("ignore", category=DeprecationWarning)


@dataclass(frozen=True)
class Course:
    """The networks go to `out`. Their weights so far are kept in `work`, for a look at a long run."""

    pages: list[Path]
    seed: int
    work: Path
    out: Path

    def teach_finder(self, steps: int) -> Decoys:
        """Returns what still fools it."""
        photos, file = load_album(self.pages), self.out / "finder.onnx"
        if steps:
            rng, finder = self._seeded(), Finder()
            fit(finder, finder_lessons.batches(rng, photos), finder_lessons.loss, steps, self.work / "finder.pt")
            export(finder, file)
        rng, network = self._seeded(), Network(file.read_bytes())
        return [(n, spots) for n in range(0, len(photos), 2) if (spots := decoys_in(rng, photos[n], network))]

    def teach_face(self, steps: int, decoys: Callable[[], Decoys]) -> None:
        lessons, face = FaceLessons(self._seeded(), load_album(self.pages), decoys, steps // 2), Face()
        fit(face, lessons.batches(), lessons.loss, steps, self.work / "face.pt")
        export(face, self.out / "face.onnx")

    def _seeded(self) -> np.random.Generator:
        torch.manual_seed(self.seed)
        return np.random.default_rng(self.seed)

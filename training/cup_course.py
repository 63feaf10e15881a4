"""The cup finder's one course."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from training import finder_lessons
from training.album import load_album, render_page
from training.fitting import fit
from training.models import CupFinder, export

_EDGES = [(10, 15), (10, 15), (8, 19)]
"""In pixels. The reader shrinks dice to 11 or a little more, and may be told their size wrongly by a third."""


@dataclass(frozen=True)
class CupCourse:
    pages: int
    seed: int
    work: Path
    out: Path

    def page(self, number: int) -> Path:
        return render_page(self.work, self.seed, number, "cups")

    def teach(self, name: str, steps: int) -> None:
        torch.manual_seed(self.seed)
        photos, model = load_album([self.page(number) for number in range(self.pages)]), CupFinder()
        batches = finder_lessons.batches(np.random.default_rng([self.seed, *name.encode()]), photos, _EDGES)
        fit(model, batches, finder_lessons.loss, steps, self.work / f"{name}.pt")
        export(model, self.out / f"{name}.onnx")

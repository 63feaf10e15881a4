"""One course for each network.

The face networks learn to turn down what fools a finder. A scout, which is a finder with a short course, stands in for
the real one, so that all three can learn side by side.
"""

import math
import os
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from training.pictures import finder_lessons
from training.pictures.album import Photo, Subject, load_album, render_page, take_cloth
from training.pictures.face_lessons import Decoys, FaceLessons, decoys_of
from training.pictures.fitting import Loss, fit, steps_done
from training.pictures.models import Face, Finder, export
from vision.simulator.workers import workers

STEPS = {"careful": 50000, "finder": 62000, "quick": 72000}
_SCOUT_STEPS = 3000
_PAGE = 1000
_PAGES: dict[Subject, range] = {
    "photos": range(75),
    "portraits": range(100, 135),
    "windows": range(140, 175),
    "huddles": range(175, 205),
}
"""No two pages share a number, since it seeds their pictures."""
_COPIES = {"scout": (2, 1, 1, 2), "finder": (2, 1, 1, 2), "careful": (2, 3, 2, 2), "quick": (2, 3, 4, 2)}
"""How often each subject is in a network's album. A whole table has time for careful looks; a window has not."""
_ALL = [(subject, number) for subject, numbers in _PAGES.items() for number in numbers]


@dataclass(frozen=True)
class Course:
    work: Path
    out: Path
    seed: int
    share: float

    def teach(self, names: list[str]) -> None:
        if not names:
            return
        with workers(os.cpu_count() or 1) as pool:
            list(pool.map(self._page, _ALL))
            pool.submit(self._teach, "scout", _SCOUT_STEPS, self.work).result()
            list(pool.map(self._decoys, _ALL))
            for taught in [pool.submit(self._teach, name, STEPS[name], self.out) for name in names]:
                taught.result()

    def _page(self, page: tuple[Subject, int]) -> Path:
        return render_page(self.work, self.seed, *page, math.ceil(self.share * _PAGE))

    def _decoys(self, page: tuple[Subject, int]) -> Decoys:
        return decoys_of(np.random.default_rng([self.seed, page[1], 1]), self._page(page), self.work / "scout.onnx")

    def _teach(self, name: str, steps: int, out: Path) -> None:
        """Each network has its own draws, so that two do not make the same mistakes."""
        torch.set_num_threads(1)  # Sums then fall in one order, so an unbroken course gives one result.
        torch.set_flush_denormal(True)
        torch.manual_seed(self.seed)
        warnings.filterwarnings("ignore", category=DeprecationWarning)
        progress = self.work / f"{name}-{self.seed}.pt"
        rng = np.random.default_rng([self.seed, steps_done(progress), *name.encode()])
        copies = dict(zip(_PAGES, _COPIES[name], strict=True))
        photos: list[Photo] = [photo for page in _ALL for photo in copies[page[0]] * load_album([self._page(page)])]
        model: Finder | Face
        loss: Loss
        if name in ("scout", "finder"):
            photos += [take_cloth(self.seed, number) for number in range(len(photos) // 40)] * 2
            model, batches, loss = Finder(), finder_lessons.batches(rng, photos), finder_lessons.loss
        else:
            decoys = [spots for page in _ALL for spots in copies[page[0]] * self._decoys(page)]
            lessons = FaceLessons(rng, photos, decoys)
            model, batches, loss = Face(careful=name == "careful"), lessons.batches(), lessons.loss
        fit(progress, model, batches, loss, math.ceil(self.share * steps))
        export(model, out / f"{name}.onnx")

"""One course for each network. The finder comes first, since the face networks learn to turn down what fools it."""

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
from training.pictures.fitting import fit
from training.pictures.models import Face, Finder, export
from vision.simulator.workers import workers

STEPS = {"finder": 80000, "careful": 66000, "quick": 72000}
_PAGE = 1000
_PAGES: dict[Subject, range] = {"photos": range(100), "portraits": range(100, 140), "windows": range(140, 175)}
"""No two pages share a number, since it seeds their pictures."""
_COPIES = {"finder": (2, 1, 1), "careful": (2, 3, 1), "quick": (1, 2, 2)}
"""How often each subject is in a network's album. A whole table has time for careful looks; a window has not."""
_ALL = [(subject, number) for subject, numbers in _PAGES.items() for number in numbers]


@dataclass(frozen=True)
class Course:
    work: Path
    out: Path
    seed: int
    share: float

    def teach(self, names: list[str]) -> None:
        with workers(os.cpu_count() or 1) as pool:
            if "finder" in names:
                list(pool.map(self._page, _ALL))
                pool.submit(self._teach, "finder").result()
            if faces := [name for name in names if name != "finder"]:
                list(pool.map(self._decoys, _ALL))
                list(pool.map(self._teach, faces))

    def _page(self, page: tuple[Subject, int]) -> Path:
        return render_page(self.work, self.seed, *page, math.ceil(self.share * _PAGE))

    def _decoys(self, page: tuple[Subject, int]) -> Decoys:
        return decoys_of(np.random.default_rng([self.seed, page[1], 1]), self._page(page), self.out / "finder.onnx")

    def _teach(self, name: str) -> None:
        """Each network has its own draws, so that two do not make the same mistakes."""
        torch.set_num_threads(1)  # Sums then fall in one order, so a seed gives one result.
        torch.set_flush_denormal(True)
        torch.manual_seed(self.seed)
        warnings.filterwarnings("ignore", category=DeprecationWarning)
        rng, photos = np.random.default_rng([self.seed, *name.encode()]), list[Photo]()
        for (subject, numbers), copies in zip(_PAGES.items(), _COPIES[name], strict=True):
            photos += copies * load_album([self._page((subject, number)) for number in numbers])
        model: Finder | Face
        if name == "finder":
            photos += [take_cloth(self.seed, number) for number in range(len(photos) // 20)]
            model, batches, loss = Finder(), finder_lessons.batches(rng, photos), finder_lessons.loss
        else:
            lessons = FaceLessons(rng, photos, [each for page in _ALL for each in self._decoys(page)])
            model, batches, loss = Face(careful=name == "careful"), lessons.batches(), lessons.loss
        fit(name, model, batches, loss, math.ceil(self.share * STEPS[name]))
        export(model, self.out / f"{name}.onnx")

"""A second course for the finder and the face networks, on new pictures, with many more windows of a glass table."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from training import finder_lessons
from training.album import Photo, Subject, load_album, render_page, take_cloth
from training.face_lessons import Decoys, FaceLessons, decoys_of
from training.fitting import fit
from training.models import Face, Finder, draw_back, export, restore

_SUBJECTS: tuple[Subject, ...] = ("photos", "portraits", "windows")
_COPIES = {"finder": (2, 1, 1), "careful": (2, 3, 1), "quick": (1, 2, 2)}
"""How often each subject is in a network's album. A whole table has time for careful looks; a window has not."""
_HASTE, _STRESS = 0.5, 2
_FINDER = "models/finder.onnx"


@dataclass(frozen=True)
class Revision:
    """Takes the first course's networks from `work`, and writes the finished ones to `out`."""

    pages: int
    seed: int
    work: Path
    out: Path

    @property
    def all_pages(self) -> list[tuple[Subject, int]]:
        return [(subject, number) for subject in _SUBJECTS for number in self._numbers(subject)]

    def page(self, page: tuple[Subject, int]) -> Path:
        return render_page(self.work, self.seed, page[1], page[0])

    def decoys(self, page: tuple[Subject, int]) -> Decoys:
        rng = np.random.default_rng([self.seed, page[1], 1])
        finder = self.work / "finder.onnx"  # There is none if the finder is to be left alone.
        return decoys_of(rng, self.page(page), finder if finder.exists() else Path("vision/reader") / _FINDER)

    def teach(self, name: str, steps: int) -> None:
        torch.manual_seed(self.seed)
        rng, photos = np.random.default_rng([self.seed, *name.encode()]), list[Photo]()
        for subject, copies in zip(_SUBJECTS, _COPIES[name], strict=True):
            photos += copies * load_album([self.page((subject, number)) for number in self._numbers(subject)])
        model: Finder | Face
        if name == "finder":
            photos += [take_cloth(self.seed, number) for number in range(len(photos) // 20)]
            model, batches, loss = Finder(), finder_lessons.batches(rng, photos), finder_lessons.loss
        else:
            lessons = FaceLessons(rng, photos, [each for page in self.all_pages for each in self.decoys(page)], _STRESS)
            model, batches, loss = Face(careful=name == "careful"), lessons.batches(), lessons.loss
        restore(model, self.work / f"{name}.onnx", np.concatenate([next(batches)[0] for _ in range(8)]))
        fit(model, batches, loss, steps, self.work / f"{name}-revised.pt", _HASTE)
        export(model, self.out / f"{name}.onnx")
        if name == "careful":  # It keeps what it learned of windows, and is steadier on odd dice from above.
            draw_back(self.out / f"{name}.onnx", self.work / f"{name}.onnx", 0.25)

    def _numbers(self, subject: Subject) -> range:
        """No two pages share a number, since it seeds their pictures."""
        first, count = {"photos": (0, 1), "portraits": (1, 3 / 8), "windows": (2.5, 0.9)}[subject]
        return range(int(first * self.pages), int(first * self.pages) + max(int(count * self.pages), 1))

"""The first course of the finder and the face networks, from nothing."""

import warnings
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from training import finder_lessons
from training.album import PAGE, Photo, load_album, render_page, take_cloth
from training.face_lessons import Decoys, FaceLessons, decoys_of
from training.fitting import fit
from training.models import Face, Finder, export

_SCOUT_PAGES, _SCOUT_STEPS = 8, 2000


def keep_to_one_thread() -> None:
    """Sums then fall in one order, so a seed gives one result."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    warnings.filterwarnings("ignore", category=DeprecationWarning)


@dataclass(frozen=True)
class Course:
    """All is kept in `work`, so that a second run need not make it again."""

    pages: int
    seed: int
    work: Path

    @property
    def all_pages(self) -> range:
        """After the pages of whole scenes come some of portraits."""
        return range(self.pages + self.pages * 3 // 8)

    def page(self, number: int) -> Path:
        return render_page(self.work, self.seed, number, "portraits" if number >= self.pages else "photos")

    def scout(self) -> Path:
        """A finder that is only half taught. It is fooled by much, which the face networks then learn to turn down."""
        file = self.work / f"scout-{self.seed}.onnx"
        if not file.exists():
            export(self._finder("scout", min(self.pages, _SCOUT_PAGES), _SCOUT_STEPS), file)
        return file

    def decoys(self, page: int) -> Decoys:
        return decoys_of(np.random.default_rng([self.seed, page, 1]), self.page(page), self.scout())

    def has_taught(self, name: str) -> bool:
        return (self.work / f"{name}.onnx").exists()

    def teach(self, name: str, steps: int) -> None:
        """Each network has a long course, and then a short and gentle one on what is hardest for it."""
        model: Finder | Face
        if name == "finder":
            model = self._finder(name, self.pages, steps)
            self.polish_finder(model, steps // 4)
        else:
            lessons = FaceLessons(self._seeded(name), self._album(), self._all_decoys())
            model = Face(careful=name == "careful")
            fit(model, lessons.batches(), lessons.loss, steps, self.work / f"{name}.pt")
            self.polish_face(name, model, steps // (9 if name == "careful" else 3))
        export(model, self.work / f"{name}.onnx")

    def polish_finder(self, finder: Finder, steps: int) -> None:
        """With the portraits too, and with rough cloths that fool it."""
        photos = self._album()
        photos += [take_cloth(self.seed, number) for number in range(len(photos) // 14)]
        batches = finder_lessons.batches(self._seeded("polish"), photos)
        fit(finder, batches, finder_lessons.loss, steps, self.work / "finder-polished.pt", haste=0.35)

    def polish_face(self, name: str, face: Face, steps: int) -> None:
        """With more cups, and above all more of those in which a die leans or is hidden."""
        photos = self._album()
        cups = [photo for photo in photos if photo.view == "below"]
        photos += cups + 4 * [cup for cup in cups if any(mark.lean or mark.cover for mark in cup.marks)]
        lessons = FaceLessons(self._seeded(f"{name} polish"), photos, self._all_decoys(), stress=3)
        before = deepcopy(face.state_dict())
        fit(face, lessons.batches(), lessons.loss, steps, self.work / f"{name}-polished.pt", haste=0.2)
        if name == "careful":  # Halfway back, it keeps most of this, and is steadier on odd dice from above.
            face.load_state_dict({key: (before[key] + after) / 2 for key, after in face.state_dict().items()})

    def _all_decoys(self) -> Decoys:
        return [decoy for page in self.all_pages for decoy in self.decoys(page)]

    def _album(self) -> list[Photo]:
        """The portraits are in it twice."""
        photos = load_album([self.page(page) for page in self.all_pages])
        return photos + photos[self.pages * PAGE :]

    def _finder(self, name: str, pages: int, steps: int) -> Finder:
        photos, rng = load_album([self.page(page) for page in range(pages)]), self._seeded("finder")
        model = Finder()
        fit(model, finder_lessons.batches(rng, photos), finder_lessons.loss, steps, self.work / f"{name}.pt")
        return model

    def _seeded(self, name: str) -> np.random.Generator:
        """Each network has its own draws, so that two do not make the same mistakes."""
        torch.manual_seed(self.seed)
        return np.random.default_rng([self.seed, *name.encode()])

"""Which questions the face network is asked when, and what it is marked on."""

import pickle
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pixel_shuffle

from training.pictures.album import Photo, load_album, recolour
from training.pictures.face_examples import Example, Question, decoys_in, example_of, questions_on
from training.pictures.fitting import Batch
from vision.reader.crops import CLASSES, FLAGS, SHAPE, channels_of
from vision.reader.networks import Network
from vision.reader.things import Spot
from vision.simulator.paint import pick

Decoys = list[list[Spot]]
"""For each photo, the spots in it that fool a finder."""

_BATCH, _REVISED = 96, 24
_EXCUSED = 0.1


def decoys_of(rng: Generator, page: Path, finder: Path) -> Decoys:
    """They are kept beside the page."""
    file = page.with_name(f"decoys-{page.name}")
    if not file.exists():
        network = Network(finder.read_bytes())
        file.write_bytes(pickle.dumps([decoys_in(rng, photo, network) for photo in load_album([page])]))
    decoys: Decoys = pickle.loads(file.read_bytes())
    return decoys


class FaceLessons:
    """Most dice are soon learned, so a quarter of each batch goes back over questions that were answered badly."""

    def __init__(self, rng: Generator, photos: list[Photo], decoys: Decoys) -> None:
        self._rng, self._photos = rng, photos
        self._decoys = [(photo, spots) for photo, spots in zip(photos, decoys, strict=True) if spots]
        self._missed: deque[Question] = deque(maxlen=30000)
        self._fresh: list[Question] = []

    def batches(self) -> Iterator[Batch]:
        rng = self._rng
        pool: list[tuple[Question, Example]] = []
        while True:
            while len(pool) < 10 * _BATCH:  # Decoding costs more than cutting, so a photo gives all its dice at once.
                pool += self._examples(self._questions())
            revised = _REVISED if len(self._missed) > 3000 else 0
            chosen = sorted(rng.choice(len(pool), _BATCH - revised, replace=False).tolist(), reverse=True)
            lesson = [pool.pop(n) for n in chosen]
            self._fresh = [question for question, _ in lesson]
            for _ in range(revised // 2):
                lesson += self._examples([pick(rng, self._missed)] * 2)
            crops, values, *numbers = zip(*(example for _, example in lesson), strict=True)
            yield [channels_of(list(crops)), np.array(values), *(np.array(part, np.float32) for part in numbers)]

    def loss(
        self, verdict: Tensor, pips: Tensor, value: Tensor, flags: Tensor, shape: Tensor, heat: Tensor
    ) -> dict[str, Tensor]:
        """For the batch that was last given."""
        values, flagged, placed = torch.split(verdict.flatten(1), [CLASSES, len(FLAGS), SHAPE], dim=1)
        die = value > 0
        misread = cross_entropy(values, value, reduction="none")
        # Some clutter is the very image of a face. Pressed to turn that down, a network turns down real dice too.
        misread = torch.where(die, misread, -0.5 * torch.log(_EXCUSED + (1 - _EXCUSED) * (-misread).exp()))
        misflagged = binary_cross_entropy_with_logits(flagged, flags.clamp(min=0), reduction="none") * (flags >= 0)
        error, doubt = (placed[:, :-1] - shape).abs(), placed[:, -1]
        misplaced = error @ torch.tensor([4, 4, 3, 0.3, 0.3, 2.5, 2.5, 5, 5])
        misjudged = error[:, 5:7].detach().mean(1) * (-doubt).exp() + doubt
        chance = pixel_shuffle(pips, 2)[:, 0]
        stray = binary_cross_entropy_with_logits(chance, heat, reduction="none")
        stray = stray - torch.special.entr(heat) - torch.special.entr(1 - heat)
        # Going back over a die whose pips are hidden would only teach that die by heart.
        plain = (flags[:, 1:] == 0).all(1)
        missed = (misread > 0.02) | (die & ((chance.sigmoid() - heat).abs().amax((1, 2)) > 0.6))
        missed = (missed & (plain | ~die)) | (misflagged.sum(1) > 0.4)
        self._missed.extend(question for question, badly in zip(self._fresh, missed.tolist(), strict=False) if badly)
        return {
            "value": 2.5 * misread.mean(),
            "flags": 2 * misflagged.sum(1).mean(),
            "shape": 0.6 * (misplaced * die).mean(),
            "doubt": 0.06 * (misjudged * die).mean(),
            "pips": 0.06 * (stray.sum((1, 2)) * (0.2 + 0.8 * die)).mean(),
        }

    def _questions(self) -> list[Question]:
        if self._decoys and self._rng.random() < 0.25:
            photo, spots = pick(self._rng, self._decoys)
            return [Question(photo, spot) for spot in spots]
        return questions_on(self._rng, pick(self._rng, self._photos))

    def _examples(self, questions: list[Question]) -> list[tuple[Question, Example]]:
        """The questions are all on one photo."""
        if not questions:
            return []
        frame = recolour(self._rng, questions[0].photo.frame())
        return [(question, example_of(self._rng, frame, question)) for question in questions]

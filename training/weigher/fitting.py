"""Fits a member of the weigher to lessons, by the log of the chance that it gave the truth, which calibrates it."""

import math
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from training.weigher.lessons import UNSAID, Lessons
from vision.frames import Array
from vision.reader.weigher import OUTCOMES, log_odds

_READ, _KNOWN, _HEARD = 64, 32, 32
_ROWS = 1024
_NOISE = 0.15
"""In spreads of each clue. Real pictures differ from simulated ones, so no fine distinction may be relied on."""
_BOLDER = 1.12
"""Without that noise it doubts too much. Log odds that are so much larger foretell as many mistakes as it makes."""


def fit(folder: Path, steps: int, seed: int) -> dict[str, Array]:
    lessons = Lessons.load(folder)
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng, starts = np.random.default_rng(seed), lessons.lengths.cumsum() - lessons.lengths
    sample = lessons.own[:: 1 + len(lessons.own) // 100_000].astype(np.float32)
    mean, spread = sample.mean(axis=0), np.maximum(sample.std(axis=0), 0.3)
    weights = _untaught(sample.shape[1], lessons.pairs.shape[2])
    adam = torch.optim.AdamW(weights.values(), weight_decay=0.03, betas=(0.9, 0.99), fused=True)
    recent, count = 0.0, math.ceil(_ROWS / lessons.lengths.mean())
    for step in range(steps):
        cases = rng.integers(len(starts), size=count)
        lengths = lessons.lengths[cases]
        rows = np.repeat(starts[cases] - lengths.cumsum() + lengths, lengths) + (places := np.arange(lengths.sum()))
        own = (torch.from_numpy(lessons.own[rows]).float() - torch.from_numpy(mean)) / torch.from_numpy(spread)
        near, pairs = torch.from_numpy(lessons.near[rows] + places[:, None]), torch.from_numpy(lessons.pairs[rows])
        odds = log_odds(weights, own + _NOISE * torch.randn_like(own), near, pairs.float(), torch)[0]
        losses = cross_entropy(
            odds, torch.from_numpy(lessons.outcomes[rows]).long(), ignore_index=UNSAID, reduction="none"
        )
        loss = (losses * torch.from_numpy(lessons.says[rows])).mean()
        adam.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(weights.values(), 1)
        adam.param_groups[0]["lr"] = 0.005 * min((step + 1) / 200, 1 - step / steps)
        adam.step()
        recent += (loss.item() - recent) / 500
        if (step + 1) % 2000 == 0:
            print(f"weigher {step + 1} of {steps}: {recent:.4f}", flush=True)
    taught = {name: each.detach().numpy() for name, each in weights.items()}
    (read,), (answer,) = taught["read"], taught["answer"]
    read[1:] /= spread[:, None]
    read[0] -= mean @ read[1:]
    answer *= _BOLDER
    return taught


def _untaught(own: int, pairs: int) -> dict[str, torch.Tensor]:
    """One member. Each layer's first row is its bias."""
    shapes = {
        "read": (own, _READ),
        "sum up": (_READ, _KNOWN),
        "tell": (_KNOWN, _HEARD),
        "ask": (_KNOWN, _HEARD),
        "compare": (pairs, _HEARD),
        "hear": (2 * _HEARD + _KNOWN, _KNOWN),
        "think": (_KNOWN, _KNOWN),
        "answer": (_KNOWN, len(OUTCOMES)),
    }
    return {
        name: (torch.randn(1, rows + 1, columns) * 0.7 / rows**0.5).requires_grad_()
        for name, (rows, columns) in shapes.items()
    }

"""The small network that turns clues into calibrated chances. Each thing hears twice from its neighbours.

It has several members, taught apart. On what is unlike their lessons they disagree, and their mean then shows doubt.
"""

from collections.abc import Mapping
from io import BytesIO
from types import ModuleType
from typing import Any

import numpy as np

from vision.frames import Array, View
from vision.reader.clues import Clues
from vision.reader.networks import loaded, shares_of

OUTCOMES = ("no die", "likeliest", "runner-up", "unclear", "blur", "leaning", "glare", "dirty")
"""What a thing can turn out to be: no die, a die with its likeliest face or the next, or one that cannot be read."""
NO_DIE, LIKELIEST, RUNNER_UP = range(3)
HEARINGS = 2
_RARITY = {
    "above": np.log([1.4, 1, 1.4, 0.7, 0.1, 0.03, 0.1, 0.15]),
    "below": np.log([1.5, 1, 4, 0.3, 0.05, 1.25, 0.3, 0.15]),
}
"""How often each outcome happens at a table, against how often in the lessons, which need many accidents and dice that
are hard to see. Real faces are misread more often, and dice lean, or lie in an LED's image, mostly in a cup."""
_ALONE = np.log(12)
"""A wide lens makes flat dice seem to lean apart, which the rarity from above allows for. A lone die needs less."""


def shipped() -> dict[str, Array]:
    return loaded(
        "weigher.npz", lambda file: {name: each.astype("f4") for name, each in np.load(BytesIO(file)).items()}
    )


def log_odds(weights: Mapping[str, Any], own: Any, near: Any, pairs: Any, library: ModuleType = np) -> Any:
    """By member, row and outcome. Training calls this too, with PyTorch as the `library`."""

    def layer(name: str, given: Any) -> Any:
        return given @ weights[name][:, 1:] + weights[name][:, :1]

    known, pairs = layer("sum up", layer("read", own).clip(0)).clip(0), pairs.reshape(-1, pairs.shape[-1])
    for n in range(HEARINGS):
        told = layer(f"tell {n}", known)[:, near]
        heard = (told + layer(f"ask {n}", known)[:, :, None] + layer(f"compare {n}", pairs).reshape(told.shape)).clip(0)
        pooled = library.concatenate([library.amax(heard, 2), heard.mean(2), known], 2)
        known = (known + layer(f"hear {n}", pooled)).clip(0)
    return layer("answer", layer("think", known).clip(0))


def weigh(weights: Mapping[str, Array], view: View, clues: Clues) -> Array:
    """For each row of clues, the chances of `OUTCOMES`."""
    odds = log_odds(weights, clues.own, clues.near, clues.pairs) + _RARITY[view]
    if view == "above" and np.count_nonzero(odds.mean(axis=0).argmax(axis=1)) == 1:
        odds[..., OUTCOMES.index("leaning")] += _ALONE
    return np.asarray(shares_of(odds).mean(axis=0))

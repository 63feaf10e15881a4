"""The small network that turns clues into calibrated chances. Each thing hears from its neighbours.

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
_RARITY = {
    "above": np.log([1.7, 1, 1.4, 0.7, 0.1, 0.03, 0.1, 0.15]),
    "below": np.log([1.5, 1, 6, 0.6, 0.05, 0.2, 0.6, 0.15]),
}
"""How often each outcome happens at a table, against how often in the lessons, which need many accidents and dice that
are hard to see. Real faces are misread more often, and dice lean, or lie in an LED's image, mostly in a cup. A wide
lens makes flat dice on a table seem to lean."""


def shipped() -> dict[str, Array]:
    return loaded(
        "weigher.npz", lambda file: {name: each.astype("f4") for name, each in np.load(BytesIO(file)).items()}
    )


def log_odds(weights: Mapping[str, Any], own: Any, near: Any, pairs: Any, library: ModuleType = np) -> Any:
    """By member, row and outcome. Training calls this too, with PyTorch as the `library`."""

    def layer(name: str, given: Any) -> Any:
        return given @ weights[name][:, 1:] + weights[name][:, :1]

    # With the neighbours first, pooling over them is several times quicker.
    known, pairs = layer("sum up", layer("read", own).clip(0)).clip(0), pairs.swapaxes(0, 1)
    told, compared = layer("tell", known)[:, near.T], layer("compare", pairs.reshape(-1, pairs.shape[-1]))
    heard = (told + layer("ask", known)[:, None] + compared.reshape(told.shape)).clip(0)
    known = (known + layer("hear", library.concatenate([library.amax(heard, 1), heard.mean(1), known], 2))).clip(0)
    return layer("answer", layer("think", known).clip(0))


def weigh(weights: Mapping[str, Array], view: View, clues: Clues) -> Array:
    """For each row of clues, the chances of `OUTCOMES`."""
    return np.asarray(shares_of(log_odds(weights, clues.own, clues.near, clues.pairs) + _RARITY[view]).mean(axis=0))

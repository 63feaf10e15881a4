"""What `liars-dice bench` measures. Each figure stands beside a baseline from the same run."""

import os
import tempfile
from collections.abc import Callable

from companion.validation import Json

Advance = Callable[[], None]


def on_disk() -> tempfile.TemporaryDirectory[str]:
    """A scratch folder where a commit costs what it really does: /tmp is often in memory."""
    return tempfile.TemporaryDirectory(dir="/var/tmp" if os.access("/var/tmp", os.W_OK) else None)


def row(figure: str, value: float, unit: str, baseline: float, baseline_is: str) -> Json:
    return {
        "figure": figure,
        "value": round(value, 2),
        "unit": unit,
        "baseline": round(baseline, 2),
        "baseline_is": baseline_is,
    }

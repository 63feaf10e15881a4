"""Programs that some tests need and that pip cannot install."""

import os
import shutil

import pytest


def missing(reason):
    """Skips on a developer's machine, but fails in CI, where a skip would hide the gap."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def need(*names):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} is not installed")

"""Runs the tests of the pages' pure JavaScript, so that one command runs every test."""

import subprocess
from pathlib import Path

import pytest

from tests.programs import need


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_in_node(script):
    ran = subprocess.run([need("node", "nodejs"), script], capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stdout + ran.stderr

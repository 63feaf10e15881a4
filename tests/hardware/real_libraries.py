"""Run by `.ci/pi-libraries`, which has the real lgpio and picamera2's source."""

import ast
import importlib.util
import time
from contextlib import closing
from pathlib import Path

import pytest

from hardware.pins import PinMap, open_pins
from hardware.signals import Signals
from tests.hardware.rigs import FAKES, PATIENCE


def signatures(source):
    """Each public function's parameters, by its name and its class's. Of overloads, the last is the function."""
    module = ast.parse(source.read_text("utf-8"))
    scopes = {"": module} | {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    return {
        (scope, node.name): node.args
        for scope, parent in scopes.items()
        for node in parent.body
        if isinstance(node, ast.FunctionDef)
        and (not node.name.startswith("_") or (scope, node.name) == ("Picamera2", "__init__"))
    }


def names(parameters):
    return [parameter.arg for parameter in parameters]


@pytest.mark.parametrize(
    ("library", "fake", "files"),
    [("lgpio", "gpio/lgpio.py", ["lgpio.py"]), ("picamera2", "pi/picamera2.py", ["picamera2.py", "request.py"])],
)
def test_whatever_call_a_fake_takes_the_real_library_takes_too(library, fake, files):
    folder = Path(importlib.util.find_spec(library).origin).parent
    assert FAKES not in folder.parents
    real = {name: parameters for file in files for name, parameters in signatures(folder / file).items()}
    for name, ours in signatures(FAKES / fake).items():
        theirs = real[name]
        assert names(ours.args) == names(theirs.args)[: len(ours.args)], name
        assert set(names(ours.kwonlyargs)) <= set(names(theirs.args + theirs.kwonlyargs)), name
        assert len(ours.args) - len(ours.defaults) >= len(theirs.args) - len(theirs.defaults), name


def test_the_buzzers_pin_really_pulses_and_is_left_low(board):
    with closing(open_pins(None)) as factory, closing(Signals(PinMap(), factory)) as outputs:
        deadline = time.monotonic() + PATIENCE
        outputs.play("win")
        while board.pulses(12) < 100 or board.tones[12][-1] != (0, 0) or board.level(12):
            assert time.monotonic() < deadline, (board.pulses(12), board.tones[12], board.level(12))
            time.sleep(0.01)

"""Has another machine's Python read the same frames as this one, for `.ci/arm64`: other_machine FOLDER PYTHON..."""

import json
import math
import platform
import subprocess
import sys
from pathlib import Path

import cv2

from vision import read_cup


def draw(folder):
    """Gives each frame's file, its view, its window and the size of a die."""
    from vision.simulator import Stage

    frames = []
    for seed, (build, view, leaning) in enumerate(
        [("pod", "below", False), ("pod", "below", True), ("pod", "above", False), ("table", "below", False)]
    ):
        stage = Stage(build, seed, 1 if build == "pod" else 4, view)
        cup = stage.throw([(seed + die) % 6 + 1 for die in range(5)])
        stage.put(0, stage.lean(cup) if leaning else cup)
        cv2.imwrite(path := str(folder / f"{seed}.png"), [stage.frame() for _ in range(5)][-1])
        frames.append((path, view, stage.windows[0].circle, stage.windows[0].die_px))
    return frames


def read(frames):
    readings = [read_cup(cv2.imread(path), view, 5, tuple(circle), die_px) for path, view, circle, die_px in frames]
    return {
        "machine": f"{platform.machine()} with OpenCV {cv2.__version__}",
        "verdicts": [[reading.status, reading.values] for reading in readings],
        "places": [sorted([die.x, die.y] for die in reading.dice) for reading in readings],
    }


def compare(folder, *python):
    frames = draw(Path(folder))
    command = [*python, "-m", __spec__.name]
    said = subprocess.run(command, input=json.dumps(frames), stdout=subprocess.PIPE, text=True, check=True).stdout
    ours, theirs = read(frames), json.loads(said)
    assert ours["verdicts"] == theirs["verdicts"], (ours, theirs)
    assert any(status == "ok" for status, _ in ours["verdicts"]), ours  # Or two blind readers would agree.
    for here, there in zip(ours["places"], theirs["places"], strict=True):
        assert len(here) == len(there), (here, there)
        assert all(min(math.dist(die, other) for other in there) < 1 for die in here), (here, there)
    print(f"{theirs['machine']} reads {len(frames)} frames as {ours['machine']} does")


if __name__ == "__main__":
    compare(*sys.argv[1:]) if sys.argv[1:] else print(json.dumps(read(json.load(sys.stdin))))

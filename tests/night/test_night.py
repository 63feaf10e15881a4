"""A game night at a real table. GAMES sets its length on each build, a preset a game; -s prints its figures."""

import os
import sys

import pytest

from companion.bench import audience
from companion.bench.footprint import usage
from tests.night.players import MISHAPS, Night
from tests.night.rig import Rig, leaks
from tests.programs import missing

GAMES = int(os.environ.get("GAMES", "0"))


@pytest.mark.parametrize("build", ["pod", "table", "overhead", "none"] if GAMES else ["pod"])
@pytest.mark.long
def test_a_night_has_no_wrong_verdict_lost_move_leak_or_hang(tmp_path, build):
    if sys.platform != "linux":
        missing("the night needs Linux, to fill another process's disk")
    (tmp_path / "data").mkdir()
    rig, samples = Rig(tmp_path / "data", build, seed=1), []
    try:
        night = Night(rig, seed=1)
        for number in range(GAMES or 1):
            # The last two thirds are one process's life, so that a leak has time to show.
            night.may_kill = number <= GAMES // 3
            night.play_game(number)
            samples += [] if night.may_kill else [usage(rig.table.process.pid)]
    finally:
        rig.table.kill()
    print(f"\n{build}: {dict(night.tally)}, {rig.views} views")
    for name in ("Rss", "Pss", "threads", "files"):
        print(
            name,
            [sample[name] for sample in samples[:: max(1, len(samples) // 10)]],
            "most",
            max((s[name] for s in samples), default=0),
        )
    assert rig.faults == [] and "Traceback" not in (tmp_path / "errors.log").read_text()
    assert rig.views > audience.SCREENS * night.tally["moves"] / 2
    assert sum(path.stat().st_size for path in rig.folder.glob("pictures/*")) <= 1_000_000
    # Dice that are seen only once they are lifted cannot be made to lean under the cup.
    assert build == "none" or all(night.tally[name] for name in MISHAPS if (build, name) != ("overhead", "lean"))
    assert build != "overhead" or night.tally["gathered"]


def test_the_watch_for_leaks_can_fail():
    assert leaks({"seats": [{"dice": [1, 2]}], "verdict": {"dice": [3]}}) == ["dice"]
    assert leaks({"photo": {"dice": [{"value": 1}]}, "verdict": None, "to_roll": None}) == ["dice"]

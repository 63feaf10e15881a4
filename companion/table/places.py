"""Which window of the glass table is whose."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.games.common.state import Player
from companion.table.rig import Rig
from companion.table.state import Room


def with_windows(rig: Rig, room: Room, players: Sequence[Player]) -> Room:
    """Whoever has chosen no window takes the next free one. A game without the camera forgets nobody's."""
    if rig.build != "table":
        return room
    names = [player.name for player in players if player.cup == "camera"]
    windows = {name: window for name, window in room.windows.items() if name in names and window < rig.windows}
    free = [window for window in range(rig.windows) if window not in windows.values()]
    unplaced = [name for name in names if name not in windows]
    return replace(room, windows=windows | dict(zip(unplaced, free, strict=False)))


def renumbered(rig: Rig, room: Room) -> Room:
    """A new calibration numbers the windows afresh. Each seat keeps the one that is where its own was, if one is."""

    def now(number: int) -> int | None:
        camera, *centre, radius = room.places[number]
        near = (
            at for at, new in enumerate(rig.places) if new[0] == camera and math.dist(new[1:3], centre) < radius / 2
        )
        return next(near, None)

    found = {name: now(number) for name, number in room.windows.items() if number < len(room.places)}
    windows = {name: number for name, number in found.items() if number is not None}
    return replace(room, windows=windows if room.places else room.windows, places=rig.places)

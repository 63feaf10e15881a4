"""Which window of the glass table is whose."""

import math

from msgspec.structs import replace

from companion.language import _
from companion.table.ledger import Proposal
from companion.table.lobby import next_room
from companion.table.rig import Rig
from companion.table.room import Room
from companion.table.state import Snapshot


def due(snapshot: Snapshot) -> Proposal | None:
    """Follows a new calibration, or gives the seat that is choosing the one window on which a cup has landed."""
    state, room, rig = snapshot.state, snapshot.state.room, snapshot.rig
    if rig.places and room.places != rig.places:
        moved = _renumbered(rig, room)
        if len(moved.windows) == len(room.windows):
            return Proposal(room=moved)
        # A rematch would hand the windows out unasked.
        moved = moved if state.playing else next_room(replace(state, room=moved))
        return Proposal(room=moved, notice=lambda: _("The windows have moved, so choose them again at set-up."))
    landed = [window for window in snapshot.cups.landed if window not in room.windows.values()]
    if len(landed) != 1 or (seat := snapshot.choosing_window) is None:
        return None
    return Proposal(room=replace(room, windows={**room.windows, state.players[seat].name: landed[0]}))


def _renumbered(rig: Rig, room: Room) -> Room:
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

"""Which phone sits in which seat."""

from msgspec.structs import replace

from companion.actions import Sit
from companion.errors import MalformedError, require
from companion.games.common.state import Player
from companion.games.registry import GAMES
from companion.language import _
from companion.language.names import same_name_key
from companion.table import lobby
from companion.table.devices import Device
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.table.room import Room
from companion.table.state import Committed


def sit(state: Committed, rig: Rig, action: Sit, device: Device) -> Proposal:
    if (action.seat is None) == (action.name is None):
        raise MalformedError(_('Give either "name", for a new seat, or "seat", for a free one'))
    require(device.seat(state) is None, "This phone has a seat already")
    room, name = _free_seat(state, action.seat or 0) if action.name is None else _seat_named(state, rig, action.name)

    def moved() -> str:
        return _("The seat of {name} has moved to another phone. A second player needs another name.", name=name)

    seated = replace(room, phones={**room.phones, name: device.id})
    return Proposal(room=seated, notice=moved if name in room.phones else None)


def _free_seat(state: Committed, seat: int) -> tuple[Room, str]:
    room, players, deal = state.room, state.players, state.match.proofs.deal if state.match else None
    require(seat < len(players) and players[seat].cup == "phone", "That is no phone's seat")
    name = players[seat].name
    require(name not in room.phones, "{name}'s seat is taken", name=name)
    return replace(room, replaced={**room.replaced, name: deal.id}) if deal and seat in deal.private else room, name


def _seat_named(state: Committed, rig: Rig, name: str) -> tuple[Room, str]:
    room, game, seats = state.room, GAMES[state.room.rules.game], list(state.players)
    require(room.setting_up, "Set-up is over: ask the table for a seat")
    require(game.phones, "Phone cups play only the bid game")
    # At set-up there is no hand to steal, so a player on a new phone simply takes their name back.
    for player in seats:
        if player.cup == "phone" and same_name_key(player.name) == same_name_key(name):
            return room, player.name
    place = next((seat for seat, player in enumerate(seats) if player in lobby.unnamed(state, rig)), len(seats))
    require(place < game.most_players, "The table is full")
    seats[place : place + 1] = [Player(name, "phone")]
    lobby.require_own_names(seats)
    return lobby.with_seats(room, seats), name


def release(state: Committed, seat: int) -> Room:
    room, players = state.room, state.players
    require(seat < len(players) and players[seat].name in room.phones, "No phone sits there")
    return replace(room, phones={name: device for name, device in room.phones.items() if name != players[seat].name})

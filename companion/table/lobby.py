"""Who sits where, with which cup, window and phone."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import UNSET

from companion.actions import Join, Listed, Setup, Sit
from companion.errors import IllegalError, MalformedError, require
from companion.fair import digests
from companion.games.common.seating import require_fit
from companion.games.common.state import Player
from companion.games.registry import GAMES, game_named, preset, with_options
from companion.language import _
from companion.record.entries import Draft
from companion.record.header import Header
from companion.table.devices import Device
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.table.state import Committed, Room


def _require_own_names(players: Sequence[Player]) -> None:
    """Phones, windows and history all go by name."""
    seen = set()
    for player in players:
        plain = unicodedata.normalize("NFKC", player.name).casefold()
        require(plain not in seen, _("Two players cannot both be called {name}", name=player.name))
        seen.add(plain)


def _as_listed(seat: Listed | Join) -> Player:
    return Player(seat.name, seat.cup, seat.level or "medium" if seat.cup == "computer" else None)


def _as_seated(rig: Rig, player: Player) -> Player:
    """A seat as it plays on this build."""
    if player.cup == "computer" and rig.computers_shake:
        return replace(player, cup="camera")
    return replace(player, cup="manual") if player.cup == "camera" and not rig.windows else player


def _with_seats(room: Room, seats: Sequence[Player]) -> Room:
    _require_own_names(seats)
    cups = {player.name: player.cup for player in seats}
    # A phone keeps its seat when that seat is only renamed.
    renamed = {
        old.name: new.name
        for old, new in zip(room.seats, seats, strict=False)
        if old.name not in cups and new.name not in {player.name for player in room.seats}
    }
    phones = {renamed.get(name, name): device for name, device in room.phones.items()}
    windows = {renamed.get(name, name): window for name, window in room.windows.items()}
    return replace(
        room,
        seats=tuple(seats),
        phones={name: device for name, device in phones.items() if cups.get(name) == "phone"},
        windows={name: window for name, window in windows.items() if cups.get(name) in ("camera", "computer")},
    )


def _with_windows(rig: Rig, room: Room, players: Sequence[Player]) -> Room:
    """Whoever has chosen no window takes the next free one."""
    names = [player.name for player in players if player.cup == "camera" and rig.build == "table"]
    windows = {name: window for name, window in room.windows.items() if name in names and window < rig.windows}
    free = [window for window in range(rig.windows) if window not in windows.values()]
    unplaced = [name for name in names if name not in windows]
    return replace(room, windows=windows | dict(zip(unplaced, free, strict=False)))


def _next_room(state: Committed) -> Room:
    """After a game, the seats are as that game left them: with joins and swaps, and without those who have gone."""
    require(not state.playing, _("A game is on: end it first"))
    if state.match is None:
        return state.room
    game = state.match.game
    stayed = [player for seat, player in enumerate(game.players) if seat not in game.left]
    players = stayed if len(stayed) >= 2 else game.players
    seats = [replace(player, cup="computer") if player.level else player for player in players]
    return _with_seats(replace(state.room, seats=game.players, setting_up=True), seats)


def setup(state: Committed, action: Setup) -> Proposal:
    game = game_named(action.game or state.room.rules.game)
    room = _next_room(state)
    is_new = action.preset or game is not GAMES[room.rules.game]
    rules = with_options(preset(game, action.preset or "standard") if is_new else room.rules, action.rules)
    seats = room.seats if action.seats is None else tuple(map(_as_listed, action.seats))
    room = _with_seats(replace(room, rules=rules, logo=room.logo if action.logo is UNSET else action.logo), seats)
    try:
        require_fit(game, rules, seats)
    except IllegalError as error:
        return Proposal(room=room, notice=error.__str__ if len(seats) >= 2 else None)
    return Proposal(room=room)


def start(state: Committed, rig: Rig, random: Random) -> Proposal:
    room = _next_room(state)
    game, players = GAMES[room.rules.game], tuple(_as_seated(rig, player) for player in room.seats)
    require_fit(game, room.rules, players)
    opener = None if game.rolling else random.randrange(len(players))
    room = _with_windows(rig, replace(room, setting_up=False), players)
    return Proposal(room=room, new_game=Header(digests.new_id(random), room.rules, players, opener))


def join(state: Committed, rig: Rig, action: Join) -> Proposal:
    match, player = state.require_match(), _as_seated(rig, _as_listed(action))
    players = (*match.game.players, player)
    _require_own_names(players)
    draft = Draft(match).then(Join(player.name, player.cup, player.level))
    return Proposal(draft, _with_windows(rig, state.room, players))


def sit(state: Committed, rig: Rig, action: Sit, device: Device) -> Room:
    room, seats, name = state.room, list(state.players), action.name
    if (action.seat is None) == (name is None):
        raise MalformedError(_('Give either "name", for a new seat, or "seat", for a free one'))
    require(device.seat(state) is None, _("This phone has a seat already"))
    if name is None:
        seat = action.seat or 0
        require(seat < len(seats) and seats[seat].cup == "phone", _("That is no phone's seat"))
        name = seats[seat].name
        require(name not in room.phones, _("{name}'s seat is taken", name=name))
    else:
        game = GAMES[room.rules.game]
        require(room.setting_up, _("Set-up is over: ask the table for a seat"))
        require(not game.rolling, _("Phone cups play only the bid game"))
        # A new table's two unnamed seats would otherwise be dealt in as players who are not there.
        unnamed = () if state.last or rig.windows else rig.seats
        place = next((seat for seat, player in enumerate(seats) if player in unnamed), len(seats))
        require(place < game.most_players, _("The table is full"))
        seats[place : place + 1] = [Player(name, "phone")]
        room = _with_seats(room, seats)
    return replace(room, phones={**room.phones, name: device.id})


def release(state: Committed, seat: int) -> Room:
    room, players = state.room, state.players
    require(seat < len(players) and players[seat].name in room.phones, _("No phone sits there"))
    return replace(room, phones={name: device for name, device in room.phones.items() if name != players[seat].name})

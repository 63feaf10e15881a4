"""Before a game: who sits where, with which cup, window and phone."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from companion.errors import IllegalError, MalformedError, require
from companion.fair import digests
from companion.fields import Json
from companion.record.header import Header
from companion.rules.options import MOST_PLAYERS, Rules, preset, with_options
from companion.rules.seating import require_fit
from companion.rules.state import Player
from companion.table.desk import Desk, first_room
from companion.table.pairing import Device
from companion.table.room import Room


def _require_no_game(desk: Desk) -> None:
    require(not desk.facts.playing, "A game is on: end it first")


def require_own_names(players: Sequence[Player]) -> None:
    """Phones, windows and history all go by name."""
    seen = set()
    for player in players:
        plain = unicodedata.normalize("NFKC", player.name).casefold()
        require(plain not in seen, f"Two players cannot both be called {player.name}")
        seen.add(plain)


def as_listed(fields: Json) -> Player:
    """A seat as it is listed in set-up."""
    return Player(
        fields["name"], fields["cup"], fields.get("level") or "medium" if fields["cup"] == "computer" else None
    )


def as_seated(desk: Desk, player: Player) -> Player:
    """A seat as it plays on this build."""
    if player.cup == "computer" and desk.rig.demo:
        return replace(player, cup="camera")
    return replace(player, cup="manual") if player.cup == "camera" and not desk.rig.windows else player


def with_seats(room: Room, seats: Sequence[Player]) -> Room:
    require_own_names(seats)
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


def with_windows(desk: Desk, room: Room, players: Sequence[Player]) -> Room:
    """Whoever has claimed no window takes the next free one."""
    names = [player.name for player in players if player.cup == "camera" and desk.rig.build == "table"]
    windows = {name: window for name, window in room.windows.items() if name in names and window < desk.rig.windows}
    free = [window for window in range(desk.rig.windows) if window not in windows.values()]
    unplaced = [name for name in names if name not in windows]
    return replace(room, windows=windows | dict(zip(unplaced, free, strict=False)))


def _next_room(desk: Desk) -> Room:
    """After a game, the seats are as that game left them: with joins and swaps, and without those who have gone."""
    room, match = desk.facts.room, desk.facts.match
    if match is None:
        return room
    game = match.game
    stayed = [player for seat, player in enumerate(game.players) if seat not in game.left]
    players = stayed if len(stayed) >= 2 else game.players
    seats = [replace(player, cup="computer") if player.level else player for player in players]
    return with_seats(replace(room, seats=game.players, setting_up=True), seats)


def setup(desk: Desk, action: Json) -> None:
    _require_no_game(desk)
    room = _next_room(desk)
    game = action.get("game", room.rules.game)
    rules = room.rules if game == room.rules.game else Rules(game)
    rules = with_options(preset(game, action["preset"]) if "preset" in action else rules, action.get("rules", {}))
    seats = [as_listed(seat) for seat in action["seats"]] if "seats" in action else room.seats
    desk.write(room=with_seats(replace(room, rules=rules), seats))
    if len(seats) >= 2:
        try:
            require_fit(rules, tuple(seats))
        except IllegalError as error:
            desk.tell(str(error))


def start(desk: Desk, _: Json) -> None:
    _require_no_game(desk)
    room = _next_room(desk)
    players = tuple(as_seated(desk, player) for player in room.seats)
    require_fit(room.rules, players)
    opener = desk.random.randrange(len(players)) if room.rules.game == "bid" else None
    room = with_windows(desk, replace(room, setting_up=False), players)
    desk.ledger.begin(Header(digests.new_id(desk.random), room.rules, players, opener), room)
    desk.follow()


def claim_windows(desk: Desk, _: Json) -> None:
    require(desk.facts.room.setting_up, "Windows are claimed at set-up")
    desk.write(room=replace(desk.facts.room, windows={}))
    for window in desk.windows.all:
        window.spend()


def claiming(desk: Desk) -> int | None:
    """The seat that should now put its cup on a window of the glass table."""
    room = desk.facts.room
    if desk.rig.build != "table" or desk.rig.demo or not room.setting_up or len(room.windows) >= desk.rig.windows:
        return None
    seats = (seat for seat, player in enumerate(room.seats) if player.cup == "camera")
    return next((seat for seat in seats if room.seats[seat].name not in room.windows), None)


def take_claims(desk: Desk) -> None:
    seat, room = claiming(desk), desk.facts.room
    landed = [n for n, window in enumerate(desk.windows.all) if window.fresh and n not in room.windows.values()]
    if seat is not None and len(landed) == 1:
        desk.write(room=replace(room, windows={**room.windows, room.seats[seat].name: landed[0]}))


def sit(desk: Desk, action: Json, device: Device) -> None:
    room, players = desk.facts.room, desk.facts.players
    if ("seat" in action) == ("name" in action):
        raise MalformedError('Give either "name", for a new seat, or "seat", for a free one')
    require(device.seat(desk.facts) is None, "This phone has a seat already")
    if "seat" in action:
        require(action["seat"] < len(players) and players[action["seat"]].cup == "phone", "That is no phone's seat")
        name = players[action["seat"]].name
        require(name not in room.phones, f"{name}'s seat is taken")
    elif not room.setting_up:
        raise IllegalError("Set-up is over: ask the table for a seat")
    else:
        name = action["name"]
        require(room.rules.game == "bid", "Phone cups play only the bid game")
        seats = list(players)
        # A new table's two unnamed seats would otherwise be dealt in as players who are not there.
        unnamed = () if desk.facts.last or desk.rig.windows else first_room(desk.rig, desk.settings).seats
        place = next((seat for seat, player in enumerate(seats) if player in unnamed), len(seats))
        require(place < MOST_PLAYERS["bid"], "The table is full")
        seats[place : place + 1] = [Player(name, "phone")]
        room = with_seats(room, seats)
    desk.write(room=replace(room, phones={**room.phones, name: device.id}))


def release(desk: Desk, action: Json) -> None:
    room, players = desk.facts.room, desk.facts.players
    require(action["seat"] < len(players) and players[action["seat"]].name in room.phones, "No phone sits there")
    phones = {name: device for name, device in room.phones.items() if name != players[action["seat"]].name}
    desk.write(room=replace(room, phones=phones))

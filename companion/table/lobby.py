"""Who sits where, and with which cup. The room keeps the cup that was chosen, and a game has the one in effect."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from companion.actions import Join, Listed, SetStack, Setup
from companion.errors import IllegalError, MalformedError, require
from companion.fair import digests
from companion.games.common.seating import require_fit
from companion.games.common.state import Player
from companion.games.registry import GAMES, game_named, preset, with_options
from companion.language import N_, _, listed, ngettext, speaking
from companion.language.names import default_name, default_number, same_name_key
from companion.record.entries import Draft
from companion.record.header import Header
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.table.room import Room
from companion.table.state import Committed


def require_own_names(players: Sequence[Player]) -> None:
    """Phones, windows and history all go by name."""
    keys = [same_name_key(player.name) for player in players]
    if not all(keys):
        raise MalformedError(_("That name cannot be seen: use at least one letter"))
    for place, player in enumerate(players):
        require(keys[place] not in keys[:place], "Two players cannot both be called {name}", name=player.name)


def require_one_seat_each(before: Sequence[Player], after: Sequence[Player], person: Callable[[str], str]) -> None:
    """The league may know one person by two names. Only a new name is refused, so that an old pair can be parted."""
    seated = {player.name for player in before}
    for one, other in combinations(dict.fromkeys(player.name for player in after), 2):
        if person(one) == person(other) and same_name_key(one) != same_name_key(other) and not {one, other} <= seated:
            raise IllegalError(_("{name} and {other} are one player in the league", name=one, other=other))


def as_listed(seat: Listed | Join) -> Player:
    return Player(seat.name, seat.cup, seat.level or "medium" if seat.cup == "computer" else None)


def _as_seated(rig: Rig, player: Player) -> Player:
    """A seat as it plays on this build."""
    if player.cup == "computer" and rig.computers_shake:
        return replace(player, cup="camera")
    return replace(player, cup="manual") if player.cup == "camera" and not rig.reads_dice else player


def with_seats(room: Room, seats: Sequence[Player]) -> Room:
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
    """Whoever has chosen no window takes the next free one. A game without the camera forgets nobody's."""
    if rig.build != "table":
        return room
    names = [player.name for player in players if player.cup == "camera"]
    windows = {name: window for name, window in room.windows.items() if name in names and window < rig.windows}
    free = [window for window in range(rig.windows) if window not in windows.values()]
    unplaced = [name for name in names if name not in windows]
    return replace(room, windows=windows | dict(zip(unplaced, free, strict=False)))


def next_room(state: Committed) -> Room:
    """After a game, the seats are as that game left them: with joins and swaps, and without those who have gone."""
    require(not state.playing, "A game is on: end it first")
    if state.match is None:
        return state.room
    game, chosen = state.match.game, {player.name: player for player in state.room.seats}
    seats = [chosen.get(each.name, replace(each, cup="computer") if each.level else each) for each in game.players]
    stayed = [player for seat, player in enumerate(seats) if seat not in game.left]
    return in_own_language(with_seats(replace(state.room, seats=tuple(seats), setting_up=True), stayed))


def in_own_language(room: Room) -> Room:
    """Default names follow the table's language, once no game is using them."""
    seats = list(room.seats)
    with speaking(room.speaks):
        for place, player in enumerate(seats if room.setting_up else ()):
            name = default_name(number) if (number := default_number(player.name)) else player.name
            if same_name_key(name) not in (same_name_key(each.name) for each in seats):
                seats[place] = replace(player, name=name)
    return room if tuple(seats) == room.seats else with_seats(room, seats)


def forget(state: Committed, is_theirs: Callable[[str], bool]) -> Proposal:
    """Takes a player's seat away, and the last game if they were in it."""
    was_in = state.last is not None and any(is_theirs(player.name) for player in state.last.game.players)
    require(not (was_in and state.playing), "That player is in the game that is on. Finish it first")
    room = replace(next_room(state), replaced={}) if was_in else state.room
    return Proposal(room=with_seats(room, [each for each in room.seats if not is_theirs(each.name)]), drops_game=was_in)


def setup(state: Committed, action: Setup) -> Proposal:
    # A picture on the dice is often noticed only at the first photograph.
    under_way = state.playing or (state.match is not None and state.match.verdict_up)
    if under_way and action.logo is not UNSET and action == Setup(logo=action.logo):
        return Proposal(room=replace(state.room, logo=action.logo))
    game = game_named(action.game or state.room.rules.game)
    room = next_room(state)
    is_new = action.preset or game is not GAMES[room.rules.game]
    rules = with_options(preset(game, action.preset or "standard") if is_new else room.rules, action.rules)
    seats = room.seats if action.seats is None else tuple(map(as_listed, action.seats))
    if action.seats:
        require_own_names(seats)
    room = with_seats(replace(room, rules=rules, logo=room.logo if action.logo is UNSET else action.logo), seats)
    try:
        require_fit(game, rules, seats)
    except IllegalError as error:
        return Proposal(room=room, notice=error.__str__ if len(seats) >= 2 else None)
    return Proposal(room=room)


def unnamed(state: Committed, rig: Rig) -> tuple[Player, ...]:
    """A new table's seats, which nobody has yet said to be anybody's."""
    return () if state.last or rig.reads_dice else in_own_language(replace(state.room, seats=rig.seats)).seats


def _empty_seats(state: Committed, rig: Rig, room: Room) -> list[str]:
    spare = unnamed(state, rig) if room.phones else ()
    empty = [
        each.name for each in room.seats if each in spare or (each.cup == "phone" and each.name not in room.phones)
    ]
    if len(room.seats) - len(empty) >= 2:
        return empty
    require(
        not (empty and room.phones),
        "Nobody sits in the seat of {names}, which leaves too few to play",
        names=listed(empty),
    )
    return []  # No phone has come yet, and the game waits for them.


def start(state: Committed, rig: Rig, random: Random) -> Proposal:
    room = next_room(state)
    require(state.room.setting_up or len(room.seats) >= 2, "Too few players are left for a rematch: open the set-up")
    empty = _empty_seats(state, rig, room)
    room = with_seats(room, [player for player in room.seats if player.name not in empty])
    game, players = GAMES[room.rules.game], tuple(_as_seated(rig, player) for player in room.seats)
    require_fit(game, room.rules, players)
    opener = None if game.opening_roll else random.randrange(len(players))
    room = _with_windows(rig, replace(room, setting_up=False), players)

    def left_out() -> str:
        return ngettext(
            "{names} had no phone, and is not dealt in.",
            "{names} had no phones, and are not dealt in.",
            len(empty),
            names=listed(empty),
        )

    return Proposal(
        None, room, Header(digests.new_id(random), room.rules, players, opener), left_out if empty else None
    )


def join(state: Committed, rig: Rig, action: Join) -> Proposal:
    match, chosen = state.require_match(), as_listed(action)
    game, player = match.game, _as_seated(rig, chosen)
    for seat, old in enumerate(game.players):
        if same_name_key(old.name) == same_name_key(player.name) and seat not in game.live:
            draft = Draft(match).then(SetStack(seat, min(game.stacks[each] for each in game.live)))
            return Proposal(
                draft, notice=partial(_, N_("{name} is back, in the same seat and with the same cup."), name=old.name)
            )
    require_own_names(players := (*game.players, player))
    room = _with_windows(rig, replace(state.room, seats=(*state.room.seats, chosen)), players)
    return Proposal(Draft(match).then(Join(player.name, player.cup, player.level)), room)

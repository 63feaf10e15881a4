"""The table's menu on the keypad, opened by holding OK."""

from collections.abc import Callable

from companion.errors import require
from companion.fields import Json
from companion.keypad.dialogs import Dialog, choose, choose_seat, do, set_number, type_dice, type_digits
from companion.keypad.phases import new_seat, spare_names
from companion.record.amends import correctable_cups
from companion.table.desk import Desk
from companion.table.pairing import CODE_DIGITS

Item = tuple[str, Callable[[Desk], Dialog[Json]]]


def menu(desk: Desk) -> Dialog[None]:
    do(desk, (yield from _page(desk, _FIRST)))


def _page(desk: Desk, items: dict[str, Item]) -> Dialog[Json]:
    key = yield from choose("Menu", {key: label for key, (label, _) in items.items()})
    return (yield from items[key][1](desk))


def _correct(desk: Desk) -> Dialog[Json]:
    match = desk.ledger.match
    if match.last_decided and match.game.verdicts[-1].counted:
        return {"do": "recount", "holds": (yield from choose("It was", {"plus": "True", "minus": "False"})) == "plus"}
    players, cups = correctable_cups(match)
    require(cups, "There is no opened cup to correct")
    seat = yield from choose_seat("Correct whose cup?", players, list(cups))
    return {"seat": seat, "do": "correct", "dice": (yield from type_dice(players[seat].name, len(cups[seat])))}


def _void(desk: Desk) -> Dialog[Json]:
    options = {"1": "This round"} | ({"2": "The round just decided"} if desk.ledger.match.last_decided else {})
    return {"do": "void", **({"verdict": True} if (yield from choose("Void which?", options)) == "2" else {})}


def _for_seat(do_: str, title: str) -> Callable[[Desk], Dialog[Json]]:
    def item(desk: Desk) -> Dialog[Json]:
        seats = list(desk.game.left) if do_ == "return" else desk.game.live
        require(seats, "Nobody has left")
        return {"seat": (yield from choose_seat(title, desk.game.players, seats)), "do": do_}

    return item


def _pair(_: Desk) -> Dialog[Json]:
    # Hidden, since anybody on the network can watch this prompt.
    return {"do": "pair", "code": (yield from type_digits("The code on the new screen", CODE_DIGITS, hidden=True))}


def _join(desk: Desk) -> Dialog[Json]:
    name = spare_names([player.name for player in desk.game.players])[0]
    yield from choose(f"Seat {name}?", {"ok": "Yes", "undo": "No"})
    return {"do": "join", **new_seat(desk, name)}


def _swap(desk: Desk) -> Dialog[Json]:
    players = desk.game.players
    one = yield from choose_seat("Who moves?", players, range(len(players)))
    others = [seat for seat in range(len(players)) if seat != one]
    return {"seat": one, "do": "swap", "with": (yield from choose_seat("To whose seat?", players, others))}


def _set(desk: Desk) -> Dialog[Json]:
    game = desk.game
    seat = yield from choose_seat("Whose dice or chips?", game.players, range(len(game.players)))
    return {"seat": seat, "do": "set", "stack": (yield from set_number(game.name(seat), max(1, game.stacks[seat])))}


def _end(_: Desk) -> Dialog[Json]:
    yield from choose("End the game now?", {"ok": "Yes", "undo": "No"})
    return {"do": "end"}


def _sound(desk: Desk) -> Dialog[Json]:
    return {"do": "sound", "on": (yield from choose("Sound", {"plus": "On", "minus": "Off"})) == "plus"}


_MORE: dict[str, Item] = {
    "1": ("Somebody joins", _join),
    "2": ("Swap seats", _swap),
    "3": ("Set dice or chips", _set),
    "4": ("Choose the opener", _for_seat("opener", "Who opens?")),
    "5": ("End now", _end),
    "6": ("Sound", _sound),
}
_FIRST: dict[str, Item] = {
    "1": ("Correct", _correct),
    "2": ("Void", _void),
    "3": ("Somebody leaves", _for_seat("leave", "Who leaves?")),
    "4": ("Take back a leave", _for_seat("return", "Who is back?")),
    "5": ("More", lambda desk: _page(desk, _MORE)),
    "6": ("Pair a screen", _pair),
}

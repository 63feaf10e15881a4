"""Every action that a device may send: its shape, who may send it, and what carries it out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from companion.errors import NotAllowedError, require
from companion.fields import Check, Json, Whole, checked, flag, group, list_of, one_of, text
from companion.record.actions import CALL, COUNT, DEAL, DICE, DIGEST, FACE, SEAT, SHAPES, parse_action
from companion.rules.options import OPTIONS
from companion.table import lobby, moves
from companion.table.desk import Desk
from companion.table.pairing import ONLY_WATCHING, Device

LONGEST_NAME = 24
MOST_PAIRED = 50

_PLAYER = {**SHAPES["join"], "name": text(LONGEST_NAME)}


@dataclass(frozen=True)
class Command:
    run: Callable[[Desk, Json], None] | None  # None for those that act on the device itself
    who: str = "paired"  # or "phone" (for its own seat), "either" or "anyone"
    shape: Mapping[str, Check] | None = None  # None when it is as in a record


def _write(desk: Desk, action: Json) -> None:
    desk.write(action)


def _seat(key: str, value: Any) -> Json:
    return checked(group(key, value), _PLAYER)


def _pair(desk: Desk, action: Json) -> None:
    code, room = action["code"].replace(" ", ""), desk.facts.room
    applicant = desk.codes.applicant(code)
    require(len(room.paired) < MOST_PAIRED, "Too many screens are paired: unpair one first")
    desk.write(room=replace(room, paired={**room.paired, applicant.device: applicant.label}))
    desk.codes.use(code)


def _unpair(desk: Desk, action: Json) -> None:
    room = desk.facts.room
    require(action["device"] in room.paired, "That screen is not paired")
    desk.write(room=replace(room, paired={key: label for key, label in room.paired.items() if key != action["device"]}))


_SETUP: dict[str, Check] = {
    "game?": one_of(OPTIONS),
    "preset?": text(20),
    "rules?": group,
    "seats?": list_of(_seat, 0, 6),
}
_PHONE_SHOW = Command(moves.open_phone, "phone", {"seat": SEAT, "deal": DEAL, "secret": DIGEST})

COMMANDS = {
    **{do: Command(moves.play, "either") for do in ("bid", "liar", "spot_on")},
    **{do: Command(moves.play) for do in ("roll", "call", "fold", "opening_roll")},
    **{do: Command(_write) for do in ("open", "counted", "recount", "void", "return", "swap", "set", "opener", "end")},
    "next": Command(_write, "either"),
    "leave": Command(_write, "either", {"seat": SEAT}),
    "shout": Command(moves.shout, shape={"on": flag}),
    "amend": Command(
        moves.amend, shape={"count?": COUNT, "face?": FACE, "hand?": CALL["hand"], "faces?": CALL["faces"]}
    ),
    "show": Command(moves.show, shape={"seat": SEAT, "dice": DICE}),
    "undo": Command(moves.undo),
    "correct": Command(moves.correct),
    "join": Command(moves.join, shape=_PLAYER),
    "dismiss": Command(moves.dismiss, shape={}),
    "sound": Command(moves.switch, shape={"on": flag}),
    "coach": Command(moves.switch, shape={"on": flag}),
    "timeout": Command(moves.switch, shape={"seconds": Whole(0, 3600)}),
    "setup": Command(lobby.setup, shape=_SETUP),
    "start": Command(lobby.start, shape={}),
    "claim_windows": Command(lobby.claim_windows, shape={}),
    "sit": Command(None, "anyone", {"name?": text(LONGEST_NAME), "seat?": SEAT}),
    "release": Command(lobby.release, "either", {"seat": SEAT}),
    "commit": Command(_write, "phone"),
    "share": Command(moves.share, "phone", {"seat": SEAT, "deal": DEAL, "secret": DIGEST}),
    "pair_code": Command(None, "anyone", {"label?": text(40)}),
    "pair": Command(_pair, shape={"code": text(12)}),
    "unpair": Command(_unpair, shape={"device": text(64)}),
}


def _command(action: Json) -> Command:
    return _PHONE_SHOW if action["do"] == "show" and "secret" in action else COMMANDS[action["do"]]


def parse_command(raw: Json) -> Json:
    commands = {**COMMANDS, "show": _PHONE_SHOW} if "secret" in raw else COMMANDS
    return parse_action(raw, {do: SHAPES[do] if each.shape is None else each.shape for do, each in commands.items()})


def require_allowed(desk: Desk, action: Json, device: Device) -> None:
    who, seat = _command(action).who, device.seat(desk.facts)
    if who == "anyone" or (who != "phone" and device.is_paired(desk.facts)):
        return
    if who == "phone" and seat != action["seat"]:
        raise NotAllowedError("Only that seat's own phone can do that")
    if who == "paired" or seat is None:
        raise NotAllowedError(ONLY_WATCHING)
    if action.get("seat", seat) != seat:
        raise NotAllowedError("A phone acts only for its own seat")


def carry_out(desk: Desk, action: Json, device: Device) -> Json:
    """Does a well-formed, allowed action. Returns whatever its answer has beside `seq` and `turn`."""
    if run := _command(action).run:
        run(desk, action)
    elif action["do"] == "sit":
        lobby.sit(desk, action, device)
    else:
        return {"code": desk.codes.issue(device.id, action.get("label", "A screen"))}
    return {}

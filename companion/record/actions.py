"""The shape of every action in a record."""

from collections.abc import Mapping

from companion.errors import MalformedError
from companion.fields import Check, Json, Whole, checked, flag, hex_digits, list_of, one_of, or_null, text, unknown
from companion.rules.hands import HANDS, call_of
from companion.rules.state import CUPS, LEVELS

SEAT = Whole(0, 5)
FACE = Whole(1, 6)
COUNT = Whole(1, 9999)
DICE = list_of(FACE, 0, 36)
DIGEST = hex_digits(64)
DEAL = hex_digits(32)
NAME = text(200)
CALL: dict[str, Check] = {"hand": one_of(HANDS), "faces": list_of(FACE, 0, 2)}

Shapes = Mapping[str, Mapping[str, Check]]

SHAPES: Shapes = {
    "bid": {"seat": SEAT, "count": COUNT, "face": FACE},
    "liar": {"seat": SEAT},
    "spot_on": {"seat": SEAT},
    "opening_roll": {"seat": SEAT, "face": FACE},
    "roll": {"seat": SEAT},
    "call": {"seat": SEAT, **CALL, "raise?": Whole(0, 9999)},
    "fold": {"seat": SEAT},
    "open": {},
    "show": {"seat": SEAT, "dice": DICE, "salt?": DIGEST, "secret?": DIGEST, "ruling?": flag},
    "counted": {"holds": flag},
    "next": {},
    "undo": {},
    "correct": {"seat": SEAT, "dice": DICE},
    "recount": {"holds": flag},
    "void": {"verdict?": flag},
    "leave": {"seat": SEAT, "why?": one_of(("left", "timeout", "wrong_opening"))},
    "return": {"seat": SEAT},
    "join": {"name": NAME, "cup": one_of(CUPS), "level?": or_null(one_of(LEVELS))},
    "swap": {"seat": SEAT, "with": SEAT},
    "set": {"seat": SEAT, "stack": COUNT},
    "opener": {"seat": SEAT},
    "end": {},
    "seal": {"seat": SEAT, "digest": DIGEST},
    "dispute": {"seat": SEAT, "sealed": DICE, "salt": DIGEST, "seen": DICE},
    "deal": {"deal": DEAL, "shared": DIGEST},
    "commit": {"seat": SEAT, "deal": DEAL, "private": DIGEST, "shared": DIGEST},
    "share": {"seat?": SEAT, "deal": DEAL, "secret": DIGEST},
}


def parse_action(raw: Json, shapes: Shapes = SHAPES) -> Json:
    """A clean action from an object with lower-case keys. Raises MalformedError."""
    do = raw.get("do")
    if not isinstance(do, str):
        raise MalformedError('An action needs "do", such as "bid" or "liar"')
    do = do.strip().lower()
    if do not in shapes:
        raise unknown("action", do, shapes)
    fields = checked({key: value for key, value in raw.items() if key != "do"}, shapes[do])
    if "hand" in fields:
        call_of(fields["hand"], fields.get("faces", []))
    seat = {"seat": fields.pop("seat")} if "seat" in fields else {}
    return {**seat, "do": do, **fields}

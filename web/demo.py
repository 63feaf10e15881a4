"""Routes that stand in for fingers and cups. They exist only where the pins or the dice are simulated."""

from collections.abc import Sequence
from typing import Annotated, Protocol

from flask import Blueprint
from msgspec import Meta

from companion.actions import Seat, Text
from companion.keypad.keypad import known_key
from companion.validation import Fields, Json, checked
from web import guards
from web.table import LiveTable


class Pins(Protocol):
    def tap(self, key: str) -> None: ...

    def set(self, key: str, down: bool) -> None: ...


class DemoCups(Protocol):
    def peek(self, seat: int) -> list[int]: ...

    def roll(self, seat: int, places: Sequence[int]) -> None: ...


class _Press(Fields, frozen=True):
    key: Text
    down: bool | None = None


class _Reroll(Fields, frozen=True):
    seat: Seat
    dice: Annotated[tuple[Annotated[int, Meta(ge=0, le=4)], ...], Meta(max_length=5)] = ()


def blueprint(table: LiveTable, pad: Pins | None, cups: DemoCups | None) -> Blueprint:
    routes = Blueprint("demo", __name__, url_prefix="/api/demo")
    routes.before_request(lambda: guards.require_paired(table))

    if pad:

        @routes.post("/pin")
        def pin() -> Json:
            press = checked(guards.body(), _Press)
            key = known_key(press.key)
            if press.down is None:
                pad.tap(key)
            else:
                pad.set(key, press.down)
            return {}

    if cups:

        @routes.get("/cup")
        def cup() -> Json:
            return {"dice": cups.peek(checked({"seat": guards.numbers_asked().get("seat")}, _Reroll).seat)}

        @routes.post("/roll")
        def roll() -> Json:
            reroll = checked(guards.body(), _Reroll)
            cups.roll(reroll.seat, reroll.dice)
            return {"dice": cups.peek(reroll.seat)}

    return routes

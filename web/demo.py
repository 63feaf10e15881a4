"""Routes that stand in for fingers and cups. They exist only where the pins or the dice are simulated."""

from typing import Protocol

from flask import Blueprint

from companion.fields import Json, Whole, checked, flag, list_of, one_of
from companion.keypad.keypad import KEYS
from companion.record.actions import SEAT
from companion.table.table import Table
from web import guards


class Pad(Protocol):
    def tap(self, key: str) -> None: ...

    def set(self, key: str, down: bool) -> None: ...


class Cups(Protocol):
    def peek(self, seat: int) -> list[int]: ...

    def roll(self, seat: int, places: list[int]) -> None: ...


def blueprint(table: Table, pad: Pad | None, cups: Cups | None) -> Blueprint:
    routes = Blueprint("demo", __name__, url_prefix="/api/demo")
    routes.before_request(lambda: guards.require_paired(table))

    if pad:

        @routes.post("/pin")
        def pin() -> Json:
            fields = checked(guards.body(), {"key": one_of(KEYS), "down?": flag})
            if "down" in fields:
                pad.set(fields["key"], fields["down"])
            else:
                pad.tap(fields["key"])
            return {}

    if cups:

        @routes.get("/cup")
        def cup() -> Json:
            return {"dice": cups.peek(guards.number_asked("seat", SEAT))}

        @routes.post("/roll")
        def roll() -> Json:
            fields = checked(guards.body(), {"seat": SEAT, "dice?": list_of(Whole(0, 4), 0, 5)})
            cups.roll(fields["seat"], fields.get("dice", []))
            return {"dice": cups.peek(fields["seat"])}

    return routes

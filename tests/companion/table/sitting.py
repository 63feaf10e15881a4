"""A real table, reader and keys on a made-up clock, with dice of the test's own choosing."""

import json

from companion.settings import Settings
from companion.simulation.simulation import Simulation
from companion.table.devices import Device
from tests.tables import seats

_KEYS = {"+": "plus", "-": "minus", "liar": "liar1"}


class Sitting(Simulation):
    def __init__(self, folder, cups, build="none", game="bid", settings=None, start=True, **rules):
        self.folder, self.closed = folder, False
        super().__init__(
            folder, build, {"none": 0, "overhead": 0, "pod": 1, "table": len(cups)}[build], 1, settings or Settings()
        )
        self.set_up(cups, game=game, rules=rules)
        self.send({"do": "setup", "seats": seats(*cups)})
        if start:
            self.send({"do": "start"})
            self.send({"do": "opener", "seat": 0})

    @classmethod
    def reopened(cls, folder, build, windows):
        """The same table after a restart."""
        table = cls.__new__(cls)
        table.folder, table.closed = folder, False
        Simulation.__init__(table, folder, build, windows, 2, Settings())
        return table

    def close(self):
        if not self.closed:
            self.closed = True
            super().close()

    @property
    def view(self):
        return json.loads(self.table.screens.latest)

    @property
    def game(self):
        return self.view["game"]

    @property
    def claims(self):
        return [claim["text"] for claim in self.game["claims"]]

    def keys(self, typed):
        """Keys in quick succession; a comma is a second's pause."""
        for burst in typed.split(","):
            self.press_keys([_KEYS.get(key, key) for key in burst.split()])
            self.wait(1)

    def paced(self, typed, pause):
        """Keys with the same time before each."""
        for key in typed.split():
            self.wait(pause)
            self.devices.pad.tap(_KEYS.get(key, key))
            self.wait(0)

    def hold_ok(self):
        self.table.press("menu")
        self.wait(0)

    def put(self, window, cup):
        """Lifts what is there, and puts down a cup, or one with these dice."""
        cup = self.devices.stage.throw(cup) if isinstance(cup, list) else cup
        self.lift(window)
        self.cups.lying[window] = cup
        self.devices.stage.put(window, cup)
        self.film()
        return cup

    def lift(self, *windows):
        self.cups.lift(*windows)

    def phone(self, seat, action):
        return self.send(action, Device(f"phone {seat}"))

    def let_phones_answer(self, *only):
        while answers := [
            (seat, a) for seat in only or self.phones if (a := self.phones[seat].answer(self.moment.shown))
        ]:
            self.phone(*answers[0])

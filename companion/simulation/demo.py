"""The demo: simulated players on a thread of its own, in real time, with a person among them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from companion.errors import NotAllowedError, RefusedError, require
from companion.games.registry import GAMES
from companion.language import _
from companion.runtime.loop import Loop
from companion.simulation.cups import SimulatedCups
from companion.simulation.devices import GAP_S, PAUSE_S, SimulatedDevices
from companion.simulation.players import Moment, SimulatedPlayers
from companion.table.devices import KEYPAD

THINKING_S = 1.0
VERDICT_S = 4.0
RANKING_S = 12.0
_AUTOPLAYERS = (("Rusty", "easy"), ("Cog", "medium"), ("Sprocket", "hard"))

log = logging.getLogger(__name__)


class Demo:
    def __init__(self, table: Loop, folder: Path, speed: float, autoplay: bool) -> None:
        self._table, self._speed, self._autoplay = table, speed, autoplay
        self._devices = SimulatedDevices(table, secrets.randbelow(2**32))
        self._cups = SimulatedCups(self._devices.stage, self._film, SystemRandom(), folder / "demo-cups.json")
        self._players = SimulatedPlayers(self._cups, self._press)
        self._busy = threading.Lock()
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._run, name="demo", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._over.set()
        if self._thread.is_alive():
            self._thread.join(5)
        self._devices.close()

    def tap(self, key: str) -> None:
        self.set(key, True)
        self.set(key, False)

    def set(self, key: str, down: bool) -> None:
        game, typing = self._table.view.game, self._table.view.keypad
        # At a real table the pad would be in the other player's hands.
        if (
            down
            and game
            and game.on_turn is not None
            and game.seats[game.on_turn].level
            and not (typing and typing.menu)
        ):
            may_challenge = any(not game.seats[other].level for other in game.can.liar)
            allowed = key in ("ok", "undo") or (may_challenge and (key.startswith("liar") or typing))
            require(allowed, _("It is {name}'s turn", name=game.seats[game.on_turn].name))
        self._devices.pad.set(key, down)

    def peek(self, seat: int) -> list[int]:
        moment = self._own_cup(seat)
        thrown = self._cups.thrown.get(seat)
        stale = self._cups.round != (moment.shown.id, moment.game.round.number) or moment.game.opening
        to_roll = moment.view.phase == "poker_turn" and seat == moment.game.round.on_turn
        return (
            []
            if thrown is None or stale or (to_roll and not self._players.has_rolled(moment, seat))
            else thrown.cup.values
        )

    def roll(self, seat: int, places: Sequence[int]) -> None:
        with self._busy:
            moment = self._own_cup(seat)
            game = moment.shown
            require(game.on_turn == seat and game.most_rolls, _("It is not your turn to roll"))
            self._cups.follow(game.id, moment.game.round.number)
            if self._players.has_rolled(moment, seat):
                require(self._cups.thrown[seat].rolls < game.most_rolls, _("You have had all three rolls"))
                require(places, _("Choose the dice to roll again"))
            else:
                require(game.can.roll or game.rolls, _("Nothing beats that call: challenge it"))
            self._players.roll(moment, seat, sorted(set(places)))

    def _own_cup(self, seat: int) -> Moment:
        moment = Moment.of(self._table)
        require(moment, _("No game is on"))
        assert moment
        moment.game.require_seat(seat)
        if moment.game.players[seat].level or moment.game.players[seat].cup != "camera":
            raise NotAllowedError(_("That cup is not yours to look into"))
        return moment

    def _wait(self, seconds: float) -> None:
        self._over.wait(seconds / self._speed)

    def _settle(self) -> None:
        self._table.drained().wait(5)

    def _film(self) -> None:
        for _frame in self._devices.film(time.monotonic):
            self._wait(0.02)
        self._settle()

    def _press(self, keys: Sequence[str]) -> None:
        self._wait(PAUSE_S)
        for key in keys:
            self._wait(GAP_S)
            self._devices.pad.tap(key)
        self._settle()

    def _run(self) -> None:
        self._film()
        while not self._over.is_set():
            try:
                acted = self._act()
            except Exception:
                log.exception("The demo's players stumbled")
                acted = self._over.wait(1)
            if not acted:
                self._over.wait(0.1 / self._speed**0.5)

    def _act(self) -> bool:
        """Does the next thing. False if there is nothing to do but wait."""
        with self._busy:
            moment = Moment.of(self._table)
            if moment is None or moment.view.phase == "end":
                return self._autoplay and self._next_game(moment)
            if moment.view.keypad:
                return False
            if self._players.handle_cups(moment):
                return True
        if moment.view.phase == "verdict":
            nobody_in = all(moment.game.players[seat].level for seat in moment.game.live)
            if not (self._autoplay or (nobody_in and not moment.game.over)):
                return False
            return self._after(VERDICT_S, moment, lambda: self._press(["ok"]))
        return self._play_turn(moment)

    def _play_turn(self, moment: Moment) -> bool:
        game, seat = moment.shown, moment.shown.on_turn
        if seat is None or (game.deal and not game.deal.ready):
            return False
        level = self._players.plays(moment, seat) or (
            "medium" if self._autoplay and moment.window(seat) is not None else None
        )
        if level:
            return self._after(THINKING_S, moment, lambda: self._players.take_turn(moment, seat, level))
        # A person who opens, or has pressed OK, need not also ask for the first throw.
        must_roll = game.most_rolls and (game.rolls or not game.claims)
        if must_roll and moment.window(seat) is not None and not self._players.has_rolled(moment, seat):
            return self._after(0, moment, lambda: self._players.roll(moment, seat, ()))
        return False

    def _after(self, seconds: float, moment: Moment, job: Callable[[], None]) -> bool:
        """Does it after a pause, unless the table has moved on."""
        self._wait(seconds)
        with self._busy:
            view = self._table.view
            if view.turn == moment.view.turn and not (view.keypad or self._over.is_set()):
                job()
        return True

    def _next_game(self, last: Moment | None) -> bool:
        self._wait(RANKING_S if last else 0)
        names = list(GAMES)
        game = names[(names.index(last.shown.game) + 1) % len(names) if last else 0]
        seats = [{"name": name, "cup": "computer", "level": level} for name, level in _AUTOPLAYERS]
        with suppress(RefusedError, TimeoutError):
            self._table.submit({"do": "setup", "game": game, "preset": "quick", "seats": seats}, KEYPAD).result(5)
            self._press(["ok"])
        return True

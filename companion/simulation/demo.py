"""The demo: simulated players on a thread of its own, in real time, with a person among them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from companion.errors import IllegalError, NotAllowedError, RefusedError, require
from companion.games.common.dialogs import is_challenge
from companion.games.registry import GAMES
from companion.language import _
from companion.runtime.loop import Loop
from companion.simulation.cups import SimulatedCups
from companion.simulation.devices import SimulatedDevices
from companion.simulation.overhead import OverheadHands
from companion.simulation.players import Moment, SimulatedPlayers
from companion.table.devices import KEYPAD
from hardware.presses import HoldTimes

THINKING_S = 1.0
VERDICT_S = 4.0
RANKING_S = 12.0
GLANCE_S = 0.5
_AUTOPLAYERS = (("Rusty", "easy"), ("Cog", "medium"), ("Sprocket", "hard"))

log = logging.getLogger(__name__)


class Demo:
    def __init__(self, table: Loop, folder: Path, speed: float, autoplay: bool) -> None:
        self._table, self._speed, self._autoplay = table, speed, autoplay
        self._devices = SimulatedDevices(table, secrets.randbelow(2**32))
        self._cups = SimulatedCups(self._devices.stage, self._film, SystemRandom(), folder / "demo-cups.json")
        above = self._devices.overhead
        hands = OverheadHands(above.laid, self._film, self._wait, SystemRandom()) if above else None
        self._players = SimulatedPlayers(self._cups, self._press, hands)
        self._players.watched, self._filmed = not autoplay, 0.0
        self._busy = threading.Lock()
        self._over = threading.Event()
        self._held_ok: tuple[threading.Timer, str] | None = None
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
        moment = Moment.of(self._table)
        refusal = self._refusal(moment, key) if down and moment else ""
        if key == "ok" and (refusal or self._held_ok):
            return self._hold_ok(refusal)
        if refusal:
            raise IllegalError(refusal)
        return self._devices.pad.set(key, down)

    def _refusal(self, moment: Moment, key: str) -> str:
        game, typing, seat = moment.shown, moment.view.keypad, moment.shown.on_turn
        if seat is None or key == "undo" or (typing and typing.menu) or (key, moment.view.phase) == ("ok", "verdict"):
            return ""
        if not game.seats[seat].level:
            # The keypad would count a roll, and nobody would throw it.
            rolled = key == "ok" and not typing and game.most_rolls and self._players.has_rolled(moment, seat)
            return _("Choose the dice to roll again") if rolled else ""
        # At a real table the pad would be in the other player's hands.
        liars = game.can.shout["liar"] if game.claims else []
        shouters = game.can.spot_on if key == "spot_on" else [*liars, *(game.can.spot_on if typing else ())]
        may_shout = any(not game.seats[other].level for other in shouters) and (typing or is_challenge(key))
        return "" if may_shout else _("It is {name}'s turn", name=game.seats[seat].name)

    def _hold_ok(self, refusal: str) -> None:
        """An OK that would be refused never reaches its pin, but holding it still opens the menu."""
        held, self._held_ok = self._held_ok, None
        if refusal:
            self._held_ok = threading.Timer(HoldTimes().menu, self._table.press, ["menu"]), refusal
            self._held_ok[0].start()
        if held:
            fired = held[0].finished.is_set()
            held[0].cancel()
            if not (fired or refusal):
                raise IllegalError(held[1])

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
            require(game.on_turn == seat and game.most_rolls, "It is not your turn to roll")
            self._cups.follow(game.id, moment.game.round.number)
            if self._players.has_rolled(moment, seat):
                require(self._cups.thrown[seat].rolls < game.most_rolls, "You have had all three rolls")
                require(places, "Choose the dice to roll again")
            else:
                require(game.can.roll or game.rolls, "Nothing beats that call: challenge it")
            self._players.roll(moment, seat, sorted(set(places)))

    def _own_cup(self, seat: int) -> Moment:
        moment = Moment.of(self._table)
        require(moment, "No game is on")
        assert moment
        moment.game.require_seat(seat)
        if moment.game.players[seat].level or moment.game.players[seat].cup != "camera":
            raise NotAllowedError(_("That cup is not yours to look into"))
        return moment

    def _wait(self, seconds: float) -> None:
        self._over.wait(seconds / self._speed)

    def _clock(self) -> float:
        return self._speed * time.monotonic()

    def _glance(self) -> None:
        """An overhead camera goes on looking while nobody moves."""
        if (above := self._devices.overhead) and time.monotonic() > self._filmed + GLANCE_S:
            with self._busy:
                above.take(self._clock())
            self._filmed = time.monotonic()

    def _settle(self) -> None:
        self._table.drained().wait(5)

    def _film(self) -> None:
        for _frame in self._devices.film(self._clock):
            self._wait(0.02)
        self._settle()

    def _press(self, keys: Sequence[str]) -> None:
        self._devices.press(keys, self._wait)
        self._settle()

    def _run(self) -> None:
        if self._players.hands:
            self._players.hands.set_out(len(self._table.state.players) or 2)
        self._film()
        while not self._over.is_set():
            try:
                self._glance()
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
            if self._table.shown[0].waits.held:
                return False
            if self._players.handle_cups(moment):
                return True
        if moment.view.phase == "verdict":
            last = moment.game.verdicts[-1]
            # Whoever was just put out must have time to object.
            nobody_in = all(player.level for player, stack in zip(last.players, last.before, strict=True) if stack)
            if not (self._autoplay or (nobody_in and not moment.game.over)):
                return False
            return self._after(VERDICT_S, moment, lambda: self._press(["ok"]))
        return self._play_turn(moment)

    def _play_turn(self, moment: Moment) -> bool:
        game, seat = moment.shown, moment.shown.on_turn
        if seat is None or (game.deal and not game.deal.ready):
            return False
        level = self._players.plays(moment, seat) or ("medium" if self._autoplay and moment.on_camera(seat) else None)
        if level:
            return self._after(THINKING_S, moment, lambda: self._players.take_turn(moment, seat, level))
        # A person who opens, or has pressed OK, need not also ask for the first throw.
        must_roll = game.most_rolls and (game.rolls or not game.claims)
        if must_roll and moment.on_camera(seat) and not self._players.has_rolled(moment, seat):
            return self._after(0, moment, lambda: self._players.roll(moment, seat, ()))
        return False

    def _after(self, seconds: float, moment: Moment, job: Callable[[], None]) -> bool:
        """Does it after a pause, unless the table has moved on."""
        self._wait(seconds)
        with self._busy:
            view = self._table.view
            if view.turn == moment.view.turn and not (self._table.shown[0].waits.held or self._over.is_set()):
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

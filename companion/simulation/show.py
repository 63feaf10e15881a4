"""The demo: the crew on a thread of its own, in real time, with a person among them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from companion.errors import NotAllowedError, RefusedError, require
from companion.rules.poker_game import MOST_ROLLS
from companion.simulation.actors import Actors, Scene
from companion.simulation.cups import Cups
from companion.simulation.studio import GAP_S, PAUSE_S, Studio
from companion.table.pairing import KEYPAD
from companion.table.table import Table

THINKING_S = 1.0
VERDICT_S = 4.0
RANKING_S = 12.0
_AUTOPLAYERS = (("Rusty", "easy"), ("Cog", "medium"), ("Sprocket", "hard"))

log = logging.getLogger(__name__)


class Show:
    def __init__(self, table: Table, folder: Path, speed: float, autoplay: bool) -> None:
        self._table, self._speed, self._autoplay = table, speed, autoplay
        self._studio = Studio(table, secrets.randbelow(2**32))
        self._cups = Cups(self._studio.stage, self._film, SystemRandom(), folder / "demo-cups.json")
        self._actors = Actors(self._cups, self._press)
        self._busy = threading.Lock()
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._run, name="demo", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._over.set()
        if self._thread.is_alive():
            self._thread.join(5)
        self._studio.close()

    def tap(self, key: str) -> None:
        self.set(key, True)
        self.set(key, False)

    def set(self, key: str, down: bool) -> None:
        view = self._table.view
        game, seat = view["game"], view["game"] and view["game"]["on_turn"]
        # At a real table the pad would be in the other player's hands.
        if down and seat is not None and game["seats"][seat]["level"] and not (view["keypad"] or {}).get("menu"):
            may_challenge = any(not game["seats"][other]["level"] for other in game["can"]["liar"])
            allowed = key in ("ok", "undo") or (may_challenge and (key.startswith("liar") or view["keypad"]))
            require(allowed, f"It is {game['seats'][seat]['name']}'s turn")
        self._studio.pad.set(key, down)

    def peek(self, seat: int) -> list[int]:
        scene = self._own_cup(seat)
        thrown = self._cups.thrown.get(seat)
        stale = self._cups.round != (scene.view["game"]["id"], scene.game.round.number) or scene.game.opening
        to_roll = scene.view["phase"] == "poker_turn" and seat == scene.game.round.turn
        return (
            []
            if thrown is None or stale or (to_roll and not self._actors.has_rolled(scene, seat))
            else thrown.cup.values
        )

    def roll(self, seat: int, places: list[int]) -> None:
        with self._busy:
            scene = self._own_cup(seat)
            game = scene.view["game"]
            require(game["on_turn"] == seat and game["game"] == "poker", "It is not your turn to roll")
            self._cups.follow(game["id"], scene.game.round.number)
            if self._actors.has_rolled(scene, seat):
                require(self._cups.thrown[seat].rolls < MOST_ROLLS, "You have had all three rolls")
                require(places, "Choose the dice to roll again")
            else:
                require(game["can"]["roll"] or game["rolls"], "Nothing beats that call: challenge it")
            self._actors.roll(scene, seat, sorted(set(places)))

    def _own_cup(self, seat: int) -> Scene:
        scene = self._scene()
        require(scene, "No game is on")
        assert scene
        scene.game.require_seat(seat)
        if scene.game.players[seat].level or scene.game.players[seat].cup != "camera":
            raise NotAllowedError("That cup is not yours to look into")
        return scene

    def _scene(self) -> Scene | None:
        view, facts = self._table.shown
        return Scene(view, facts.match.game) if facts.match else None

    def _wait(self, seconds: float) -> None:
        self._over.wait(seconds / self._speed)

    def _settle(self) -> None:
        self._table.drained().wait(5)

    def _film(self) -> None:
        for _ in self._studio.film(time.monotonic):
            self._wait(0.02)
        self._settle()

    def _press(self, keys: Sequence[str]) -> None:
        self._wait(PAUSE_S)
        for key in keys:
            self._wait(GAP_S)
            self._studio.pad.tap(key)
        self._settle()

    def _run(self) -> None:
        self._film()
        while not self._over.is_set():
            try:
                acted = self._act()
            except Exception:
                log.exception("The demo's crew stumbled")
                acted = self._over.wait(1)
            if not acted:
                self._over.wait(0.1 / self._speed**0.5)

    def _act(self) -> bool:
        """Does the next thing. False if there is nothing to do but wait."""
        with self._busy:
            scene = self._scene()
            if scene is None or scene.view["phase"] == "end":
                return self._autoplay and self._next_game(scene)
            if scene.view["keypad"]:
                return False
            if self._actors.handle_cups(scene):
                return True
        if scene.view["phase"] == "verdict":
            nobody_in = all(scene.game.players[seat].level for seat in scene.game.live)
            if not (self._autoplay or (nobody_in and not scene.game.over)):
                return False
            return self._after(VERDICT_S, scene, lambda: self._press(["ok"]))
        return self._play_turn(scene)

    def _play_turn(self, scene: Scene) -> bool:
        game, seat = scene.view["game"], scene.view["game"]["on_turn"]
        if seat is None or (game["deal"] and not game["deal"]["ready"]):
            return False
        level = self._actors.plays(scene, seat) or (
            "medium" if self._autoplay and scene.window(seat) is not None else None
        )
        if level:
            return self._after(THINKING_S, scene, lambda: self._actors.take_turn(scene, seat, level))
        # A person who opens, or has pressed OK, need not also ask for the first throw.
        must_roll = game["game"] == "poker" and (game["rolls"] or not game["claims"])
        if must_roll and scene.window(seat) is not None and not self._actors.has_rolled(scene, seat):
            return self._after(0, scene, lambda: self._actors.roll(scene, seat, ()))
        return False

    def _after(self, seconds: float, scene: Scene, job: Callable[[], None]) -> bool:
        """Does it after a pause, unless the table has moved on."""
        self._wait(seconds)
        with self._busy:
            view = self._table.view
            if view["turn"] == scene.view["turn"] and not (view["keypad"] or self._over.is_set()):
                job()
        return True

    def _next_game(self, last: Scene | None) -> bool:
        self._wait(RANKING_S if last else 0)
        game = "poker" if last and last.game.rules.game == "bid" else "bid"
        seats = [{"name": name, "cup": "computer", "level": level} for name, level in _AUTOPLAYERS]
        with suppress(RefusedError, TimeoutError):
            self._table.submit({"do": "setup", "game": game, "preset": "quick", "seats": seats}, KEYPAD).result(5)
            self._press(["ok"])
        return True

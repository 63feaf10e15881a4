"""Whole games on one thread and a made-up clock, checked against the dice really thrown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from companion.fields import Json
from companion.players import bidder
from companion.rules import bid_game
from companion.rules.state import Dice
from companion.runtime.eyes import Seen
from companion.settings import Settings
from companion.simulation.actors import Actors, Scene
from companion.simulation.cups import Cups
from companion.simulation.phones import Phone
from companion.simulation.studio import GAP_S, PAUSE_S, Studio
from companion.simulation.truth import is_right
from companion.table.pairing import KEYPAD, Device
from companion.table.rig import Rig
from companion.table.table import Table

FIGURES = ("games", "rounds", "moves", "presses", "frames", "cups", "asked", "misread", "wrong_verdicts")
LEVEL = "hard"
LEAST_JUMPS = 0.3  # the share of bids that go above the lowest legal one on their face
MOST_IDLE_STEPS = 500


class StuckError(Exception):
    """The simulated players can do nothing more, yet the game is not over."""


class Simulation(Actors):
    def __init__(self, folder: Path, build: str, windows: int, seed: int, settings: Settings | None = None) -> None:
        self.now = 0.0
        self.tally: Counter[str] = Counter(dict.fromkeys(FIGURES, 0))
        self.table = Table(folder, Rig(build, windows), settings, lambda: self.now, Random(f"table {seed}"))
        self.studio = Studio(self.table, seed, self._count_reading)
        super().__init__(Cups(self.studio.stage, self.film, Random(f"players {seed}")), self.press_keys)
        self.phones: dict[int, Phone] = {}
        self._bids = self._jumps = 0
        self.film()

    def close(self) -> None:
        self.studio.close()
        self.table.close()

    def wait(self, seconds: float) -> None:
        self.now += seconds
        while self.table.step():
            pass

    def film(self) -> None:
        for _ in self.studio.film(lambda: self.now) if self.table.rig.windows else ():
            self.tally["frames"] += 1
            self.wait(0.1)

    def press_keys(self, keys: Sequence[str]) -> None:
        self.wait(PAUSE_S)
        for key in keys:
            self.wait(GAP_S)
            self.studio.pad.tap(key)
            self.tally["presses"] += 1
        self.wait(0)

    def send(self, action: Json, device: Device = KEYPAD) -> Json:
        answer = self.table.submit(action, device)
        self.wait(0)
        return answer.result(0)

    def _count_reading(self, seen: Seen) -> None:
        if seen.state == "still" and (cup := self.cups.lying.get(seen.window)):
            self.tally["cups"] += 1
            self.tally["asked"] += not seen.sure
            self.tally["misread"] += seen.sure and sorted(seen.dice) != sorted(cup.values)
        self.table.see(seen)

    @property
    def scene(self) -> Scene:
        view, facts = self.table.shown
        assert facts.match
        return Scene(view, facts.match.game)

    def plays(self, scene: Scene, seat: int) -> str | None:
        return None if scene.game.players[seat].cup == "computer" else LEVEL

    def set_up(self, cups: Sequence[str], **setup: object) -> None:
        seats = [{"name": f"Player {number}", "cup": cup} for number, cup in enumerate(cups, 1)]
        self.send({"do": "setup", "seats": seats, **setup})
        self.phones = {seat: Phone(seat, self.cups.random) for seat, cup in enumerate(cups) if cup == "phone"}
        for seat in self.phones:
            if not self.table.view["setup"]["seats"][seat]["taken"]:
                self.send({"do": "sit", "seat": seat}, Device(f"phone {seat}"))

    def play_game(self) -> None:
        """Starts the game that is set up, or a rematch, and plays it out."""
        self.press_keys(["ok"])
        while not self.scene.game.over:
            self.play_round()
        self.press_keys(["ok"])
        self.tally["games"] += 1

    def play_round(self) -> None:
        rounds, idle, hands = len(self.scene.game.verdicts), 0, {}
        while len(self.scene.game.verdicts) == rounds:
            seq = self.table.facts.seq
            hands = self._phone_dice(self.table.view["game"])
            self.step()
            idle = idle + 1 if self.table.facts.seq == seq else 0
            if idle > MOST_IDLE_STEPS:
                raise StuckError(f"The game is stuck at: {self.table.view['prompt']}")
        hands |= {seat: self.cups.dice(seat) for seat in self.cups.thrown}
        self._check_verdict(hands)

    def _phone_dice(self, game: Json) -> dict[int, Dice]:
        seats = game["deal"]["seats"] if game["deal"] and game["deal"]["ready"] else ()
        return {each["seat"]: self.phones[each["seat"]].dice(game) for each in seats}

    def _check_verdict(self, hands: Mapping[int, Dice]) -> None:
        game = self.scene.game
        round_ = game.verdicts[-1].round
        self.tally["rounds"] += 1
        self.tally["moves"] += len(round_.claims) + bool(round_.challenge)
        self.tally["wrong_verdicts"] += not is_right(game.rules, game.verdicts[-1], hands)

    def step(self) -> None:
        """Does the next thing that anybody at the table would do."""
        scene = self.scene
        game, seat = scene.view["game"], scene.view["game"]["on_turn"]
        for number, phone in self.phones.items():
            if action := phone.answer(game):
                self.send(action, Device(f"phone {number}"))
                return
        if scene.view["keypad"]:
            self.wait(0.4)
        elif self.handle_cups(scene) or (
            game["game"] == "bid" and scene.view["phase"] == "verdict" and self.shake_all(scene)
        ):
            return
        elif scene.view["phase"] == "verdict" and scene.game.seats_with("phone", "computer"):
            self.press_keys(["ok"])
        elif seat is None or not self.plays(scene, seat):
            self.wait(1)
        elif seat in self.phones:
            self.make(scene, bidder.choose(scene.game, seat, self.phones[seat].dice(game), LEVEL, self.cups.random))
        else:
            self.take_turn(scene, seat, LEVEL)

    def make(self, scene: Scene, move: Json) -> None:
        if move["do"] == "bid" and (lowest := bid_game.lowest_bid(scene.game, move["face"])):
            self._bids += 1
            if move["count"] == lowest.count < sum(scene.game.stacks) and self._jumps < LEAST_JUMPS * self._bids + 2:
                move = {**move, "count": lowest.count + 1}
            self._jumps += move["count"] > lowest.count
        if move["seat"] in self.phones:
            self.send(move, Device(f"phone {move['seat']}"))
        else:
            super().make(scene, move)

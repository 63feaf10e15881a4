"""Whole games on one thread and a made-up clock, checked against the dice really thrown."""

import tempfile
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from companion.actions import Action, Cup, Dice, Level, Move
from companion.errors import IllegalError, MalformedError
from companion.games.bid.bids import MakeBid
from companion.games.bid.ladder import lowest_bids
from companion.games.registry import GAMES, preset
from companion.record.files import as_text
from companion.runtime.loop import Loop
from companion.settings import Build, Settings
from companion.simulation.cups import SimulatedCups
from companion.simulation.devices import GLASS_WINDOWS, SimulatedDevices
from companion.simulation.overhead import OverheadHands
from companion.simulation.phones import Phone
from companion.simulation.players import Moment, SimulatedPlayers
from companion.simulation.truth import is_right, misread_cups
from companion.table.devices import KEYPAD, Device
from companion.table.rig import Rig
from companion.validation import Json, as_json
from vision.watching.watch import Sighting

FIGURES = ("games", "rounds", "moves", "presses", "frames", "cups", "asked", "misread", "wrong_verdicts")
LEVEL: Level = "hard"
LEAST_JUMPS = 0.3  # the share of bids that go above the lowest legal one on their face
MOST_IDLE_STEPS = 500


class Simulation(SimulatedPlayers):
    def __init__(self, folder: Path, build: Build, windows: int, seed: int, settings: Settings | None = None) -> None:
        self.now = 0.0
        self.tally: Counter[str] = Counter(dict.fromkeys(FIGURES, 0))
        self.table_random = Random(f"table {seed}")
        self.table = Loop(folder, Rig(build, windows), settings, lambda: self.now, self.table_random)
        self.devices = SimulatedDevices(self.table, seed, self._count_reading)
        above = self.devices.overhead
        hands = OverheadHands(above.laid, self.film, self.wait, Random(f"hands {seed}")) if above else None
        cups = SimulatedCups(self.devices.stage, self.film, Random(f"players {seed}"))
        super().__init__(cups, self.press_keys, hands)
        self.phones: dict[int, Phone] = {}
        self._bids = self._jumps = 0
        self.film()

    def close(self) -> None:
        self.devices.close()
        self.table.close()

    def wait(self, seconds: float) -> None:
        self.now += seconds
        while self.table.step():
            pass

    def film(self) -> None:
        for _ in self.devices.film(lambda: self.now) if self.table.shown[0].rig.reads_dice else ():
            self.tally["frames"] += 1
            self.wait(0.1)

    def press_keys(self, keys: Sequence[str]) -> None:
        self.devices.press(keys, self.wait)
        self.tally["presses"] += len(keys)
        self.wait(0)

    def send(self, action: Json | Action, device: Device = KEYPAD) -> Json:
        answer = self.table.submit(action if isinstance(action, dict) else as_json(action), device)
        self.wait(0)
        return answer.result(0)

    def _count_reading(self, window: int, sighting: Sighting) -> None:
        if sighting.reading and (cup := self.cups.lying.get(window)):
            sure = sighting.reading.status == "ok"
            self.tally.update(cups=1, asked=not sure, misread=sure and sighting.reading.values != sorted(cup.values))
        self.table.see(window, sighting)

    @property
    def moment(self) -> Moment:
        moment = Moment.of(self.table)
        assert moment
        return moment

    def plays(self, moment: Moment, seat: int) -> Level | None:
        return None if moment.game.players[seat].cup == "computer" else LEVEL

    def set_up(self, cups: Sequence[str], **setup: object) -> None:
        seats = [{"name": f"Player {number}", "cup": cup} for number, cup in enumerate(cups, 1)]
        self.send({"do": "setup", "seats": seats, **setup})
        self.phones = {seat: Phone(seat, self.cups.random) for seat, cup in enumerate(cups) if cup == "phone"}
        for seat in self.phones:
            if not self.table.view.setup.seats[seat].taken:
                self.send({"do": "sit", "seat": seat}, Device(f"phone {seat}"))

    def play_game(self) -> None:
        """Starts the game that is set up, or a rematch, and plays it out."""
        self.press_keys(["ok"])
        while not self.moment.game.over:
            self.play_round()
        self.press_keys(["ok"])
        self.tally["games"] += 1

    def play_round(self) -> None:
        rounds, idle, hands = len(self.moment.game.verdicts), 0, {}
        while len(self.moment.game.verdicts) == rounds:
            seq, shown = self.table.state.seq, self.moment.shown
            phones = shown.deal.seats if shown.deal and shown.deal.ready else ()
            hands = {each.seat: self.phones[each.seat].dice(shown) for each in phones}
            self.step()
            idle = idle + 1 if self.table.state.seq == seq else 0
            if idle > MOST_IDLE_STEPS:
                raise IllegalError(f"The game is stuck at: {self.table.view.prompt}")
        self._check_verdict(hands | {seat: self.cups.dice(seat) for seat in self.cups.thrown})

    def _check_verdict(self, hands: Mapping[int, Dice]) -> None:
        game = self.moment.game
        round_ = game.verdicts[-1].round
        self.tally["rounds"] += 1
        self.tally["moves"] += len(round_.claims) + bool(round_.challenge)
        self.tally["wrong_verdicts"] += not is_right(game.rules, game.verdicts[-1], hands)
        if self.hands and round_.challenge:
            together = round_.together.seats if round_.together else ()
            self.tally.update(cups=len(together), asked=self.was_asked, misread=misread_cups(round_, hands))

    def step(self) -> None:
        """Does the next thing that anybody at the table would do."""
        moment = self.moment
        game, seat, verdict_up = moment.game, moment.shown.on_turn, moment.view.phase == "verdict"
        for number, phone in self.phones.items():
            if action := phone.answer(moment.shown):
                self.send(action, Device(f"phone {number}"))
                return
        if moment.view.keypad:
            self.press_keys(["undo"])
        elif self.handle_cups(moment) or (verdict_up and not game.type.most_rolls and self.shake_all(moment)):
            return
        elif verdict_up and game.seats_with("phone", "computer"):
            self.press_keys(["ok"])
        elif seat is None or not self.plays(moment, seat):
            self.wait(1)
        elif seat in self.phones:
            self.make(
                moment, game.type.bot.move(game, seat, self.phones[seat].dice(moment.shown), LEVEL, self.cups.random)
            )
        else:
            self.take_turn(moment, seat, LEVEL)

    def make(self, moment: Moment, move: Move) -> None:
        if isinstance(move, MakeBid):
            offered = (bid.by(move.seat) for bid in lowest_bids(moment.game))
            lowest = next((bid for bid in offered if replace(bid, count=move.count) == move), move)
            self._bids += 1
            if move.count == lowest.count < moment.game.total and self._jumps < LEAST_JUMPS * self._bids + 2:
                move = replace(move, count=lowest.count + 1)
            self._jumps += move.count > lowest.count
        if move.seat in self.phones:
            self.send(move, Device(f"phone {move.seat}"))
        else:
            super().make(moment, move)


def simulate(
    game: str,
    preset_name: str,
    cups: Sequence[Cup],
    build: Build | None,
    seed: int,
    records: Path | None,
    games: int,
    advance: Callable[[], None],
) -> Counter[str]:
    """With no `build`, a pod where players roll in turn, and otherwise a glass table."""
    kind = GAMES[game]
    if len(cups) > kind.most_players:
        raise MalformedError(f"--players {len(cups)} is too many: {kind.noun} takes 2 to {kind.most_players}")
    if "phone" in cups and not kind.phones:
        raise MalformedError("--cups phone needs --game bid: phone cups play only the bid game")
    preset(kind, preset_name)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    build = "none" if "phone" in cups else build or ("pod" if kind.most_rolls else "table")
    windows = {"none": 0, "overhead": 0, "pod": 1, "table": min(len(cups), GLASS_WINDOWS)}[build]
    with (
        tempfile.TemporaryDirectory(prefix="liars-dice-") as folder,
        closing(Simulation(Path(folder), build, windows, seed, Settings(pictures_mb=0))) as simulation,
    ):
        simulation.set_up(cups, game=game, preset=preset_name)
        for number in range(1, games + 1):
            simulation.play_game()
            if records:
                name = f"{game}-{number:04}-{simulation.moment.shown.id[:8]}.jsonl"
                (records / name).write_text(as_text(simulation.table.state.record), encoding="utf-8")
            advance()
    return simulation.tally

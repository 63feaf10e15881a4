"""Plays game after game at a real table from outside, with every mishap of a real night."""

import itertools
import time
from collections import Counter
from random import Random

import msgspec

from companion.games.registry import GAMES
from companion.keypad.keypad import DOUBLE_S
from companion.record.files import replay
from companion.simulation.cups import SimulatedCups, Throw
from companion.simulation.overhead import OverheadHands
from companion.simulation.phones import Phone
from companion.simulation.players import Moment, SimulatedPlayers
from companion.simulation.truth import is_right, misread_cups
from companion.validation import as_json
from companion.views.public import PublicView
from tests.tables import Client, seats, until

MISHAPS = ("hand", "vanish", "lean", "clock", "disk", "kill", "bounce", "stall", "mash")
MISHAP_EVERY = 7  # turns
PRESETS = [(game, preset) for game, kind in GAMES.items() for preset in kind.presets]


class Night(SimulatedPlayers):
    def __init__(self, rig, seed):
        self.rig, self.random, self.tally = rig, Random(seed), Counter()
        hands = OverheadHands(lambda _: rig.top, rig.film, time.sleep, self.random) if rig.build == "overhead" else None
        super().__init__(SimulatedCups(rig.stage, rig.film, self.random), self.press_keys, hands)
        self.browsers = [Client(rig.port, "127.0.0.1") for _ in range(4)]
        self.mishaps, self.may_kill = itertools.cycle(MISHAPS), True
        self.record, self.phones, self.phone_dice, self.bouncing = b"", {}, {}, False

    @property
    def table(self):
        return self.rig.table

    def plays(self, moment, seat):
        return None if moment.game.players[seat].cup == "computer" else "hard"

    def tap(self, key):
        self.table.post({"key": key}, "/api/demo/pin")

    def press_keys(self, keys):
        time.sleep(DOUBLE_S)
        for key in keys:
            self.tap(key)
            if self.bouncing and not key.isdigit():
                self.tap(key)
            time.sleep(0.08)
        self.bouncing = False

    def look(self):
        """The view with the game that it shows. Every line that was ever public must still be there."""
        while True:
            view, record = self.table.view, self.table.get("/api/record")
            if self.table.view["seq"] == view["seq"]:
                break
        if not record.startswith(self.record):
            self.rig.faults.append("lost move")
        self.record = record
        view["setup"]["rules"] = view["game"]["rules"] = {}
        view = msgspec.convert(view, PublicView)
        return Moment(view, view.game, replay(record.decode()).game)

    def set_up(self, number):
        game, preset = PRESETS[number % len(PRESETS)]
        kinds = ["camera", "camera", "manual", "computer"] + ["phone"] * (game == "bid")
        cups = (
            ["camera", "phone", "manual", "computer"]
            if number == 0
            else self.random.choices(kinds, k=self.random.randint(2, 3))
        )
        cups[0] = "camera"
        short = {"dice": self.random.choice([1, 2, 2]) if number else 1} if game == "bid" else {"chips": 1}
        short |= {"standard": {"spot_on": "regain"}, "bar": {"points": 2}}.get(preset, {}) if game == "bid" else {}
        self.table.do("setup", game=game, preset=preset, seats=[], rules=short)
        self.table.do("setup", seats=seats(*cups))
        self.phones = {seat: Phone(seat, self.random) for seat, cup in enumerate(cups) if cup == "phone"}
        for seat in self.phones:
            self.browsers[seat].do("sit", seat=seat)
        self.table.do("start")
        self.record = b""
        self.tally.update([f"{game} {preset}", *set(cups)])

    def play_game(self, number):
        self.set_up(number)
        judged, deadline = 0, time.monotonic() + 240
        while True:
            moment = self.look()
            assert time.monotonic() < deadline, f"hang: {moment.view}"
            if len(moment.game.verdicts) > judged:
                judged = len(moment.game.verdicts)
                self.check_verdict(moment.game)
            if moment.game.over:
                self.tally["games"] += 1
                return
            self.step(moment)

    def check_verdict(self, game):
        verdict = game.verdicts[-1]
        thrown = (
            {seat: self.cups.dice(seat) for seat in self.cups.thrown}
            if self.cups.round[1] == verdict.round.number
            else {}
        )
        self.tally.update(rounds=1, moves=len(verdict.round.claims) + bool(verdict.round.challenge))
        self.tally["gathered"] += bool(verdict.round.together)
        if misread_cups(verdict.round, thrown):
            self.rig.faults.append(f"misread: {verdict}, really {thrown}")
        if not is_right(game.rules, verdict, {**thrown, **self.phone_dice}):
            self.rig.faults.append(f"wrong verdict: {verdict}, really {thrown} {self.phone_dice}")
        self.phone_dice = {}

    def step(self, moment):
        game, seat = moment.shown, moment.shown.on_turn
        dealt = game.deal and game.deal.ready
        self.phone_dice = {each.seat: self.phones[each.seat].dice(game) for each in game.deal.seats} if dealt else {}
        for number, phone in self.phones.items():
            if action := phone.answer(game):
                self.browsers[number].post(as_json(action))
                return
        if moment.view.keypad:
            self.press_keys(["undo"])
        elif self.handle_cups(moment):
            return
        elif moment.view.phase == "verdict":
            self.press_keys(["ok"])
        elif seat is None or not self.plays(moment, seat) or (self.phones.keys() & set(moment.game.live) and not dealt):
            time.sleep(0.1)
        elif self.is_time_for_mishap():
            name = next(self.mishaps)
            self.tally[name] += getattr(self, name)(moment) is not False
        else:
            self.move(moment, seat)

    def is_time_for_mishap(self):
        """Each kind happens at the first turns, so that even one game meets them all."""
        self.tally["turns"] += 1
        return self.tally["turns"] <= len(MISHAPS) or self.tally["turns"] % MISHAP_EVERY == 0

    def move(self, moment, seat):
        if seat in self.phones:
            self.browsers[seat].post(
                as_json(moment.game.type.bot.move(moment.game, seat, self.phone_dice[seat], "hard", self.random))
            )
        else:
            self.take_turn(moment, seat, "hard")

    def bounce(self, _):
        self.bouncing = True

    def mash(self, _):
        for key in self.random.choices([*"123456", "plus", "minus", "undo"], k=12):
            self.tap(key)

    def hand(self, _):
        self.rig.stage.wave(0)
        self.rig.top.reach(0)
        self.rig.film()
        self.rig.top.reach()
        if self.hands:
            self.rig.film()

    def lean(self, moment):
        if moment.window(0) is None or 0 not in self.cups.thrown or moment.game.rules.game != "bid":
            return False
        self.cups.thrown[0] = Throw(self.rig.stage.lean(self.cups.thrown[0].cup))
        return True

    def stall(self, moment):
        if self.rig.build == "none":
            return False
        with self.rig.camera_stalled():
            moment = self.look()
            self.move(moment, moment.shown.on_turn)
        return True

    def vanish(self, moment):
        """A phone goes silent in a new deal until the time-out puts it out, and is then taken back."""
        phones = [seat for seat in self.phones if seat in moment.game.live]
        if not phones:
            return False
        self.table.do("void")
        self.table.do("timeout", seconds=1)
        until(lambda: self.table.view["game"]["seats"][phones[0]]["left"])
        self.table.do("timeout", seconds=0)
        while left := self.table.view["game"]["can"]["return"]:
            self.table.do("return", seat=left[-1])
        return True

    def clock(self, _):
        self.rig.jump_clock()

    def disk(self, moment):
        with self.rig.disk_full():
            assert self.table.post({"do": "sound", "on": False})[0] == 507
            self.press_keys(["plus", "6", "ok"])
            time.sleep(0.3)
            assert self.table.view["seq"] == moment.view.seq

    def kill(self, moment):
        if not self.may_kill:
            return False
        self.rig.pull_plug()
        assert self.table.view["seq"] >= moment.view.seq
        return True

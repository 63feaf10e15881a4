"""Hands for every camera or manual cup, and a mind for each seat that a computer plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.fields import Json
from companion.players import bidder, caller
from companion.rules.hands import POKER_DICE
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import REAL_CUPS, Game
from companion.simulation.cups import Cups
from companion.simulation.fingers import keys_for


@dataclass(frozen=True)
class Scene:
    """What anybody at the table can see."""

    view: Json
    game: Game

    def window(self, seat: int) -> int | None:
        build = self.view["table"]["build"]
        if self.game.players[seat].cup != "camera" or build == "none":
            return None
        return 0 if build == "pod" else self.view["game"]["seats"][seat]["window"]


class Actors:
    def __init__(self, cups: Cups, press: Callable[[Sequence[str]], None]) -> None:
        self.cups, self.press = cups, press
        self._offered: set[tuple[object, ...]] = set()

    def handle_cups(self, scene: Scene) -> bool:
        """Does the next thing that needs no decision. False if there is none."""
        game, cups, phase = scene.game, self.cups, scene.view["phase"]
        if cups.round != (scene.view["game"]["id"], game.round.number):
            cups.follow(scene.view["game"]["id"], game.round.number)
            self._offered.clear()
            return True
        if phase == "opening_roll":
            return self._opening_roll(scene)
        if phase == "challenge":
            return self._offer_cup(scene)
        return game.rules.game == "bid" and phase in ("shake", "bidding") and self.shake_all(scene)

    def shake_all(self, scene: Scene) -> bool:
        game, cups, landing = scene.game, self.cups, {}
        for seat in game.seats_with(*REAL_CUPS):
            if seat not in cups.thrown or len(cups.dice(seat)) != game.stacks[seat]:
                cups.shake(seat, game.stacks[seat])
            window = scene.window(seat) if scene.view["table"]["build"] == "table" else None
            if window is not None and not cups.is_on(seat, window):
                landing[seat] = window
        cups.put(landing)
        return bool(landing)

    def _opening_roll(self, scene: Scene) -> bool:
        seat = scene.view["game"]["to_roll"]
        if scene.game.players[seat].cup == "computer" or (scene.window(seat) is None and not self.plays(scene, seat)):
            return False
        self.cups.shake(seat, 1)
        if (window := scene.window(seat)) is None or scene.view["table"]["lacks"]:
            self.press([str(self.cups.dice(seat)[0])])
        else:
            self.cups.put({seat: window})
            self.cups.lift(window)
        del self.cups.thrown[seat]
        return True

    def _offer_cup(self, scene: Scene) -> bool:
        challenge = scene.view["game"]["challenge"]
        seat = challenge["next"]
        if seat is None or not challenge["open"]:
            return False
        if seat not in self.cups.thrown:
            self.cups.shake(seat, scene.game.dice_in_cup(seat))
        window, in_question = scene.window(seat), challenge["ask"] or challenge["disputes"]
        if window is not None and not in_question and (seat, scene.view["turn"]) not in self._offered:
            self._offered.add((seat, scene.view["turn"]))
            self.cups.put({seat: window})
        elif self.plays(scene, seat):
            self.press([str(die) for die in self.cups.dice(seat)])
        else:
            return False
        return True

    def plays(self, scene: Scene, seat: int) -> str | None:
        """The level at which this seat is played, or None if a person or the table plays it."""
        player = scene.game.players[seat]
        return player.level if player.cup in REAL_CUPS else None

    def roll(self, scene: Scene, seat: int, places: Sequence[int]) -> None:
        """The first roll of a turn throws all five."""
        round_, window = scene.game.round, scene.window(seat)
        if self.has_rolled(scene, seat):
            self.cups.reroll(seat, places)
        else:
            if round_.standing and not round_.rolls:
                self.press(["ok"])
            self.cups.shake(seat, POKER_DICE, len(round_.claims))
        if window is not None:
            self.cups.put({seat: window})

    def has_rolled(self, scene: Scene, seat: int) -> bool:
        round_, last = scene.game.round, self.cups.thrown.get(seat)
        return last is not None and last.turn == len(round_.claims) and bool(round_.rolls or not round_.standing)

    def take_turn(self, scene: Scene, seat: int, level: str) -> None:
        """Makes this seat's next roll or move."""
        game, random = scene.game, self.cups.random
        if game.rules.game == "bid":
            self.make(scene, bidder.choose(game, seat, self.cups.dice(seat), level, random))
        elif not self.has_rolled(scene, seat):
            answer = {"do": "roll"} if game.round.rolls else caller.answer(game, seat, level, random)
            if answer["do"] == "roll":
                self.roll(scene, seat, ())
            else:
                self.make(scene, answer)
        else:
            dice, rolls_left = self.cups.dice(seat), MOST_ROLLS - self.cups.thrown[seat].rolls
            if rolls_left and (places := caller.to_reroll(game, dice, rolls_left)):
                self.roll(scene, seat, places)
            else:
                self.make(scene, caller.call(game, seat, dice, level, random))

    def make(self, scene: Scene, move: Json) -> None:
        people = [seat for seat in scene.game.live if not scene.game.players[seat].level]
        standing = scene.game.round.standing
        is_asked = scene.view["table"]["demo"] or len(set(people) - {standing and standing.seat}) > 1
        self.press(keys_for(scene.game, move, is_asked))

"""Hands for every camera or manual cup, and a mind for each seat that a computer plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.actions import Dice, Doubt, Level, Move, Roll
from companion.games.common import referee
from companion.games.common.bots import throw
from companion.games.common.dialogs import keys_of_seat
from companion.games.common.state import REAL_CUPS, Game
from companion.runtime.loop import Loop
from companion.simulation.cups import SimulatedCups
from companion.simulation.overhead import OverheadHands
from companion.views.game import GameView
from companion.views.public import PublicView


@dataclass(frozen=True)
class Moment:
    """What anybody at the table can see of a game."""

    view: PublicView
    shown: GameView
    game: Game

    @classmethod
    def of(cls, table: Loop) -> "Moment | None":
        snapshot, view = table.shown
        return cls(view, view.game, snapshot.state.match.game) if snapshot.state.match and view.game else None

    def on_camera(self, seat: int) -> bool:
        overhead = self.view.table.build == "overhead" and self.game.players[seat].cup == "camera"
        return overhead or self.window(seat) is not None

    def window(self, seat: int) -> int | None:
        if self.game.players[seat].cup != "camera" or self.view.table.build not in ("pod", "table"):
            return None
        return 0 if self.view.table.build == "pod" else self.shown.seats[seat].window


class SimulatedPlayers:
    def __init__(
        self, cups: SimulatedCups, press: Callable[[Sequence[str]], None], hands: OverheadHands | None = None
    ) -> None:
        self.cups, self.press, self.hands = cups, press, hands
        self.watched = False
        self._rolled_out: Dice = ()  # the last die of an opening roll under an overhead camera
        self._done: set[tuple[object, ...]] = set()

    def handle_cups(self, moment: Moment) -> bool:
        """Does the next thing that needs no decision. False if there is none."""
        game, phase = moment.game, moment.view.phase
        if self.cups.round != (moment.shown.id, game.round.number):
            self.cups.follow(moment.shown.id, game.round.number)
            self._done.clear()
            if self.hands:
                self.hands.new_round()
            return True
        if phase == "opening_roll":
            return self._opening_roll(moment, moment.shown.to_roll or 0)
        if self.hands and phase in ("challenge", "poker_turn") and self.hands.slam(game, self.cups.thrown):
            return True
        if phase == "challenge":
            return self._show_the_camera(moment) or self._offer_cup(moment)
        if phase == "poker_turn":
            return self._jiggle(moment, game.round.on_turn or 0)
        return phase in ("shake", "bidding") and self.shake_all(moment)

    def _once(self, *deed: object) -> bool:
        """Notes the deed. True only the first time in a round."""
        is_new = deed not in self._done
        self._done.add(deed)
        return is_new

    def _jiggle(self, moment: Moment, seat: int) -> bool:
        """A roll is not counted while a die seems to lean, so the cup is put down again, once for each roll."""
        window = moment.window(seat)
        if window is None or not (moment.shown.seats[seat].hint and self.cups.is_on(seat, window)):
            return False
        if not self._once("jiggle", seat, self.cups.thrown[seat].calls, self.cups.thrown[seat].rolls):
            return False
        self.cups.put({seat: window})
        return True

    def shake_all(self, moment: Moment) -> bool:
        game, cups, landing = moment.game, self.cups, {}
        for seat in game.seats_with(*REAL_CUPS):
            if seat not in cups.thrown or len(cups.dice(seat)) != game.dice_in_cup(seat):
                cups.shake(seat, game.dice_in_cup(seat))
            window = moment.window(seat) if moment.view.table.build == "table" else None
            if window is not None and not cups.is_on(seat, window):
                landing[seat] = window
        cups.put(landing)
        return self.hands.slam(game, cups.thrown) if self.hands else bool(landing)

    def _opening_roll(self, moment: Moment, seat: int) -> bool:
        window = moment.window(seat)
        if moment.game.players[seat].cup == "computer" or not (moment.on_camera(seat) or self.plays(moment, seat)):
            return False
        if self.hands and moment.on_camera(seat) and self._once(seat, moment.view.turn):
            self._rolled_out = throw(1, self.cups.random)
            self.hands.roll_out(moment.game, seat, self._rolled_out)
            return True
        if self.hands and moment.on_camera(seat):
            self.press([str(self._rolled_out[0])])
            return True
        self.cups.shake(seat, 1)
        if window is None or moment.view.table.lacks:
            self.press([str(self.cups.dice(seat)[0])])
        else:
            self.cups.put({seat: window})
            self.cups.lift(window)
        del self.cups.thrown[seat]
        return True

    def _show_the_camera(self, moment: Moment) -> bool:
        if self.hands is None:
            return False
        is_short = (photo := moment.shown.photo) is not None and photo.seen < photo.expected
        return self.hands.reveal(moment.game) or (is_short and self.hands.put_back())

    def _offer_cup(self, moment: Moment) -> bool:
        challenge = moment.shown.challenge
        if challenge is None or (seat := challenge.next) is None or not challenge.open:
            return False
        if seat not in self.cups.thrown:
            self.cups.shake(seat, moment.game.dice_in_cup(seat))
        window, in_question = moment.window(seat), challenge.ask or challenge.disputes
        if window is not None and not in_question and self._once(seat, moment.view.turn):
            self.cups.put({seat: window})
        elif self.plays(moment, seat) and not self._is_left_to_people(moment):
            self.press(["ok"] if self._takes_the_offer(moment) else [*map(str, self.cups.dice(seat)), "ok"])
        else:
            return False
        return True

    @property
    def was_asked(self) -> bool:
        """Whether an overhead camera has left them a question in this round."""
        return not self._done.isdisjoint({("look",), ("vouch",)})

    def _takes_the_offer(self, moment: Moment) -> bool:
        """They ask once what an overhead camera sees, and vouch for it if those are their dice."""
        photo, step = moment.shown.photo, "vouch" if moment.shown.photo else "look"
        if not (moment.shown.overhead and moment.shown.question and self._once(step)):
            return False
        if photo is None:
            return True
        thrown = sorted(die for seat in photo.seats if seat in self.cups.thrown for die in self.cups.dice(seat))
        return thrown == sorted(die.value for die in photo.dice if not die.out)

    def _is_left_to_people(self, moment: Moment) -> bool:
        """A question about the whole table is for the person at the screen, if there is one."""
        return self.watched and moment.shown.overhead is not None

    def plays(self, moment: Moment, seat: int) -> Level | None:
        """The level at which this seat is played, or None if a person or the table plays it."""
        player = moment.game.players[seat]
        return player.level if player.cup in REAL_CUPS else None

    def roll(self, moment: Moment, seat: int, places: Sequence[int]) -> None:
        """The first roll of a turn throws every die."""
        round_, window = moment.game.round, moment.window(seat)
        if self.has_rolled(moment, seat):
            self.cups.reroll(seat, places)
        else:
            if round_.standing and not round_.rolls:
                self.press(["ok"])
            self.cups.shake(seat, moment.game.dice_in_cup(seat), len(round_.claims))
        if window is not None:
            self.cups.put({seat: window})
        elif self.hands:
            self.hands.slam(moment.game, self.cups.thrown)

    def has_rolled(self, moment: Moment, seat: int) -> bool:
        round_, last = moment.game.round, self.cups.thrown.get(seat)
        return last is not None and last.calls == len(round_.claims) and bool(round_.rolls or not round_.standing)

    def take_turn(self, moment: Moment, seat: int, level: Level) -> None:
        """Makes this seat's next roll or move."""
        game, random, most_rolls, bot = moment.game, self.cups.random, moment.game.type.most_rolls, moment.game.type.bot
        if most_rolls and not self.has_rolled(moment, seat):
            move = Roll(seat) if game.round.rolls else bot.move(game, seat, (), level, random)
            return self.roll(moment, seat, ()) if isinstance(move, Roll) else self.make(moment, move)
        dice = self.cups.dice(seat)
        left = most_rolls - self.cups.thrown[seat].rolls if most_rolls else 0
        if left and (places := game.type.to_reroll(game, dice, left)):
            return self.roll(moment, seat, places)
        return self.make(moment, bot.move(game, seat, dice, level, random))

    def make(self, moment: Moment, move: Move) -> None:
        game = moment.game
        if self.hands:
            self.hands.before_move(game, move.seat, isinstance(move, Doubt))
        able = referee.challengers(game, type(move)) if isinstance(move, Doubt) else []
        is_asked = len([seat for seat in able if moment.view.table.demo or not game.players[seat].level]) > 1
        self.press([*game.type.grammar.keys_for(game, move), *(keys_of_seat(move.seat, able) if is_asked else ())])

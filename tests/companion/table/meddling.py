"""People who will not leave their dice alone, at a real table that is given readings in place of pixels."""

import cmath
import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from companion.cups.evidence import Evidence
from companion.runtime.loop import Loop
from companion.settings import Settings
from companion.table.devices import KEYPAD
from companion.table.rig import Rig
from tests.tables import seats
from vision import Die, Reading
from vision.overhead import Glimpse, TableSighting

EDGE, MIDDLE = 36, 960 + 540j
FRAME = np.broadcast_to(np.uint8(0), (1080, 1920, 3))
HABITS = ("put away", "in the middle", "by the cups", "anywhere")


@dataclass(eq=False)
class Piece:
    value: int
    at: complex
    seat: int | None  # None once it is lost
    hidden: bool = False  # under a hand, or under another die
    scooped: bool = False


@dataclass(frozen=True)
class Picture:
    pieces: tuple[Piece, ...]
    look: Glimpse
    has_all: bool


class Meddlers:
    """Plays games of five dice or of three, and notes every wrong verdict and every leak."""

    def __init__(self, folder, random, overhead, habits=HABITS):
        self.random, self.overhead, self.habits, self.now = random, overhead, habits, 1.0
        rig = Rig("overhead" if overhead else "none")
        self.table = Loop(folder, rig, Settings(pictures_mb=0), lambda: self.now, random)
        self.tally, self.faults = Counter(), []

    def send(self, do, **fields):
        return self.call(self.table.submit({"do": do, **fields}, KEYPAD))

    def call(self, answer=None):
        while self.table.step():
            pass
        return answer and answer.result(0)

    @property
    def game(self):
        return self.table.view.game

    def play(self, rounds):
        while self.tally["rounds"] < rounds:
            count = self.random.randint(2, 6)
            cups = seats(*["camera" if self.overhead else "manual"] * count)
            self.send("setup", seats=cups, rules={"dice": self.random.choice((5, 5, 3))})
            self.send("start")
            self.habit, self.pieces, self.up, self.knock = self.random.choice(self.habits), [], set(), 0j
            turns = (cmath.exp(2j * math.pi * seat / count) for seat in range(count))
            self.places = [MIDDLE + complex(600 * turn.real, 340 * turn.imag) for turn in turns]
            self.old_photo, self.is_first_loss, self.cups = None, False, {}
            while self.game.ranking is None and self.tally["rounds"] < rounds:
                self.play_round()
            self.send("end" if self.game.ranking is None else "next")

    def play_round(self):
        random, self.story = self.random, []
        past = self.bid()
        self.face, self.all_seen = random.randint(2, 6), False
        self.found = sum(piece.value in (1, self.face) for piece in self.in_play)
        count = min(max(self.found + random.randint(0, 1), 1), len(self.in_play))
        self.send("bid", seat=self.game.on_turn, count=count, face=self.face)
        self.send("liar", seat=self.game.on_turn)
        late = past[len(past) - random.choice((0, 0, 0, 1, 2)) :] if len(past) > 3 else []
        self.past = self.thinned([each.look for each in past[: len(past) - len(late)]])
        for picture in late:
            self.film(picture)
        if not self.overhead and self.old_photo and random.random() < 0.1:
            self.photograph(replace(self.old_photo, has_all=False))
        self.reveal()
        self.tally["rounds"] += 1
        self.tally["unasked" if self.is_decided else "asked"] += 1
        if not self.is_decided:
            self.answer()
        self.lose_a_die()

    # What people do.

    @property
    def in_play(self):
        return [piece for piece in self.pieces if piece.seat is not None]

    @property
    def lost(self):
        return [piece for piece in self.pieces if piece.seat is None]

    def free_place(self, near, reach):
        while True:
            at = near + cmath.rect(reach * EDGE * math.sqrt(self.random.random()), self.random.uniform(0, math.tau))
            if all(abs(at - piece.at) > 1.05 * EDGE for piece in self.pieces):
                return at
            reach += 0.02

    def bare_place(self):
        while True:
            at = self.free_place(MIDDLE, 14)
            if all(abs(at - cup) > 2.6 * EDGE for cup in self.cups.values()):
                return at

    def bid(self):
        """The pictures from the last verdict to LIAR."""
        random, past = self.random, [self.picture()] if self.pieces else []
        self.up -= {seat for seat in self.up if random.random() < 0.7}
        past += [self.picture()] * bool(self.pieces and random.random() < 0.5)
        live = [seat for seat, each in enumerate(self.game.seats) if each.stack]
        self.pieces = [] if self.habit in ("put away", "brought back") else self.lost
        self.cups, self.up = {}, set()
        for seat in live:
            tries = (self.places[seat] + complex(random.gauss(0, 25), random.gauss(0, 25)) for _ in range(99))
            clear = (at for at in tries if all(abs(at - piece.at) > 2.4 * EDGE for piece in self.lost))
            self.cups[seat] = next(clear, self.places[seat])
            for _ in range(self.game.seats[seat].stack):
                self.pieces.append(Piece(random.randint(1, 6), self.free_place(self.cups[seat], 1.4), seat))
        if self.habit == "brought back" and self.game.round > 3 and random.random() < 0.25:
            self.bring_back(self.game.seats[random.choice(live)].stack)
        for _ in range(random.randint(2, 7)):
            self.meddle_with_lost_dice()
            past.append(self.picture(random.uniform(2, 12)))
            if random.random() < 0.1:
                self.up = {self.did("peek", random.choice(live))}
                past.append(self.picture(1))
                self.up = set()
                past.append(self.picture(3))
        if random.random() < 0.3:
            self.up = self.did("lift early", {seat for seat in live if random.random() < 0.7})
            past.append(self.picture(1.5))
        return past

    def bring_back(self, count):
        """Dice that were put away come to the middle, as many as some cup holds."""
        for _ in range(min(count, sum(self.game.rules.first_stack - each.stack for each in self.game.seats))):
            self.pieces.append(
                self.did("bring back", Piece(self.random.randint(1, 6), self.free_place(MIDDLE, 1.4), None))
            )

    def did(self, what, result=None):
        self.story.append(what)
        return result

    def meddle_with_lost_dice(self):
        random = self.random
        for piece in self.lost:
            piece.hidden &= random.random() < 0.5
        if random.random() < 0.04:
            self.knock += self.did("knock", cmath.rect(random.uniform(0, 0.07 * 1920), random.uniform(0, math.tau)))
        # A photograph cannot tell dice that came back from those of a hidden cup, if they are thrown to its place.
        if self.lost and not self.is_first_loss and self.habit != "brought back" and random.random() < 0.2:
            middle, what = random.choice(self.lost), random.choice(("cover", "move", "throw"))
            for piece in [each for each in self.lost if abs(each.at - middle.at) < 2 * EDGE] if what == "cover" else ():
                piece.hidden = True
            if self.did(what, what) != "cover":
                beside = [self.cups[seat] for seat in self.up]
                middle.at = (
                    self.free_place(random.choice(beside), 3) if beside and random.random() < 0.4 else self.bare_place()
                )
                middle.value = random.randint(1, 6) if what == "throw" else middle.value
        elif self.habit == "put away" and self.overhead and random.random() < 0.02:
            put_away = sum(self.game.rules.first_stack - each.stack for each in self.game.seats) - len(self.lost)
            self.pieces += [self.did("bring one out", Piece(random.randint(1, 6), self.bare_place(), None))] * (
                put_away > 0
            )

    def meddle_with_open_dice(self):
        random, lying = self.random, [piece for piece in self.in_play if piece.seat in self.up and not piece.scooped]
        for piece in lying:
            piece.hidden &= random.random() < 0.4
        if not lying or random.random() > 0.25:
            return
        one, what = random.choice(lying), random.choice(("slide", "sort", "stack", "hand", "scoop"))
        hand, towards = [piece for piece in lying if piece.seat == one.seat], self.did(what, self.bare_place())
        shift = towards - one.at
        for piece in [each for each in lying if each.value in (1, self.face)] if what == "sort" else hand:
            if what in ("slide", "sort"):
                piece.at = self.free_place(piece.at + shift if what == "slide" else MIDDLE, 0 if what == "slide" else 2)
            piece.hidden |= what == "hand" or (what == "stack" and piece is one and len(hand) > 1)
            piece.scooped |= what == "scoop"

    def reveal(self):
        random = self.random
        down = random.sample(late := sorted(self.cups.keys() - self.up), len(late))
        for step in range(len(down) + 3):
            for _ in range(random.choice((1, 1, 2, 6))):
                self.up |= {down.pop()} if down else set()
            self.meddle_with_lost_dice()
            self.meddle_with_open_dice()
            picture = self.picture()
            if self.overhead:
                for _ in range(random.choice((0, 1, 1, 1, 1, 2))):
                    self.film(picture)
            elif not down or random.random() < 0.3:
                self.photograph(picture)
            if self.is_decided or (step > 1 and not down and not self.overhead):
                return

    def answer(self):
        """The players tidy up, look, and tell the truth."""
        for piece in self.pieces:
            piece.hidden = False
        self.up, picture = set(self.cups), None
        if not any(piece.scooped for piece in self.pieces):
            picture = self.picture()
            if self.overhead and (self.game.photo or self.game.overhead.stopped):
                self.send("look")
            (self.film if self.overhead else self.photograph)(picture)
        if picture and not self.is_decided and not self.game.photo:
            self.send("look")
        if picture and not self.is_decided:
            whose = {
                (round(die.x, 1), round(die.y, 1)): piece
                for die, piece in zip(self.last_dice, picture.pieces, strict=True)
            }
            out = [die.gone or whose[die.x, die.y].seat is None for die in self.game.photo.dice]
            edits = [{"die": at, "out": each} for at, each in enumerate(out)]
            self.send("mend", photo=self.game.photo.id, edits=edits, accept=True)
        elif not self.is_decided:
            self.send("show", seat=None, dice=[piece.value for piece in self.in_play])
        if self.game.verdict.found != self.found:
            self.faults.append(("wrong after the truth", self.habit, self.story))

    def lose_a_die(self):
        loser = self.game.verdict.loser
        piece = self.random.choice([each for each in self.in_play if each.seat == loser])
        piece.seat, piece.hidden, piece.scooped = None, False, False
        beside = self.cups[loser] + cmath.rect(3.5 * EDGE, self.random.uniform(0, math.tau))
        near = {"in the middle": MIDDLE, "by the cups": beside}.get(self.habit)
        piece.at = self.free_place(near, 1.5) if near else self.bare_place()
        # One photograph cannot tell a game's first lost die, beside a cup, from that cup's own hidden die.
        self.is_first_loss = self.game.round == 2 and not self.overhead
        piece.at = self.free_place(MIDDLE, 1) if self.is_first_loss else piece.at
        if self.habit in ("put away", "brought back"):
            self.pieces.remove(piece)

    # What a camera makes of it.

    def picture(self, seconds=0.5):
        seen = [each for each in self.pieces if not (each.hidden or each.scooped) and each.seat in (None, *self.up)]
        at = [each.at + self.knock + complex(self.random.gauss(0, 1), self.random.gauss(0, 1)) for each in seen]
        dice = tuple(
            Die(z.real, z.imag, EDGE, each.value, could_be=(each.value,)) for z, each in zip(at, seen, strict=True)
        )
        cups = self.cups.values()
        bare = frozenset(
            place for place, each in enumerate(seen) if all(abs(each.at - cup) > 2.5 * EDGE for cup in cups)
        )
        self.now += seconds
        return Picture(tuple(seen), Glimpse(dice, self.now, seconds, bare), set(seen) >= set(self.in_play))

    def thinned(self, looks):
        """As the camera keeps them."""
        while len(looks) > 6:
            del looks[min(range(1, len(looks) - 1), key=lambda at: looks[at + 1].taken_at - looks[at - 1].taken_at)]
        return looks

    def film(self, picture):
        if self.overhead and not self.is_decided:
            self.last_dice, order = picture.look.dice, self.table.shown[0].cups.order
            self.table.see_table(TableSighting(order.attempt, FRAME, picture.look, self.past))
            self.call()
            self.all_seen |= picture.has_all
            if self.game.photo and not self.all_seen:
                self.faults.append(("leak", self.habit, self.story))
            self.check()

    def photograph(self, picture):
        """From anywhere round the table, and a little tipped."""
        turn, tip = (
            cmath.rect(self.random.uniform(0.8, 1.3), self.random.uniform(0, math.tau)),
            self.random.uniform(0.88, 1),
        )
        at = [turn * (complex(die.x, die.y) - MIDDLE) for die in picture.look.dice]
        self.last_dice = tuple(
            replace(die, x=1500 + z.real, y=1500 + tip * z.imag, size=EDGE * abs(turn))
            for die, z in zip(picture.look.dice, at, strict=True)
        )
        read = Evidence.read(Reading("ok", dice=self.last_dice, complete=True), 3000, 3000), b""
        if not self.is_decided:
            was = self.table.shown[0].cups.wanted
            self.call(self.table.call(lambda table: table.end_photo(table.begin_photo(was), read)))
            self.all_seen = picture.has_all
            self.check()
            self.old_photo = picture if self.is_decided else self.old_photo

    @property
    def is_decided(self):
        return self.game.challenge is None

    def check(self):
        if self.is_decided and not (self.all_seen and self.game.verdict.found == self.found):
            self.faults.append(
                (
                    "wrong",
                    self.habit,
                    self.game.round,
                    [each.stack for each in self.game.seats],
                    self.story,
                )
            )

"""The bid game with stars, zhai and each penalty, straight from docs/rules.md. It imports nothing of the game."""

import math


class Oracle:
    def __init__(self, players, ones, penalty, exact_bid, dice, points):
        self.ones, self.penalty, self.exact_bid, self.dice = ones, penalty, exact_bid, dice
        self.stacks = [points if penalty == "point" else dice] * players
        self.gone, self.finished, self.turn, self.bid, self.bidder = [], False, 0, None, None

    def playing(self):
        return [seat for seat, stack in enumerate(self.stacks) if stack > 0]

    def cup(self, seat):
        return self.dice if self.penalty == "point" else self.stacks[seat]

    def left_of(self, seat):
        return min(self.playing(), key=lambda other: (other - seat - 1) % len(self.stacks))

    def track(self):
        """Every bid in a row, as on Bluff's board."""
        fields = []
        for count in range(1, 130):
            if self.ones == "stars":
                fields += [(count // 2, 6)] * (count % 2 == 0) + [(count, face) for face in (1, 2, 3, 4, 5)]
            elif self.ones == "wild":
                fields += [(count, face) for face in (2, 3, 4, 5, 6)] + [(count // 2, 1)] * (count % 2 == 0)
            else:
                fields += [(count, face) for face in ((2, 3, 4, 5, 6, 1) if self.ones == "zhai" else range(1, 7))]
        return fields

    def is_zhai(self, face, said):
        return self.ones == "zhai" and (said or face == 1)

    def legal(self):
        """Each (count, face, whether zhai is said) that may come next."""
        track, total = self.track(), sum(map(self.cup, self.playing()))
        higher = set(track[track.index(self.bid[:2]) + 1 :] if self.bid else track)
        if self.ones != "zhai":
            return {(count, face, False) for count, face in higher if count <= total}
        legal = set()
        for count, face, said in ((*field, said) for field in track if field[0] <= total for said in (False, True)):
            zhai, was = self.is_zhai(face, said), self.bid and self.is_zhai(*self.bid[1:])
            if count < math.ceil(len(self.playing()) * (1 if zhai else 1.5)):
                continue
            if self.bid is None or zhai == was:
                fits = (count, face) in higher
            else:
                fits = count + 1 >= self.bid[0] if zhai else count >= self.bid[0] + self.bid[0]
            legal |= {(count, face, said)} if fits else set()
        return legal

    def make(self, bid):
        self.bid, self.bidder, self.turn = bid, self.turn, self.left_of(self.turn)

    def count(self, dice, face, said=False):
        joker = 6 if self.ones == "stars" else 0 if self.ones == "normal" or self.is_zhai(face, said) else 1
        return dice.count(face) + (dice.count(joker) if joker != face else 0)

    def challenge(self, challenger, dice):
        """Returns the loser."""
        wanted, found = self.bid[0], self.count(dice, *self.bid[1:])
        loser = self.bidder if found < wanted else challenger
        if self.penalty != "difference":
            self.pay([loser], 1)
        elif found != wanted:
            self.pay([loser], max(found, wanted) - min(found, wanted))
        else:
            self.pay([loser] if self.exact_bid == "challenger" else set(self.playing()) - {self.bidder}, 1)
        self.next_round(loser)
        return loser

    def pay(self, seats, amount):
        for seat in seats:
            self.stacks[seat] -= min(amount, self.stacks[seat])
        if broke := sorted(seat for seat in seats if self.stacks[seat] == 0):
            self.gone.insert(0, broke)
            self.finished = self.penalty == "point"

    def leave(self, seat, opener):
        self.stacks[seat] = 0
        self.gone.insert(0, [seat])
        self.next_round(opener)

    def next_round(self, opener):
        self.finished |= len(self.playing()) == 1
        self.bid, self.turn = None, opener if self.stacks[opener] else self.left_of(opener)

    def ranking(self):
        best_first = sorted({stack for stack in self.stacks if stack}, reverse=True)
        return [[seat for seat in self.playing() if self.stacks[seat] == stack] for stack in best_first] + self.gone

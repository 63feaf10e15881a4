"""A phone's side of the fair-dice protocol, as docs/fair-dice.md gives it."""

from random import Random

from companion.actions import Action, Commit, Dice, OpenPhone, Share
from companion.fair import digests
from companion.views.game import GameView
from companion.views.verdicts import DealView


class Phone:
    def __init__(self, seat: int, random: Random) -> None:
        self.seat, self._random = seat, random
        self._secrets: dict[str, tuple[str, str]] = {}  # by deal: the private one, the shared one

    def _of(self, deal: DealView) -> tuple[str, str]:
        if deal.id not in self._secrets:
            self._secrets[deal.id] = digests.new_secret(self._random), digests.new_secret(self._random)
        return self._secrets[deal.id]

    def answer(self, game: GameView) -> Action | None:
        """What the protocol wants of this phone now."""
        deal, seat = game.deal, self.seat
        if deal is None or (mine := next((each for each in deal.seats if each.seat == seat), None)) is None:
            return None
        private, shared = self._of(deal)
        if not mine.private:
            promises = (
                digests.commitment("private", deal.id, seat, private),
                digests.commitment("shared", deal.id, seat, shared),
            )
            return Commit(seat, deal.id, *promises)
        if not mine.share and all(each.private for each in deal.seats):
            return Share(seat, deal.id, shared)
        is_wanted = game.challenge and game.challenge.open and seat in game.challenge.waiting
        return OpenPhone(seat, deal.id, private) if is_wanted else None

    def dice(self, game: GameView) -> Dice:
        assert game.deal
        seed = digests.seed(game.deal.id, [each.share or "" for each in (game.deal.table, *game.deal.seats)])
        return digests.derive_dice(seed, self.seat, self._of(game.deal)[0], game.seats[self.seat].dice)

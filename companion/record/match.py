"""A match is a record so far: the game, its proofs, and enough of its past to take things back."""

from __future__ import annotations

from msgspec import Struct, field
from msgspec.structs import replace

from companion.actions import Action, ClaimMove, Correct, Lift, Roll
from companion.fair.lines import Shown
from companion.fair.proofs import Proof, Proofs
from companion.games.common import referee
from companion.games.common.chain import Chain
from companion.games.common.rounds import new_game
from companion.games.common.state import Game, Round, Verdict
from companion.games.registry import GAMES
from companion.record.header import Header


class Step(Struct, frozen=True):
    """An action that the rules took, with how things stood before it."""

    action: Action
    game: Game
    proofs: Proofs


class Decided(Struct, frozen=True):
    """How the last verdict came about."""

    steps: tuple[Step, ...]  # the last of them settled the round
    proofs: Proofs  # with every opened cup checked
    overruled: Verdict | None = None  # what it said before it was last corrected


class Match(Struct, frozen=True):
    header: Header
    game: Game
    proofs: Proofs
    steps: tuple[Step, ...] = ()  # since the last verdict
    decided: Decided | None = None
    verdict_up: bool = False
    verified: int = 0
    # For each verdict, the cups that matched a seal or commitment.
    checked: Chain[frozenset[int]] = field(default_factory=Chain)

    @classmethod
    def begin(cls, header: Header) -> Match:
        game = new_game(GAMES[header.rules.game], header.rules, header.players, header.opener)
        return cls(header, game, Proofs(header.id))

    @property
    def last_decided(self) -> Decided | None:
        """The last verdict, for as long as it can be corrected."""
        return None if any(isinstance(step.action, ClaimMove | Lift) for step in self.steps) else self.decided

    @property
    def unjudged(self) -> Game:
        """The game in the round whose cups are on show, with all that was shown and no verdict yet."""
        return replace(self.last_decided.steps[-1].game, round=self.revealed) if self.last_decided else self.game

    @property
    def revealed(self) -> Round:
        """The round whose cups are on show: the one just decided, or else the present one."""
        return self.game.verdicts[-1].round if self.last_decided else self.game.round

    @property
    def dealt(self) -> bool:
        """Every phone that is still in has its dice."""
        return not self.game.seats_with("phone") or bool(self.proofs.deal and self.proofs.deal.ready)

    @property
    def stalling(self) -> list[int]:
        """The phones that the table is waiting for."""
        if self.game.round.challenge:
            return [seat for seat in self.game.due if self.game.players[seat].cup == "phone" and self.game.cups_open]
        return self.proofs.deal.awaited if self.proofs.deal else []

    def play(self, action: Action) -> Match:
        """The match after one of the rules' own actions."""
        game, proofs = referee.apply(self.game, action), self.proofs
        if isinstance(action, Shown):
            proofs = proofs.show(self.game, action)
        elif isinstance(action, Correct):
            proofs = proofs.overruled(action.seat)
        elif isinstance(action, Roll | ClaimMove) and action.seat not in self.game.hands:
            proofs = proofs.unsealed(action.seat)
        steps = (*self.steps, Step(action, self.game, self.proofs))
        carried, verified = proofs.carried(self.game, game), self._verified(proofs)
        after = replace(self, game=game, proofs=carried, steps=steps, verdict_up=False, verified=verified)
        if len(game.verdicts) == len(self.game.verdicts):
            return after
        checked = self.checked.first(len(self.game.verdicts)).then(proofs.vouched_for)
        return replace(after, steps=(), decided=Decided(steps, proofs), verdict_up=True, checked=checked)

    def prove(self, line: Proof) -> Match:
        """The match after a seal or a step of a deal. That is the next shake, which puts the verdict away."""
        proofs = self.proofs.apply(self.game, line)
        return replace(self, proofs=proofs, verdict_up=False, verified=self._verified(proofs))

    def _verified(self, proofs: Proofs) -> int:
        return self.verified + len(proofs.checked.keys() - self.proofs.checked)

"""Palifico: the round after a player first drops to one die."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from companion.games.bid.options import ours
from companion.games.common.options import Rules
from companion.games.common.state import Game, Own, Round
from companion.language import N_, _

_FEWEST_PLAYERS = 3


class Palifico(Own, frozen=True):
    palifico: bool = False  # whether this round is one
    been_down: frozenset[int] = frozenset()  # the seats that have dropped to one die before

    @property
    def special(self) -> str:
        return N_("Palifico") if self.palifico else ""

    def reminder(self, rules: Rules, challenged: bool) -> str:
        if not self.palifico:
            return ""
        if challenged:
            return _("Palifico: no wilds")
        if ours(rules).palifico_face == "fixed":
            return _("Palifico: no wilds, and the face stays")
        return _("Palifico: no wilds, and only a player with one die may change the face")

    def dealt(self, game: Game) -> Self:
        return replace(self, palifico=False) if game.over else self

    def after_leave(self, game: Game) -> Self:
        return replace(self, palifico=self.palifico and len(game.live) >= _FEWEST_PLAYERS)

    def reseated(self, place: Sequence[int]) -> Self:
        return replace(self, been_down=frozenset(place[seat] for seat in self.been_down))


def _of(round_: Round) -> Palifico:
    assert isinstance(round_.own, Palifico)
    return round_.own


def is_palifico(round_: Round) -> bool:
    return _of(round_).palifico


def after_verdict(game: Game, stacks: Sequence[int]) -> Palifico:
    been_down = _of(game.round).been_down
    down = {seat for seat in game.live if stacks[seat] == 1 < game.stacks[seat]} - been_down
    is_due = ours(game.rules).palifico and bool(down) and sum(map(bool, stacks)) >= _FEWEST_PLAYERS
    return Palifico(is_due, been_down | down)

"""Taps and keys a round, for each way of playing. The same seeded rounds are played every way on a real table."""

import math
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import Struct

from companion.actions import Move
from companion.bench import Advance, row
from companion.games.bid.bids import MakeBid
from companion.games.bid.ladder import lowest_bids
from companion.games.common.bots import throw
from companion.games.common.state import Game
from companion.simulation.simulation import Simulation
from companion.validation import Json

SEATS = 6
COUNT_KEYS = 7  # as in web/static/games/bid/pad.js
FIRST = "the first release"


class Played(Struct):
    """A round as the players shouted it. Each move is with the game that it was made in."""

    bids: list[tuple[Game, MakeBid]]
    challenge: tuple[Game, Move]
    dice: list[int]
    loser: int


def _shouted(game: Game, random: Random) -> Played:
    hands, bids = [throw(stack, random) for stack in game.stacks], list[tuple[Game, MakeBid]]()
    while True:
        seat = game.round.on_turn or 0
        move = game.type.bot.move(game, seat, hands[seat], "medium", random)
        before, game = game, game.type.referee.play(game, move)
        if not isinstance(move, MakeBid):
            dice = [die for hand in hands for die in hand]
            holds = game.type.referee.result(game.rules, game.round, tuple(dice)).holds
            return Played(bids, (before, move), dice, seat if holds else bids[-1][1].seat)
        bids.append((before, move))


def _usual(game: Game) -> int:
    return min((bid.count for bid in lowest_bids(game) if bid.face > 1), default=sum(game.stacks))


def _is_lowest(game: Game, bid: MakeBid) -> bool:
    return bid in (lowest.by(bid.seat) for lowest in lowest_bids(game))


def bid_taps(game: Game, bid: MakeBid) -> int:
    """On today's pad. A browser test holds this to the real page."""
    total, least = sum(game.stacks), min(each.count for each in lowest_bids(game))
    opening = None if game.round.claims else max(1, total // (4 if game.facts.wild else 8))
    if bid.count == opening or (not opening and _is_lowest(game, bid)):
        return 1
    first = max(least, min(opening - 2 if opening else _usual(game), total - COUNT_KEYS + 2))
    return 2 if total - least < COUNT_KEYS or first <= bid.count < first + COUNT_KEYS - 1 else 3


def _stepper_taps(game: Game, bid: MakeBid) -> int:
    """The first release stepped the count by one at a tap, and its own starting count took a step there and back."""
    return 1 if _is_lowest(game, bid) else 1 + (abs(bid.count - _usual(game)) or 2)


def _tap(table: Simulation, action: Json | Move, taps: int = 1) -> int:
    table.send(action)
    return taps


def _photograph(table: Simulation, played: Played) -> None:
    """The camera's own shutter is no tap on our pages."""
    table.send({"do": "show_all", "dice": played.dice})


def _no_bids(table: Simulation, played: Played) -> int:
    taps = _tap(table, {"do": "lift"})
    _photograph(table, played)
    return taps + _tap(table, {"do": "lost", "seat": played.loser})


def _last_bid(table: Simulation, played: Played) -> int:
    taps, (_game, bid) = _tap(table, {"do": "lift"}), played.bids[-1]
    _photograph(table, played)
    amendment: Json = {"do": "amend", "face": bid.face, "count": bid.count, "seat": bid.seat}
    return taps + _tap(table, amendment, len(amendment) - 1)


def _every_bid(table: Simulation, played: Played) -> int:
    taps = sum(_tap(table, bid, bid_taps(game, bid)) for game, bid in played.bids) + _tap(table, played.challenge[1])
    _photograph(table, played)
    return taps + _tap(table, {"do": "next"})


def _press(table: Simulation, keys: list[str]) -> int:
    table.wait(1)
    table.press_keys(keys)
    return len(keys)


def _no_bids_by_keys(table: Simulation, played: Played) -> int:
    presses = _press(table, ["liar1"])
    _photograph(table, played)
    return presses + _press(table, [str(played.loser + 1)])


def _keys(played: Played) -> list[str]:
    return [key for game, move in (*played.bids, played.challenge) for key in game.type.grammar.keys_for(game, move)]


def _every_bid_by_keys(table: Simulation, played: Played) -> int:
    presses = _press(table, _keys(played))
    _photograph(table, played)
    return presses


def _first_by_screen(played: Played) -> int:
    """Every bid, and then Liar, Photograph and Next round."""
    return sum(_stepper_taps(*each) for each in played.bids) + 3


def _first_spoken(played: Played) -> int:
    """Its house rule for spoken bids: Liar, the caller, the count by steps, the face, Photograph and Next round."""
    game, bid = played.bids[-1]
    return abs(bid.count - math.ceil(sum(game.stacks) / 3)) + 5


_WAYS: list[tuple[str, Callable[[Simulation, Played], int], Callable[[Played], int], str]] = [
    ("taps a round on a phone, with no bid", _no_bids, _first_by_screen, FIRST),
    ("taps a round on a phone, with the last bid", _last_bid, _first_spoken, f"{FIRST}, with spoken bids"),
    ("taps a round on a phone, with every bid", _every_bid, _first_by_screen, FIRST),
    ("keys a round under a camera, with no bid", _no_bids_by_keys, lambda played: len(_keys(played)), FIRST),
    ("keys a round under a camera, with every bid", _every_bid_by_keys, lambda played: len(_keys(played)), FIRST),
]


def a_round(rounds: int, advance: Advance) -> list[Json]:
    """Means over the rounds of one six-player game after another."""
    rows = []
    for figure, play, first, baseline_is in _WAYS:
        random, now, then = Random(1), 0, 0
        with tempfile.TemporaryDirectory() as folder, closing(Simulation(Path(folder), "none", 0, 1)) as table:
            table.set_up(["manual"] * SEATS, game="bid")
            for _ in range(rounds):
                if not table.table.state.playing:
                    table.send({"do": "start"})
                    table.send({"do": "opener", "seat": 0})
                played = _shouted(table.moment.game, random)
                now, then = now + play(table, played), then + first(played)
                assert table.moment.game.verdicts[-1].loser == played.loser
                advance()
        rows.append(row(figure, now / rounds, figure.split()[0], then / rounds, baseline_is))
    return rows


WAYS = len(_WAYS)

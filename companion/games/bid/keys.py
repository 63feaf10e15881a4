"""The keypad in the bid game."""

from companion.actions import Amend, Doubt, Liar, Move, SpotOn
from companion.errors import IllegalError
from companion.games.bid.bids import Bid, MakeBid, lowest_count
from companion.games.bid.rules import lowest_bid, ones, standing_bid
from companion.games.common import referee
from companion.games.common.dialogs import (
    DIGITS,
    SILENCE,
    STEPS,
    CancelledError,
    Dialog,
    Exchange,
    Pad,
    Prompt,
    ask,
    choose_seat,
    is_challenge,
    steps,
)
from companion.games.common.state import Game
from companion.language import _
from companion.validation import as_json

PAIR_S = 0.7  # a second key within this makes "count, face"


def respond(game: Game, pad: Pad, key: str) -> Exchange:
    if is_challenge(key):
        return (yield from _challenge(game, pad, key))
    if key == "ok":
        return []
    if not game.rules.entered:
        raise IllegalError(_("Bids are spoken in this game: press LIAR to challenge the last one"))
    standing = standing_bid(game.round)
    # With no legal bid on the face, the rules are left to say why.
    face = int(key) if key in DIGITS else 1
    alone = Bid(lowest_count(standing, face, ones(game)), face)
    bid, then = yield from _type_bid(key, alone, standing.count if standing else 1)
    return [bid.by(game.round.on_turn or 0), *then]


def amend(game: Game, key: str) -> Exchange:
    """A face key alone keeps the count, and + and - start from it."""
    standing = standing_bid(game.round)
    assert standing
    bid, _then = yield from _type_bid(key, Bid(standing.count, int(key) if key in DIGITS else 1), standing.count)
    return [Amend(as_json(bid))]


def _type_bid(key: str, alone: Bid, count: int) -> Dialog[tuple[Bid, list[str]]]:
    """A bid that begins with this key, and the challenge that cut it short, if one did.

    `alone` is what a face key means by itself; + and - start from `count`.
    """
    if key in DIGITS:
        second = yield Prompt(_("Bid"), str(alone), wait_s=PAIR_S)
        if second == "undo":
            raise CancelledError
        if second in DIGITS:
            return Bid(int(key), int(second)), []
        if second not in STEPS:
            return alone, [] if second in ("ok", SILENCE) else [second]
        count, key = int(key), second
    return (yield from _count_then_face(_("Bid"), max(1, count + STEPS[key]))), []


def _count_then_face(title: str, count: int, shouted: bool = False) -> Dialog[Bid]:
    while True:
        key = yield from ask(Prompt(title, _("{count} of which face?", count=count), shouted=shouted))
        if key in DIGITS:
            return Bid(count, int(key))
        count = max(1, count + STEPS.get(key, 0))


def _challenge(game: Game, pad: Pad, key: str) -> Exchange:
    kind: type[Doubt] = SpotOn if key == "spot_on" else Liar
    seat, seats = pad.seat_of(key), referee.challengers(game, kind)
    people = [seat for seat in seats if not game.players[seat].level] if len(seats) > 1 else seats
    if seat is None and len(seats if pad.computers_press else people) > 1:
        seat = yield from choose_seat(_("Who called?"), game.name, seats, shouted=True)
    elif seat is None:
        seat = people[0] if people else game.round.on_turn or 0
    if game.rules.entered or game.round.standing:
        return [kind(seat)]
    return [(yield from _spoken_bid(game, kind(seat))), kind(seat)]


def _spoken_bid(game: Game, doubt: Doubt) -> Dialog[MakeBid]:
    game.require_seat(doubt.seat)
    bidder = game.before(doubt.seat)
    # Tried first with any bid, so that a refused challenge leaves no bid behind.
    referee.apply(referee.apply(game, MakeBid(bidder, 1, 2)), doubt)
    while True:
        title = _("{name}'s last bid", name=game.name(bidder))
        key = yield from ask(Prompt(title, _("How many?"), (("spot_on", _("Another bidder")),), shouted=True))
        if key in DIGITS:
            return (yield from _count_then_face(title, int(key), shouted=True)).by(bidder)
        if key == "spot_on":
            bidder = game.before(bidder if game.before(bidder) != doubt.seat else doubt.seat)


def legend(game: Game) -> dict[str, str]:
    if game.round.challenge:
        return {"1-6 + -": _("Amend: count, then face")}
    can_bid = game.rules.entered and game.facts.can_claim
    return {"1-6": _("Bid: count, then face"), "+ -": _("Step the count")} if can_bid else {}


def keys_for(game: Game, move: Move) -> list[str]:
    if not isinstance(move, MakeBid):
        return ["liar1" if isinstance(move, Liar) else "spot_on"]
    lowest, standing = lowest_bid(game, move.face), standing_bid(game.round)
    if lowest and lowest.count == move.count:
        return [str(move.face)]
    spoken = [str(min(move.count, 6)), *steps(max(0, move.count - 6))]
    stepped = steps(move.count - (standing.count if standing else 1)) or spoken
    return [*min(spoken, stepped, key=len), str(move.face)]

"""The keypad in the bid game."""

from dataclasses import replace

from companion.errors import IllegalError
from companion.keypad.dialogs import DIGITS, SILENCE, STEPS, CancelledError, Dialog, Prompt, ask, choose_seat, do
from companion.rules import bid_game, referee
from companion.rules.bids import Bid, lowest_count
from companion.table.desk import Desk

PAIR_S = 0.7  # a second key within this makes "count, face"


def is_challenge(key: str) -> bool:
    return key == "spot_on" or key.startswith("liar")


def seat_of_button(desk: Desk, key: str) -> int | None:
    """Whose LIAR button this is. The first is the shared pad's, unless every seat has one."""
    is_own = key.startswith("liar") and (desk.settings.seat_buttons or key != "liar1")
    return int(key.removeprefix("liar")) - 1 if is_own else None


def respond(desk: Desk, key: str) -> Dialog[None]:
    game = desk.game
    if is_challenge(key):
        yield from challenge(desk, key)
    elif key == "ok":
        return
    elif game.rules.spoken:
        raise IllegalError("Bids are spoken in this game: press LIAR to challenge the last one")
    else:
        standing = bid_game.standing_bid(game.round)
        # With no legal bid on the face, the rules are left to say why.
        face = int(key) if key in DIGITS else 1
        alone = Bid(lowest_count(standing, face, bid_game.ones(game)), face)
        bid, then = yield from type_bid(key, alone, standing.count if standing else 1)
        do(desk, {"seat": game.round.turn, "do": "bid", "count": bid.count, "face": bid.face})
        if then:
            yield from challenge(desk, then)


def type_bid(key: str, alone: Bid, count: int) -> Dialog[tuple[Bid, str | None]]:
    """A bid that begins with this key, and the challenge that cut it short, if one did.

    `alone` is what a face key means by itself; + and - start from `count`.
    """
    if key in DIGITS:
        second = yield Prompt("Bid", str(alone), wait_s=PAIR_S)
        if second == "undo":
            raise CancelledError
        if second in DIGITS:
            return Bid(int(key), int(second)), None
        if second not in STEPS:
            return alone, None if second in ("ok", SILENCE) else second
        count, key = int(key), second
    return (yield from _count_then_face("Bid", max(1, count + STEPS[key]))), None


def _count_then_face(title: str, count: int) -> Dialog[Bid]:
    while (key := (yield from ask(Prompt(title, f"{count} of which face?")))) not in DIGITS:
        count = max(1, count + STEPS.get(key, 0))
    return Bid(count, int(key))


def _challenger(desk: Desk, key: str) -> Dialog[int]:
    game, kind = desk.game, "spot_on" if key == "spot_on" else "liar"
    if (own := seat_of_button(desk, key)) is not None:
        return own
    if game.rules.spoken and not game.round.standing:
        seats = game.live
    else:
        seats = [seat for seat in game.live if referee.allows(game, {"seat": seat, "do": kind})]
    people = [seat for seat in seats if not game.players[seat].level] if len(seats) > 1 else seats
    # The demo's computers press keys too, and then it is their turn.
    if len(seats) > 1 and (len(people) > 1 or desk.rig.demo):
        return (yield from choose_seat("Who called?", game.players, seats))
    return people[0] if people else game.round.turn or 0


def challenge(desk: Desk, key: str) -> Dialog[None]:
    game, kind = desk.game, "spot_on" if key == "spot_on" else "liar"
    # People lift their cups at the shout, long before the details are in.
    desk.windows.shouted = True
    try:
        seat = yield from _challenger(desk, key)
        if game.rules.spoken and not game.round.standing:
            yield from _enter_spoken_bid(desk, seat, kind)
        do(desk, {"seat": seat, "do": kind})
    finally:
        desk.windows.shouted = False


def _enter_spoken_bid(desk: Desk, challenger: int, kind: str) -> Dialog[None]:
    game = desk.game
    game.require_seat(challenger)
    bidder = game.before(challenger)
    # Tried first with any bid, so that a refused challenge leaves no bid behind.
    trial = referee.apply(game, {"seat": bidder, "do": "bid", "count": 1, "face": 2})
    referee.apply(trial, {"seat": challenger, "do": kind})
    prompt = Prompt("", "How many?", (("spot_on", "Another bidder"),))
    while (key := (yield from ask(replace(prompt, title=f"{game.name(bidder)}'s last bid")))) not in DIGITS:
        if key == "spot_on":
            bidder = game.before(bidder if game.before(bidder) != challenger else challenger)
    bid = yield from _count_then_face(f"{game.name(bidder)}'s last bid", int(key))
    do(desk, {"seat": bidder, "do": "bid", "count": bid.count, "face": bid.face})


def amend(desk: Desk, key: str) -> Dialog[None]:
    """A face key alone keeps the count."""
    standing = bid_game.standing_bid(desk.game.round)
    assert standing
    bid, _ = yield from type_bid(key, Bid(standing.count, int(key)), standing.count)
    do(desk, {"do": "amend", "count": bid.count, "face": bid.face})

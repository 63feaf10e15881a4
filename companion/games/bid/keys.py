"""The keypad in the bid game."""

from companion.actions import Amend, Doubt, Liar, Move, SpotOn
from companion.games.bid.bids import Bid, MakeBid
from companion.games.bid.ladder import standing_bid
from companion.games.bid.options import ours
from companion.games.common import referee
from companion.games.common.dialogs import (
    DIGITS,
    STEPS,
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
from companion.language import _, about
from companion.validation import as_json


def respond(game: Game, pad: Pad, key: str) -> Exchange:
    if is_challenge(key):
        return (yield from _challenge(game, pad, key))
    if key == "ok":
        return []
    seat = game.round.on_turn or 0
    typed = yield from type_bid(game, about(game.name(seat), "{name}'s bid", "Your bid"), key)
    return [typed if isinstance(typed, str) else typed.by(seat)]


def amend(game: Game, key: str) -> Exchange:
    """`key` is the count, or else only asks for the bid. SPOT ON then says that it was called."""
    spot_on = key == "spot_on" or None
    while key not in DIGITS and key not in STEPS:
        key = yield from ask(Prompt(_("The bid was"), _("How many?")))
    typed = yield from type_bid(game, _("The bid was"), key)
    if isinstance(typed, str) or not game.round.lifted:
        return [] if isinstance(typed, str) else [Amend(as_json(typed))]
    seat = yield from choose_seat(
        _("Who bid {bid}?", bid=typed.following(None, ours(game.rules).ones)), game.name, game.live
    )
    others, by = [each for each in game.live if each != seat], None
    if others[1:] and (SpotOn if spot_on else Liar) in game.facts.out_of_turn:
        by = yield from choose_seat(_("Who called?"), game.name, others)
    return [Amend(as_json(typed), seat, by, spot_on)]


def _starting_from(game: Game) -> Bid:
    return standing_bid(game.round) or Bid(1, 1)


def type_bid(game: Game, title: str, key: str) -> Dialog[Bid | str]:
    """Always the count and then the face. The first key is the count, or steps from the standing one.

    It is zhai if the standing bid is, and OK changes that. Returns the key of a challenge instead, if the player
    thinks better of it.
    """
    start, has_zhai = _starting_from(game), ours(game.rules).ones == "zhai"
    count, zhai = int(key) if key in DIGITS else start.count, start.zhai
    while not is_challenge(key):
        count, zhai = max(1, count + STEPS.get(key, 0)), zhai != (has_zhai and key == "ok")
        switch = _("Zhai") if not zhai else _("Fei") if start.zhai else _("Not zhai")
        options = (("plus", _("More")), ("minus", _("Fewer")), *[("ok", switch)] * has_zhai)
        typed = _("{count} of which face, zhai?", count=count) if zhai else _("{count} of which face?", count=count)
        key = yield from ask(Prompt(title, typed, options))
        if key in DIGITS:
            return Bid(count, int(key), zhai)
    return key


def _challenge(game: Game, pad: Pad, key: str) -> Exchange:
    kind: type[Doubt] = SpotOn if key == "spot_on" else Liar
    seat, seats = pad.seat_of(key), referee.challengers(game, kind)
    people = [seat for seat in seats if not game.players[seat].level] if len(seats) > 1 else seats
    if seat is None and len(seats if pad.computers_press else people) > 1:
        seat = yield from choose_seat(_("Who called?"), game.name, seats, shouted=True)
    elif seat is None:
        seat = people[0] if people else game.round.on_turn or 0
    return [kind(seat)]


def legend(game: Game) -> dict[str, str]:
    if game.round.challenge:
        return {"1-6 + -": _("Amend: count, then face")}
    can_bid = game.facts.can_claim
    return {"1-6": _("Bid: count, then face"), "+ -": _("Step the count")} if can_bid else {}


def keys_for(game: Game, move: Move) -> list[str]:
    if not isinstance(move, MakeBid):
        return ["liar1" if isinstance(move, Liar) else "spot_on"]
    from_a_digit = [str(min(move.count, 6)), *steps(max(0, move.count - 6))]
    from_the_last_bid = steps(move.count - _starting_from(game).count) or ["plus", "minus"]
    switch = ["ok"] * (move.face != 1 and move.zhai != _starting_from(game).zhai)
    return [*min(from_a_digit, from_the_last_bid, key=len), *switch, str(move.face)]

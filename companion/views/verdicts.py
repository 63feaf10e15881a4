"""Claims, deals and verdicts as the screens and the history show them."""

from collections.abc import Callable, Collection

from companion.fair.deals import Deal
from companion.fair.digests import TABLE
from companion.fields import Json
from companion.rules import bid_game, telling, words
from companion.rules.bids import Bid
from companion.rules.hands import Call
from companion.rules.options import Rules
from companion.rules.state import Claim, Dice, Round, Verdict

HasPicture = Callable[[str], bool]


def picture_name(game_id: str, number: int, seat: int, kind: str = "") -> str:
    return "-".join(filter(None, (game_id, str(number), str(seat), kind))) + ".jpg"


def picture_url(name: str, has: HasPicture) -> str | None:
    return f"/api/pictures/{name}" if has(name) else None


def call_view(call: Call) -> Json:
    return {"hand": call.hand, "faces": list(call.faces), "dice": list(call.dice), "text": str(call)}


def claim_view(claim: Claim) -> Json:
    if isinstance(claim.what, Bid):
        return {"seat": claim.seat, "text": str(claim.what), "count": claim.what.count, "face": claim.what.face}
    return {"seat": claim.seat, **call_view(claim.what), "raise": claim.raised}


def deal_view(deal: Deal | None) -> Json | None:
    if deal is None:
        return None
    seats = [
        {
            "seat": seat,
            "private": deal.private.get(seat),
            "shared": deal.shared.get(seat),
            "share": deal.shares.get(seat),
            "secret": deal.secrets.get(seat),
        }
        for seat in deal.seats
    ]
    table = {"shared": deal.shared[TABLE], "share": deal.shares.get(TABLE)}
    return {"id": deal.id, "ready": deal.ready, "table": table, "seats": seats}


def _marks(rules: Rules, round_: Round, dice: Dice) -> list[str]:
    what = round_.claims[-1].what
    if isinstance(what, Bid):
        return [what.mark(die, bid_game.ones_in(rules.ones, round_)) for die in dice]
    return [
        "match" if dice[: place + 1].count(die) <= what.dice.count(die) else "miss" for place, die in enumerate(dice)
    ]


def cups_view(game_id: str, rules: Rules, round_: Round, checked: Collection[int], has: HasPicture) -> list[Json]:
    return [
        {
            "seat": seat,
            "dice": list(dice),
            "marks": _marks(rules, round_, dice),
            "picture": picture_url(picture_name(game_id, round_.number, seat), has),
            "checked": seat in checked,
        }
        for seat, dice in sorted(round_.shown.items())
    ]


def verdict_view(game_id: str, rules: Rules, verdict: Verdict, checked: Collection[int], has: HasPicture) -> Json:
    round_, challenge = verdict.round, verdict.round.challenge
    return {
        "players": [player.name for player in verdict.players],
        "kind": challenge.kind if challenge else "fold",
        "claim": claim_view(round_.claims[-1]),
        "claims": [claim_view(claim) for claim in round_.claims],
        "challenger": challenge.seat if challenge else None,
        "holds": verdict.holds,
        "counted": verdict.counted,
        "cups": cups_view(game_id, rules, round_, checked, has),
        "found": bid_game.found(rules.ones, round_) if rules.game == "bid" and not verdict.counted else None,
        "loser": verdict.loser,
        "stacks": list(verdict.stacks),
        "changes": verdict.changes,
        "sum": telling.the_sum(rules, verdict),
        "outcome": words.agreeing(telling.outcome(rules, verdict)),
        "deal": None,
    }

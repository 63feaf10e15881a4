"""Which bids may be made now."""

from functools import cache

from msgspec.structs import replace

from companion.errors import IllegalError, require
from companion.games.bid.bids import Bid, bid_of
from companion.games.bid.options import Ones, ours
from companion.games.bid.palifico import is_palifico
from companion.games.common.options import Rules
from companion.games.common.state import FACES, Game, Round
from companion.games.common.wording import faces
from companion.language import _


def ones_in(rules: Rules, round_: Round) -> Ones:
    return "normal" if is_palifico(round_) else ours(rules).ones


def ones(game: Game) -> Ones:
    """How ones count in the present round."""
    return ones_in(game.rules, game.round)


def standing_bid(round_: Round) -> Bid | None:
    return bid_of(round_.standing) if round_.standing else None


def _closed(game: Game, standing: Bid | None, face: int) -> str | None:
    """Why no bid on this face will do, if that is so."""
    rules = ours(game.rules)
    if standing and rules.spoken:
        return _("Only the last spoken bid is entered, and it is {bid}: challenge it, or undo it", bid=standing)
    if is_palifico(game.round):
        may_change = rules.palifico_face == "one_die_may_change" and game.stacks[game.round.on_turn or 0] == 1
        if standing and standing.face != face and not may_change:
            return _("This palifico round stays on {faces}", faces=faces(standing.face))
    elif face == 1 and not (standing or rules.open_on_ones or rules.spoken):
        return _("A round may not open on ones")
    return None


def _least(zhai: bool, wilds: Ones, players: int) -> int:
    """No bid of this kind is lower."""
    return 1 if wilds != "zhai" else players if zhai else (3 * players + 1) // 2


@cache
def _lowest(standing: Bid | None, wilds: Ones, players: int) -> list[Bid]:
    """Of each kind, however few dice there are. The plain ones come first."""
    kinds = (Bid(1, face, zhai) for zhai in (False, wilds == "zhai") for face in FACES)
    bids = []
    for kind in dict.fromkeys(each.following(standing, wilds) for each in kinds):
        bid = replace(kind, count=_least(kind.zhai, wilds, players))
        while standing and not bid.beats(standing, wilds):
            bid = replace(bid, count=bid.count + 1)
        bids.append(bid)
    return bids


def lowest_bids(game: Game) -> list[Bid]:
    """On each face that has one, both plain and zhai where that is played."""
    standing, total = standing_bid(game.round), game.total
    bids = _lowest(standing, ones(game), len(game.live))
    return [bid for bid in bids if bid.count <= total and not _closed(game, standing, bid.face)]


def _lowest_like(game: Game, like: Bid) -> Bid | None:
    return next((bid for bid in lowest_bids(game) if (bid.face, bid.zhai) == (like.face, like.zhai)), None)


def advice(game: Game, like: Bid) -> str:
    lowest = _lowest_like(game, like) or min(lowest_bids(game), key=lambda bid: bid.rung(ones(game)), default=None)
    return _("bid at least {bid}", bid=lowest) if lowest else _("only a challenge is left")


def _require_played(game: Game, made: Bid) -> None:
    require(not made.zhai or ones(game) == "zhai", "Zhai is not played in this game")


def require_possible(game: Game, made: Bid) -> None:
    """Whatever was bid before it."""
    _require_played(game, made)
    require(made.count <= game.total, "There are only {total} dice in play", total=game.total)
    lowest = replace(made, count=_least(made.zhai, ones(game), len(game.live)), fei=False)
    words = {"players": len(game.live), "bid": lowest}
    require(made.count >= lowest.count, "With {players} players, the lowest such bid is {bid}", **words)


def require_next(game: Game, made: Bid) -> None:
    standing, total = standing_bid(game.round), game.total
    _require_played(game, made)
    if reason := _closed(game, standing, made.face):
        raise IllegalError(f"{reason}: {advice(game, made)}" if game.rules.entered else reason)
    if made.count > total:
        raise IllegalError(_("There are only {total} dice in play: {advice}", total=total, advice=advice(game, made)))
    if standing and not made.beats(standing, ones(game)):
        words = {"bid": made, "standing": standing, "advice": advice(game, made)}
        raise IllegalError(_("{bid} does not beat {standing}. After {standing}, {advice}", **words))
    require_possible(game, made)

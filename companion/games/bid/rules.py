"""The bid game's rules: bids, who may challenge them, and what the dice say."""

from companion.actions import Dice, Doubt, Liar, Move, SpotOn
from companion.errors import IllegalError, require
from companion.games.bid import ladder, penalties
from companion.games.bid.bids import Bid, MakeBid, bid_of
from companion.games.bid.ladder import ones, ones_in, standing_bid
from companion.games.bid.options import BidRules, ours
from companion.games.bid.palifico import is_palifico
from companion.games.common.interface import Mark, RuleFacts
from companion.games.common.options import Rules
from companion.games.common.state import FACES, Challenge, Claim, Game, Result, Round
from companion.language import _

judge = penalties.judge


def hands(game: Game) -> list[int]:
    return game.live


def _out_of_turn(rules: BidRules) -> tuple[type[Doubt], ...]:
    by = {Liar: rules.challenger, SpotOn: rules.spot_on_by}
    return tuple(kind for kind, who in by.items() if rules.spoken or who == "anyone")


def facts(game: Game) -> RuleFacts:
    rules, closed = ours(game.rules), game.round.on_turn is None or game.round.challenge
    bids = [] if closed else ladder.lowest_bids(game)
    plain = {bid.face: bid.count for bid in bids if not bid.zhai or bid.face == 1}
    zhai = {bid.face: bid.count for bid in bids if bid.zhai}
    return RuleFacts(
        can_claim=bool(bids),
        lowest=[plain.get(face) for face in FACES],
        for_script={"lowest_zhai": [zhai.get(face) for face in FACES]} if rules.ones == "zhai" else {},
        wild=Bid(1, 2).wild(ones(game)) == 1,
        spot_on=rules.spot_on != "off" and not is_palifico(game.round),
        out_of_turn=_out_of_turn(rules),
    )


def play(game: Game, move: Move) -> Game:
    if isinstance(move, MakeBid):
        return _bid(game, move.seat, Bid(move.count, move.face, move.zhai))
    assert isinstance(move, Doubt)
    return _challenge(game, move)


def _bid(game: Game, seat: int, made: Bid) -> Game:
    if game.rules.entered:
        game.require_turn(seat)
    made = made.following(standing_bid(game.round), ones(game))
    ladder.require_next(game, made)
    return game.with_round(claims=(*game.round.claims, Claim(seat, made)), on_turn=game.after(seat))


def _require_played(game: Game, kind: type[Doubt]) -> None:
    if kind is SpotOn:
        require(ours(game.rules).spot_on != "off", "Spot on is not played in this game")
        require(not is_palifico(game.round), "There is no {spot_on} in a palifico round", **game.rules.shouts())


def _challenge(game: Game, doubt: Doubt) -> Game:
    rules, standing, seat = ours(game.rules), game.round.standing, doubt.seat
    _require_played(game, type(doubt))
    if standing is None:
        raise IllegalError(_("There is no bid to challenge yet: {advice}", advice=ladder.advice(game, Bid(1, 2))))
    require(seat != standing.seat, "{name} made this bid, and cannot challenge it", name=game.name(seat))
    if not isinstance(doubt, _out_of_turn(rules)):
        game.require_turn(seat)
    return game.with_round(challenge=Challenge(seat, type(doubt)))


def restate(game: Game, claim: Claim, challenge: Challenge) -> Game:
    _require_played(game, challenge.kind)
    made, round_ = bid_of(claim).following(None, ones(game)), game.round
    if not round_.lifted:
        before = game.with_round(claims=round_.claims[:-1], on_turn=claim.seat, challenge=None)
        return _bid(before, claim.seat, made).with_round(challenge=challenge)
    # Any number of bids may have gone unentered, so the ladder has nothing to say but that these came earlier.
    ladder.require_possible(game, made)
    earlier = (each for each in round_.claims if made.beats(bid_of(each), ones(game)))
    claims = (*earlier, Claim(claim.seat, made))
    return game.with_round(claims=claims, on_turn=game.after(claim.seat), challenge=challenge)


def marks(rules: Rules, round_: Round, dice: Dice) -> list[Mark]:
    return [bid_of(round_.judged).mark(die, ones_in(rules, round_)) if round_.judged else "miss" for die in dice]


def tally(rules: Rules, round_: Round) -> list[int]:
    return [Bid(1, face).matches(round_.opened, ones_in(rules, round_)) for face in FACES]


def result(rules: Rules, round_: Round, dice: Dice) -> Result:
    return by_count(round_, bid_of(round_.claims[-1]).matches(dice, ones_in(rules, round_)))


def by_count(round_: Round, found: int) -> Result:
    count, is_exact = bid_of(round_.claims[-1]).count, round_.challenge and round_.challenge.kind is SpotOn
    return Result(found == count if is_exact else found >= count, found)

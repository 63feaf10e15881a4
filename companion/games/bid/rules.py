"""The bid game's rules: bids, who may challenge them, and who loses a die."""

from companion.actions import Dice, Doubt, Liar, Move, SpotOn
from companion.errors import IllegalError, require
from companion.games.bid.bids import Bid, MakeBid, bid_of, lowest_count
from companion.games.bid.options import BidRules, Ones, ours
from companion.games.bid.palifico import after_verdict, is_palifico
from companion.games.common.interface import Mark, RuleFacts
from companion.games.common.options import Rules
from companion.games.common.rounds import settle
from companion.games.common.state import FACES, Challenge, Claim, Game, Result, Round
from companion.games.common.wording import faces
from companion.language import _


def ones_in(rules: Rules, round_: Round) -> Ones:
    return "normal" if is_palifico(round_) else ours(rules).ones


def ones(game: Game) -> Ones:
    """How ones count in the present round."""
    return ones_in(game.rules, game.round)


def hands(game: Game) -> list[int]:
    return game.live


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


def lowest_bids(game: Game) -> list[Bid]:
    """On each face that has one."""
    standing, wilds, total = standing_bid(game.round), ones(game), game.total
    bids = [Bid(lowest_count(standing, face, wilds), face) for face in FACES if not _closed(game, standing, face)]
    return [bid for bid in bids if bid.count <= total]


def lowest_bid(game: Game, face: int) -> Bid | None:
    return next((bid for bid in lowest_bids(game) if bid.face == face), None)


def _out_of_turn(rules: BidRules) -> tuple[type[Doubt], ...]:
    by = {Liar: rules.challenger, SpotOn: rules.spot_on_by}
    return tuple(kind for kind, who in by.items() if rules.spoken or who == "anyone")


def facts(game: Game) -> RuleFacts:
    rules, closed = ours(game.rules), game.round.on_turn is None or game.round.challenge
    counts = {} if closed else {bid.face: bid.count for bid in lowest_bids(game)}
    return RuleFacts(
        can_claim=bool(counts),
        lowest=[counts.get(face) for face in FACES],
        wild=ones(game) != "normal",
        spot_on=rules.spot_on != "off" and not is_palifico(game.round),
        out_of_turn=_out_of_turn(rules),
    )


def _advice(game: Game, face: int) -> str:
    lowest = lowest_bid(game, face) or min(lowest_bids(game), key=lambda bid: bid.rung(ones(game)), default=None)
    return _("bid at least {bid}", bid=lowest) if lowest else _("only a challenge is left")


def play(game: Game, move: Move) -> Game:
    if isinstance(move, MakeBid):
        return _bid(game, move.seat, Bid(move.count, move.face))
    assert isinstance(move, Doubt)
    return _challenge(game, move)


def _bid(game: Game, seat: int, made: Bid) -> Game:
    if game.rules.entered:
        game.require_turn(seat)
    standing, total = standing_bid(game.round), game.total
    if reason := _closed(game, standing, made.face):
        raise IllegalError(f"{reason}: {_advice(game, made.face)}" if game.rules.entered else reason)
    if made.count > total:
        advice = _advice(game, made.face)
        raise IllegalError(_("There are only {total} dice on the table: {advice}", total=total, advice=advice))
    if standing and made.rung(ones(game)) <= standing.rung(ones(game)):
        words = {"bid": made, "standing": standing, "advice": _advice(game, made.face)}
        raise IllegalError(_("{bid} does not beat {standing}. After {standing}, {advice}", **words))
    return game.with_round(claims=(*game.round.claims, Claim(seat, made)), on_turn=game.after(seat))


def _require_played(game: Game, kind: type[Doubt]) -> None:
    if kind is SpotOn:
        require(ours(game.rules).spot_on != "off", "Spot on is not played in this game")
        require(not is_palifico(game.round), "There is no {spot_on} in a palifico round", **game.rules.shouts())


def _challenge(game: Game, doubt: Doubt) -> Game:
    rules, standing, seat = ours(game.rules), game.round.standing, doubt.seat
    _require_played(game, type(doubt))
    if standing is None:
        raise IllegalError(_("There is no bid to challenge yet: {advice}", advice=_advice(game, 2)))
    require(seat != standing.seat, "{name} made this bid, and cannot challenge it", name=game.name(seat))
    if not isinstance(doubt, _out_of_turn(rules)):
        game.require_turn(seat)
    return game.with_round(challenge=Challenge(seat, type(doubt)))


def restate(game: Game, claim: Claim, challenge: Challenge) -> Game:
    _require_played(game, challenge.kind)
    made, total, round_ = bid_of(claim), game.total, game.round
    if round_.lifted:
        # Any number of bids may have gone unentered, so the ladder has nothing to say but that these came earlier.
        require(made.count <= total, "There are only {total} dice on the table", total=total)
        earlier = tuple(each for each in round_.claims if bid_of(each).rung(ones(game)) < made.rung(ones(game)))
    else:
        earlier = round_.claims[:-1]
        _bid(game.with_round(claims=earlier, on_turn=claim.seat, challenge=None), claim.seat, made)
    return game.with_round(claims=(*earlier, claim), on_turn=game.after(claim.seat), challenge=challenge)


def marks(rules: Rules, round_: Round, dice: Dice) -> list[Mark]:
    return [bid_of(round_.judged).mark(die, ones_in(rules, round_)) if round_.judged else "miss" for die in dice]


def tally(rules: Rules, round_: Round) -> list[int]:
    return [Bid(1, face).matches(round_.opened, ones_in(rules, round_)) for face in FACES]


def result(rules: Rules, round_: Round, dice: Dice) -> Result:
    standing, doubt = standing_bid(round_), round_.challenge
    assert standing and doubt
    found = standing.matches(dice, ones_in(rules, round_))
    return Result(found == standing.count if doubt.kind is SpotOn else found >= standing.count, found)


def judge(game: Game, result: Result) -> Game:
    rules, standing, doubt = ours(game.rules), game.round.standing, game.round.challenge
    assert standing and doubt and doubt.seat is not None
    stacks, loser, holds = list(game.stacks), None, result.holds
    if doubt.kind is Liar or not holds:
        loser = standing.seat if doubt.kind is Liar and not holds else doubt.seat
        stacks[loser] -= 1
    elif rules.spot_on == "regain":
        stacks[doubt.seat] = min(stacks[doubt.seat] + 1, rules.dice)
    else:
        for seat in game.live:
            stacks[seat] -= seat != doubt.seat
    return _settle(game, stacks, result, loser, doubt.seat if loser is None else loser)


def lose(game: Game, loser: int, amount: int) -> Game:
    require(amount == 1, "By these rules the loser gives up one die")
    return _settle(
        game, [stack - amount * (seat == loser) for seat, stack in enumerate(game.stacks)], None, loser, loser
    )


def _settle(game: Game, stacks: list[int], result: Result | None, loser: int | None, opener: int) -> Game:
    return settle(game, stacks, result, loser, opener, after_verdict(game, stacks))

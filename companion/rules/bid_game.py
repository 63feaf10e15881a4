"""The bid game: bids, who may challenge them, and who loses a die."""

from companion.errors import IllegalError, require
from companion.rules import words
from companion.rules.bids import FACES, Bid, lowest_count
from companion.rules.rounds import settle
from companion.rules.state import Challenge, Claim, Game, Round


def ones_in(rules_ones: str, round_: Round) -> str:
    return "normal" if round_.palifico else rules_ones


def ones(game: Game) -> str:
    """How ones count in the present round."""
    return ones_in(game.rules.ones, game.round)


def standing_bid(round_: Round) -> Bid | None:
    standing = round_.standing
    return standing.what if standing and isinstance(standing.what, Bid) else None


def _closed(game: Game, face: int) -> str | None:
    """Why no bid on this face will do, if that is so."""
    standing = standing_bid(game.round)
    if standing and game.rules.spoken:
        return f"Only the last spoken bid is entered, and it is {standing}: challenge it, or undo it"
    if game.round.palifico:
        if standing and standing.face != face:
            return f"This palifico round stays on {words.faces(standing.face)}"
    elif face == 1 and not (standing or game.rules.open_on_ones or game.rules.spoken):
        return "A round may not open on ones"
    return None


def lowest_bid(game: Game, face: int) -> Bid | None:
    count = lowest_count(standing_bid(game.round), face, ones(game))
    return Bid(count, face) if count <= sum(game.stacks) and not _closed(game, face) else None


def legal_bids(game: Game) -> list[Bid]:
    """Every bid that may follow, lowest first."""
    lowest = filter(None, (lowest_bid(game, face) for face in FACES))
    bids = [Bid(count, low.face) for low in lowest for count in range(low.count, sum(game.stacks) + 1)]
    return sorted(bids, key=lambda bid: bid.rung(ones(game)))


def _advice(game: Game, face: int) -> str:
    lowest = lowest_bid(game, face) or next(iter(legal_bids(game)), None)
    return f"bid at least {lowest}" if lowest else "only a challenge is left"


def bid(game: Game, seat: int, made: Bid) -> Game:
    if not game.rules.spoken:
        game.require_turn(seat)
    standing, total = standing_bid(game.round), sum(game.stacks)
    if reason := _closed(game, made.face):
        raise IllegalError(reason if game.rules.spoken else f"{reason}: {_advice(game, made.face)}")
    if made.count > total:
        raise IllegalError(f"There are only {total} dice on the table: {_advice(game, made.face)}")
    if standing and made.rung(ones(game)) <= standing.rung(ones(game)):
        raise IllegalError(f"{made} does not beat {standing}. After {standing}, {_advice(game, made.face)}")
    return game.with_round(claims=(*game.round.claims, Claim(seat, made)), turn=game.after(seat))


def challenge(game: Game, seat: int, kind: str) -> Game:
    if kind == "spot_on":
        require(game.rules.spot_on != "off", "Spot on is not played in this game")
        require(not game.round.palifico, "There is no Spot on in a palifico round")
    standing = game.round.standing
    if standing is None:
        raise IllegalError(f"There is no bid to challenge yet: {_advice(game, 2)}")
    require(seat != standing.seat, f"{game.name(seat)} made this bid, and cannot challenge it")
    if not (game.rules.spoken or (kind == "liar" and game.rules.challenger == "anyone")):
        game.require_turn(seat)
    return game.with_round(challenge=Challenge(seat, kind))


def found(rules_ones: str, round_: Round) -> int:
    """The opened dice that count for the standing bid."""
    standing = standing_bid(round_)
    assert standing
    return sum(standing.matches(dice, ones_in(rules_ones, round_)) for dice in round_.shown.values())


def holds(game: Game) -> bool:
    standing, doubt = standing_bid(game.round), game.round.challenge
    assert standing and doubt
    count = found(game.rules.ones, game.round)
    return count == standing.count if doubt.kind == "spot_on" else count >= standing.count


def judge(game: Game, true: bool) -> Game:
    standing, doubt = game.round.standing, game.round.challenge
    assert standing and doubt
    stacks = list(game.stacks)
    if doubt.kind == "liar" or not true:
        loser = standing.seat if doubt.kind == "liar" and not true else doubt.seat
        stacks[loser] -= 1
        return settle(game, stacks, true, loser, opener=loser)
    if game.rules.spot_on == "regain":
        stacks[doubt.seat] = min(stacks[doubt.seat] + 1, game.rules.dice)
    else:
        for seat in game.live:
            stacks[seat] -= seat != doubt.seat
    return settle(game, stacks, true, None, opener=doubt.seat)

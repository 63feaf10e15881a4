"""Short ways to write games in tests."""

from companion.actions import parse_action
from companion.games.bid.bids import Bid
from companion.games.bid.ladder import lowest_bids, ones
from companion.games.common import referee
from companion.games.poker.rules import legal_calls, most_raise
from companion.record import entries
from companion.record.header import parse_header
from companion.record.lines import LINES
from companion.record.match import Match

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def header(game="bid", players=2, opener=0, cups=None, **rules):
    line = {"record": 1, "game": game, "players": NAMES[:players], "opener": opener, "rules": rules}
    return {**line, "cups": cups} if cups else line


def begin(*arguments, **options):
    return Match.begin(parse_header(header(*arguments, **options)))


def play(match, *actions):
    for action in actions:
        match = entries.enter(match, parse_action(action, LINES))
    return match


def accepts(match, action):
    return entries.accepts(match, parse_action(action, LINES))


def move(seat, do, **fields):
    return {"seat": seat, "do": do, **fields}


def bid(seat, count, face, zhai=False):
    return move(seat, "bid", count=count, face=face) | ({"zhai": True} if zhai else {})


def call(seat, hand, *faces, raised=0):
    return move(seat, "call", hand=hand, faces=list(faces), **{"raise": raised})


def liar(seat):
    return move(seat, "liar")


def show(seat, *dice):
    return move(seat, "show", dice=list(dice))


def lose_a_die(match, seat):
    """A round of the bid game that this seat loses."""
    after = match.game.after(seat)
    return play(match, move(seat, "opener"), bid(seat, 1, 2), liar(after), {"do": "counted", "holds": False})


def legal_bids(game):
    """Every bid that may follow, lowest first."""
    bids = [Bid(count, low.face, low.zhai) for low in lowest_bids(game) for count in range(low.count, game.total + 1)]
    return sorted(bids, key=lambda each: each.rung(ones(game)))


def legal_moves(game):
    """Every opening roll, bid, roll, call, fold and challenge that the rules offer now."""
    seat = game.round.on_turn
    if game.over or game.round.challenge:
        return []
    if seat is None:
        rollers = [roller for roller, face in game.opening.items() if not face]
        return [move(roller, "opening_roll", face=face) for roller in rollers for face in range(1, 7)]
    if game.rules.game == "bid":
        bidders = game.live if game.rules.spoken else [seat]
        moves = [bid(who, each.count, each.face, each.zhai) for who in bidders for each in legal_bids(game)]
    else:
        raises = range(most_raise(game) + 1)
        moves = [call(seat, each.rank, *each.faces, raised=n) for each in legal_calls(game) for n in raises]
    others = (move(who, do) for who in game.live for do in ("roll", "fold", "liar", "spot_on"))
    return moves + [each for each in others if referee.allows(game, parse_action(each, LINES))]

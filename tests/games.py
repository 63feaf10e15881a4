"""Short ways to write games in tests."""

from companion.record.actions import parse_action
from companion.record.entries import enter
from companion.record.header import parse_header
from companion.record.match import Match

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def header(game="bid", players=2, opener=0, cups=None, **rules):
    line = {"record": 1, "game": game, "players": NAMES[:players], "opener": opener, "rules": rules}
    return {**line, "cups": cups} if cups else line


def begin(*arguments, **options):
    return Match.begin(parse_header(header(*arguments, **options)))


def play(match, *actions):
    for action in actions:
        match = enter(match, parse_action(action))
    return match


def move(seat, do, **fields):
    return {"seat": seat, "do": do, **fields}


def bid(seat, count, face):
    return move(seat, "bid", count=count, face=face)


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

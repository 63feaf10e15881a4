"""Takes any action in either game, and lists the legal ones."""

from dataclasses import replace

from companion.errors import IllegalError, require
from companion.fields import Json
from companion.rules import bid_game, poker_game, seating, words
from companion.rules.bids import FACES, Bid
from companion.rules.hands import call_of
from companion.rules.rounds import deal_again
from companion.rules.state import Dice, Game, Player

_GAME_OF = {"bid": "bid", "call": "poker", "roll": "poker", "fold": "poker", "opening_roll": "poker"}
_PLAYS = (*_GAME_OF, "liar", "spot_on")


def apply(game: Game, action: Json) -> Game:
    """The game after a well-formed action. Raises IllegalError if the rules forbid it."""
    do = action["do"]
    require(not game.over, "The game is over")
    if "seat" in action:
        game.require_seat(action["seat"])
        require(game.stacks[action["seat"]] or do in ("set", "swap"), f"{game.name(action['seat'])} is out of the game")
    if do in _PLAYS:
        require(
            _GAME_OF.get(do, game.rules.game) == game.rules.game, f'There is no "{do}" in the {game.rules.game} game'
        )
        require(not game.round.challenge, "A challenge has been made: the cups come first")
        return _play(game, action["seat"], action)
    if do in ("open", "show", "counted"):
        return _reveal(game, action)
    return _arrange(game, action)


def _play(game: Game, seat: int, action: Json) -> Game:
    match action["do"]:
        case "bid":
            return bid_game.bid(game, seat, Bid(action["count"], action["face"]))
        case "call":
            return poker_game.call(game, seat, call_of(action["hand"], action["faces"]), action.get("raise", 0))
        case "roll":
            return poker_game.roll(game, seat)
        case "fold":
            return poker_game.fold(game, seat)
        case "opening_roll":
            return poker_game.opening_roll(game, seat, action["face"])
    challenge = bid_game.challenge if game.rules.game == "bid" else poker_game.challenge
    return challenge(game, seat, action["do"])


def _reveal(game: Game, action: Json) -> Game:
    challenge = game.round.challenge
    if challenge is None:
        raise IllegalError("Nobody has challenged, so the cups stay closed")
    game = game.with_round(challenge=replace(challenge, open=True))
    judge, holds = (
        (bid_game.judge, bid_game.holds) if game.rules.game == "bid" else (poker_game.judge, poker_game.holds)
    )
    if action["do"] == "open":
        require(not challenge.open, "The cups are open already")
        return game
    if action["do"] == "counted":
        for seat in game.due:
            require(game.players[seat].cup != "phone", f"{game.name(seat)}'s phone has still to open its cup")
        return judge(game, action["holds"])
    game = _show(game, action["seat"], tuple(sorted(action["dice"])))
    return game if game.due else judge(game, holds(game))


def _show(game: Game, seat: int, dice: Dice) -> Game:
    name, wanted = game.name(seat), game.dice_in_cup(seat)
    require(seat not in game.round.shown, f"{name}'s cup has been shown already")
    require(seat in game.due, f"Only the caller shows, and that is {game.name(game.due[0])}")
    require(len(dice) == wanted, f"{name} has {words.dice(wanted)}, not {len(dice)}")
    return game.with_round(shown={**game.round.shown, seat: dice})


def _arrange(game: Game, action: Json) -> Game:
    match action["do"]:
        case "leave":
            return seating.leave(game, action["seat"], action.get("why", "left"))
        case "join":
            return seating.join(game, Player(action["name"], action["cup"], action.get("level")))
        case "swap":
            return seating.swap(game, action["seat"], action["with"])
        case "set":
            return seating.set_stack(game, action["seat"], action["stack"])
        case "opener":
            return seating.choose_opener(game, action["seat"])
        case "void":
            return deal_again(game)
        case "end":
            return seating.end(game)
    raise IllegalError(f'The rules have no "{action["do"]}"')


def allows(game: Game, action: Json) -> bool:
    try:
        apply(game, action)
    except IllegalError:
        return False
    return True


def legal_moves(game: Game) -> list[Json]:
    """Every opening roll, bid, roll, call, fold and challenge that may be made now."""
    seat, round_ = game.round.turn, game.round
    if game.over or round_.challenge:
        return []
    if seat is None:
        rollers = [roller for roller, face in game.opening.items() if not face]
        return [{"seat": roller, "do": "opening_roll", "face": face} for roller in rollers for face in FACES]
    if game.rules.game == "bid":
        bidders = game.live if game.rules.spoken else [seat]
        bids = bid_game.legal_bids(game)
        moves = [{"seat": who, "do": "bid", "count": bid.count, "face": bid.face} for who in bidders for bid in bids]
    else:
        moves = [
            {"seat": seat, "do": "call", "hand": call.hand, "faces": list(call.faces), "raise": raised}
            for call in poker_game.legal_calls(game)
            for raised in range(poker_game.most_raise(game) + 1)
        ]
    others = ({"seat": who, "do": do} for who in game.live for do in ("roll", "fold", "liar", "spot_on"))
    return moves + [move for move in others if allows(game, move)]

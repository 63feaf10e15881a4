"""The keys that a player presses to make a move."""

from companion.fields import Json
from companion.rules import bid_game, referee
from companion.rules.hands import call_of
from companion.rules.state import Game


def _steps(count: int) -> list[str]:
    return ["plus"] * count + ["minus"] * -count


def keys_for(game: Game, move: Json, is_asked: bool = False) -> list[str]:
    """`is_asked` says that the table asks "Who called?" whenever more than one player could have."""
    match move["do"]:
        case "bid":
            return _bid_keys(game, move["count"], move["face"])
        case "call":
            return [*map(str, call_of(move["hand"], move["faces"]).dice), *_steps(move.get("raise", 0)), "ok"]
        case "liar":
            able = [seat for seat in game.live if referee.allows(game, {"seat": seat, "do": "liar"})]
            return ["liar1", str(move["seat"] + 1)] if is_asked and len(able) > 1 else ["liar1"]
    return ["ok" if move["do"] == "roll" else "spot_on"]


def _bid_keys(game: Game, count: int, face: int) -> list[str]:
    lowest, standing = bid_game.lowest_bid(game, face), bid_game.standing_bid(game.round)
    if lowest and lowest.count == count:
        return [str(face)]
    spoken = [str(min(count, 6)), *_steps(max(0, count - 6))]
    stepped = _steps(count - (standing.count if standing else 1)) or spoken
    return [*min(spoken, stepped, key=len), str(face)]

"""What the announcer says, and what the table says that it is waiting for. Both follow from the state alone."""

from companion.fields import Json
from companion.rules import telling, words
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import REAL_CUPS, Game
from companion.table import duties, lobby, reveal
from companion.table.desk import Desk

_UNTOLD = ("seal", "deal", "commit", "share")
_NEWS = {
    "undo": "Taken back.",
    "correct": "Corrected.",
    "recount": "Corrected.",
    "void": "The round is void.",
    "leave": "{name} has left.",
    "return": "{name} is back.",
    "fold": "{name} folds.",
}


def _news(desk: Desk) -> str:
    """The last move, where the state does not tell it."""
    moves = (line for line in reversed(desk.facts.lines) if line.get("do") not in _UNTOLD)
    line: Json = next(moves)
    if line.get("why") == "wrong_opening":
        return f"{desk.game.name(line['seat'])} opened a wrong secret, and is out."
    return _NEWS.get(line.get("do", ""), "").format(name=desk.game.name(line["seat"]) if "seat" in line else "")


def _standing(game: Game) -> str:
    claim = game.round.claims[-1]
    return f"{claim.what}" + (f", raising {claim.raised}" if claim.raised else "")


def say(desk: Desk, phase: str) -> str:
    return "" if phase == "setup" else f"{_news(desk)} {_situation(desk, phase)}".strip()


def _situation(desk: Desk, phase: str) -> str:
    game, round_ = desk.game, desk.game.round
    if phase == "verdict":
        return f"{telling.the_sum(game.rules, game.verdicts[-1])} {telling.outcome(game.rules, game.verdicts[-1])}"
    if phase == "end":
        return telling.result(game)
    if round_.challenge and not round_.challenge.open:
        called = "Spot on" if round_.challenge.kind == "spot_on" else "Liar"
        claim = round_.claims[-1]
        return f"{game.name(round_.challenge.seat)} calls {called} on {game.name(claim.seat)}: {claim.what}."
    if round_.challenge or round_.turn is None:
        seat = reveal.next_cup(desk) if round_.challenge else duties.next_to_roll(desk)
        return "" if seat is None else f"{game.name(seat)}'s {'cup' if round_.challenge else 'opening roll'}."
    name = game.name(round_.turn)
    if round_.rolls:
        return f"Roll {round_.rolls}."
    if round_.standing:
        return words.capital(f"{_standing(game)}. {name}.")
    return f"{'Palifico. ' * round_.palifico}{name} opens."


def prompt(desk: Desk, phase: str) -> str:
    if phase == "setup":
        seat = lobby.claiming(desk)
        return (
            "Press OK to start" if seat is None else f"{desk.facts.room.seats[seat].name}: put your cup on your window"
        )
    game = desk.game
    if phase in ("verdict", "end"):
        return "OK for a rematch" if phase == "end" else "OK for the ranking" if game.over else "Shake, or press OK"
    if phase == "opening_roll":
        seat = duties.next_to_roll(desk)
        return f"{game.name(seat)}: " + _on_window(desk, seat, "roll one die", "roll one die, and press its number")
    if phase == "challenge":
        return _challenge_prompt(desk)
    if late := duties.stalling(desk):
        return f"Dealing: waiting for {words.listed([game.name(seat) for seat in late])}"
    return _turn_prompt(desk)


def _with_keys(desk: Desk, plain: str, keys: str) -> str:
    """A table with no keypad is played by touch, and has no use for the names of keys."""
    return plain if "keys" in desk.lacks else " ".join(filter(None, (plain, keys)))


def _on_window(desk: Desk, seat: int, what: str, otherwise: str) -> str:
    window = desk.windows.of(seat)
    if window is None or window.blind:
        return otherwise
    return f"clear the window, then {what} on it" if window.spent else f"{what} on the window"


def _challenge_prompt(desk: Desk) -> str:
    game, seat, challenge = desk.game, reveal.next_cup(desk), desk.game.round.challenge
    if challenge and not challenge.open:
        return _with_keys(desk, "", "OK opens the cups now. UNDO takes it back")
    if seat is None:
        return f"Waiting for {words.listed([game.name(due) for due in game.due])} to open"
    name = game.name(seat)
    if seat in desk.ledger.match.proofs.disputes:
        return _with_keys(desk, f"{name}'s cup was changed or misread.", "OK: as sealed. SPOT ON: as seen")
    if question := reveal.question(desk):
        whole = len(question[1].dice) == game.dice_in_cup(seat)
        keys = "OK if this is right, or enter it" if whole else "Enter the dice"
        return _with_keys(desk, f"{name}'s cup: {question[1].reason}.", keys)
    wanted = _on_window(desk, seat, "put your cup", "enter your dice")
    return _with_keys(desk, f"{name}: {wanted}.", "Or count: + true, - false")


def _turn_prompt(desk: Desk) -> str:
    game, round_ = desk.game, desk.game.round
    name = game.name(round_.turn or 0)
    if game.rules.spoken:
        return "Bid aloud. To challenge, press LIAR"
    if game.rules.game == "bid":
        shake = "Shake. " if game.seats_with(*REAL_CUPS) else ""
        return f"{name}: bid higher, or call Liar" if round_.standing else f"{shake}{name} opens the bidding"
    if desk.windows.fourth_roll:
        return _with_keys(desk, f"Did {name} roll a fourth time?", "OK lets it pass; the menu can void the round")
    if round_.rolls:
        return f"{name}: " + ("call a hand" if round_.rolls == MOST_ROLLS else "roll again, or call a hand")
    if round_.standing:
        return f"{name}: roll, fold or call Liar" if game.rules.ante else f"{name}: roll, or call Liar"
    return f"{name}: roll, then call a hand"

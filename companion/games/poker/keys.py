"""The keypad in the poker-hand game."""

from companion.actions import Amend, Dice, Liar, Move, Roll
from companion.errors import IllegalError
from companion.games.common import referee
from companion.games.common.dialogs import STEPS, Dialog, Exchange, Pad, Prompt, ask, edited, is_challenge, steps
from companion.games.common.state import Game
from companion.games.poker.calls import Call, MakeCall, call_of, call_typed
from companion.games.poker.rules import Fold, legal_calls, most_raise
from companion.language import _, capital
from companion.validation import as_json


def respond(game: Game, pad: Pad, key: str) -> Exchange:
    seat = game.round.on_turn or 0
    if key in ("ok", "spot_on"):
        return [Roll(seat) if key == "ok" else Fold(seat)]
    if is_challenge(key):
        own = pad.seat_of(key)
        return [Liar(seat if own is None else own)]
    typed = yield from _type_call(key, most_raise(game))
    return [typed if isinstance(typed, str) else typed[0].by(seat, typed[1])]


def amend(game: Game, key: str) -> Exchange:
    if key == "ok":
        key = yield from ask(Prompt(_("To amend the call, type its dice and then OK")))
    if key in STEPS:
        raise IllegalError(_("To amend the call, type its dice and then OK"))
    typed = yield from _type_call(key, 0)
    return [] if isinstance(typed, str) else [Amend(as_json(typed[0]))]


def _type_call(key: str, most: int) -> Dialog[tuple[Call, int] | str]:
    """The call and its raise, or else the key with which the player thought better of it."""
    dice: Dice = ()
    raised, raising = 0, (("plus", _("Raise")),) if most else ()
    while not is_challenge(key):
        dice, raised = edited(dice, key), min(max(raised + STEPS.get(key, 0), 0), most)
        call = call_typed(dice)
        if key == "ok" and call:
            return call, raised
        if key == "ok":
            raise IllegalError(
                _("That is no hand. Type just the dice that you claim, such as 4 4 4 or 5 5 2 2, then OK")
            )
        title = capital(str(call or _("Call")))
        title = _("{claim}, raising {raised}", claim=title, raised=raised) if raised else title
        key = yield Prompt(title, " ".join(map(str, dice)), (("ok", _("Call it")), ("undo", _("Rub out")), *raising))
    return key


def legend(game: Game) -> dict[str, str]:
    if game.round.challenge:
        return {"1-6": _("Amend: type the hand, then OK")}
    seat = game.round.on_turn or 0
    moves = {"OK": (Roll(seat), _("Roll")), "LIAR": (Liar(seat), _("Liar")), "SPOT ON": (Fold(seat), _("Fold"))}
    calls = {"1-6": _("Call: type the hand, then OK")} if legal_calls(game) else {}
    return {key: label for key, (move, label) in moves.items() if referee.allows(game, move)} | calls


def keys_for(game: Game, move: Move) -> list[str]:
    if isinstance(move, MakeCall):
        return [*map(str, call_of(move.rank, move.faces).dice), *steps(move.raised), "ok"]
    return [{Liar: "liar1", Roll: "ok", Fold: "spot_on"}[type(move)]]

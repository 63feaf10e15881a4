"""The keypad in the poker-hand game."""

from companion.errors import IllegalError
from companion.fields import Json
from companion.keypad.bidding import is_challenge, seat_of_button
from companion.keypad.dialogs import DIGITS, SILENCE, STEPS, CancelledError, Dialog, Prompt, do
from companion.rules import poker_game, words
from companion.rules.hands import POKER_DICE, call_typed
from companion.table.desk import Desk


def respond(desk: Desk, key: str) -> Dialog[None]:
    game, seat = desk.game, desk.game.round.turn
    if key == "ok" and desk.windows.fourth_roll:
        do(desk, {"do": "dismiss"})
    elif key == "ok":
        do(desk, {"seat": seat, "do": "roll"})
    elif key == "spot_on":
        do(desk, {"seat": seat, "do": "fold"})
    elif is_challenge(key):
        own = seat_of_button(desk, key)
        do(desk, {"seat": seat if own is None else own, "do": "liar"})
    else:
        call = yield from _type_call(key, poker_game.most_raise(game))
        if isinstance(call, str):
            yield from respond(desk, call)
        else:
            do(desk, {"seat": seat, "do": "call", **call})


def _type_call(key: str, most_raise: int) -> Dialog[Json | str]:
    """The call's fields, or else the key with which the player thought better of it."""
    dice: list[int] = []
    raised = 0
    while key != "ok":
        if is_challenge(key):
            return key
        if key in DIGITS and len(dice) < POKER_DICE:
            dice.append(int(key))
        elif key == "undo":
            dice = dice[:-1]
        if key == SILENCE or (key == "undo" and not dice):
            raise CancelledError
        raised = min(max(raised + STEPS.get(key, 0), 0), most_raise)
        title = words.capital(str(call_typed(dice) or "call")) + (f", raising {raised}" if raised else "")
        key = yield Prompt(title, " ".join(map(str, dice)), (("ok", "Call it"), ("undo", "Rub out")))
    call = call_typed(dice)
    if call is None:
        raise IllegalError("That is no hand. Type just the dice that you claim, such as 4 4 4 or 5 5 2 2, then OK")
    return {"hand": call.hand, "faces": list(call.faces), **({"raise": raised} if most_raise else {})}


def amend(desk: Desk, key: str) -> Dialog[None]:
    call = yield from _type_call(key, 0)
    if not isinstance(call, str):
        do(desk, {"do": "amend", **call})

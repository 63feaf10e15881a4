"""The keypad in the poker-hand game."""

from companion.actions import Amend, Liar, Move, Roll
from companion.errors import IllegalError
from companion.games.common.dialogs import (
    DIGITS,
    SILENCE,
    STEPS,
    CancelledError,
    Dialog,
    Exchange,
    Pad,
    Prompt,
    is_challenge,
    steps,
)
from companion.games.common.state import Game
from companion.games.poker.calls import POKER_DICE, Call, MakeCall, call_of, call_typed
from companion.games.poker.rules import Fold, most_raise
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
    typed = yield from _type_call(key, 0)
    return [] if isinstance(typed, str) else [Amend(as_json(typed[0]))]


def _type_call(key: str, most: int) -> Dialog[tuple[Call, int] | str]:
    """The call and its raise, or else the key with which the player thought better of it."""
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
        raised = min(max(raised + STEPS.get(key, 0), 0), most)
        title = capital(str(call_typed(dice) or _("Call")))
        title = _("{claim}, raising {raised}", claim=title, raised=raised) if raised else title
        key = yield Prompt(title, " ".join(map(str, dice)), (("ok", _("Call it")), ("undo", _("Rub out"))))
    call = call_typed(dice)
    if call is None:
        raise IllegalError(_("That is no hand. Type just the dice that you claim, such as 4 4 4 or 5 5 2 2, then OK"))
    return call, raised


def keys_for(game: Game, move: Move) -> list[str]:
    if isinstance(move, MakeCall):
        return [*map(str, call_of(move.rank, move.faces).dice), *steps(move.raised), "ok"]
    return [{Liar: "liar1", Roll: "ok", Fold: "spot_on"}[type(move)]]

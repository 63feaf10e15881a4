"""The keys that work now, for the line on the screen. Their names are those on the keypad."""

from companion.games.common.dialogs import Prompt
from companion.games.registry import GAMES
from companion.language import _
from companion.record.match import Match
from companion.table.state import Snapshot
from companion.views.can import Can

_NAMES = {"plus": "+", "minus": "-", "ok": "OK", "undo": "UNDO", "spot_on": "SPOT ON"}


def legend(snapshot: Snapshot, typing: Prompt | None, can: Can | None) -> dict[str, str]:
    if typing:
        digits = {"1-6": typing.title} if typing.typed or not typing.options else {}
        return digits | {"UNDO": _("Back")} | {_NAMES.get(key, key): label for key, label in typing.options}
    match, menu = snapshot.state.match, {_("Hold OK"): _("Menu")}
    if not (match and can):
        return _in_setup(snapshot) | menu
    return _in_game(snapshot, match, can) | ({"UNDO": _("Take back")} if can.undo else {}) | menu


def _in_setup(snapshot: Snapshot) -> dict[str, str]:
    most = GAMES[snapshot.state.room.rules.game].most_players
    more = {"SPOT ON": _("Add a seat")} if len(snapshot.state.players) < most else {}
    return {"OK": _("Start"), "1": _("Other game"), f"2-{min(most, 6)}": _("Players"), "+ -": _("Preset")} | more


def _in_game(snapshot: Snapshot, match: Match, can: Can) -> dict[str, str]:
    game, cups = match.game, snapshot.cups
    if match.verdict_up:
        return {"OK": _("See the result") if game.over else _("Next round")}
    if game.over:
        return {"OK": _("Rematch"), "SPOT ON": _("Set-up")}
    if cups.to_roll is not None:
        return {"1-6": _("The die that was rolled")}
    if game.cups_open:
        return _for_open_cups(snapshot, match, can)
    if game.round.challenge:
        return {"OK": _("Open the cups")} | game.type.grammar.legend(game)
    # On a computer's turn, only a challenge out of turn is left to people.
    keys = {} if game.players[game.round.on_turn or 0].level else game.type.grammar.legend(game)
    for key, do in (("LIAR", "liar"), ("SPOT ON", "spot_on")):
        if any(not game.players[seat].level for seat in can.shout[do]):
            keys[key] = game.rules.shouts()[do]
    return keys | ({"OK": _("Let it pass")} if cups.fourth_roll else {})


def _for_open_cups(snapshot: Snapshot, match: Match, can: Can) -> dict[str, str]:
    game, seat, question = match.game, snapshot.cups.next_cup, snapshot.cups.question
    keys = {} if seat is None else {"1-6": _("Type the dice, then OK")}
    dispute = None if seat is None else match.proofs.disputes.get(seat)
    if dispute and dispute.sealed == dispute.seen:
        keys |= {"OK": _("These are right")}
    elif dispute:
        keys |= {"OK": _("As sealed"), "SPOT ON": _("As seen")}
    elif question and question.twin is not None:
        keys |= {"OK": _("It is {name}'s", name=game.name(question.seat)), "SPOT ON": _("It is another cup")}
    elif question and len(question.guess) == game.dice_in_cup(question.seat):
        keys |= {"OK": _("These are right")}
    if "SPOT ON" not in keys and len(game.real_due) > 1:
        keys |= {"SPOT ON": _("Another player's cup")}
    counts = {"+": (True, _("Counted: true")), "-": (False, _("Counted: false"))}
    return keys | {key: label for key, (holds, label) in counts.items() if holds in can.count}

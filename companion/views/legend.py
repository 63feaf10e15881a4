"""The keys that work now, for the line on the screen. Their names are those on the keypad."""

from companion.games.common.dialogs import DIGITS, Prompt
from companion.games.registry import GAMES
from companion.language import _
from companion.record.match import Match
from companion.table.questions import question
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
    keys = _in_game(snapshot, match, can) | ({"UNDO": _("Take back")} if can.undo else {})
    asked = question(snapshot)
    answers = {_NAMES.get(each.key, each.key): each.label for each in asked.answers} if asked else {}
    if asked and answers.keys() & set(DIGITS):
        keys.pop("1-6", None)
        if answers.keys() >= set(DIGITS):
            answers = {"1-6": asked.text} | {key: label for key, label in answers.items() if key not in DIGITS}
    return answers | {key: label for key, label in keys.items() if key not in answers} | menu


def _in_setup(snapshot: Snapshot) -> dict[str, str]:
    most = GAMES[snapshot.state.room.rules.game].most_players
    more = {"SPOT ON": _("Add a seat")} if len(snapshot.state.players) < most else {}
    return {"OK": _("Start"), "1": _("Other game"), f"2-{min(most, 6)}": _("Players"), "+ -": _("Preset")} | more


def _in_game(snapshot: Snapshot, match: Match, can: Can) -> dict[str, str]:
    game, cups = match.game, snapshot.cups
    if match.verdict_up:
        return {"OK": _("See the result") if game.over else _("Next round")} | (
            {"LIAR": game.rules.shouts()["liar"]} if can.lift else {}
        )
    if game.over:
        return {"OK": _("Rematch"), "SPOT ON": _("Set-up")}
    if cups.to_roll is not None:
        return {"1-6": _("The die that was rolled")}
    if game.round.challenge and (game.round.lifted or not cups.counting_down):
        return _for_open_cups(snapshot, match, can)
    if game.round.challenge:
        return {"OK": _("Open the cups")} | game.type.grammar.legend(game)
    # On a computer's turn, only a challenge out of turn is left to people.
    keys = {} if game.players[game.round.on_turn or 0].level else game.type.grammar.legend(game)
    for key, do in (("LIAR", "liar"), ("SPOT ON", "spot_on")):
        if any(not game.players[seat].level for seat in can.shout[do]):
            keys[key] = game.rules.shouts()[do]
    keys |= {"LIAR": game.rules.shouts()["liar"]} if can.lift else {}
    return keys | ({"OK": _("Let it pass")} if cups.fourth_roll else {})


def _for_open_cups(snapshot: Snapshot, match: Match, can: Can) -> dict[str, str]:
    game = match.game
    if not game.due:
        more = {"+": _("Other seats")} if game.live[-1] >= len(DIGITS) else {}
        exact = {"SPOT ON": _("Enter the bid, for {spot_on}", **game.rules.shouts())} if game.facts.spot_on else {}
        return {"1-6": _("The seat of the loser"), **more, "OK": _("Enter the bid"), **exact}
    keys = {} if snapshot.cups.next_cup is None else {"1-6": _("Type the dice, then OK")}
    keys |= {"SPOT ON": _("Another player's cup")} if len(game.real_due) > 1 else {}
    keys |= {"-": _("Name the loser")} if game.round.lifted else {}
    keys |= {"+ -": _("Enter your count")} if can.found else {}
    counts = {"+": (True, _("Counted: true")), "-": (False, _("Counted: false"))}
    return keys | {key: label for key, (holds, label) in counts.items() if holds in can.count}

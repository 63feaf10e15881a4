"""What the announcer says, and what the table says that it is waiting for. Both follow from the snapshot alone."""

from companion.actions import Action, ForSeat, Leave, OpeningRoll
from companion.cups.above import at_the_reveal
from companion.games.common import wording
from companion.games.common.seating import Left
from companion.language import N_, _, about, capital, listed
from companion.record.match import Match
from companion.table.questions import cup_reason, lift_the_cups, photo_reason, question
from companion.table.state import Snapshot
from companion.views import patter
from companion.views.verdicts import outcome

_NEWS = {
    "undo": N_("Taken back."),
    "correct": N_("Corrected."),
    "recount": N_("Corrected."),
    "restate": N_("Corrected."),
    "void": N_("The round is void."),
}
_NEWS_OF_A_SEAT = {
    "leave": (N_("{name} has left."), N_("You have left.")),
    "return": (N_("{name} is back."), N_("You are back.")),
    "fold": (N_("{name} folds."), N_("You fold.")),
}


def say(snapshot: Snapshot, match: Match) -> str:
    return f"{_news(match, snapshot.state.news)} {_situation(snapshot, match)}".strip()


def _news(match: Match, line: Action | None) -> str:
    """The last move, where the state does not tell it."""
    game = match.game
    if isinstance(line, Left) and line.why == "wrong_opening":
        return _("{name} opened a wrong secret, and is out.", name=game.name(line.seat))
    if isinstance(line, OpeningRoll):
        return about(game.name(line.seat), "{name} rolled a {face}.", "You rolled a {face}.", face=line.face)
    if isinstance(line, Leave) and not game.over and wording.is_under_way(match.steps[-1].game):
        return f"{about(game.name(line.seat), *_NEWS_OF_A_SEAT['leave'])} {_('The round is void.')}"
    if isinstance(line, ForSeat) and line.do() in _NEWS_OF_A_SEAT:
        return about(game.name(line.seat), *_NEWS_OF_A_SEAT[line.do()])
    if line and line.do() == "restate" and not (match.verdict_up and match.decided and match.decided.overruled):
        return ""  # A bid that is entered after the dice corrects nothing.
    return _(_NEWS[line.do()]) if line and line.do() in _NEWS else ""


def _situation(snapshot: Snapshot, match: Match) -> str:
    game, round_, standing, cups = match.game, match.game.round, match.game.round.standing, snapshot.cups
    if match.verdict_up:
        judged = game.type, game.rules, game.verdicts[-1]
        return " ".join(filter(None, (patter.the_sum(game), patter.remark(game), outcome(*judged, match.decided))))
    if game.over:
        return patter.result(game)
    if round_.lifted and not game.due:
        return patter.who_lost(game)
    if round_.challenge and round_.challenge.seat is not None and standing and not game.cups_open:
        words = {"shout": game.rules.shouts()[round_.challenge.kind.do()], "claim": standing.what}
        return patter.calls(game, game.name(round_.challenge.seat), other=game.name(standing.seat), **words)
    if round_.challenge and (reason := _photo_reason(snapshot, match)):
        return reason if reason.endswith(("?", "\uff1f")) else f"{reason}."
    if cups.watching or (round_.lifted and not snapshot.rig.windows):
        return patter.lift(game) if round_.lifted else lift_the_cups(game)
    if round_.challenge:
        return "" if cups.next_cup is None else about(game.name(cups.next_cup), "{name}'s cup.", "Your cup.")
    if cups.to_roll is not None:
        return about(game.name(cups.to_roll), "{name}'s opening roll.", "Your opening roll.")
    name = game.name(round_.on_turn or 0)
    if round_.rolls:
        return _("Roll {number}.", number=round_.rolls)
    if standing:
        raising = _("{claim}, raising {raised}", claim=standing.what, raised=standing.raised)
        return capital(f"{raising if standing.raised else standing.what}. {name}.")
    opens = patter.opens(game, name)
    return f"{_(round_.own.special)}. {opens}" if round_.own.special else opens


def _photo_reason(snapshot: Snapshot, match: Match) -> str:
    return photo_reason(at_the_reveal(match), snapshot.cups.photo) if snapshot.cups.photo else ""


def prompt(snapshot: Snapshot) -> str:
    match, cups, choosing = snapshot.state.match, snapshot.cups, snapshot.choosing_window
    if choosing is not None:
        return _("{name}: put your cup on your window", name=snapshot.state.players[choosing].name)
    if match is None:
        return _("Press OK to start") if snapshot.has_keypad else ""
    game = match.game
    if match.verdict_up:
        return "" if game.over else _("Shake for the next round")
    if game.over:
        return ""
    if reason := _photo_reason(snapshot, match):
        return reason
    if cups.to_roll is not None and cups.order.read:
        return _("{name}: roll one die in front of you", name=game.name(cups.to_roll))
    if cups.to_roll is not None:
        return _(_OPENING_ROLL[cups.windows.get(cups.to_roll)], name=game.name(cups.to_roll))
    if replaced := [game.name(seat) for seat in snapshot.state.replaced]:
        return _("The new phone of {names} has no dice. Void the round to deal again.", names=listed(replaced))
    if game.round.challenge:
        return _challenge_prompt(snapshot, match)
    if match.stalling:
        return _("Dealing: waiting for {names}", names=listed([game.name(seat) for seat in match.stalling]))
    if cups.fourth_roll:
        return _("Did {name} roll a fourth time?", name=game.name(game.round.on_turn or 0))
    return game.type.wording.prompt(game)


# By whether the table has a paired screen, and whether it has a keypad.
_PAIRING = {
    (False, False): N_(
        "To control the table from here, type this code in the menu on the table's own computer, "
        'or give it to "liars-dice pair" there.'
    ),
    (True, False): N_(
        "To control the table from here, type this code in the menu of a paired screen, "
        'or give it to "liars-dice pair" on the table\'s own computer.'
    ),
    (False, True): N_(
        "To control the table from here, hold OK on the keypad, press 6 and type this code. "
        'Or give it to "liars-dice pair" on the table\'s own computer.'
    ),
    (True, True): N_(
        "To control the table from here, type this code in the menu of a paired screen. "
        "Or hold OK on the keypad, press 6 and type it."
    ),
}


def pairing(snapshot: Snapshot) -> str:
    """The ways to pair a screen that this table really has."""
    return _(_PAIRING[bool(snapshot.state.room.paired), snapshot.has_keypad])


_OPENING_ROLL = {
    None: N_("{name}: roll one die, and enter it"),
    "ready": N_("{name}: roll one die on the window"),
    "spent": N_("{name}: clear the window, then roll one die on it"),
}
_CUP = {
    None: N_("{name}: enter your dice."),
    "ready": N_("{name}: put your cup on the window."),
    "spent": N_("{name}: clear the window, then put your cup on it."),
}


def _challenge_prompt(snapshot: Snapshot, match: Match) -> str:
    game, seat, asked = match.game, snapshot.cups.next_cup, question(snapshot)
    if snapshot.cups.watching:
        return asked.text if asked else lift_the_cups(game)
    if snapshot.cups.counting_down:
        return ""
    if not game.due:
        return _("Who lost?")
    if seat is None:
        return _("Waiting for {names} to open", names=listed([game.name(due) for due in game.due]))
    name = game.name(seat)
    if (dispute := match.proofs.disputes.get(seat)) and dispute.before:
        return about(name, "{name}'s kept dice came back changed.", "Your kept dice came back changed.")
    if dispute:
        return about(name, "{name}'s cup was changed or misread.", "Your cup was changed or misread.")
    if cup := snapshot.cups.cup:
        return about(name, "{name}'s cup: {reason}.", "Your cup: {reason}.", reason=cup_reason(game, cup))
    if not snapshot.rig.windows and game.round.lifted:
        return _("Lift the cups. Photograph the dice, or just say who lost.")
    if not snapshot.rig.windows:
        return _("Lift the cups. Photograph the dice, or enter {name}'s.", name=name)
    return _(_CUP[snapshot.cups.windows.get(seat)], name=name)

"""Corrections, voids and returns at a live table. None of them drops what has been done since."""

from companion import actions
from companion.actions import Action
from companion.errors import IllegalError, require
from companion.fair.lines import Shown
from companion.games.common import seating
from companion.games.common.doubts import is_possible
from companion.games.common.state import Game
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match, Step
from companion.table.ledger import Proposal


def _dropped(before: Match, after: Match) -> Step | None:
    """The first change of seats that did not survive. Other steps, such as a roll, may simply have lost their sense."""
    kept = [step.action for step in after.steps]
    for step in before.steps:
        if step.action in kept:
            kept.remove(step.action)
        elif isinstance(step.action, actions.Join | actions.SetStack | actions.Swap):
            return step
    return None


def _in_the_way(step: Step) -> IllegalError:
    line, game = step.action, step.game
    if isinstance(line, actions.Join):
        since = _("{name} has joined since", name=line.name)
    elif isinstance(line, actions.SetStack):
        since = _("{name} has been set to {stack} since", name=game.name(line.seat), stack=game.rules.score(line.stack))
    else:
        since = _("Seats have been swapped since")
    return IllegalError(_("{since}, and that would be lost. Set the players' scores instead", since=since))


def rewound(match: Match, action: Action) -> Draft:
    """For anything that goes through the rules again from an earlier point."""
    if isinstance(action, actions.Recount) and match.last_decided and match.game.verdicts[-1].counted:
        require_possible(match.unjudged, action)
    return losing_nothing(match, Draft(match).then(action))


def losing_nothing(match: Match, draft: Draft) -> Draft:
    if not match.game.round.challenge and (step := _dropped(match, draft.match)):
        raise _in_the_way(step)
    return draft


def require_possible(game: Game, said: actions.OwnCount) -> None:
    ruled_out = game.round.challenge and not is_possible(game, said)
    require(not ruled_out, "The cups that are open rule that count out. If one of them was misread, correct it")


def void(match: Match, action: actions.Void) -> Proposal:
    """While a verdict is on the screen, that is the round that everybody means."""
    of_verdict = match.verdict_up if action.verdict is None else action.verdict
    return Proposal(rewound(match, actions.Void(verdict=True)) if of_verdict else Draft(match).then(action))


def bring_back(match: Match, action: actions.Return) -> Draft:
    """If the round that they left cannot be restored round what came after, they come back to the present one."""
    game = match.game
    game.require_seat(action.seat)
    since, had = [], 0
    for step in match.steps:
        since.append(step.action)
        if isinstance(step.action, actions.Leave) and step.game.players[step.action.seat] == game.players[action.seat]:
            since, had = [], step.game.stacks[step.action.seat]
    has_swap, has_bid = (any(isinstance(each, kind) for each in since) for kind in (actions.Swap, actions.ClaimMove))
    if has_bid or not (has_swap and had and action.seat in game.left):
        draft = Draft(match).then(action)
        if (dropped := _dropped(match, draft.match)) is None:
            return draft
        if not seating.between_rounds(game):
            raise _in_the_way(dropped)
    return Draft(match).then(actions.SetStack(action.seat, had))


def move_cup(match: Match, action: actions.MoveCup) -> Draft:
    """Gives an opened cup to its real owner. If theirs is open too, the two change places."""
    require(action.seat != action.to, "Choose another seat")
    shown = match.revealed.shown
    owners = {action.seat: action.to} | ({action.to: action.seat} if action.to in shown else {})
    draft = Draft(match).then(*map(actions.Reread, owners))
    game = draft.match.game
    game.require_seat(action.to)
    require(action.to in game.real_due and action.to not in draft.match.proofs.seals, "That seat has no such cup")
    return draft.then(*(Shown(to, shown[seat]) for seat, to in owners.items()))

"""Every action that a device may send, and what each would commit."""

from random import Random

from msgspec.structs import replace

from companion import actions
from companion.actions import Action, by_name, parse_action
from companion.cups.cups import Cups
from companion.errors import RefusedError, require
from companion.language import LANGUAGES, _
from companion.record.entries import Draft
from companion.record.lines import AS_SENT
from companion.record.match import Match
from companion.table import going_back, lobby, moves, pairing, phones
from companion.table.devices import Device
from companion.table.ledger import Proposal
from companion.table.state import Snapshot
from companion.validation import Json, unknown

COMMANDS = AS_SENT | by_name(
    *(actions.Show, actions.Shout, actions.Amend, actions.Dismiss, actions.Leave, actions.Join, actions.Share),
    *(actions.Setup, actions.Start, actions.ForgetWindows, actions.Sit, actions.Release),
    *(actions.CorrectPhoto, actions.LookNow, actions.DropPhoto, actions.Invite, actions.Redeem, actions.Language),
    *(actions.Ready, actions.NextCup, actions.MoveCup),
    *(actions.Sound, actions.Coach, actions.Timeout, actions.PairCode, actions.Pair, actions.Unpair),
)


def parse_command(raw: Json) -> Action:
    return parse_action(raw, COMMANDS | by_name(actions.OpenPhone) if "secret" in raw else COMMANDS)


def propose(
    snapshot: Snapshot, action: Action, device: Device, cups: Cups, codes: pairing.Codes, random: Random
) -> Proposal | None:
    """None if there is nothing to commit."""
    state, rig, room = snapshot.state, snapshot.rig, snapshot.state.room
    match action:
        case actions.Setup():
            return lobby.setup(state, action)
        case actions.Start():
            return lobby.start(state, rig, random)
        case actions.Join():
            return lobby.join(state, rig, action)
        case actions.Sit():
            return phones.sit(state, rig, action, device)
        case actions.Release():
            room = phones.release(state, action.seat)
        case actions.ForgetWindows():
            require(room.setting_up, "Windows are chosen at set-up")
            room = replace(room, windows={})
        case actions.Pair():
            room = codes.pair(room, action.code)
        case actions.Redeem():
            room = codes.redeem(room, action.token, device.id, action.label)
        case actions.Unpair():
            room = pairing.unpair(room, action.device)
        case actions.Language():
            if action.code not in LANGUAGES:
                raise unknown(_("language"), action.code, LANGUAGES)
            room = lobby.in_own_language(replace(room, language=action.code))
        case actions.Sound():
            room = replace(room, sound=action.on)
        case actions.Coach():
            room = replace(room, coach=action.on)
        case actions.Timeout():
            room = replace(room, timeout=action.seconds)
        case _:
            return _in_game(snapshot, action, device, cups)
    return Proposal(room=room)


def _in_game(snapshot: Snapshot, action: Action, device: Device, cups: Cups) -> Proposal | None:
    match = snapshot.state.require_match()
    match action:
        case actions.Open() if match.game.cups_open:
            return None
        case actions.Share():
            return moves.share(match, action)
        case actions.OpenPhone():
            return moves.open_phone(match, action)
        case actions.Void():
            return going_back.void(match, action)
        case actions.Show():
            return Proposal(cups.show(match, action))
        case actions.CorrectPhoto():
            corrected = cups.correct_photo(match, action)
            room = replace(snapshot.state.room, logo=action.logo) if action.logo else None
            return (
                Proposal(corrected and going_back.losing_nothing(match, corrected), room) if corrected or room else None
            )
        case actions.Undo() if named := cups.take_back_name(match):
            return Proposal(named)
        case actions.ClaimMove() if device.seat(snapshot.state) is not None:
            # A phone cannot see that question, and its bid would close it. A spoken bid is part of the answer.
            asking = snapshot.waits.shouted and match.game.rules.entered and not match.game.round.challenge
            require(not asking, "Somebody has called on this bid, and the table is asking who")
    return Proposal(draft(snapshot, action))


def draft(snapshot: Snapshot, action: Action) -> Draft:
    """For an action in a game that needs no hidden hand, and so can be tried out by a view."""
    match = snapshot.state.require_match()
    match action:
        case actions.Move():
            return moves.play(match, action)
        case actions.Amend():
            return moves.amend(match, action)
        case actions.Undo():
            return moves.undo(match)
        case actions.Lift(verdict=True):
            return moves.judged_again(match, action)
        case actions.Correct() | actions.Recount() | actions.Lost():
            return going_back.rewound(match, action)
        case actions.Return():
            return going_back.bring_back(match, action)
        case actions.MoveCup():
            return going_back.move_cup(match, action)
        case actions.Counted():
            going_back.require_possible(match.game, action)
    return Draft(match).then(action)


def accepts(snapshot: Snapshot, action: Action) -> bool:
    """So that a button is lit only if it will work."""
    try:
        draft(snapshot, action)
    except RefusedError:
        return False
    return True


def waits_for_sealed_cups(snapshot: Snapshot, action: Action) -> bool:
    """Sealed cups open before the players' word on the others counts, but not for a word that would be refused."""
    match = snapshot.state.match
    if not (match and match.proofs.seals and match.game.round.challenge) or match.game.cups_open:
        return False
    if isinstance(action, actions.Show) and action.seat is None:
        return (want := snapshot.cups.wanted) is not None and len(action.dice) == want.expected
    return isinstance(action, actions.Counted) and accepts(snapshot, action)


def is_forestalled(before: Match, after: Match, action: Action) -> bool:
    """Whether the sealed cups have settled the round that the players counted. A count that differs is refused."""
    if not isinstance(action, actions.Counted) or after.game.round.number == before.game.round.number:
        return False
    verdict = after.game.verdicts[-1]
    require(action.agrees(verdict.holds, verdict.found), "The cups have opened, and say otherwise")
    return True

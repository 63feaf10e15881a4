"""Every action that a device may send, and what each would commit."""

from dataclasses import replace
from random import Random

from companion import actions
from companion.actions import Action, by_name, parse_action
from companion.errors import require
from companion.language import _
from companion.record.entries import Draft
from companion.record.lines import AS_SENT
from companion.table import lobby, moves, pairing
from companion.table.devices import Device
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.table.state import Committed
from companion.validation import Json

COMMANDS = AS_SENT | by_name(
    *(actions.Show, actions.Shout, actions.Amend, actions.Dismiss, actions.Leave, actions.Join, actions.Share),
    *(actions.Setup, actions.Start, actions.ForgetWindows, actions.Sit, actions.Release),
    *(actions.Mend, actions.Invite, actions.Redeem),
    *(actions.Sound, actions.Coach, actions.Timeout, actions.PairCode, actions.Pair, actions.Unpair),
)


def parse_command(raw: Json) -> Action:
    return parse_action(raw, COMMANDS | by_name(actions.OpenPhone) if "secret" in raw else COMMANDS)


def propose(state: Committed, rig: Rig, random: Random, action: Action, device: Device) -> Proposal:
    """For every action that needs nothing but the committed state."""
    room = state.room
    match action:
        case actions.Setup():
            return lobby.setup(state, action)
        case actions.Start():
            return lobby.start(state, rig, random)
        case actions.Join():
            return lobby.join(state, rig, action)
        case actions.Share():
            return moves.share(state.require_match(), action)
        case actions.OpenPhone():
            return moves.open_phone(state.require_match(), action)
        case actions.ForgetWindows():
            require(room.setting_up, _("Windows are chosen at set-up"))
            room = replace(room, windows={})
        case actions.Sit():
            room = lobby.sit(state, rig, action, device)
        case actions.Release():
            room = lobby.release(state, action.seat)
        case actions.Unpair():
            room = pairing.unpair(room, action.device)
        case actions.Sound():
            room = replace(room, sound=action.on)
        case actions.Coach():
            room = replace(room, coach=action.on)
        case actions.Timeout():
            room = replace(room, timeout=action.seconds)
        case _:
            return Proposal(_draft(state, action))
    return Proposal(room=room)


def _draft(state: Committed, action: Action) -> Draft:
    match = state.require_match()
    match action:
        case actions.Move():
            return moves.play(match, action)
        case actions.Amend():
            return moves.amend(match, action)
        case actions.Undo():
            return moves.undo(match)
    return Draft(match).then(action)

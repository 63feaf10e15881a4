"""Every action that a device may send, and what each would commit."""

from dataclasses import replace
from random import Random

from companion import actions
from companion.actions import Action, by_name, parse_action
from companion.errors import RefusedError, require
from companion.language import LANGUAGES, _
from companion.record.entries import Draft
from companion.record.lines import AS_SENT
from companion.record.match import Match
from companion.table import going_back, lobby, moves, pairing, phones
from companion.table.devices import Device
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.table.state import Committed
from companion.validation import Json, unknown

COMMANDS = AS_SENT | by_name(
    *(actions.Show, actions.Shout, actions.Amend, actions.Dismiss, actions.Leave, actions.Join, actions.Share),
    *(actions.Setup, actions.Start, actions.ForgetWindows, actions.Sit, actions.Release),
    *(actions.Mend, actions.Invite, actions.Redeem, actions.Language),
    *(actions.Hold, actions.Ready, actions.NextCup, actions.MoveCup),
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
        case actions.Void():
            return going_back.void(state.require_match(), action)
        case actions.Language():
            if action.code not in LANGUAGES:
                raise unknown(_("language"), action.code, LANGUAGES)
            room = replace(room, language=action.code)
        case actions.ForgetWindows():
            require(room.setting_up, "Windows are chosen at set-up")
            room = replace(room, windows={})
        case actions.Sit():
            return phones.sit(state, rig, action, device)
        case actions.Release():
            room = phones.release(state, action.seat)
        case actions.Unpair():
            room = pairing.unpair(room, action.device)
        case actions.Sound():
            room = replace(room, sound=action.on)
        case actions.Coach():
            room = replace(room, coach=action.on)
        case actions.Timeout():
            room = replace(room, timeout=action.seconds)
        case _:
            return Proposal(draft(state.require_match(), action))
    return Proposal(room=room)


def accepts(match: Match, action: Action) -> bool:
    """So that a button is lit only if it will work."""
    try:
        draft(match, action)
    except RefusedError:
        return False
    return True


def draft(match: Match, action: Action) -> Draft:
    match action:
        case actions.Move():
            return moves.play(match, action)
        case actions.Amend():
            return moves.amend(match, action)
        case actions.Undo():
            return moves.undo(match)
        case actions.Correct() | actions.CorrectAll() | actions.Recount():
            return going_back.rewound(match, action)
        case actions.Return():
            return going_back.bring_back(match, action)
        case actions.MoveCup():
            return going_back.move_cup(match, action)
        case actions.Counted():
            going_back.require_possible(match.game, action.holds)
    return Draft(match).then(action)

"""The table: it carries out actions, does what is due, and publishes a snapshot. One thread uses it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from companion import actions
from companion.actions import Action
from companion.cups.cups import Cups
from companion.cups.photo_reveal import Wanted, wanted
from companion.cups.photographs import Photo
from companion.errors import RefusedError, StaleError, require
from companion.games.common.dialogs import Pad, Prompt
from companion.games.common.seating import Left
from companion.language import Sentence, _
from companion.record.entries import Draft
from companion.record.match import Match
from companion.settings import Settings
from companion.table import commands
from companion.table.devices import Device
from companion.table.ledger import Ledger, Proposal
from companion.table.notices import NEWS_S, Notices
from companion.table.pairing import Codes
from companion.table.rig import Rig
from companion.table.state import Committed, Room, Snapshot
from companion.table.timers import Timers
from companion.validation import Json
from vision.watch import Sighting

THINKING_S = 1.5  # always the same, so that a computer's delay tells nothing
UNWATCHED_VERDICT_S = 5


class Table:
    def __init__(self, folder: Path, rig: Rig, settings: Settings, clock: Callable[[], float], random: Random) -> None:
        self._rig, self._countdown, self._random = rig, settings.countdown, random
        self._pad = Pad(settings.seat_buttons, rig.computers_shake)
        self._cups = Cups(folder, settings, rig.windows, rig.build == "pod", random)
        self._ledger = Ledger(folder, Room(rig.seats, settings.rules), self._cups.album.make_room)
        self._timers, self._codes = Timers(clock, self.state), Codes(clock)
        self._faults: dict[str, Sentence] = {}
        self._has_keypad, self._reading_photo = True, False
        self._typing: Prompt | None = None
        self._notices = Notices(clock)
        self.album, self.archive, self.answers = self._cups.album, self._ledger.archive, self._ledger.answers
        if self.state.match:
            self._cups.resume(self.state.match, self.state.room.windows, self._ledger.hand_over_secrets())
        self._follow()

    @property
    def state(self) -> Committed:
        return self._ledger.state

    def snapshot(self) -> Snapshot:
        faults, notice = tuple(self._faults.values()), self._notices.present or self._ledger.notice
        return Snapshot(
            self.state,
            self._public,
            self._rig,
            self._pad,
            self._countdown,
            self._has_keypad,
            faults,
            notice,
            self._reading_photo,
        )

    def see(self, window: int, sighting: Sighting) -> None:
        self._cups.see(window, sighting)
        self._follow()

    def set_fault(self, part: str, fault: Sentence | None, blinded: list[int]) -> None:
        self._faults.pop(part, None)
        if fault:
            self._faults[part] = fault
            self._cups.go_blind(blinded)
            self._follow()

    def refused(self, error: RefusedError) -> None:
        """For a key or a duty, which has nobody to answer."""
        self._notices.refused(error)

    def set_keypad(self, present: bool) -> None:
        self._has_keypad = present

    def set_typing(self, prompt: Prompt | None) -> None:
        """While somebody is in the middle of something, the countdown and the computers wait."""
        self._typing = prompt

    def carry_out(self, action: Action, device: Device, request: str | None = None) -> Json:
        """Returns whatever its answer has beside `seq` and `turn`. A RefusedError changes nothing."""
        state = self.state
        match action:
            case actions.PairCode():
                return {"code": self._codes.issue(device.id, action.label or _("A screen"))}
            case actions.Pair():
                self._commit(Proposal(room=self._codes.pair(state.room, action.code)), request)
            case actions.Invite():
                return {"link": self._codes.invite(action.role)}
            case actions.Redeem():
                room = self._codes.redeem(state.room, action.token, device.id, action.label or _("A screen"))
                self._commit(Proposal(room=room), request)
            case actions.Mend():
                if draft := self._cups.mend(state.require_match(), action):
                    self._commit(Proposal(draft), request)
                self._follow()
                self.do_duties()
            case actions.ShowAll() if not isinstance(action, actions.CorrectAll):
                self._open_for(action)
                self._commit(commands.propose(self.state, self._rig, self._random, action, device), request)
            case actions.Show():
                self._commit(Proposal(self._cups.show(state.require_match(), action)), request)
            case actions.Shout():
                require(state.playing, _("No game is on"))
                self._timers.shout(action.on)
            case actions.Dismiss():
                if not self._notices.present:
                    self._ledger.dismiss()
                self._notices.clear()
                self._cups.forgive_roll(state.match)
            case _:
                self._commit(commands.propose(state, self._rig, self._random, action, device), request)
        if isinstance(action, actions.ForgetWindows):
            self._cups.wait_for_empty_windows()
        self._follow()
        return {}

    def _open_for(self, action: actions.ShowAll) -> None:
        """Sealed cups open first, once it is certain that the rest fits."""
        match = self.state.require_match()
        if (want := wanted(match)) and len(action.dice) == want.expected and match.proofs.seals:
            self._open_cups()

    def _open_cups(self) -> None:
        match = self.state.require_match()
        if match.game.round.challenge and not match.game.cups_open:
            self._commit(Proposal(Draft(match).then(actions.Open())))
            self._follow()
        self.do_duties()

    def begin_photo(self, was: Wanted) -> Wanted:
        """A photograph has come, which ends the countdown. Returns what it stands for once sealed cups have opened."""
        if wanted(self.state.require_match()) == was:
            self._open_cups()
            if (now := wanted(self.state.require_match())) and now.round_number == was.round_number:
                self._reading_photo = True
                return now
        raise StaleError(_("The table moved on while the photograph was being sent"))

    def end_photo(self, was: Wanted, read: tuple[Photo, bytes] | None) -> None:
        """`read` is None if the reading failed."""
        self._reading_photo = False
        if read:
            self._cups.take_photo(self.state.require_match(), was, *read)
            self._follow()
            self.do_duties()

    def do_duties(self) -> None:
        """Each duty proposes what the present state is missing, so what a full disk refused is due again."""
        if self._followed_shout != self._shouted:
            self._follow()
        while proposal := self._due():
            self._commit(proposal)
            self._follow()

    def _due(self) -> Proposal | None:
        state, seat = self.state, self.snapshot().choosing_window
        if state.match and state.playing:
            thought = not self._typing and self._timers.waited(THINKING_S)
            draft = self._cups.due(state.match, self._shouted, thought) or self._timed(state.match)
            return Proposal(draft) if draft else None
        landed = [window for window in self._public.landed if window not in state.room.windows.values()]
        if seat is None or len(landed) != 1:
            return None
        return Proposal(room=replace(state.room, windows={**state.room.windows, state.players[seat].name: landed[0]}))

    def _timed(self, match: Match) -> Draft | None:
        game, timers, timeout = match.game, self._timers, self.state.room.timeout
        if game.round.challenge and not (game.cups_open or self._typing) and timers.waited(self._countdown):
            return Draft(match).then(actions.Open())
        if match.verdict_up and game.seats_with("computer") == game.live and timers.waited(UNWATCHED_VERDICT_S):
            return Draft(match).then(actions.Next())
        if timeout and match.stalling and timers.stalled(timeout):
            return Draft(match).then(Left(match.stalling[0], "timeout"))
        return None

    def _commit(self, proposal: Proposal, request: str | None = None) -> None:
        before = self.state
        if before.match and proposal.draft:
            proposal = replace(proposal, draft=self._cups.with_evidence(before.match, proposal.draft))
        self._ledger.commit(proposal, request)
        if before.match and proposal.draft:
            self._cups.committed(before.match, proposal.draft)
        elif proposal.new_game:
            self._cups.new_game()
        self._timers.follow(self.state)
        self._notices.saved(moved_on=self.state.decision != before.decision)
        if proposal.notice:
            self._notices.tell(proposal.notice, NEWS_S)

    @property
    def _shouted(self) -> bool:
        """LIAR has been pressed, and its details are still being entered, on a screen or on the keypad."""
        return self._timers.shouted or bool(self._typing and self._typing.shouted)

    def _follow(self) -> None:
        self._followed_shout = self._shouted
        self._public = self._cups.follow(self.state.match, self.state.room.windows, self._followed_shout)

    def tend(self) -> None:
        self._ledger.tend()

    def close(self) -> None:
        self._cups.close()
        self._ledger.close()

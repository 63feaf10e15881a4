"""The table: it carries out actions, does what is due, and publishes a snapshot. One thread uses it."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from msgspec.structs import replace

from companion import actions
from companion.actions import Action
from companion.cups.above import Wanted, wanted
from companion.cups.cups import Cups
from companion.cups.evidence import Evidence
from companion.errors import RefusedError, StaleError, require
from companion.games.common.dialogs import Pad, Prompt
from companion.language import _, speaking
from companion.record.entries import Draft
from companion.settings import Settings
from companion.table import commands, lobby, places
from companion.table.devices import Device
from companion.table.ledger import Ledger, Proposal
from companion.table.notices import Notices
from companion.table.pairing import Codes
from companion.table.rig import Rig
from companion.table.room import Room
from companion.table.state import Committed, Snapshot, Trouble
from companion.table.timers import Timers
from companion.validation import Json
from vision.overhead import TableSighting
from vision.watching.watch import Sighting


class Table:
    def __init__(self, folder: Path, rig: Rig, settings: Settings, clock: Callable[[], float], random: Random) -> None:
        self._rig, self._countdown, self._random = rig, settings.countdown, random
        self._pad = Pad(settings.seat_buttons, rig.computers_shake)
        self._cups = Cups(folder, settings, rig.windows, rig.build, random)
        self._ledger = Ledger(folder, Room(rig.seats, settings.rules, places=rig.places), self._cups.album.make_room)
        self._timers, self._codes = Timers(clock, self.state, settings.countdown), Codes(clock)
        self._faults: dict[str, Trouble] = {}
        self._has_keypad, self._reading_photo = True, False
        self._notices = Notices(clock)
        self.album, self.league, self.answers = self._cups.album, self._ledger.league, self._ledger.answers
        if self.state.match:
            self._cups.resume(self.state.match, self.state.room.windows, self._ledger.hand_over_secrets())
        self._follow()

    @property
    def state(self) -> Committed:
        return self._ledger.state

    def snapshot(self) -> Snapshot:
        return Snapshot(
            state=self.state,
            cups=self._public,
            rig=self._rig,
            pad=self._pad,
            countdown=self._countdown,
            has_keypad=self._has_keypad,
            faults=tuple(self._faults.values()),
            notice=self._notices.present or self._ledger.notice,
            reading_photo=self._reading_photo,
            waits=self._timers.waits,
        )

    def see(self, window: int, sighting: Sighting) -> None:
        self._cups.see(window, sighting)
        self._follow()

    def see_table(self, sighting: TableSighting) -> None:
        if self.state.match:
            self._cups.overhead.see(self.state.match, sighting)
        self._follow()

    def set_fault(self, part: str, fault: Trouble | None, blinded: list[int]) -> None:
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
        self._timers.set_typing(prompt)

    def carry_out(self, action: Action, device: Device, request: str | None = None) -> Json:
        """Returns whatever its answer has beside `seq` and `turn`.

        A refused action commits nothing of its own. One that waits for the sealed cups has opened them by then.
        """
        match action:
            case actions.PairCode():
                return {"code": self._codes.issue(device.id, action.label)}
            case actions.Invite():
                return {"link": self._codes.invite(action.role)}
            case actions.Shout():
                require(self.state.playing, "No game is on")
                self._timers.hold(action.on, action.call)
            case actions.Ready():
                self._timers.ready(action.seat)
            case actions.NextCup():
                self._cups.choose_next(self.state.require_match(), action.seat)
            case actions.LookNow():
                require(self._public.watching, "No overhead camera is looking for dice")
                self._cups.overhead.look(self.state.require_match())
            case actions.DropPhoto():
                self._cups.drop_photo()
            case actions.Dismiss():
                if not self._notices.present:
                    self._ledger.dismiss()
                self._notices.clear()
                self._cups.forgive_rolls()
            case _:
                self._command(action, device, request)
        if isinstance(action, actions.ForgetWindows):
            self._cups.wait_for_empty_windows()
        self._follow()
        if isinstance(action, actions.CorrectPhoto | actions.LookNow | actions.Lift):
            self.do_duties()  # so that its answer has what follows from it
        return {}

    def _command(self, action: Action, device: Device, request: str | None) -> None:
        """For an action that changes more than what the table has in mind."""
        if commands.waits_for_sealed_cups(snapshot := self.snapshot(), action):
            self._open_cups()
            if commands.is_forestalled(snapshot.state.require_match(), self.state.require_match(), action):
                return
            snapshot = self.snapshot()
        if proposal := commands.propose(snapshot, action, device, self._cups, self._codes, self._random):
            if proposal.room and proposal.room.seats != self.state.room.seats:
                lobby.require_one_seat_each(self.state.players, proposal.room.seats, self.league.person)
            self._commit(proposal, request)

    def _open_cups(self) -> None:
        match = self.state.require_match()
        if match.game.round.challenge and not match.game.cups_open:
            self._commit(Proposal(Draft(match).then(actions.Open())))
            self._follow()
        self.do_duties()

    def photo_in_context(self, was: Wanted, evidence: Evidence) -> Evidence | None:
        """What it would be taken for, or None if the table has moved on. Nothing changes."""
        return self._cups.photo_in_context(self.state.match, was, evidence) if self.state.match else None

    def begin_photo(self, was: Wanted) -> Wanted:
        """A photograph has come, which ends the countdown. Returns what it stands for once sealed cups have opened."""
        if wanted(self.state.require_match()) == was:
            is_amending = self._timers.shouted and self.state.require_match().game.round.challenge
            require(not is_amending, "The bid is being amended. Take the photograph when that is done")
            self._open_cups()
            if (now := wanted(self.state.require_match())) and now.round_number == was.round_number:
                self._reading_photo = True
                return now
        raise StaleError(_("The table moved on while the photograph was being sent"))

    def end_photo(self, was: Wanted, read: tuple[Evidence, bytes] | None) -> None:
        """`read` is None if the reading failed."""
        self._reading_photo = False
        if read:
            self._cups.take_photo(self.state.require_match(), was, *read)
            self._follow()
            self.do_duties()

    def keep_edit(self, packed: bytes) -> None:
        """An edit to the league goes through table.db, like a finished game, and so is just as safe."""
        self._commit(Proposal(for_archive=packed))

    def forget(self, is_theirs: Callable[[str], bool]) -> None:
        self._commit(lobby.forget(self.state, is_theirs))
        self._ledger.erase_the_past()
        self._follow()

    def do_duties(self) -> None:
        """Each duty proposes what the present state is missing, so what a full disk refused is due again."""
        if self._followed_shout != self._timers.shouted:
            self._follow()
        while proposal := self._due():
            self._commit(proposal)
            self._follow()

    def _due(self) -> Proposal | None:
        if proposal := self._ledger.due:
            return proposal
        if self._rig.build == "table" and (proposal := places.due(self.snapshot())):
            return proposal
        if (match := self.state.match) is None:
            return None
        draft = self._cups.due(match, self._timers.shouted, self._timers.thought)
        if draft is None and (line := self._timers.due(match, self._public.counting_down)):
            draft = Draft(match).then(line)
        return Proposal(draft) if draft else None

    def _commit(self, proposal: Proposal, request: str | None = None) -> None:
        before = self.state
        if before.match and proposal.draft:
            proposal = replace(proposal, draft=self._cups.with_evidence(before.match, proposal.draft))
        self._ledger.commit(proposal, request)
        if before.match and proposal.draft:
            self._cups.committed(before.match, proposal.draft)
        elif proposal.new_game or proposal.drops_game:
            self._cups.new_game()
        self._timers.follow(self.state)
        self._notices.saved(before, self.state, proposal.notice)

    def _follow(self) -> None:
        self._followed_shout = self._timers.shouted
        with speaking(self.state.language):
            self._public = self._cups.follow(self.state.match, self.state.room.windows, self._followed_shout)

    def tend(self) -> None:
        self._ledger.tend()

    def close(self) -> None:
        self._cups.close()
        self._ledger.close()

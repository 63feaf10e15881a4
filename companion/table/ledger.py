"""The one writer of the committed state. Nothing in that changes until the change is on the disk."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from functools import cache, reduce
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Action, Void, upgraded
from companion.errors import DiskError
from companion.fair.proofs import Proof
from companion.history.games import packed_game
from companion.history.league import League
from companion.language import Sentence, _
from companion.record.entries import Draft, enter
from companion.record.header import Header, parse_header
from companion.record.lines import LINES
from companion.record.match import Match
from companion.store import files, shelf
from companion.store.archive import Archive
from companion.store.damage import Damage, MarkDamage, TableDamage
from companion.store.database import Opened
from companion.store.journal import Entry, Journal, Saved, Transaction, cannot_start, new_epoch
from companion.table.room import Room, restored_room, saved_room
from companion.table.state import Committed, Notice
from companion.validation import Json, as_json

BACKUP_EVERY_S = 2
MOST_TOLD = 4


class Proposal(Struct, frozen=True):
    """What a command or a duty would have committed, all of it or none."""

    draft: Draft | None = None
    room: Room | None = None
    new_game: Header | None = None
    notice: Sentence | None = None
    for_archive: bytes | None = None
    drops_game: bool = False  # the last one leaves the table, though not History


class _Counters(Struct):
    epoch: str
    seq: int
    turn: int
    damage: tuple[Damage, ...] = ()


class Ledger:
    def __init__(self, folder: Path, first_room: Room, make_room: Callable[[], bool]) -> None:
        """`make_room` frees some of a full disk, or says that it cannot."""
        self.state = Committed(first_room, new_epoch())
        self._found = Saved([], {}, {}, [])
        self._damage: tuple[Damage, ...] = ()  # kept, so that a restart does not hush it up
        self._make_room = make_room
        self._backed_up = (-1, 0.0)  # which seq, and when
        with ExitStack() as parts:
            self._lock = parts.enter_context(closing(files.FolderLock(folder)))
            self._archive = parts.enter_context(closing(Archive(folder)))
            self._journal = parts.enter_context(closing(Journal(folder, self._restore)))
            self.answers, self.league = self._found.answers, League(self._archive)
            self._own_up(folder, self._journal.opened)
            self._archive.resume(self._found.outbox)
            self._hear_archive()
            self._parts = parts.pop_all()

    def _restore(self, saved: Saved) -> None:
        if not saved.kept:
            return
        record = tuple(entry.line for entry in saved.entries)
        counters = msgspec.convert(saved.kept["counters"], _Counters)
        # The table wrote these itself, so there is nothing in them to forgive.
        lines = [msgspec.convert(line, LINES[str(line["do"])]) for line in map(upgraded, record[1:])]
        match = reduce(enter, lines, Match.begin(parse_header(record[0]))) if record else None
        room = restored_room(saved.kept["room"])
        self.state = Committed(room, counters.epoch, counters.seq, counters.turn, match, record, _news(lines))
        self._found, self._damage = saved, counters.damage

    def _own_up(self, folder: Path, opened: Opened) -> None:
        """Saves what the opening has cost, in the same commit that overwrites the mark."""
        mark, known = opened.mark, self._damage
        if opened.replaced or opened.behind:
            self.state = replace(self.state, epoch=new_epoch())
            lost = max(0, mark.position - opened.position) if mark else None
            reached = mark.counts.get("round", 0) if mark else 0
            self._note(TableDamage(lost, opened.afresh, reached, None if lost == 0 else self._round()))
        elif opened.mark_lost:
            self._note(MarkDamage())
        if self._damage is not known or not self._found.kept:
            try:
                self._save(room=saved_room(self.state.room))
            except DiskError as error:
                # A saved game can be shown meanwhile, and the next commit saves the rest.
                if not self._found.kept:
                    raise cannot_start(folder) from error

    def _round(self) -> tuple[str, int] | None:
        match = self.state.match
        return (match.header.id, match.game.round.number) if match and self.state.playing else None

    @property
    def due(self) -> Proposal | None:
        """Nobody may play on with dice that the lost moves could have shown."""
        if any(isinstance(each, TableDamage) and each.voids and each.voids == self._round() for each in self._damage):
            return Proposal(Draft(self.state.require_match()).then(Void()))
        return None

    def _hear_archive(self) -> None:
        while not self._archive.damage.empty():
            self._note(self._archive.damage.get())
            with suppress(DiskError):
                self._save()

    def _note(self, damage: Damage) -> None:
        self._damage = tuple(dict.fromkeys((*self._damage, damage)))[-MOST_TOLD:]

    @property
    def notice(self) -> Notice | None:
        """It stays until it is dismissed."""
        return _notice(self._damage, self._journal.is_spoilt)

    def dismiss(self) -> None:
        if self._damage:
            self._damage = ()
            self._save()

    def hand_over_secrets(self) -> Json:
        """What was saved beside the record. It is for the cups, and is not kept here."""
        found, self._found = self._found, Saved([], {}, {}, [])
        return {key: value for entry in found.entries for key, value in entry.secret.items()}

    def commit(self, proposal: Proposal, request: str | None) -> None:
        """`request` is saved with its answer, so that a repeat of it is known after a restart."""
        old, draft, header = self.state, proposal.draft, proposal.new_game
        new, entries = replace(old, room=proposal.room or old.room), []
        if header:
            entries = [Entry(header.as_json())]
            new = replace(new, last=Match.begin(header), record=(entries[0].line,), news=None)
        elif proposal.drops_game:
            new = replace(new, last=None, record=(), news=None)
        elif draft:
            lines = tuple(map(as_json, draft.lines))
            entries = [*map(Entry, lines[:-1]), Entry(lines[-1], draft.secret or {})]
            new = replace(new, last=draft.match, record=old.record + lines, news=_news(draft.lines) or old.news)
        seq = old.seq + max(1, len(entries))
        moved_on = header or (draft and _news(draft.lines)) or _stage(new) != _stage(old)
        new = replace(new, seq=seq, decision=seq if moved_on else old.decision)
        packed = self._finished(draft.match, new.record) if draft else proposal.for_archive
        answer: tuple[str, Json] | None = (request, {"seq": seq, "turn": new.decision}) if request else None
        kept = self._counters(new) | ({} if new.room is old.room else {"room": saved_room(new.room)})
        clears = bool(header) or proposal.drops_game
        self._write(Transaction(seq, entries, kept, clears, answer, packed, self._archive.backed_up, new.round))
        self.state = new
        if packed:
            self._archive.put(seq, packed)

    def _finished(self, match: Match, record: tuple[Json, ...]) -> bytes | None:
        # A game that was ended before any verdict has no result worth keeping.
        if match.game.over and match.game.verdicts:
            return packed_game(match, record, self.league.calendar.date_for(match.header.id))
        return None if self.state.playing else shelf.pack_game(match.header.id)

    def _counters(self, state: Committed) -> Json:
        return {"counters": as_json(_Counters(state.epoch, state.seq, state.decision, self._damage))}

    def _save(self, **kept: Json) -> None:
        """A commit that moves nothing on."""
        self._write(Transaction(self.state.seq, (), self._counters(self.state) | kept, round=self.state.round))

    def _write(self, transaction: Transaction) -> None:
        self._lock.take()
        while True:
            try:
                return self._journal.commit(transaction)
            except DiskError:
                if not self._make_room():
                    raise

    def erase_the_past(self) -> None:
        self._journal.erase_the_past()
        self._backed_up = (self.state.seq, time.monotonic())

    def tend(self) -> None:
        """Keeps the backups fresh. Called when the table has nothing else to do."""
        seq, when = self._backed_up
        if seq != self.state.seq and time.monotonic() >= when + BACKUP_EVERY_S and self._journal.back_up():
            self._backed_up = (self.state.seq, time.monotonic())
        self._archive.tend()
        self._hear_archive()

    def close(self) -> None:
        self._parts.close()


@cache  # The same object each time, or every snapshot would look new.
def _notice(damage: tuple[Damage, ...], is_spoilt: bool) -> Notice | None:
    def text() -> str:
        spoilt = _("table.db is damaged, so no backup can be made. Restart the table to open the last good one.")
        return " ".join([*(each.told() for each in damage), *[spoilt] * is_spoilt])

    return Notice(0, text, float("inf")) if damage or is_spoilt else None


def _news(lines: Sequence[Action]) -> Action | None:
    return next((line for line in reversed(lines) if not isinstance(line, Proof)), None)


def _stage(state: Committed) -> tuple[bool, bool]:
    return state.room.setting_up, bool(state.match and state.match.verdict_up)

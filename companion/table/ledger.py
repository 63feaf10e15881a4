"""The one writer of the committed state. Nothing in that changes until the change is on the disk."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.actions import Action, parse_action
from companion.errors import DiskError
from companion.fair.proofs import Proof
from companion.history.games import packed_game
from companion.language import Sentence
from companion.record.entries import Draft, enter
from companion.record.header import Header, parse_header
from companion.record.lines import LINES
from companion.record.match import Match
from companion.store import archive, files
from companion.store.journal import Entry, Journal, Saved, Transaction, new_epoch
from companion.table.saved import restored_room, saved_room
from companion.table.state import Committed, Room
from companion.validation import Json, as_json

BACKUP_EVERY_S = 2


@dataclass(frozen=True)
class Proposal:
    """What a command or a duty would have committed, all of it or none."""

    draft: Draft | None = None
    room: Room | None = None
    new_game: Header | None = None
    notice: Sentence | None = None


class _Counters(Struct):
    epoch: str
    seq: int
    turn: int


class Ledger:
    def __init__(self, folder: Path, first_room: Room, make_room: Callable[[], bool]) -> None:
        """`make_room` frees some of a full disk, or says that it cannot."""
        self.state = Committed(first_room, new_epoch())
        self._found = Saved([], {}, {}, [])
        self._make_room = make_room
        self._backed_up = (-1, 0.0)  # which seq, and when
        with ExitStack() as parts:
            self._lock = parts.enter_context(closing(files.FolderLock(folder)))
            self.archive = parts.enter_context(closing(archive.Archive(folder)))
            self._journal = parts.enter_context(closing(Journal(folder, self._restore)))
            self.mended, self.answers = self._journal.mended, self._found.answers
            if self.mended or not self._found.kept:
                self.state = replace(self.state, epoch=new_epoch())
                self._write(Transaction(self.state.seq, (), _kept(self.state, None)))
            self._parts = parts.pop_all()
        for seq, packed in self._found.outbox:
            self.archive.put(seq, packed)

    def _restore(self, saved: Saved) -> None:
        if not saved.kept:
            return
        record, counters = (
            tuple(entry.line for entry in saved.entries),
            msgspec.convert(saved.kept["counters"], _Counters),
        )
        lines = [parse_action(line, LINES) for line in record[1:]]
        match = reduce(enter, lines, Match.begin(parse_header(record[0]))) if record else None
        room = restored_room(saved.kept["room"])
        self.state = Committed(room, counters.epoch, counters.seq, counters.turn, match, record, _news(lines))
        self._found = saved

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
        elif draft:
            lines = tuple(map(as_json, draft.lines))
            entries = [*map(Entry, lines[:-1]), Entry(lines[-1], draft.secret or {})]
            new = replace(new, last=draft.match, record=old.record + lines, news=_news(draft.lines) or old.news)
        seq = old.seq + max(1, len(entries))
        moved_on = header or (draft and _news(draft.lines)) or _stage(new) != _stage(old)
        new = replace(new, seq=seq, decision=seq if moved_on else old.decision)
        finished = self._finished(draft.match, new.record) if draft else None
        answer: tuple[str, Json] | None = (request, {"seq": seq, "turn": new.decision}) if request else None
        self._write(Transaction(seq, entries, _kept(new, old), bool(header), answer, finished, self.archive.backed_up))
        self.state = new
        if finished:
            self.archive.put(seq, finished)

    def _finished(self, match: Match, record: tuple[Json, ...]) -> bytes | None:
        # A game that was ended before any verdict has no result worth keeping.
        if match.game.over and match.game.verdicts:
            return packed_game(match, record)
        return None if self.state.playing else archive.pack(match.header.id)

    def _write(self, transaction: Transaction) -> None:
        self._lock.take()
        while True:
            try:
                return self._journal.commit(transaction)
            except DiskError:
                if not self._make_room():
                    raise

    def tend(self) -> None:
        """Keeps the backups fresh. Called when the table has nothing else to do."""
        seq, when = self._backed_up
        if seq != self.state.seq and time.monotonic() >= when + BACKUP_EVERY_S and self._journal.back_up():
            self._backed_up = (self.state.seq, time.monotonic())
        self.archive.tend()

    def close(self) -> None:
        self._parts.close()


def _kept(new: Committed, old: Committed | None) -> Json:
    counters: Json = {"counters": as_json(_Counters(new.epoch, new.seq, new.decision))}
    return counters if old and new.room is old.room else {**counters, "room": saved_room(new.room)}


def _news(lines: Sequence[Action]) -> Action | None:
    return next((line for line in reversed(lines) if not isinstance(line, Proof)), None)


def _stage(state: Committed) -> tuple[bool, bool]:
    return state.room.setting_up, bool(state.match and state.match.verdict_up)

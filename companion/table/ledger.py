"""The table's committed state. Nothing in it changes until the change is on the disk."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path

from companion.errors import DiskError, IllegalError
from companion.fair.proofs import PROOF_ACTIONS
from companion.fields import Json
from companion.history.summary import packed_game
from companion.record.entries import enter
from companion.record.header import Header, parse_header
from companion.record.match import Match
from companion.rules.state import Player
from companion.settings import Settings
from companion.store import archive, files
from companion.store.album import Album
from companion.store.journal import Change, Entry, Journal, Saved, new_epoch
from companion.table.room import Room

BACKUP_EVERY_S = 2


@dataclass(frozen=True)
class Facts:
    """The public side of the ledger. It is replaced whole, so any thread may read it."""

    room: Room
    epoch: str
    seq: int = 0
    turn: int = 0
    last: Match | None = None  # the present game, or in set-up the one before
    lines: tuple[Json, ...] = ()  # its record

    @property
    def match(self) -> Match | None:
        return None if self.room.setting_up else self.last

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.game.players if self.match else self.room.seats

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over


class Ledger:
    def __init__(self, folder: Path, first_room: Room, settings: Settings) -> None:
        self.facts = Facts(first_room, new_epoch())
        self.secrets: Json = {}  # sealed hands and the like, by the digest or the round that they belong to
        self.answers: dict[str, Json] = {}
        self.request: str | None = None  # the id whose answer is saved with the next write
        self._outbox: list[tuple[int, bytes]] = []
        self._saved_room: Room | None = None
        self._backed_up = (-1, 0.0)  # which seq, and when
        self._lock = files.lock(folder)
        try:
            self.archive = archive.Archive(folder)
            self._journal = Journal(folder, self._restore)
        except BaseException:
            os.close(self._lock)
            raise
        self.album = Album(folder / "pictures", settings.pictures_mb * 1_000_000)
        self.mended = self._journal.mended
        if self.mended:
            self.facts = replace(self.facts, epoch=new_epoch())
        if self.mended or self._saved_room is None:
            self._commit(Change(self.facts.seq, (), self._kept(self.facts)))
        for seq, packed in self._outbox:
            self.archive.put(seq, packed)

    def _restore(self, saved: Saved) -> None:
        if not saved.kept:
            return
        lines = tuple(entry.line for entry in saved.entries)
        match = Match.begin(parse_header(lines[0])) if lines else None
        for line in lines[1:]:
            assert match
            match = enter(match, line)
        self.facts = Facts(Room.from_json(saved.kept["room"]), **saved.kept["counters"], last=match, lines=lines)
        self.secrets = {key: value for entry in saved.entries for key, value in entry.secret.items()}
        self.answers, self._outbox, self._saved_room = saved.answers, saved.outbox, self.facts.room

    @property
    def match(self) -> Match:
        if self.facts.match is None:
            raise IllegalError("No game is on: start one first")
        return self.facts.match

    def write(self, *lines: Json, secret: Json | None = None, room: Room | None = None) -> None:
        """Takes these lines through the rules, and commits all of them or none."""
        match = reduce(enter, lines, self.match) if lines else self.facts.last
        entries = [Entry(line, secret if secret and line is lines[-1] else {}) for line in lines]
        self._advance(
            replace(self.facts, room=room or self.facts.room, last=match, lines=self.facts.lines + lines), entries
        )

    def begin(self, header: Header, room: Room) -> None:
        line = header.as_json()
        self._advance(replace(self.facts, room=room, last=Match.begin(header), lines=(line,)), [Entry(line)], True)

    def _advance(self, facts: Facts, entries: Sequence[Entry], new_game: bool = False) -> None:
        seq = facts.seq + max(1, len(entries))
        moved_on = any(entry.line.get("do") not in PROOF_ACTIONS for entry in entries) or _stage(facts) != _stage(
            self.facts
        )
        facts = replace(facts, seq=seq, turn=seq if moved_on else facts.turn)
        finished = self._finished(facts) if entries and not new_game else None
        answer = (self.request, {"seq": seq, "turn": facts.turn}) if self.request else None
        self._commit(Change(seq, entries, self._kept(facts), new_game, answer, finished, self.archive.backed_up))
        if new_game:
            self.secrets = {}
        for entry in entries:
            self.secrets.update(entry.secret)
        self.facts, self._saved_room, self.request = facts, facts.room, None
        if finished:
            self.archive.put(seq, finished)

    def _finished(self, facts: Facts) -> bytes | None:
        assert facts.last
        # A game that was ended before any verdict has no result worth keeping.
        if facts.last.game.over and facts.last.game.verdicts:
            return packed_game(facts.last, facts.lines)
        return None if self.facts.playing else archive.pack(facts.last.header.id)

    def _kept(self, facts: Facts) -> Json:
        counters = {"counters": {"epoch": facts.epoch, "seq": facts.seq, "turn": facts.turn}}
        return counters if facts.room is self._saved_room else {**counters, "room": facts.room.as_json()}

    def _commit(self, change: Change) -> None:
        while True:
            try:
                return self._journal.commit(change)
            except DiskError:
                if not self.album.make_room():
                    raise

    def tend(self) -> None:
        """Keeps the backups fresh. Called when the table has nothing else to do."""
        seq, when = self._backed_up
        if seq != self.facts.seq and time.monotonic() >= when + BACKUP_EVERY_S and self._journal.back_up():
            self._backed_up = (self.facts.seq, time.monotonic())
        self.archive.tend()

    def close(self) -> None:
        self._journal.close()
        self.archive.close()
        self.album.close()
        os.close(self._lock)


def _stage(facts: Facts) -> tuple[bool, bool]:
    return facts.room.setting_up, bool(facts.match and facts.match.verdict_up)

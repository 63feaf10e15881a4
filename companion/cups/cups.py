"""The one owner of hidden hands. It hands out drafts of public lines, and what `public.py` lists."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from companion.actions import Doubt, Mend, Show, ShowAll, Undo
from companion.cups import computers, public, sealing
from companion.cups.hidden import Secrets
from companion.cups.overhead import Overhead
from companion.cups.photo_reveal import PhotoReveal, Wanted, wanted
from companion.cups.photographs import Photo
from companion.cups.pictures import Pictures
from companion.cups.public import PublicCups
from companion.cups.reveal import Reveal
from companion.cups.trackers import reading, values
from companion.cups.windows import Windows
from companion.errors import require
from companion.fair.lines import Seal
from companion.record.entries import Draft
from companion.record.match import Match
from companion.settings import Build, Settings
from companion.validation import Json
from vision.watching.watch import Sighting


class Cups:
    """`photos` and `overhead` give out only dice that lie in the open, so the table may speak to them itself."""

    def __init__(self, folder: Path, settings: Settings, windows: int, build: Build, random: Random) -> None:
        self._windows, self._random = Windows(windows, build == "pod"), random
        self._secrets, self._pictures = Secrets(random), Pictures(folder, settings)
        self._reveal = Reveal(self._windows, self._secrets, self._pictures)
        self.photos, self.album = PhotoReveal(self._secrets), self._pictures.album
        self.overhead = Overhead(self.photos, is_there=build == "overhead")

    def resume(self, match: Match, by_name: Mapping[str, int], secrets: Json) -> None:
        self._secrets.learn(secrets)
        self._windows.follow(match, by_name, False)
        self._windows.resume(match)
        self.overhead.follow(match, False)
        if photo := self._secrets.photo():
            self.overhead.learn(photo, match)

    def see(self, window: int, sighting: Sighting) -> None:
        self._windows.see(window, sighting)

    def go_blind(self, windows: list[int]) -> None:
        self._windows.go_blind(windows)

    def wait_for_empty_windows(self) -> None:
        self._windows.spend_all()

    def forgive_rolls(self) -> None:
        self._windows.forgive_rolls()

    def due(self, match: Match, shouted: bool, thought: bool) -> Draft | None:
        """The next lines that need nobody's word. `thought` says that a computer on turn has had its time."""
        if match.game.round.challenge:
            return self.photos.due(match) or self._reveal.unaided(match) if match.game.cups_open else None
        draft = (
            self.photos.due(match) or sealing.opening_roll(match, self._windows) or sealing.roll(match, self._windows)
        )
        draft = draft or (None if shouted else sealing.seal(match, self._windows, self._secrets))
        if draft or match.verdict_up:
            return draft
        draft = self._secrets.deal(match) or computers.shake(match, self._secrets, self._random)
        return draft or (computers.play(match, self._secrets, self._random) if thought else None)

    def show(self, match: Match, show: Show) -> Draft:
        return self._reveal.by_hand(match, show)

    def choose_next(self, match: Match, seat: int) -> None:
        require(seat in match.game.real_due, "This cup is not wanted now")
        self._reveal.choose(match, seat)

    def take_photo(self, match: Match, was: Wanted, photo: Photo, whole: bytes) -> None:
        self.photos.take(match, was, photo, lambda: whole)
        self.overhead.stand_down()

    def mend(self, match: Match, mend: Mend) -> Draft | None:
        if (draft := self.photos.mend(match, mend)) is None:
            self.overhead.mended(mend.accept)
        return draft

    def with_evidence(self, before: Match, draft: Draft) -> Draft:
        """What the cameras last saw is saved with a challenge: it must count even after a pulled plug."""
        if before.game.round.challenge or not any(isinstance(line, Doubt) for line in draft.lines):
            return draft
        return self._secrets.with_evidence(draft, self._windows.at_challenge(before))

    def committed(self, before: Match, draft: Draft) -> None:
        self._secrets.learn(draft.secret or {})
        self._reveal.committed(before, draft.lines)
        for line in draft.lines:
            if isinstance(line, Seal):
                self._windows.sealed(line.seat)
            if type(line) is ShowAll and (photo := self._secrets.photo()) and (whole := self.photos.whole(photo)):
                self._pictures.keep_photo(before, photo, whole)
                self.overhead.learn(photo, before)
            if isinstance(line, ShowAll):
                self.photos.done()
        if Undo() in draft.lines:
            self.photos.undone(draft.match)

    def new_game(self) -> None:
        self._secrets.forget()

    def follow(self, match: Match | None, by_name: Mapping[str, int], shouted: bool) -> PublicCups:
        """Catches up with the table, and says how things now stand."""
        windows = self._windows
        windows.follow(match, by_name, shouted)
        self.overhead.follow(match, shouted)
        on_pod = self._reveal.on_pod(match) if match else None
        expected = tuple(windows.expected(window, on_pod) for window in windows.all)
        dark = any(window.sighting and reading(window.sighting).problem == "dark" for window in windows.all)
        if match is None:
            return PublicCups(expected, tuple(window.number for window in windows.all if window.fresh), dark=dark)
        game, rolling = match.game, match.game.type.rolling
        for seat, tracker in windows.trackers.items():
            # After a restart, the seal is older than any sighting.
            sealed = None if tracker.sealed else self._secrets.sealed(match, seat)
            if sealed and tracker.sure and tuple(values(tracker.sure)) == sealed.dice:
                windows.sealed(seat)
        roller = windows.trackers.get(game.round.on_turn or 0)
        seats = {seat: window for seat in game.live if (window := windows.of(seat)) and not window.blind}
        return PublicCups(
            expected=expected,
            windows={seat: "spent" if window.spent else "ready" for seat, window in seats.items()},
            hints={seat: public.hint(match, windows, seat) for seat in game.seats_with("camera")},
            dark=dark or self.overhead.dark,
            to_roll=sealing.next_to_roll(game, windows),
            fourth_roll=bool(rolling and roller and roller.rolls > rolling.most_rolls),
            next_cup=self._reveal.next_cup(match),
            question=self._reveal.question(match),
            wants_photo=wanted(match) is not None,
            photo=self.photos.public(match),
            pictures=self._pictures.there(match),
            order=self.overhead.order,
            watching=self.overhead.watching,
            lifted=self.overhead.lifted,
        )

    def close(self) -> None:
        self._pictures.close()

"""The one owner of hidden hands. It hands out drafts of public lines, and what `public.py` lists."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from companion.actions import Correct, CorrectPhoto, Open, Show, Undo
from companion.cups import computers, opening, sealing
from companion.cups.above import Above, Wanted, wanted
from companion.cups.evidence import Evidence
from companion.cups.hidden import Secrets
from companion.cups.overhead import Overhead
from companion.cups.pictures import Pictures
from companion.cups.pod import Pod
from companion.cups.public import PublicCups
from companion.cups.reveal import Reveal, seen_at_challenge
from companion.cups.trackers import reading, values
from companion.cups.windows import Windows
from companion.errors import StaleError, require
from companion.fair.lines import Seal, Shown
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match
from companion.settings import Build, Settings
from companion.validation import Json
from vision.watching.watch import Sighting


class Cups:
    def __init__(self, folder: Path, settings: Settings, windows: int, build: Build, random: Random) -> None:
        self._windows, self._random = (Pod if build == "pod" else Windows)(windows), random
        self._secrets, self._pictures = Secrets(random), Pictures(folder, settings)
        self._reveal, self._above = Reveal(self._windows, self._secrets, self._pictures), Above(self._secrets)
        self.overhead, self.album = Overhead(self._above, self._secrets, build == "overhead"), self._pictures.album

    def resume(self, match: Match, by_name: Mapping[str, int], secrets: Json) -> None:
        self._secrets.learn(secrets)
        self._windows.follow(match, by_name, False)
        self._windows.resume(match)
        self.overhead.follow(match, False)
        if evidence := self._above.settled(match):
            self.overhead.learn(evidence, match)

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
        if match.game.round.challenge and not match.game.cups_open:
            # Once any die's value is to be let out, the challenge can no longer be taken back.
            is_lifted = self._above.pending(match) or (not self._reveal.hides(match) and self._reveal.is_asking(match))
            return Draft(match).then(Open()) if is_lifted and not shouted else None
        if (draft := self._above.due(match)) or match.game.over or match.game.round.challenge:
            return draft or self._reveal.unaided(match)
        draft = sealing.opening_roll(match, self._windows) or sealing.roll(match, self._windows)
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

    def photo_in_context(self, match: Match, was: Wanted, evidence: Evidence) -> Evidence | None:
        return self._above.in_context(match, was, evidence) if wanted(match) == was else None

    def take_photo(self, match: Match, was: Wanted, evidence: Evidence, whole: bytes) -> None:
        if wanted(match) != was:
            raise StaleError(_("The table moved on while the photograph was being read"))
        self._above.take(was, self._above.in_context(match, was, evidence), lambda: whole)
        self.overhead.stop()

    def drop_photo(self) -> None:
        self._above.held = None

    def correct_photo(self, match: Match, correction: CorrectPhoto) -> Draft | None:
        return self._above.correct_photo(match, correction)

    def take_back_name(self, match: Match) -> Draft | None:
        return opening.take_back(match, self._above.asks_whose)

    def with_evidence(self, before: Match, draft: Draft) -> Draft:
        """What the cameras last saw is saved with a challenge: it must count even after a pulled plug."""
        game = draft.match.game
        if before.game.round.challenge or not game.round.challenge or game.round.number != before.game.round.number:
            return draft
        return self._secrets.with_seen(draft, seen_at_challenge(before, self._windows))

    def committed(self, before: Match, draft: Draft) -> None:
        was, after = self._above.settled(before), draft.match
        self._secrets.learn(draft.secret or {})
        self._reveal.committed(before, draft.lines)
        for line in draft.lines:
            if isinstance(line, Seal):
                self._windows.sealed(line.seat)
        evidence = (
            self._above.settled(after) if any(isinstance(line, Shown | Correct) for line in draft.lines) else None
        )
        if evidence and evidence != was:
            self._pictures.keep_table(after, evidence, self._above.wholes.get(evidence.id), was)
            self.overhead.learn(evidence, after)
        # A picture goes with a move that is taken back, unless its question is open again.
        is_spent = evidence and self._above.held and evidence.id == self._above.held[1].id
        if is_spent or (Undo() in draft.lines and not self._above.asks_whose(after)):
            self.drop_photo()

    def new_game(self) -> None:
        self._secrets.forget()

    def follow(self, match: Match | None, by_name: Mapping[str, int], shouted: bool) -> PublicCups:
        """Catches up with the table, and says how things now stand."""
        windows = self._windows
        windows.follow(match, by_name, shouted)
        self.overhead.follow(match, shouted)
        waiting = self._reveal.waiting(match) if match else []
        expected = tuple(windows.expected(window, waiting) for window in windows.all)
        dark = any(window.sighting and reading(window.sighting).problem == "dark" for window in windows.all)
        if match is None:
            return PublicCups(expected, tuple(window.number for window in windows.all if window.fresh), dark=dark)
        game = match.game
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
            hints={seat: windows.hint(match, seat) for seat in game.seats_with("camera")},
            dark=dark or self.overhead.dark,
            to_roll=sealing.next_to_roll(game, windows),
            fourth_roll=bool(roller and roller.rolls > game.type.most_rolls),
            counting_down=not game.cups_open and self._reveal.hides(match),
            next_cup=next(iter(waiting), None),
            cup=self._reveal.public(match),
            wanted=wanted(match),
            photo=self._above.public(match) if game.cups_open or not game.round.challenge else None,
            pictures=self._pictures.there(match),
            order=self.overhead.order,
            watching=self.overhead.watching,
        )

    def close(self) -> None:
        self._pictures.close()

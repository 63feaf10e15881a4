"""The one owner of hidden hands. It hands out drafts of public lines, and what `public.py` lists."""

from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random

from companion.actions import Action, Correct, Dice, Doubt, Mend, Open, Reread, Show, ShowAll, Undo
from companion.cups import computers, public, sealing
from companion.cups.hidden import Secrets
from companion.cups.overhead import Overhead
from companion.cups.photo_reveal import PhotoReveal, Wanted, wanted
from companion.cups.photographs import Photo
from companion.cups.pictures import TOGETHER, Pictures, picture_name
from companion.cups.public import PublicCups, Question
from companion.cups.reveal import Reveal
from companion.cups.trackers import reading, values
from companion.cups.windows import Windows
from companion.errors import require
from companion.fair.lines import Dispute, Seal, Shown
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match
from companion.settings import Build, Settings
from companion.validation import Json
from vision.overhead import TableSighting
from vision.watch import Sighting


class Cups:
    def __init__(self, folder: Path, settings: Settings, windows: int, build: Build, random: Random) -> None:
        self._windows, self._random = Windows(windows, build == "pod"), random
        self._overhead, self._looks_down = Overhead(), build == "overhead"
        self._secrets, self._pictures = Secrets(random), Pictures(folder, settings)
        self._photos = PhotoReveal(self._secrets)
        self._whole: tuple[str, Callable[[], bytes]] = "", bytes  # the last photograph's id and JPEG
        self._chosen: tuple[object, int | None] = (None, None)  # the cup that is to come next, and among which
        self.album = self._pictures.album

    def resume(self, match: Match, by_name: Mapping[str, int], secrets: Json) -> None:
        self._secrets.learn(secrets)
        self._windows.follow(match, by_name, False)
        self._windows.resume(match)
        self._overhead.follow(match if self._looks_down else None, False)
        if photo := self._secrets.photo():
            self._overhead.learn(photo, match)

    def see(self, window: int, sighting: Sighting) -> None:
        self._windows.see(window, sighting)

    def see_table(self, sighting: TableSighting) -> None:
        self._overhead.see(sighting)

    def go_blind(self, windows: list[int]) -> None:
        self._windows.go_blind(windows)

    def wait_for_empty_windows(self) -> None:
        self._windows.spend_all()

    def forgive_roll(self, match: Match | None) -> None:
        if match and match.game.type.rolling:
            self._windows.forgive_rolls(match.game.type.rolling.most_rolls)

    def due(self, match: Match, shouted: bool, thought: bool) -> Draft | None:
        """The next lines that need nobody's word. `thought` says that a computer on turn has had its time."""
        if match.game.round.challenge:
            return self._photos.due(match) or self._reveal(match).unaided() if match.game.cups_open else None
        draft = (
            self._photos.due(match) or sealing.opening_roll(match, self._windows) or sealing.roll(match, self._windows)
        )
        draft = draft or (None if shouted else sealing.seal(match, self._windows, self._secrets))
        if draft or match.verdict_up:
            return draft
        draft = self._secrets.deal(match) or computers.shake(match, self._secrets, self._random)
        return draft or (computers.play(match, self._secrets, self._random) if thought else None)

    def seen_open(self, match: Match) -> Draft | None:
        """A cup that has been lifted ends the countdown."""
        lifted = self._overhead.watching and self._overhead.watching.lifted
        return Draft(match).then(Open()) if lifted and not match.game.cups_open else None

    def show(self, match: Match, show: Show) -> Draft:
        return self._reveal(match).by_hand(show)

    def choose_next(self, match: Match, seat: int) -> None:
        require(seat in match.game.real_due, "This cup is not wanted now")
        self._chosen = (match.header.id, match.game.round.number), seat

    def take_photo(self, match: Match, was: Wanted, photo: Photo, whole: bytes) -> None:
        self._photos.take(match, was, photo)
        self._whole = photo.id, lambda: whole
        self._overhead.stand_down()

    def mend(self, match: Match, mend: Mend) -> Draft | None:
        draft = self._photos.mend(match, mend)
        if draft is None and self._photos.held:
            self._overhead.mended(self._photos.held, mend.accept)
        return draft

    def amend(self, match: Match, amended: Draft) -> Draft:
        return self._photos.amend(match, amended)

    def take_back_name(self, match: Match) -> Draft | None:
        return self._photos.take_back(match)

    def with_evidence(self, before: Match, draft: Draft) -> Draft:
        """What the cameras last saw is saved with a challenge: it must count even after a pulled plug."""
        if before.game.round.challenge or not any(isinstance(line, Doubt) for line in draft.lines):
            return draft
        return self._secrets.with_evidence(draft, self._windows.at_challenge(before))

    def committed(self, before: Match, draft: Draft) -> None:
        """These lines are on the disk, and only now are their pictures let out."""
        self._secrets.learn(draft.secret or {})
        opened = self._pictures.opened(before)
        # A cup that is moved to another seat takes its picture with it.
        moving = {
            before.revealed.shown[line.seat]: opened.get(line.seat) for line in draft.lines if isinstance(line, Reread)
        }
        for line in draft.lines:
            self._take_line(before, line, moving)
            if isinstance(line, Reread):
                self._chosen = (before.header.id, before.revealed.number), line.seat
        if any(isinstance(line, Undo) for line in draft.lines):
            self._photos.undone(draft.match)

    def _take_line(self, before: Match, line: Action, moving: Mapping[Dice, Sighting | None]) -> None:
        if isinstance(line, Seal):
            self._windows.sealed(line.seat)
        if type(line) is ShowAll and (photo := self._secrets.photo()) and photo.id == self._whole[0]:
            self._pictures.keep_photo(
                picture_name(before.header.id, photo.round_number, TOGETHER), photo, self._whole[1]
            )
            self._overhead.learn(photo, before)
        if isinstance(line, ShowAll):
            self._photos.done()
        if not isinstance(line, Shown | Dispute | Correct):
            return
        number = before.revealed.number
        name = picture_name(before.header.id, number, line.seat)
        if isinstance(line, Shown) and moving:
            self._pictures.keep(name, moving[line.dice])
        elif not isinstance(line, Correct):
            self._pictures.keep(name, self._reveal(before).sighting(line.seat))
        if not isinstance(line, Dispute):
            self._pictures.keep_correction(name, line.dice)
        elif tracker := self._windows.trackers.get(line.seat):
            self._pictures.keep_sealed(picture_name(before.header.id, number, line.seat, "sealed"), tracker.sealed)

    def new_game(self) -> None:
        self._secrets.forget()

    def follow(self, match: Match | None, by_name: Mapping[str, int], shouted: bool) -> PublicCups:
        """Catches up with the table, and says how things now stand."""
        windows = self._windows
        windows.follow(match, by_name, shouted)
        self._follow_overhead(match, shouted)
        reveal = self._reveal(match) if match else None
        on_pod = reveal.on_pod() if reveal else None
        expected = tuple(windows.expected(window, on_pod) for window in windows.all)
        dark = any(window.sighting and reading(window.sighting).problem == "dark" for window in windows.all)
        if match is None or reveal is None:
            return PublicCups(expected, tuple(window.number for window in windows.all if window.fresh), dark=dark)
        game, rolling = match.game, match.game.type.rolling
        for seat, tracker in windows.trackers.items():
            # After a restart, the seal is older than any sighting.
            sealed = None if tracker.sealed else self._secrets.sealed(match, seat)
            if sealed and tracker.sure and tuple(values(tracker.sure)) == sealed.dice:
                windows.sealed(seat)
        roller = windows.trackers.get(game.round.on_turn or 0)
        seats = {seat: window for seat in game.live if (window := windows.of(seat)) and not window.blind}
        photo = self._photos.public(match)
        return PublicCups(
            expected=expected,
            windows={seat: "spent" if window.spent else "ready" for seat, window in seats.items()},
            hints={seat: public.hint(match, windows, seat) for seat in game.live},
            dark=dark or self._overhead.dark,
            to_roll=sealing.next_to_roll(game, windows),
            fourth_roll=bool(rolling and roller and roller.rolls > rolling.most_rolls),
            next_cup=reveal.next_cup(),
            question=self._question(reveal),
            wants_photo=wanted(match) is not None,
            photo=photo,
            whole_photo=self._whole[1] if photo and photo.photo.id == self._whole[0] else None,
            pictures=self._pictures.there(match),
            order=self._overhead.order,
            watching=self._overhead.watching,
        )

    def _follow_overhead(self, match: Match | None, shouted: bool) -> None:
        offer = self._overhead.follow(match if self._looks_down else None, shouted)
        if match and offer and offer.photo:
            self._photos.take(match, offer.want, offer.photo)
            self._whole = offer.photo.id, offer.whole
        elif offer:
            self._photos.done()

    def _question(self, reveal: Reveal) -> Question | None:
        match = reveal.match
        if (doubt := reveal.in_doubt()) is None:
            return None
        (seat, seen), game = doubt, match.game
        sighting, name = reveal.sighting(seat), picture_name(match.header.id, game.round.number, seat)
        read = sighting.reading if sighting else None
        why = public.reason(seen.problem, len(seen.dice), game.dice_in_cup(seat), read)
        if seen.changed and len(seen.dice) == game.dice_in_cup(seat):
            why = _("the kept dice came back changed")
        if (twin := reveal.twin(seat)) is not None:
            why = _("this looks like the cup just counted for {name}", name=game.name(twin))
        return Question(seat, seen.dice, why, self._pictures.keep_asked(name, sighting) if sighting else None, twin)

    def _reveal(self, match: Match) -> Reveal:
        chosen = self._chosen[1] if self._chosen[0] == (match.header.id, match.game.round.number) else None
        return Reveal(match, self._windows, self._secrets, chosen, self._pictures.opened(match))

    def close(self) -> None:
        self._pictures.close()

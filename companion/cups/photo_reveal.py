"""The photograph that the table is working on, from its arrival to the lines that it writes."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import CorrectAll, Dice, Mend, Opener, OpeningRoll, Undo
from companion.cups.hidden import Secrets
from companion.cups.photographs import Photo
from companion.errors import IllegalError, StaleError, require
from companion.games.common.state import REAL_CUPS, Game
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match
from vision.photographs import box_round


class Wanted(Struct, frozen=True):
    """What a photograph that is taken now stands for."""

    game_id: str
    round_number: int
    seats: tuple[int, ...]
    expected: int
    step: int  # in the opening roll, where a tie asks the same seats again


def wanted(match: Match) -> Wanted | None:
    game, proofs = match.game, match.proofs
    rollers = [seat for seat, face in game.opening.items() if not face and game.players[seat].cup in REAL_CUPS]
    seats = rollers or sorted(seat for seat in game.real_due if seat not in proofs.seals or seat in proofs.disputes)
    expected = len(rollers) or sum(map(game.dice_in_cup, seats))
    step = len(match.steps) if rollers else 0
    return Wanted(match.header.id, game.round.number, tuple(seats), expected, step) if seats else None


def entered(game: Game) -> list[Dice]:
    """The real cups that are counted already, whose dice may still lie on the table."""
    return [dice for seat, dice in game.round.shown.items() if game.players[seat].cup in REAL_CUPS]


class PublicPhoto(Struct, frozen=True):
    photo: Photo
    whole: Callable[[], bytes] | None  # its JPEG, for paired screens alone, since it shows the room
    settled: bool
    reason: str = ""
    doubts: frozenset[int] = frozenset()
    whose: int | None = None  # the value, in an opening roll, whose owner is wanted


class PhotoReveal:
    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._held: tuple[Wanted, Photo] | None = None
        self._wholes: dict[str, Callable[[], bytes]] = {}  # the last photograph's JPEG, by its id

    def whole(self, photo: Photo) -> Callable[[], bytes] | None:
        return self._wholes.get(photo.id)

    def take(self, match: Match, was: Wanted, photo: Photo, whole: Callable[[], bytes]) -> None:
        if wanted(match) != was:
            raise StaleError(_("The table moved on while the photograph was being read"))
        # In the opening roll, one die alone is that of the player whom the table has named.
        seats = was.seats[:1] if match.game.opening and len(photo.dice) == 1 and photo.complete else was.seats
        expected = len(seats) if match.game.opening else was.expected
        photo = replace(photo, round_number=was.round_number, seats=seats, expected=expected)
        self._held = was, photo if photo.from_above else photo.without(entered(match.game))
        self._wholes = {photo.id: whole}

    def _pending(self, match: Match) -> Photo | None:
        if self._held is None or self._held[0].game_id != match.header.id:
            return None
        was, photo = self._held
        if not match.game.opening:
            return photo if wanted(match) == was else None
        rolls = self._rolls_since(match)
        return photo if rolls is not None and len(rolls) < len(photo.seats) else None

    def _rolls_since(self, match: Match) -> list[int] | None:
        """The photograph's dice that have been given an owner, or None if the opening roll has gone another way."""
        assert self._held
        was, photo = self._held
        lines = [step.action for step in match.steps[was.step :]]
        faces = [line.face for line in lines if isinstance(line, OpeningRoll) and line.seat in photo.seats]
        fits = all(faces.count(face) <= photo.values.count(face) for face in faces)
        same = match.game.round.number == was.round_number and len(match.steps) == was.step + len(faces)
        return faces if fits and same else None

    def _unowned(self, match: Match, photo: Photo) -> list[int]:
        left = sorted(photo.values)
        for face in self._rolls_since(match) or ():
            left.remove(face)
        return left

    def _settled(self, match: Match) -> Photo | None:
        photo, round_ = self._secrets.photo(), match.revealed
        same = photo and round_.together and (photo.round_number, photo.values) == (round_.number, round_.together.dice)
        return photo if same else None

    def mend(self, match: Match, mend: Mend) -> Draft | None:
        """Once its dice have been shown, that is a correction."""
        if self._held and (photo := self._pending(match)) and photo.id == mend.photo:
            require(not (match.game.opening and self._rolls_since(match)), "Some of these dice have been given out")
            mended = photo.mended(mend.edits, mend.accept)
            if mend.accept and len(mended.counted) != mended.expected:
                raise IllegalError(mended.trouble(match.game))
            self._held = self._held[0], mended
            return None
        if (photo := self._settled(match)) is None or photo.id != mend.photo:
            raise StaleError(_("That photograph is no longer on the table"))
        photo, game = photo.mended(mend.edits, mend.accept), at_the_reveal(match)
        require(not (trouble := photo.trouble(game)), "That would leave the dice unsettled: {trouble}", trouble=trouble)
        shown = photo.shown(game)
        return self._secrets.with_photo(Draft(match).then(CorrectAll(shown.dice, shown.owners, shown.unsure)), photo)

    def take_back(self, match: Match) -> Draft | None:
        """Undoes the last name that was given to a die of the opening roll, with all that followed from it."""
        draft = Draft(match)
        while draft.match.steps and isinstance(draft.match.steps[-1].action, OpeningRoll | Opener):
            if not draft.match.steps[-1].game.opening:
                break
            draft = draft.then(Undo())
            if self._asks_whose(draft.match):
                return draft
        return None

    def _asks_whose(self, match: Match) -> bool:
        photo = self._pending(match) if match.game.opening else None
        return bool(photo and not photo.trouble(match.game) and self.due(match) is None)

    def undone(self, match: Match) -> None:
        """The photograph goes with the move that was taken back, unless its question is open again."""
        if not self._asks_whose(match):
            self.done()

    @property
    def held(self) -> Photo | None:
        return self._held[1] if self._held else None

    def due(self, match: Match) -> Draft | None:
        game, photo = match.game, self._pending(match)
        if photo is None or photo.trouble(game):
            return None
        if not game.opening:
            box = box_round([die.as_die() for die in photo.counted], photo.width, photo.height)
            return self._secrets.with_photo(Draft(match).then(photo.shown(game)), replace(photo, box=box))
        left, waiting = self._unowned(match, photo), [seat for seat in photo.seats if not game.opening[seat]]
        if len(set(left)) == 1:
            return Draft(match).then(*(OpeningRoll(seat, left[0]) for seat in waiting))
        # Once the highest die has its owner, the others' owners do not matter.
        faces = {seat: face or (max(left) if seat in waiting else 6) for seat, face in game.opening.items()}
        best = [seat for seat, face in faces.items() if face == max(faces.values())]
        return Draft(match).then(Opener(best[0])) if len(best) == 1 and game.opening[best[0]] else None

    def public(self, match: Match) -> PublicPhoto | None:
        if (photo := self._pending(match)) is None:
            return PublicPhoto(settled, self.whole(settled), True) if (settled := self._settled(match)) else None
        if (trouble := photo.trouble(match.game)) or not match.game.opening:
            return PublicPhoto(photo, self.whole(photo), False, trouble, frozenset(photo.doubts(match.game)))
        whose = max(self._unowned(match, photo))
        return PublicPhoto(photo, self.whole(photo), False, _("Whose is the {value}?", value=whose), whose=whose)

    def done(self) -> None:
        self._held = None


def at_the_reveal(match: Match) -> Game:
    game = match.last_decided.steps[-1].game if match.last_decided else match.game
    return game.with_round(together=None)

"""Pictures of opened cups, and of those that the players corrected."""

import json
import secrets
from collections.abc import Callable
from pathlib import Path

from companion.actions import Dice
from companion.cups.photographs import Photo
from companion.cups.trackers import values
from companion.record.match import Match
from companion.settings import Settings
from companion.store.album import Album
from vision.photographs import cut_to_dice
from vision.pictures.decoding import decode_picture
from vision.watching.watch import Sighting

TOGETHER = "all"  # in place of a seat, in a picture's name


def picture_name(game_id: str, number: int, seat: int | str, kind: str = "") -> str:
    return "-".join(filter(None, (game_id, str(number), str(seat), kind))) + ".jpg"


def picture_url(name: str) -> str:
    return f"/api/pictures/{name}"


def _name(match: Match, seat: int | str, kind: str = "") -> str:
    return picture_name(match.header.id, match.revealed.number, seat, kind)


class Pictures:
    """Only ever given a cup that is open."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.album = Album(folder / "pictures", settings.pictures_mb * 1_000_000)
        self._corrections = Album(folder / "corrections", settings.pictures_mb * 1_000_000 * settings.keep_corrections)
        self._opened: dict[str, Sighting] = {}  # those of one round, by their pictures' names
        self._asked: tuple[Sighting, str] | None = None

    def keep(self, match: Match, seat: int, sighting: Sighting | None, kind: str = "") -> None:
        if sighting:
            self.album.keep(name := _name(match, seat, kind), sighting.picture)
            this_round = f"{match.header.id}-{match.revealed.number}-"
            self._opened = {key: each for key, each in self._opened.items() if key.startswith(this_round)}
            self._opened[name] = sighting

    def opened(self, match: Match, seat: int) -> Sighting | None:
        """What the camera saw of a cup that is on show."""
        return self._opened.get(_name(match, seat))

    def keep_photo(self, match: Match, photo: Photo, whole: Callable[[], bytes]) -> None:
        """Only the dice, and not the room."""
        name = picture_name(match.header.id, photo.round_number, TOGETHER)
        dice = [die.as_die() for die in photo.counted]
        self.album.keep(name, lambda: cut_to_dice(decode_picture(whole()), dice).jpeg)

    def keep_asked(self, match: Match, seat: int, sighting: Sighting) -> str | None:
        """Returns its URL: a new one for each sighting, since the players may mend the cup and be asked again."""
        if self._asked is None or self._asked[0] is not sighting:
            self._asked = sighting, _name(match, seat, f"ask{secrets.token_hex(4)}")
            self.album.keep(self._asked[1], sighting.picture)
        return picture_url(self._asked[1]) if self.album.has(self._asked[1]) else None

    def there(self, match: Match) -> frozenset[str]:
        """The names of those that are kept of this round's cups, and of the verdict's."""
        game, game_id = match.game, match.header.id
        rounds = [game.round, match.revealed] if match.last_decided else [game.round]
        names = [picture_name(game_id, each.number, seat) for each in rounds for seat in each.shown]
        names += [picture_name(game_id, each.number, TOGETHER) for each in rounds if each.together]
        names += [_name(match, seat, kind) for seat in match.proofs.disputes for kind in ("", "sealed")]
        return frozenset(filter(self.album.has, names))

    def keep_correction(self, match: Match, seat: int, dice: Dice) -> None:
        """Saves an opened cup that the reader got wrong, with the right values, if the owner has asked for that."""
        name, sighting = _name(match, seat), self.opened(match, seat)
        if sighting and values(sighting) != sorted(dice):
            label = {"correction": 1, "view": sighting.view, "read": values(sighting), "dice": sorted(dice)}
            self._corrections.keep(name, sighting.plain_picture)
            self._corrections.keep(name.replace(".jpg", ".json"), json.dumps(label).encode)

    def close(self) -> None:
        self._corrections.close()
        self.album.close()

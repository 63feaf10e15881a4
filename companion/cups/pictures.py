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
from vision.decoding import decode_picture
from vision.photographs import cut_to_dice
from vision.watch import Sighting

TOGETHER = "all"  # in place of a seat, in a picture's name


def picture_name(game_id: str, number: int, seat: int | str, kind: str = "") -> str:
    return "-".join(filter(None, (game_id, str(number), str(seat), kind))) + ".jpg"


class Pictures:
    """Only ever given a cup that is open."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.album = Album(folder / "pictures", settings.pictures_mb * 1_000_000)
        self._corrections = Album(folder / "corrections", settings.pictures_mb * 1_000_000 * settings.keep_corrections)
        self._opened: dict[str, Sighting] = {}  # the last few, by their pictures' names
        self._asked: tuple[Sighting, str] | None = None

    def keep(self, name: str, sighting: Sighting | None) -> None:
        if sighting:
            self.album.keep(name, sighting.picture)
            same_round = name.rpartition("-")[0]
            self._opened = {key: each for key, each in self._opened.items() if key.startswith(same_round)} | {
                name: sighting
            }

    def opened(self, match: Match) -> dict[int, Sighting]:
        """By seat, of the cups that are on show."""
        names = {seat: picture_name(match.header.id, match.revealed.number, seat) for seat in match.revealed.shown}
        return {seat: self._opened[name] for seat, name in names.items() if name in self._opened}

    def keep_photo(self, name: str, photo: Photo, whole: Callable[[], bytes]) -> None:
        """Only the dice, and not the room."""
        self.album.keep(
            name, lambda: cut_to_dice(decode_picture(whole()), [die.as_die() for die in photo.counted]).jpeg
        )

    def keep_sealed(self, name: str, sighting: Sighting | None) -> None:
        if sighting:
            self.album.keep(name, sighting.picture)

    def keep_asked(self, name: str, sighting: Sighting) -> str | None:
        """A new name for each sighting, since the players may mend the cup and be asked again."""
        if self._asked is None or self._asked[0] is not sighting:
            self._asked = (sighting, name.replace(".jpg", f"-ask{secrets.token_hex(4)}.jpg"))
            self.album.keep(self._asked[1], sighting.picture)
        return self._asked[1] if self.album.has(self._asked[1]) else None

    def there(self, match: Match) -> frozenset[str]:
        """The names of those that are kept of this round's cups, and of the verdict's."""
        game, game_id = match.game, match.header.id
        rounds = [game.round, game.verdicts[-1].round] if match.last_decided else [game.round]
        names = [picture_name(game_id, each.number, seat) for each in rounds for seat in each.shown]
        names += [
            picture_name(game_id, game.round.number, seat, kind)
            for seat in match.proofs.disputes
            for kind in ("", "sealed")
        ]
        names += [picture_name(game_id, each.number, TOGETHER) for each in rounds if each.together]
        return frozenset(filter(self.album.has, names))

    def keep_correction(self, name: str, dice: Dice) -> None:
        """Saves an opened cup that the reader got wrong, with the right values, if the owner has asked for that."""
        sighting = self._opened.get(name)
        if sighting and values(sighting) != sorted(dice):
            label = {"correction": 1, "view": sighting.view, "read": values(sighting), "dice": sorted(dice)}
            self._corrections.keep(name, sighting.plain_picture)
            self._corrections.keep(name.replace(".jpg", ".json"), json.dumps(label).encode)

    def close(self) -> None:
        self._corrections.close()
        self.album.close()

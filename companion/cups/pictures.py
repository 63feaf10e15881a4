"""Pictures of opened cups, and of those that the players corrected."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from companion.cups.evidence import Evidence, SeenDie
from companion.cups.trackers import reading
from companion.record.match import Match
from companion.settings import Settings
from companion.store.album import Album
from vision.layouts import place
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

    def keep(self, match: Match, seat: int, sighting: Sighting | None, kind: str = "") -> str | None:
        """As the reader saw it. Returns its URL."""
        if sighting and not (kind and self.album.has(_name(match, seat, kind))):
            self.album.keep(_name(match, seat, kind), sighting.picture)
        return picture_url(_name(match, seat, kind)) if self.album.has(_name(match, seat, kind)) else None

    def keep_cup(self, match: Match, seat: int, sighting: Sighting | None, dice: list[int]) -> None:
        """With the values that count. Where those cannot be drawn, the reader's would mislead."""
        name, read = _name(match, seat), reading(sighting) if sighting else None
        if not (sighting and read):
            self.album.drop(name)
            return
        left, kept = list(dice), {}
        for die in sorted(read.dice, key=lambda die: bool(die.doubt)):
            if die.value in left:
                kept[place(die)] = left.pop(left.index(die.value))
        drawn = [
            replace(die, value=kept.get(place(die)) or left.pop()) for die in read.dice if place(die) in kept or left
        ]
        self.album.keep(name, replace(sighting, reading=replace(read, dice=tuple(drawn))).picture)
        self._keep_correction(name, sighting.plain_picture, sighting.view, read.values, dice)

    def keep_table(
        self, match: Match, evidence: Evidence, whole: Callable[[], bytes] | None, was: Evidence | None
    ) -> None:
        """Only the dice that count, and not the room."""
        name, dice = _name(match, TOGETHER), evidence.counted
        if whole:
            cut = cache(lambda: cut_to_dice(decode_picture(whole()), dice).jpeg)
            self.album.keep(name, cut)
            self._keep_correction(name, cut, "above", list(filter(None, map(_as_read, dice))), list(evidence.values))
        elif not was or was.places != evidence.places:
            self.album.drop(name)

    def _keep_correction(
        self, name: str, draw: Callable[[], bytes], view: str, read: list[int], dice: list[int]
    ) -> None:
        """What the reader got wrong, with the right values, if the owner has asked for that."""
        label = {"correction": 1, "view": view, "read": sorted(read), "dice": sorted(dice)}
        for each, content in ((name, draw), (name.replace(".jpg", ".json"), json.dumps(label).encode)):
            if label["read"] != label["dice"]:
                self._corrections.keep(each, content)
            else:
                self._corrections.drop(each)

    def there(self, match: Match) -> frozenset[str]:
        """The names of those that are kept of the cups that are on show."""
        names = [_name(match, TOGETHER if each.seat is None else each.seat) for each in match.revealed.showings]
        names += [_name(match, seat, kind) for seat in match.proofs.disputes for kind in ("", "sealed")]
        return frozenset(filter(self.album.has, names))

    def close(self) -> None:
        self._corrections.close()
        self.album.close()


def _as_read(die: SeenDie) -> int:
    return die.value if die.read is None else die.read

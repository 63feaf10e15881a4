"""Simulated photographs for the pages' tests. Each is picked by what the reader makes of it, not by its seed."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision import read_cup
from vision.pictures.decoding import decode_picture
from vision.pictures.marking import to_jpeg
from vision.reading import Reading
from vision.simulator import table_picture

NAPKIN = (170, 190, 215)


@dataclass
class Photograph:
    """`spoilt` is the place of the first seat's first die, if something was done to it."""

    jpeg: bytes
    reading: Reading
    spoilt: tuple[float, float] | None = None

    @property
    def file(self):
        return as_file(self.jpeg)


def as_file(content):
    return {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": content}


def _candidates(hands, spoils, first_seed=1, **scene):
    for seed in range(first_seed, first_seed + 30):
        picture = table_picture(hands, seed, camera="phone", **scene)
        for spoil in spoils:
            frame, mark = picture.frame.copy(), picture.marks[0]
            if spoil:
                spoil(frame, mark)
            jpeg = to_jpeg(frame, 85)
            reading = read_cup(decode_picture(jpeg), expect=sum(map(len, hands)))
            yield Photograph(jpeg, reading, tuple(map(float, mark.centre)) if spoil else None)
    raise AssertionError(f"no picture of {hands} was read as this test needs")


def _sure_of(photograph, values):
    return sorted(die.value for die in photograph.reading.dice if not die.doubt) == sorted(values)


def _flat(hands):
    return [value for hand in hands for value in hand]


def clear(hands, down=(), spares=(), first_seed=1):
    """Every die in view is read for sure, and nothing else is taken for a die."""
    seen = [*_flat(hand for seat, hand in enumerate(hands) if seat not in down), *spares]
    return next(
        each
        for each in _candidates(hands, [None], first_seed, down=down, spares=spares)
        if _sure_of(each, seen) and len(each.reading.dice) == len(seen)
        if down or spares or each.reading.status == "ok"
    )


def pictured(hands):
    """Every die shows its one, which is plainly a picture."""
    plain = [True] * len(_flat(hands))
    return next(each for each in _candidates(hands, [None], logo=1) if [d.pictured for d in each.reading.dice] == plain)


def belying(hands):
    """The picture is on the one, and is all that the reader doubts when it is told that it is on the six."""

    def is_plain(photograph):
        picture, count = decode_picture(photograph.jpeg), len(_flat(hands))
        right, wrong = (read_cup(picture, expect=count, logo=logo) for logo in (1, 6))
        return right.status == "ok" and wrong.complete and {die.doubt for die in wrong.dice} == {"", "a picture"}

    return next(filter(is_plain, _candidates(hands, [None], logo=1)))


def _cover(frame, mark):
    cv2.circle(frame, np.rint(mark.centre).astype(int).tolist(), round(1.3 * mark.size), NAPKIN, cv2.FILLED)


def one_missed(hands):
    """The first cup's only die is wholly covered, and the others are read for sure."""
    (_,), *others = hands
    return next(
        each
        for each in _candidates(hands, [_cover])
        if _sure_of(each, _flat(others)) and len(each.reading.dice) == len(_flat(others))
    )


def _glare(strength):
    def spoil(frame, mark):
        x, y = np.rint(mark.centre).astype(int)
        reach = round(mark.size / 2)
        away = np.hypot(*np.ogrid[-reach : reach + 1, -reach : reach + 1]) / reach
        patch = frame[y - reach : y + reach + 1, x - reach : x + reach + 1]
        patch += ((255 - patch) * np.clip(strength * (1 - away), 0, 1)[..., None]).astype(np.uint8)

    return spoil


def four_or_five(hands):
    """Glare wipes out the middle of the first die, so nobody could tell whether it is a five. The others are sure."""
    first, *others = _flat(hands)

    def is_doubted(photograph):
        doubts = [set(die.could_be) for die in photograph.reading.dice if die.doubt]
        return len(doubts) == 1 and {4, 5} <= doubts[0] and _sure_of(photograph, others)

    assert first == 5
    return next(filter(is_doubted, _candidates(hands, [_glare(strength) for strength in (2, 4)])))

"""The protocol's hashes."""

import hashlib
import itertools
from collections.abc import Iterable
from random import Random

from companion.actions import Dice

TABLE = "table"
_EVEN_BYTES = 252  # the most bytes that six faces share equally


def _hash(*parts: object) -> str:
    return hashlib.sha256("/".join(map(str, ("liars-dice/1", *parts))).encode()).hexdigest()


def new_secret(random: Random) -> str:
    """A real table passes the system's generator. Only a simulation passes a seeded one."""
    return random.randbytes(32).hex()


def new_id(random: Random) -> str:
    return random.randbytes(16).hex()


def seal(game_id: str, seat: int, dice: Iterable[int], salt: str) -> str:
    return _hash("seal", game_id, seat, "".join(map(str, sorted(dice))), salt)


def commitment(purpose: str, deal: str, seat: int | str, secret: str) -> str:
    return _hash(purpose, deal, seat, secret)


def seed(deal: str, shares: Iterable[str]) -> str:
    """`shares` are the table's shared secret, then each phone's in seat order."""
    return _hash("seed", deal, *shares)


def derive_dice(deal_seed: str, seat: int, private: str, count: int) -> Dice:
    blocks = (bytes.fromhex(_hash("dice", deal_seed, seat, private, number)) for number in itertools.count())
    dice = (byte % 6 + 1 for block in blocks for byte in block if byte < _EVEN_BYTES)
    return tuple(itertools.islice(dice, count))

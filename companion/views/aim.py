"""What set-up says of an overhead camera's aim."""

from msgspec import Struct


class AimedDie(Struct):
    x: int
    y: int
    size: int
    sure: bool


class AimView(Struct):
    width: int
    height: int
    dice: list[AimedDie]
    die_px: int | None
    large_enough: bool | None
    text: str

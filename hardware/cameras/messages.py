"""What passes between the table and a capture process, a JSON line each."""

from msgspec import Struct

from hardware.cameras.driver import CameraState, Controls


class Camera(Struct):
    """The first line to the process. It is not in its arguments, where anybody could read a stream's password."""

    source: str
    fps: float
    patience: float


class Order(Struct):
    number: int
    controls: Controls


class Picture(Struct, tag=True):
    """The process answers with a `Fault`, or with this and then the frame's bytes."""

    shape: tuple[int, ...]
    time: float
    order: int
    state: CameraState

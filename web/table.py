"""What the pages need of a running table."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal, Protocol

from companion.history.league import League
from companion.store.album import Album
from companion.table.devices import Device
from companion.table.state import Committed
from companion.validation import Json
from companion.views.aim import AimView
from companion.views.frames import FrameView
from companion.views.public import PublicView
from companion.views.screens import Screens


class ReadsPhotos(Protocol):
    def settle(self, body: Callable[[], bytes]) -> Json: ...

    def try_out(self, body: Callable[[], bytes]) -> Json: ...

    def whole(self, photo_id: str) -> bytes | None: ...


class TakesFrames(Protocol):
    def take(self, sender: str, body: Callable[[], bytes], taken_at: float) -> FrameView: ...

    def greet(self, sender: str, mishap: Literal["hidden", "refused", "busy"] | None) -> FrameView: ...


class Aims(Protocol):
    def picture(self) -> bytes: ...

    def advice(self) -> AimView: ...


class LiveTable(Protocol):
    album: Album
    league: League
    screens: Screens
    reached_at: str  # the address by which a paired screen last reached the table
    listeners: list[Callable[[PublicView], None]]

    @property
    def state(self) -> Committed: ...

    @property
    def view(self) -> PublicView: ...

    @property
    def photos(self) -> ReadsPhotos: ...

    @property
    def frames(self) -> TakesFrames: ...

    @property
    def aiming(self) -> Aims: ...

    def press(self, key: str, bounces: bool = True) -> None: ...

    def keep_edit(self, packed: bytes) -> Future[None]: ...

    def forget(self, is_theirs: Callable[[str], bool]) -> Future[None]: ...

    def submit(self, raw: Json, device: Device) -> Future[Json]: ...

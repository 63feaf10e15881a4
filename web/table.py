"""What the pages need of a running table."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol

from companion.store.album import Album
from companion.store.archive import Archive
from companion.table.devices import Device
from companion.table.state import Committed
from companion.validation import Json
from companion.views.public import PublicView
from companion.views.screens import Screens


class LiveTable(Protocol):
    album: Album
    archive: Archive
    screens: Screens
    listeners: list[Callable[[PublicView], None]]

    @property
    def state(self) -> Committed: ...

    @property
    def view(self) -> PublicView: ...

    def submit(self, raw: Json, device: Device) -> Future[Json]: ...

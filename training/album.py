"""Keeps the newest photos where the networks are trained, and cuts pictures out of them there."""

from collections import deque

import torch
from torch import Tensor

from training.photos import HALVINGS, Page

_PIXELS_A_PHOTO = 8000
"""Fewer than any photo has, so the pixels run out before the rows do."""


class Album:
    """Photos are numbered as they come. Those from `first` up to `count` are still here."""

    def __init__(self, gigabytes: float, page: Page) -> None:
        self._pixels = torch.zeros(int(gigabytes * 1e9 / 4), dtype=torch.int32)
        self.rows = len(self._pixels) // _PIXELS_A_PHOTO
        self._starts = torch.zeros(self.rows, HALVINGS, dtype=torch.int64)
        self.scenes, self.marks = (torch.zeros(self.rows, *part.shape[1:]) for part in (page.scenes, page.marks))
        self._pages: deque[tuple[int, int]] = deque()  # Each one's first pixel and photo, counted from the very start.
        self._written = self.first = self.count = 0
        self.add(page)

    def add(self, page: Page) -> None:
        room, size = len(self._pixels), len(page.pixels)
        if self._written % room + size > room:
            self._written += -self._written % room
        at, rows = self._written % room, torch.arange(self.count, self.count + len(page.scenes)) % self.rows
        self._pixels[at : at + size].copy_(torch.from_numpy(page.pixels))
        for kept, new in ((self._starts, page.starts + at), (self.scenes, page.scenes), (self.marks, page.marks)):
            kept[rows] = torch.as_tensor(new)
        self._pages.append((self._written, self.count))
        self._written, self.count = self._written + size, self.count + len(rows)
        while self._pages[0][0] < self._written - room:
            self._pages.popleft()
        self.first = self._pages[0][1]

    def cut(self, rows: Tensor, x: Tensor, y: Tensor, step: Tensor) -> Tensor:
        """Colours at places that lie `step` apart, from the halving that `vision.pictures.scaling.shrink` would use."""
        level = (1.1 * step).log2().floor().clamp(0, HALVINGS - 1)
        start, times = self._starts[rows, level.long()][:, None, None], level.exp2()[:, None, None]
        side = (self.scenes[rows, 0][:, None, None] / times).floor()
        x, y = (torch.minimum(((way + 0.5) / times - 0.5).clamp(min=0), side - 1.001) for way in (x, y))
        width, across, down = side.long(), x.frac()[..., None], y.frac()[..., None]
        corner = start + y.long() * width + x.long()
        a, b, c, d = (self._pixels[corner + to][..., None].view(torch.uint8).float() for to in (0, 1, width, width + 1))
        return a.lerp(b, across).lerp(c.lerp(d, across), down)[..., :3].permute(0, 3, 1, 2)

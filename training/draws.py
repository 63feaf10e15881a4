"""Photos drawn from the album for one step, each as the reader might be given it: cropped, turned and recoloured.

Nothing in a step may wait for a value from the GPU, so choices are made by masks and all shapes are fixed.
"""

import math
from dataclasses import dataclass, fields
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, interpolate

from training.album import Album
from vision.reader.networks import OUTSIDE, SLANT


def uniform(count: int, low: float, high: float) -> Tensor:
    return low + (high - low) * torch.rand(count)


def between(count: int, low: float, high: float) -> Tensor:
    return uniform(count, math.log(low), math.log(high)).exp()


def happens(count: int, chance: float) -> Tensor:
    return torch.rand(count) < chance


class Rows:
    """A dataclass of tensors that have a row for each thing."""

    def __getitem__(self, rows: Tensor | tuple[Tensor, Tensor]) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))  # type: ignore[arg-type]


@dataclass
class Marks(Rows):
    """Dice, as in `vision.simulator.truth.Mark`. `face` is 0 to 5 for pips and 6 for a picture."""

    centre: Tensor
    axes: Tensor
    depth: Tensor
    size: Tensor
    angle: Tensor
    face: Tensor
    visible: Tensor
    smear: Tensor
    lean: Tensor
    glare: Tensor
    cover: Tensor
    pips: Tensor

    @classmethod
    def of(cls, rows: Tensor) -> "Marks":
        centre, axes, depth, single, pips = rows.split([2, 4, 2, 8, 12], -1)
        return cls(centre, axes, depth, *single.unbind(-1), pips.unflatten(-1, (6, 2)))

    def away(self, places: Tensor) -> tuple[Tensor, Tensor]:
        """For each photo, die and place: how far the place is from the face's middle, and from being part of the die.

        The first is in the face's own foreshortened edges. The second is under 0 on any face of a leaning die, and
        all along a smear.
        """
        dx, dy = (places[:, None] - self.centre[:, :, None]).unbind(-1)
        a, b, c, d = self.axes[:, :, None].unbind(-1)
        on_face = torch.hypot(d * dx - c * dy, a * dy - b * dx) / (a * d - b * c).abs().clamp(min=0.1)
        reach = torch.maximum(0.8 * (self.lean > 0), (0.3 + self.smear / 2) * (self.smear > 0.25))
        return on_face, torch.hypot(dx, dy) / self.size[..., None] - reach[..., None]


@dataclass
class Placing(Rows):
    """Where a square picture lies in a photo. `step` is in the photo's pixels, and `mirror` is 1 or -1."""

    centre: Tensor
    step: Tensor
    angle: Tensor
    mirror: Tensor

    def outwards(self, shifts: Tensor) -> Tensor:
        """Takes some shifts in each picture to shifts in its photo."""
        cos, sin = (self.step * self.angle.cos())[:, None], (self.step * self.angle.sin())[:, None]
        x, y = shifts[..., 0] * self.mirror[:, None], shifts[..., 1]
        return torch.stack([cos * x - sin * y, sin * x + cos * y], -1)

    def inwards(self, shifts: Tensor) -> Tensor:
        cos, sin = (self.angle.cos() / self.step)[:, None], (self.angle.sin() / self.step)[:, None]
        x, y = shifts.unbind(-1)
        return torch.stack([(cos * x + sin * y) * self.mirror[:, None], cos * y - sin * x], -1)

    def grid(self, side: int, pitch: int = 1) -> Tensor:
        """The middles of `side` by `side` cells, in the photo."""
        steps = (torch.arange(side) - (side - 1) / 2) * pitch
        return self.centre[:, None] + self.outwards(
            torch.stack([steps.repeat(side), steps[:, None].expand(side, side).flatten()], -1)[None]
        )


@dataclass
class Draws(Rows):
    """`low` and `high` are the corners of what is left of each photo, and `turn` is how far the camera was rolled.

    `below` and `axis` are what the reader is told, which is not always `truthful`: people give pictures from below
    without saying so, and cut windows out of their frames.
    """

    rows: Tensor
    die_px: Tensor
    marks: Marks
    low: Tensor
    high: Tensor
    turn: Tensor
    below: Tensor
    axis: Tensor
    truthful: Tensor

    @classmethod
    def of(cls, album: Album, numbers: Tensor) -> "Draws":
        count, rows = len(numbers), numbers % album.rows
        scenes, marks = album.scenes[rows], Marks.of(album.marks[rows])
        side, die_px, below, axis = scenes[:, :1], scenes[:, 1], scenes[:, 2] > 0, scenes[:, 3:]
        steep = (marks.depth.norm(dim=-1) / marks.size * (marks.lean == 0)).amax(1) > 0.45
        untold, cut_out = below & ~steep & happens(count, 0.1), below & happens(count, 0.03)
        axis = torch.where(cut_out[:, None], side / 2, axis) + 0.5 * die_px[:, None] * torch.randn(count, 2)
        turn = torch.where(below | ~steep, uniform(count, 0, math.tau), 0.08 * torch.randn(count))
        # Some are cropped close round their first die, and some through it.
        close, through = happens(count, 0.06)[:, None], happens(count, 0.1)[:, None] & (torch.rand(count, 4) < 0.4)
        reach = torch.where(close, 0.55 + 0.5 * torch.rand(count, 4), torch.where(through, torch.rand(count, 4), 1e3))
        reach = torch.where(marks.visible[:, :1] > 0, reach * marks.size[:, :1], 1e5)
        low = (marks.centre[:, 0] - reach[:, :2]).clamp(min=-0.5)
        high = torch.minimum(marks.centre[:, 0] + reach[:, 2:], side - 0.5).maximum(low + 4)
        return cls(rows, die_px, marks, low, high, turn, below & ~untold, axis, ~(untold | cut_out))

    @property
    def inset(self) -> Tensor:
        """How far each die's middle is within the picture, in edges."""
        centre = self.marks.centre
        return torch.minimum(centre - self.low[:, None], self.high[:, None] - centre).amin(-1) / self.marks.size

    def slant(self, at: Tensor, edge: Tensor) -> Tensor:
        """As `vision.reader.spots.Vantage.slant`."""
        down = torch.stack([-self.turn.sin(), self.turn.cos()], -1)
        return torch.where(self.below[:, None], SLANT * (self.axis - at) / edge[:, None], down)

    def holds(self, places: Tensor) -> Tensor:
        return ((places > self.low[:, None]) & (places < self.high[:, None])).all(-1)

    def picture(self, album: Album, placing: Placing, side: int, endless: Tensor) -> Tensor:
        """An `endless` one goes on in mirror images, since most of a real picture is far from any edge."""
        places, low, span = placing.grid(side), self.low[:, None], (self.high - self.low)[:, None]
        shown = (self.holds(places) | endless[:, None]).view(-1, 1, side, side)
        x, y = (low + span - ((places - low) % (2 * span) - span).abs()).view(-1, side, side, 2).unbind(-1)
        return torch.where(shown, _recoloured(album.cut(self.rows, x, y, placing.step)), OUTSIDE)

    def with_vantage(self, channels: Tensor, placing: Placing, edge: Tensor) -> Tensor:
        slant = placing.inwards(self.slant(placing.centre, edge)[:, None])[:, 0] * placing.step[:, None]
        vantage = torch.cat([slant, 2.0 * self.below[:, None] - 1], 1)
        return torch.cat([channels, vantage[..., None, None].expand(-1, -1, *channels.shape[2:])], 1)


def _recoloured(pictures: Tensor) -> Tensor:
    """Other colours, tones, focus and noise, which make a used photo new, and less like the simulator's."""
    count, side = len(pictures), pictures.shape[-1]

    def sometimes(chance: float, amounts: Tensor, usual: float) -> Tensor:
        return torch.where(happens(count, chance), amounts, usual)[:, None, None, None]

    order = torch.where(happens(count, 0.3)[:, None], torch.rand(count, 3).argsort(1), torch.arange(3))
    pictures = pictures.gather(1, order[..., None, None].expand_as(pictures)) / 255
    grey = 0.11 * pictures[:, :1] + 0.59 * pictures[:, 1:2] + 0.3 * pictures[:, 2:]
    vivid = sometimes(0.3, uniform(count, 0.5, 1.6), 1) * sometimes(0.1, torch.zeros(count), 1)
    pictures = grey + vivid * (pictures - grey)
    mottle = interpolate(torch.randn(count, 1, side // 6, side // 6), size=side, mode="bilinear")
    pictures = pictures * (1 + sometimes(0.15, uniform(count, 0, 0.12), 0) * mottle)
    soft = avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)
    pictures = pictures + sometimes(0.4, uniform(count, -1.2, 0.8), 0) * (soft - pictures)
    pictures = pictures.clamp(0, 1) ** sometimes(0.35, between(count, 0.65, 1.45), 1)
    pictures = pictures * sometimes(0.2, uniform(count, 0.55, 1.1), 1)
    noise = sometimes(0.3, uniform(count, 0, 3.5), 0) * torch.randn(count, 1, side, side)
    return (255 * pictures + noise).round().clamp(0, 255)

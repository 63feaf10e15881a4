"""What the face networks are shown in one step, and what they are marked on."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, logsigmoid, pixel_unshuffle

from training.album import Album
from training.draws import Draws, Marks, Placing, between, happens, uniform
from training.models import levels
from vision.reader.networks import CROP, DIE, FACES, FAR, FAR_ERROR, FAULTY, FLATTEST, IS_DIE, MIDDLE, SHAPE

_DICE, _MISSES, _DECOYS = 3, 0.75, 1
"""Crops for each photo drawn: of dice, of places beside them, and of what fooled the finder."""
_EXCUSED = 0.03
"""Some clutter is the very image of a face. A network that is pressed to turn it all down turns down real dice too."""


@dataclass
class FaceLesson:
    """Crops, and their right answers. A yes is 1, a no is 0, and -1 is for what may go either way."""

    crops: Tensor
    is_die: Tensor
    face: Tensor
    faults: Tensor
    shape: Tensor
    far: Tensor
    pips: Tensor

    @classmethod
    def of(cls, album: Album, draws: Draws, decoys: Tensor) -> "FaceLesson":
        photos, spots = _spots(draws, decoys)
        draws, count = draws[photos], len(photos)
        at, size, angle = spots[:, :2], spots[:, 2], spots[:, 3]
        slant = draws.slant(at, size)
        upright = torch.atan2(-slant[:, 0], slant[:, 1])
        angle = upright + (angle - upright + math.pi / 4) % (math.pi / 2) - math.pi / 4 + 0.05 * torch.randn(count)
        placing = Placing(at, size / DIE, angle, torch.where(happens(count, 0.5), 1.0, -1.0))
        crops = draws.with_vantage(_channels(draws.picture(album, placing, CROP, happens(count, 0))), placing, size)

        on_face, from_die = (each[..., 0] for each in draws.marks.away(at[:, None]))
        unlike = (draws.marks.size / size[:, None]).log().abs()
        fitting = torch.where(on_face < 0.36, on_face, torch.where(from_die < 0, 1 + from_die / 2, 2 + on_face))
        fit, die = (fitting + 9 * (unlike > 0.6)).min(1)
        these = torch.arange(count), die
        mark, inset = draws.marks[these], draws.inset[these]
        yes = (fit <= 1) & (unlike[these] < 0.45) & (mark.visible > 0) & (inset > 0)
        is_die = torch.where(yes, 1, torch.where(fit < 2.5, -1, 0))
        faults = [
            _beyond(mark.smear, 0.15, 0.29),
            torch.where(draws.truthful, (mark.lean > 0).long(), -1),
            _beyond(mark.glare, 0.005, 0.06),
            torch.where(inset < 0.18, 1, torch.where(inset < 0.25, -1, _beyond(mark.cover, 0.01, 0.1))),
        ]
        turn = 4 * (mark.angle - angle) * placing.mirror
        shift, far = placing.inwards(torch.stack([mark.centre - at, mark.depth], 1)).unbind(1)
        grow = mark.size / size
        shape = torch.cat([shift / DIE, torch.stack([grow.log(), turn.cos(), turn.sin()], 1)], 1)
        steps = 2 * torch.arange(CROP // 2) - (CROP - 2) / 2
        bells = ((placing.inwards(mark.pips - at[:, None])[..., None] - steps) ** 2 / -5).exp()
        pips = (bells[:, :, 1, :, None] * bells[:, :, 0, None]).amax(1)
        face = torch.where(yes & (fit < 0.36), mark.face.long(), -1)
        faults_ = torch.where(yes[:, None], torch.stack(faults, 1), -1)
        return cls(crops, is_die, face, faults_, shape, far / (DIE * grow[:, None]), pips)

    def misjudged(self, answers: Tensor) -> dict[str, Tensor]:
        """The losses of the chances alone."""
        odds = answers[:, IS_DIE]
        invented = -(_EXCUSED + (1 - _EXCUSED) * (-odds).sigmoid()).log()
        faults = binary_cross_entropy_with_logits(
            answers[:, FAULTY], self.faults.clamp(min=0).float(), reduction="none"
        )
        return {
            "die": 2 * (invented * (self.is_die == 0) - logsigmoid(odds) * (self.is_die == 1)).mean(),
            "face": 3 * cross_entropy(answers[:, FACES], self.face, ignore_index=-1, reduction="none").mean(),
            "faults": 2 * (faults * (self.faults >= 0)).sum(1).mean(),
        }

    def losses(self, answers: Tensor, pips: Tensor) -> dict[str, Tensor]:
        """The map of pips is not shipped. It makes a network go by the pips, which real dice share with ours."""
        error = (answers[:, SHAPE] - self.shape).abs()
        error = 4 * error[:, :2].sum(1) + 3 * error[:, 2] + 0.4 * error[:, 3:].sum(1)
        far, doubt = (answers[:, FAR] - self.far).abs().mean(1), answers[:, FAR_ERROR]
        stray = binary_cross_entropy_with_logits(pips, self.pips, reduction="none")
        stray = stray + torch.xlogy(self.pips, self.pips) + torch.xlogy(1 - self.pips, 1 - self.pips)
        return self.misjudged(answers) | {
            "shape": 0.4 * torch.where(self.is_die == 1, error + 5 * far, 0).mean(),
            "doubt": 0.05 * ((far.detach().clamp(max=2) * (-doubt).exp() + doubt) * (self.is_die == 1)).mean(),
            "pips": 0.04 * (stray.sum((1, 2)) * (self.face >= 0)).mean(),
        }


def _spots(draws: Draws, decoys: Tensor) -> tuple[Tensor, Tensor]:
    """The photo of each crop, and its x, y, size and angle."""
    count, shown = len(draws.rows), (draws.marks.visible > 0) & (draws.inset > 0)

    def some(share: float, weights: Tensor) -> tuple[Tensor, Marks]:
        chosen = (weights / -torch.rand(weights.shape).log()).flatten().topk(int(share * count))[1]
        photos, dice = chosen // shown.shape[1], chosen % shown.shape[1]
        return photos, draws.marks[photos, dice]

    photos, dice = some(_DICE, shown.float())
    slanted = draws.marks.depth.norm(dim=-1) / draws.marks.size
    beside, missed = some(_MISSES, shown * (0.4 + slanted**2))
    fooled = decoys[..., 0].flatten().topk(int(_DECOYS * count))[1]
    spots = [_jolted(torch.cat([dice.centre, dice.size[:, None], dice.angle[:, None]], 1)), _jolted(_beside(missed))]
    return torch.cat([photos, beside, fooled // decoys.shape[1]]), torch.cat([*spots, decoys.flatten(0, 1)[fooled, 1:]])


def _beside(dice: Marks) -> Tensor:
    """On a die's side, half off it, on one of its pips, or round several dice."""
    count, size = len(dice.size), dice.size
    way = uniform(count, 0, math.tau)
    at = dice.centre + torch.stack([way.cos(), way.sin()], 1) * (size * uniform(count, 0.4, 0.9))[:, None]
    axes = dice.axes.view(-1, 2, 2)
    along = (axes * dice.depth[:, None]).sum(-1)
    first = along[:, 0].abs() * between(count, 0.5, 2) > along[:, 1].abs()
    towards = torch.where(first[:, None], axes[:, 0] * along[:, :1].sign(), axes[:, 1] * along[:, 1:].sign())
    side = (dice.depth.norm(dim=1) > 0.35 * size) & happens(count, 0.75)
    pip = ~side & (dice.face < 6) & happens(count, 0.3)
    at = torch.where(side[:, None], dice.centre + (dice.depth + towards) / 2, at)
    at = torch.where(pip[:, None], dice.pips[:, 0], at)
    grow = torch.where(~side & happens(count, 0.25), between(count, 2, 3.2), 1)
    size = size * torch.where(pip, between(count, 0.25, 0.5), grow)
    return torch.cat([at, size[:, None], dice.angle[:, None]], 1)


def _jolted(spots: Tensor) -> Tensor:
    """As far off as the finder may be."""
    count = len(spots)
    jolts = torch.randn(count, 4).clamp(-2.2, 2.2) * between(count, 0.5, 2)[:, None]
    turn = torch.where(happens(count, 0.12), uniform(count, -0.8, 0.8), 0.09 * jolts[:, 3])
    at, size = spots[:, :2] + 0.045 * jolts[:, :2] * spots[:, 2:3], spots[:, 2] * (0.08 * jolts[:, 2]).exp()
    return torch.cat([at, size[:, None], (spots[:, 3] + turn)[:, None]], 1)


def _channels(crops: Tensor) -> Tensor:
    """As `vision.reader.classify` makes them."""
    spread, mean = torch.std_mean(crops[:, :, MIDDLE, MIDDLE], (2, 3), correction=0, keepdim=True)
    evened = (crops - mean) / (spread.mean(1, keepdim=True) + FLATTEST)
    return pixel_unshuffle(torch.cat([evened, levels(crops)], 1), 2)


def _beyond(amount: Tensor, harmless: float, harmful: float) -> Tensor:
    return torch.where(amount <= harmless, 0, torch.where(amount >= harmful, 1, -1))

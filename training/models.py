"""The networks. They keep to layers that OpenCV 4.6 can load."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import pixel_shuffle

from vision.reader.networks import ANSWERS, CELL, CROP, MAPS

_VANTAGE = 3
"""Channels that say where the camera is."""


def levels(pictures: Tensor) -> Tensor:
    """As `vision.reader.networks.LEVELS`."""
    return ((pictures + 12).log() - 4.5) * 1.4


def _layer(before: int, after: int, stride: int = 1, kernel: int = 3, padding: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after, momentum=0.02), nn.ReLU(inplace=True))


def _briskly(tensor: Tensor) -> torch.autocast:
    """Training runs in half the bits, apart from each network's last layer."""
    return torch.autocast(tensor.device.type, torch.bfloat16, enabled=not torch.jit.is_tracing(), cache_enabled=False)


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = nn.Sequential(_layer(width, width), _layer(width, width)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.change(features))


class Finder(nn.Module):
    """Gives the maps of four cells for each of its own, which costs a quarter as much."""

    example = (1, 3 * CELL**2 + _VANTAGE, 24, 24)

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(self.example[1], 48, 1, 1, 0), _layer(48, 48, 2), _layer(48, 48))
        self.coarse = nn.Sequential(_layer(48, 80, 2), _Residual(80), nn.ConvTranspose2d(80, 48, 2, 2))
        self.join = _layer(48, 64)
        self.last = nn.Conv2d(64, 4 * MAPS, 1)
        nn.init.constant_(self.last.get_parameter("bias")[:4], -4)

    def forward(self, pictures: Tensor) -> Tensor:
        with _briskly(pictures):
            fine = self.fine(pictures.contiguous(memory_format=torch.channels_last))
            joined = self.join(torch.relu(fine + self.coarse(fine)))
        maps: Tensor = self.last(joined.float())
        return maps


class Face(nn.Module):
    """The careful one is seven times the work of the quick one."""

    example = (1, 4 * 6 + _VANTAGE, CROP // 2, CROP // 2)

    def __init__(self, careful: bool) -> None:
        super().__init__()
        given, (fine, coarse, whole) = self.example[1], (64, 96, 128) if careful else (32, 56, 80)
        if careful:
            self.fine = nn.Sequential(_layer(given, 32), _layer(32, fine, 2), _Residual(fine), _Residual(fine))
        else:
            self.fine = nn.Sequential(_layer(given, fine, 2), _layer(fine, fine))
        self.coarse = nn.Sequential(_layer(fine, coarse, 2), _Residual(coarse) if careful else _layer(coarse, coarse))
        self.whole = nn.Sequential(_layer(coarse, coarse, 2), _layer(coarse, whole, padding=0))
        self.last = nn.Conv2d(whole, ANSWERS, 1)
        self.context, self.pips = nn.ConvTranspose2d(coarse, fine, 2, 2), nn.Conv2d(fine, 4, 3, padding=1)
        nn.init.constant_(self.pips.get_parameter("bias"), -3)

    def forward(self, crops: Tensor) -> Tensor:
        return self.with_pips(crops)[0]

    def with_pips(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        with _briskly(crops):
            fine = self.fine(crops.contiguous(memory_format=torch.channels_last))
            coarse = self.coarse(fine)
            whole, pips = self.whole(coarse), self.pips(torch.relu(fine + self.context(coarse)))
        return self.last(whole.float()), pixel_shuffle(pips.float(), 2)[:, 0]


def export(model: Finder | Face, file: Path) -> None:
    free = {0: "batch"} if isinstance(model, Face) else {2: "rows", 3: "columns"}
    torch.onnx.export(
        model.eval().cpu().to(memory_format=torch.contiguous_format),  # type: ignore[call-overload]
        (torch.zeros(model.example, device="cpu"),),
        file,
        input_names=["picture"],
        dynamic_axes={"picture": free},
        opset_version=11,
        dynamo=False,
    )

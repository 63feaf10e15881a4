"""The networks. They keep to layers that OpenCV 4.6 can load."""

from pathlib import Path

import torch
from torch import Tensor, nn

from vision.reader import crops, find
from vision.reader.crops import CLASSES, FLAGS, SHAPE, SIDE

_FOLDED = 4 * find.CHANNELS


def _layer(before: int, after: int, stride: int = 1, kernel: int = 3, padding: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after, momentum=0.02), nn.ReLU(inplace=True))


def _maps(before: int) -> nn.Conv2d:
    maps = nn.Conv2d(before, 4 * find.MAPS, 1)
    with torch.no_grad():
        maps.get_parameter("bias")[:8] = torch.tensor([-4.0] * 4 + [-2.0] * 4)
    return maps


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = nn.Sequential(_layer(width, width), _layer(width, width)[:2])

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.change(features))


class Finder(nn.Module):
    """For each cell of 4 pixels: a face's centre is here, a die covers it, then dx, dy, log size, cos 4a, sin 4a."""

    outputs = ("maps",)
    example = (1, _FOLDED, 49, 49)

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(_FOLDED, 32, 2, padding=0), _layer(32, 32), _layer(32, 64, 2), _layer(64, 64))
        self.coarse = nn.Sequential(_layer(64, 96, 2), _layer(96, 96), nn.ConvTranspose2d(96, 64, 2, 2))
        self.join = _layer(64, 64)
        self.maps = _maps(64)

    def forward(self, picture: Tensor) -> tuple[Tensor]:
        fine = self.fine(picture)
        return (self.maps(self.join(torch.relu(fine + self.coarse(fine)))),)


class Face(nn.Module):
    """Gives a verdict (the class, the flags, the shape) and a map of the pips. The careful one is far more work."""

    outputs = ("verdict", "pips")
    example = (1, crops.CHANNELS, SIDE, SIDE)

    def __init__(self, careful: bool) -> None:
        super().__init__()
        fine, coarse = (64, 96) if careful else (32, 64)
        if careful:
            self.fine = nn.Sequential(
                _layer(crops.CHANNELS, 32, 2, 4), _layer(32, 32), _layer(32, 64, 2), _Residual(64)
            )
        else:
            self.fine = nn.Sequential(_layer(crops.CHANNELS, 16, 2, 2, 0), _layer(16, 32, 2), _layer(32, 32))
        self.coarse = nn.Sequential(_layer(fine, coarse, 2), _Residual(coarse) if careful else _layer(coarse, coarse))
        self.whole = nn.Sequential(_layer(coarse, coarse, padding=0), _layer(coarse, coarse, padding=0))
        self.verdict = nn.Conv2d(coarse, CLASSES + len(FLAGS) + SHAPE, 1)
        self.context = nn.ConvTranspose2d(coarse, fine, 2, 2)
        self.pips = nn.Conv2d(fine, 4, 3, padding=1)
        nn.init.constant_(self.pips.get_parameter("bias"), -3)

    def forward(self, crop: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.fine(crop)
        coarse = self.coarse(fine)
        return self.verdict(self.whole(coarse)), self.pips(torch.relu(fine + self.context(coarse)))


def export(model: Finder | Face, file: Path) -> None:
    free = {0: "batch"} if isinstance(model, Face) else {2: "rows", 3: "columns"}
    torch.onnx.export(
        model.eval(),
        (torch.zeros(model.example),),
        file,
        input_names=["picture"],
        output_names=list(model.outputs),
        dynamic_axes={"picture": free},
        opset_version=11,
        dynamo=False,
    )

"""The two networks. They keep to layers that OpenCV 4.6 can load."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from vision import crops, finder
from vision.crops import CLASSES, FLAGS, LOGO, SHAPE, SIDE


def _layer(before: int, after: int, stride: int = 1, kernel: int = 3, padding: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """For each cell of 4 pixels: a face's centre is here, a die covers it, then dx, dy, log size, cos 4a, sin 4a."""

    outputs = ("maps",)
    example = (1, finder.CHANNELS, 96, 96)

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(finder.CHANNELS, 16, 2, 4), _layer(16, 32, 2), _layer(32, 32))
        self.coarse = nn.Sequential(_layer(32, 64, 2), _layer(64, 64), _layer(64, 64), nn.ConvTranspose2d(64, 32, 2, 2))
        self.join = nn.Sequential(nn.ReLU(), _layer(32, 32, kernel=1, padding=0))
        self.maps = nn.Conv2d(32, 7, 3, padding=1)
        with torch.no_grad():
            self.maps.get_parameter("bias")[:2] = torch.tensor([-4.0, -2.0])

    def forward(self, picture: Tensor) -> tuple[Tensor]:
        fine = self.fine(picture)
        return (self.maps(self.join(fine + self.coarse(fine))),)


class Face(nn.Module):
    """Gives a verdict (no die or 1 to 6, the flags, the shape) and a map of the pips."""

    outputs = ("verdict", "pips")
    example = (1, crops.CHANNELS, SIDE, SIDE)

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(crops.CHANNELS, 32, 2, 4), _layer(32, 32), _layer(32, 64, 2), _layer(64, 64))
        self.coarse = _layer(64, 96, 2)
        self.whole = nn.Sequential(_layer(96, 96, padding=0), _layer(96, 96, padding=0))
        self.verdict = nn.Conv2d(96, CLASSES + len(FLAGS) + SHAPE, 1)
        self.context = nn.ConvTranspose2d(96, 64, 2, 2)
        self.pips = nn.Conv2d(64, 4, 3, padding=1)  # Four cells of two pixels for each of its own.
        nn.init.constant_(self.pips.get_parameter("bias"), -3)

    def forward(self, crop: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.fine(crop)
        coarse = self.coarse(fine)
        return self.verdict(self.whole(coarse)), self.pips(torch.relu(fine + self.context(coarse)))


@torch.no_grad()
def load(model: Finder | Face, file: Path) -> None:
    """Takes the weights of an exported network. That has its batch norms folded in, so the model loses its own."""
    for layer in model.modules():
        if isinstance(layer, nn.Sequential) and isinstance(layer[1], nn.BatchNorm2d):
            layer[1] = nn.Identity()
    graph = onnx.load(file).graph
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    nodes = [node for node in graph.node if node.op_type.startswith("Conv")]
    convolutions = [layer for layer in model.modules() if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d)]
    for convolution, node in zip(convolutions, nodes, strict=True):
        parts = [stored[name] for name in node.input[1:]]
        if len(parts[1]) < convolution.out_channels:  # It knew no logos, and they are most like no die or a one.
            parts = [torch.cat([part[:LOGO], part[:2].mean(0, keepdim=True), part[LOGO:]]) for part in parts]
        convolution.weight, convolution.bias = map(nn.Parameter, parts)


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

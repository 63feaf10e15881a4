"""The networks. They keep to layers that OpenCV 4.6 can load."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from vision import crops, finder
from vision.frames import Array
from vision.reader.crops import CLASSES, FLAGS, SHAPE, SIDE

_FOLDED = 4 * finder.CHANNELS
_USUAL_LENGTH = 1.8
"""Of a filter, as a course leaves it. With the length it had then, it learns as fast as it did."""


def _layer(before: int, after: int, stride: int = 1, kernel: int = 3, padding: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after, momentum=0.02), nn.ReLU(inplace=True))


def _maps(before: int) -> nn.Conv2d:
    maps = nn.Conv2d(before, 4 * finder.MAPS, 1)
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


class CupFinder(nn.Module):
    """Gives the finder's maps for a third of the work, since it knows only cups from below, and dice of one size."""

    outputs, example = Finder.outputs, Finder.example

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            _layer(_FOLDED, 32, 2, padding=0), _layer(32, 32, 2), _Residual(32), _layer(32, 40), _maps(40)
        )

    def forward(self, picture: Tensor) -> tuple[Tensor]:
        return (self.layers(picture),)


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


def export(model: Finder | CupFinder | Face, file: Path) -> None:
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


def draw_back(file: Path, earlier: Path, share: float) -> None:
    """Moves an exported network's weights this share of the way back to those from which it was taught."""
    model = onnx.load(file)
    for now, before in zip(model.graph.initializer, onnx.load(earlier).graph.initializer, strict=True):
        weights = share * onnx.numpy_helper.to_array(before) + (1 - share) * onnx.numpy_helper.to_array(now)
        now.CopyFrom(onnx.numpy_helper.from_array(weights, now.name))
    onnx.save(model, file)


@torch.no_grad()
def restore(model: Finder | Face, file: Path, pictures: Array) -> None:
    """Undoes `export`, which folded each normalisation into the layer before it. Those are measured on `pictures`."""
    graph = onnx.load(file).graph
    arrays = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    saved = iter([[arrays[name] for name in node.input[1:]] for node in graph.node if "Conv" in node.op_type])
    folded: list[Tensor] = []

    def fill(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        if isinstance(layer, nn.BatchNorm2d):
            gain, bias = folded
            variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
            spread = (variance + layer.eps).sqrt()
            state = {"running_mean": mean, "running_var": variance, "weight": gain * spread, "bias": bias + gain * mean}
        else:
            weight, bias = next(saved)
            state = {"weight": weight, "bias": bias}
            if layer.bias is None:
                gain = weight.flatten(1).norm(dim=1) / _USUAL_LENGTH + 1e-12
                state, folded[:] = {"weight": weight / gain[:, None, None, None]}, (gain, bias)
        layer.load_state_dict(state, strict=False)

    layers = [each for each in model.modules() if isinstance(each, nn.Conv2d | nn.ConvTranspose2d | nn.BatchNorm2d)]
    hooks = [layer.register_forward_pre_hook(fill) for layer in layers]
    model.eval()(torch.from_numpy(pictures))
    for hook in hooks:
        hook.remove()

"""The training loop."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from vision.frames import Array

Batch = list[Array]
Loss = Callable[..., dict[str, Tensor]]


def steps_done(progress: Path) -> int:
    return int(torch.load(progress)["steps"]) if progress.exists() else 0


def fit(progress: Path, model: nn.Module, batches: Iterator[Batch], loss: Loss, steps: int) -> None:
    """A batch is the pictures and then the targets. `loss` is given the model's outputs and then the targets.

    A course that was cut short goes on from what `progress` holds.
    """
    model.train().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    inner = [p for p in model.parameters() if p.ndim == 4 and p.shape[1] >= 16 and len(p) >= 32]
    outer = [p for p in model.parameters() if all(p is not q for q in inner)]
    adam = torch.optim.AdamW(outer, weight_decay=0.01, betas=(0.9, 0.98))
    momenta = [torch.zeros_like(p) for p in inner]
    recent: dict[str, float] = {}
    if done := steps_done(progress):
        saved = torch.load(progress)
        model.load_state_dict(saved["model"])
        adam.load_state_dict(saved["adam"])
    for step in range(done, steps):
        pictures, *targets = (torch.from_numpy(np.asarray(part)) for part in next(batches))
        parts = loss(*model(pictures.to(memory_format=torch.channels_last)), *targets)
        model.zero_grad()
        torch.stack(list(parts.values())).sum().backward()  # type: ignore[no-untyped-call]
        pace = min((step + 1) / 60, 1, 1.25 * (1 - step / steps) + 0.005)
        adam.param_groups[0]["lr"] = 0.003 * pace
        adam.step()
        _muon(inner, momenta, 0.01 * pace, 0.00025 * pace)
        recent = {key: 0.99 * recent.get(key, part.item()) + 0.01 * part.item() for key, part in parts.items()}
        if (step + 1) % 500 == 0 or step + 1 == steps:
            draft = progress.with_suffix(".part")
            torch.save({"steps": step + 1, "model": model.state_dict(), "adam": adam.state_dict()}, draft)
            draft.replace(progress)
            losses = ", ".join(f"{key} {value:.4f}" for key, value in recent.items())
            print(f"{progress.stem} {step + 1} of {steps}, {time.process_time():.0f} s: {losses}", flush=True)
    model.eval()


@torch.no_grad()
def _muon(weights: list[nn.Parameter], momenta: list[Tensor], rate: float, decay: float) -> None:
    """Keller Jordan's Muon: steps along the momentum made nearly orthogonal, so that a short run goes far."""
    for weight, momentum in zip(weights, momenta, strict=True):
        assert weight.grad is not None
        momentum.lerp_(weight.grad, 0.08)
        step = weight.grad.lerp(momentum, 0.92).reshape(len(weight), -1)
        step = step / (step.norm() + 1e-9)
        for _ in range(4):
            gram = step @ step.T
            step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
        weight.mul_(1 - decay).sub_(rate * step.view(weight.shape))

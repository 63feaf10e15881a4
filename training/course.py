"""The one course, in which the finder and both face networks learn side by side."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from training.album import Album
from training.draws import Draws
from training.face_lesson import FaceLesson
from training.finder_lesson import finder_lesson
from training.models import Face, Finder
from vision.reader.networks import FACES, FAULTY, IS_DIE

_CHANCES = {"die": IS_DIE, "face": FACES, "faults": FAULTY}


class Course:
    """`losses` holds a running mean of each. `batch` is the number of photos in a step."""

    def __init__(self, album: Album, batch: int) -> None:
        self._album, self._batch = album, batch
        self.finder, self.faces = Finder(), {"quick": Face(careful=False), "careful": Face(careful=True)}
        self._all = nn.ModuleList([self.finder, *self.faces.values()])
        self._all.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._inner = [p for p in self._all.parameters() if p.ndim == 4 and len(p) >= 32]
        self._momenta = [torch.zeros_like(p) for p in self._inner]
        self._pace, self._first, self._count = torch.zeros(()), torch.zeros(()), torch.zeros(())
        outer = [p for p in self._all.parameters() if all(p is not q for q in self._inner)]
        on_gpu = self._pace.is_cuda
        self._rate = torch.zeros(())
        self._adam = torch.optim.AdamW(
            outer, self._rate, (0.9, 0.98), weight_decay=0.01, capturable=on_gpu, fused=on_gpu
        )
        self.losses: dict[str, Tensor] = {}
        self._draw_from(album.first, album.count)
        self._learn = _recorded(self._step) if on_gpu else self._step

    def step(self, done: float) -> None:
        """`done` is the share of the course that has gone by."""
        self._pace.fill_(min(done / 0.01, 1, 1.4 * (1 - done) + 0.002))
        self._draw_from(self._album.first, self._album.count)
        self._learn()

    @torch.no_grad()
    def calibrate(self, first: int, steps: int) -> None:
        """Scales each kind of log odds to fit the photos from `first` on, which no network has been trained on."""
        self._all.eval()
        self._draw_from(first, self._album.count)
        scales = torch.linspace(0.6, 1.3, 15)
        losses = {(name, kind): torch.zeros_like(scales) for name in self.faces for kind in _CHANCES}
        for _ in range(steps):
            lesson = self._lessons()[1]
            for name, face in self.faces.items():
                answers = face(lesson.crops).flatten(1)
                for n, scale in enumerate(scales):
                    for kind, loss in lesson.misjudged(answers * scale).items():
                        losses[name, kind][n] += loss / steps
        for (name, kind), loss in losses.items():
            print(f"{name} {kind}: {loss.min():.4f} on new photos, scaled by {scales[loss.argmin()]:.2f}")
            for weights in self.faces[name].last.parameters():
                weights[_CHANCES[kind]] *= scales[loss.argmin()]

    def _draw_from(self, first: int, count: int) -> None:
        self._first.fill_(first)
        self._count.fill_(count)

    def _lessons(self) -> tuple[dict[str, Tensor], FaceLesson]:
        # The newer photos are drawn more often, since the older ones have had their turns.
        numbers = self._first + (self._count - self._first - 1) * torch.rand(self._batch).sqrt()
        draws = Draws.of(self._album, numbers.round().long())
        losses, decoys = finder_lesson(self.finder, self._album, draws)
        return losses, FaceLesson.of(self._album, draws, decoys)

    def _step(self) -> None:
        losses, lesson = self._lessons()
        for name, face in self.faces.items():
            answers, pips = face.with_pips(lesson.crops)
            losses |= {f"{name} {kind}": loss for kind, loss in lesson.losses(answers.flatten(1), pips).items()}
        self._all.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        for weights in self._all.parameters():
            assert weights.grad is not None
            weights.grad.nan_to_num_(0, 0, 0)  # One freak photo must not spoil the whole course.
        self._rate.copy_(0.003 * self._pace)
        self._adam.step()
        _muon(self._inner, self._momenta, self._pace)
        for name, loss in losses.items():
            self.losses.setdefault(name, loss.detach().clone()).lerp_(loss.detach(), 0.01)


def _recorded(step: Callable[[], None]) -> Callable[[], None]:
    """A step is thousands of small jobs, which the GPU does far sooner than Python can hand them over one by one."""
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()  # type: ignore[no-untyped-call]
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    with torch.cuda.graph(graph, stream=stream):
        step()

    def replay() -> None:
        graph.replay()
        torch.cuda.synchronize()

    return replay


@torch.no_grad()
def _muon(weights: list[nn.Parameter], momenta: list[Tensor], pace: Tensor) -> None:
    """Keller Jordan's Muon: steps along the momentum made nearly orthogonal, so that a short run goes far."""
    rate, kept = 0.01 * pace, 1 - 0.0004 * pace
    for weight, momentum in zip(weights, momenta, strict=True):
        assert weight.grad is not None
        momentum.lerp_(weight.grad, 0.08)
        step = weight.grad.lerp(momentum, 0.92).reshape(len(weight), -1)
        step = (step / (step.norm() + 1e-9)).bfloat16()
        for _ in range(4):
            gram = step @ step.T
            step = torch.addmm(step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
        weight.mul_(kept).addcmul_(step.view(weight.shape), rate, value=-1)

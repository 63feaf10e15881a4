"""The guide's drawings, made from the sizes that the parts are made from."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hardware.kit.drawings.cuts import pod_cut, table_cut
from hardware.kit.drawings.plans import pod_plan, table_plan
from hardware.kit.drawings.renders import RENDERS, render
from hardware.kit.drawings.stands import overhead_stand, proof_stand
from hardware.kit.drawings.view import draw_view
from hardware.kit.scad import Figures, figures

SHEETS: dict[str, dict[str, Callable[[Figures], str]]] = {
    "proof": {"proof": proof_stand},
    "overhead": {"overhead": overhead_stand},
    "pod": {"pod-cut": pod_cut, "pod-plan": pod_plan},
    "table": {"table-cut": table_cut, "table-plan": table_plan},
}


def draw_all(folder: Path, sizes: Sequence[str]) -> None:
    for model, sheets in SHEETS.items():
        measured = figures(model, sizes)
        for name, draw in sheets.items():
            (folder / f"{name}.svg").write_text(draw(measured), "utf-8")
    draw_view(folder / "proof-view.png", figures("proof", sizes))
    for name, view in RENDERS.items():
        render(folder / f"{name}.png", view, sizes)

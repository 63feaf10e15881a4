"""Runs OpenSCAD, and reads what it gives back."""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

CAD = Path(__file__).parent / "cad"
Figures = dict[str, Any]
Point = tuple[float, float]


def openscad(model: str, part: str, output: Path, options: Sequence[str] = ()) -> str:
    """Runs OpenSCAD and gives what it printed. A warning or a failed assertion raises ClickException."""
    command = ["openscad", "-o", str(output), "-D", f'part="{part}"', *options, str(CAD / f"{model}.scad")]
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    except FileNotFoundError as error:
        raise click.ClickException("OpenSCAD is not installed (sudo apt install openscad)") from error
    said = result.stderr + (output.read_text() if output.suffix == ".echo" and output.exists() else "")
    complaints = [line for line in said.splitlines() if line.startswith(("ERROR", "WARNING"))]
    if complaints or (result.returncode and part != "clash"):
        raise click.ClickException(f"{model} {part}: {complaints[0] if complaints else said.strip()}")
    return said


def exported(model: str, part: str, suffix: str, options: Sequence[str] = ()) -> tuple[str, str]:
    """The text of a file that nobody keeps, and what OpenSCAD printed."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"part.{suffix}"
        said = openscad(model, part, path, options)
        return path.read_text("utf-8"), said


def figures(model: str, options: Sequence[str] = ()) -> Figures:
    """The sizes that a model echoes, once its assertions hold."""
    said, _ = exported(model, "figures", "echo", options)
    return {name: json.loads(value) for name, value in re.findall(r"(\w+) = (.+?)(?=, \w+ = |$)", said, re.MULTILINE)}


def outlines(model: str, part: str, options: Sequence[str] = ()) -> list[list[Point]]:
    """A flat part's edge and holes, in millimetres, with y upwards."""
    drawing, _ = exported(model, part, "svg", options)
    return [
        [(float(x), -float(y)) for x, y in re.findall(r"([-\d.e]+),([-\d.e]+)", loop)]
        for loop in re.findall(r"^M (.*?)z", drawing, re.DOTALL | re.MULTILINE)
    ]

"""Exports the parts, and checks them: python -m hardware.kit.export FOLDER [-D jar_diameter=86]"""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from hardware.kit.beds import bed_table
from hardware.kit.mesh import faults

CAD = Path(__file__).parent / "cad"
PANELS = ("floor", "front", "back", "side", "plate", "mask", "cover")
PRINTED = {
    "cup": ("sleeve", "lid", "stop"),
    "fittings": ("test-piece", "tower", "hanger", "corner"),
    "keypad": ("shell", "base"),
    "overhead": ("mount",),
    "pod": ("shell",),
}
CUT = {
    "cup": ("floor",),
    "keypad": ("face", "labels", "front", "back", "side", "bottom"),
    "pod": PANELS,
    "table": (*PANELS, "middle-rib", "rib", "mirror-mask"),
}
# The model, its part, and the camera: the point looked at, three turns, and the distance.
PICTURES = {
    "first-build": ("first-build", "assembly", "0,0,170,72,0,20,1300"),
    "overhead": ("overhead", "assembly", "0,0,290,66,0,35,3300"),
    "phone": ("overhead", "phone", "0,60,310,66,0,35,3600"),
    "mount": ("overhead", "fitted", "0,-4,0,42,0,65,170"),
    "cup": ("cup", "assembly", "140,0,72,52,0,25,820"),
    "keypad": ("keypad", "assembly", "0,0,22,22,0,6,420"),
    "base": ("pod", "base", "0,0,-5,40,0,20,560"),
    "pod-open": ("pod", "open", "0,0,85,68,0,30,800"),
    "pod": ("pod", "assembly", "0,0,90,68,0,205,800"),
    "table-inside": ("table", "inside", "0,0,25,30,0,160,1500"),
    "table": ("table", "assembly", "0,0,85,58,0,20,1450"),
    "table-optics": ("table", "optics", "0,0,0,0,0,0,1200"),
}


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


def export_parts(folder: Path, sizes: Sequence[str]) -> None:
    for suffix, models in ((".svg", CUT), (".stl", PRINTED)):
        for model, parts in models.items():
            for part in parts:
                path = folder / f"{model}-{part}{suffix}"
                openscad(model, part, path, [*sizes, *(["--export-format", "binstl"] if suffix == ".stl" else [])])
                if suffix == ".stl" and (wrong := faults(path)):
                    raise click.ClickException(f"{path.name}: {', and '.join(wrong)}")
                click.echo(path)
    beds = folder / "laser-beds.md"
    beds.write_text(bed_table(folder / f"{model}-{part}.svg" for model in CUT for part in CUT[model]), "utf-8")
    click.echo(beds)


def check_fit(sizes: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for model in CUT:
            if "top level object is empty" not in openscad(model, "clash", Path(scratch) / "clash.stl", sizes):
                raise click.ClickException(f"{model}: two of its parts take the same space")


def draw_pictures(folder: Path, sizes: Sequence[str]) -> None:
    import cv2

    for name, (model, part, camera) in PICTURES.items():
        path = folder / f"{name}.png"
        openscad(model, part, path, [*sizes, f"--camera={camera}", "--imgsize=1600,1200", "--colorscheme=Tomorrow"])
        large = cv2.imread(str(path))
        assert large is not None
        # Drawn large and shrunk, since OpenSCAD does not smooth its edges.
        cv2.imwrite(
            str(path), cv2.resize(large, (800, 600), interpolation=cv2.INTER_AREA), [cv2.IMWRITE_PNG_COMPRESSION, 9]
        )
        click.echo(path)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("-D", "changes", multiple=True, metavar="NAME=VALUE", help="Change a size, in place of editing the CAD.")
@click.option("--pictures", is_flag=True, help="Draw the guide's pictures instead. Needs a screen, or xvfb-run.")
def main(folder: Path, changes: tuple[str, ...], pictures: bool) -> None:
    """Writes an STL file for each printed part and an SVG file for each cut one, with the laser bed it needs."""
    known = {line.split(" = ")[0] for model in CAD.glob("*.scad") for line in model.read_text("utf-8").splitlines()}
    for change in changes:
        if "=" not in change or change.partition("=")[0].strip() not in known:
            raise click.BadParameter(f"{change!r} sets none of the sizes in {CAD}", param_hint="-D")
    folder.mkdir(parents=True, exist_ok=True)
    sizes = [f"-D{change}" for change in changes]
    if pictures:
        draw_pictures(folder, sizes)
    else:
        export_parts(folder, sizes)
        check_fit(sizes)


if __name__ == "__main__":
    main()

"""Exports the parts, and checks them: python -m hardware.kit.export FOLDER [-D plate=6]"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from hardware.kit import mesh
from hardware.kit.beds import bed_table
from hardware.kit.drawings import draw_all
from hardware.kit.scad import CAD, openscad

PANELS = ("floor", "front", "back", "side", "plate", "mask", "cover")
PRINTED = {
    "fittings": ("test-piece", "tower", "hanger", "corner"),
    "keypad": ("shell", "base"),
    "overhead": ("mount",),
    "pod": ("shell",),
}
CUT = {
    "keypad": ("face", "labels", "front", "back", "side", "bottom"),
    "pod": PANELS,
    "table": (*PANELS, "middle-rib", "rib", "mirror-mask"),
}


def export_cut(folder: Path, sizes: Sequence[str]) -> None:
    panels = {(model, part): folder / f"{model}-{part}.svg" for model in CUT for part in CUT[model]}
    for (model, part), path in panels.items():
        openscad(model, part, path, sizes)
        # A cutter's program engraves what is filled, and cuts along thin red lines.
        style = 'fill="black"' if part == "labels" else 'stroke="red" fill="none" stroke-width="0.025"'
        drawing = path.read_text("utf-8").replace('stroke="black" fill="lightgray" stroke-width="0.5"', style)
        path.write_text(drawing, "utf-8")
    (folder / "laser-beds.md").write_text(bed_table(panels.values()), "utf-8")


def export_printed(folder: Path, sizes: Sequence[str]) -> None:
    for model, parts in PRINTED.items():
        for part in parts:
            path = folder / f"{model}-{part}.stl"
            openscad(model, part, path, [*sizes, "--export-format", "binstl"])
            mesh.put_in_order(path)
            if wrong := mesh.faults(path):
                raise click.ClickException(f"{path.name}: {', and '.join(wrong)}")


def check_fit(sizes: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for model in CUT:
            if "top level object is empty" not in openscad(model, "clash", Path(scratch) / "clash.stl", sizes):
                raise click.ClickException(f"{model}: two of its parts take the same space")


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("-D", "changes", multiple=True, metavar="NAME=VALUE", help="Change a size, in place of editing the CAD.")
@click.option("--pictures", is_flag=True, help="Make the guide's drawings instead. Needs a screen, or xvfb-run.")
@click.option("--templates", is_flag=True, help="Make the paper templates instead.")
def main(folder: Path, changes: tuple[str, ...], pictures: bool, templates: bool) -> None:
    """Writes an STL file for each printed part and an SVG file for each cut one, with the laser bed it needs."""
    known = {line.split(" = ")[0] for model in CAD.glob("*.scad") for line in model.read_text("utf-8").splitlines()}
    for change in changes:
        if "=" not in change or change.partition("=")[0].strip() not in known:
            raise click.BadParameter(f"{change!r} sets none of the sizes in {CAD}", param_hint="-D")
    folder.mkdir(parents=True, exist_ok=True)
    sizes = [f"-D{change}" for change in changes]
    click.echo(f"Making the files in {folder}, which can take a minute.")
    if pictures:
        draw_all(folder, sizes)
    elif templates:
        from hardware.kit.templates import PIECES, write_templates  # Only these need the "kit" extra.

        for build in PIECES:
            write_templates(folder / f"{build}-templates.pdf", build, sizes)
    else:
        export_cut(folder, sizes)
        export_printed(folder, sizes)
        check_fit(sizes)


if __name__ == "__main__":
    main()

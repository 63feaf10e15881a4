"""Scores a reader on simulated pictures, or on folders of labelled ones: its questions, its mistakes and its chances.

A folder has a `labels.jsonl`, each of whose lines gives a `file`, its `dice`, and any hints that `read_cup` takes.
"""

import json
import math
import os
import pkgutil
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from training.trials import SETS, Trial
from vision.pictures.decoding import PictureError, load_picture
from vision.reader.decide import BOUND
from vision.simulator.workers import workers

_BOUNDS = (0.001, 0.01, BOUND, 0.1, 0.5, 1)
_HINTS = ("view", "expect", "circle", "die_px", "logo")


class Result(NamedTuple):
    """`risk` is the chance of a mistake by the reading's confidence, or None if the count gives one away."""

    name: str
    sure: bool
    right: bool
    risk: float | None


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(SETS)), help="Just this simulated set.")
@click.option("--share", type=click.FloatRange(0, min_open=True), default=1.0, help="Of each set's usual number.")
@click.option("--seed", default=2, help="Tune on one seed, and report on another.")
@click.option("--reader", default="vision:read_cup", help="A function that is called as this one is.")
def measure(folders: tuple[Path, ...], only: tuple[str, ...], share: float, seed: int, reader: str) -> None:
    with workers(os.cpu_count() or 1) as pool:
        for folder in folders:
            try:
                _print(str(folder), list(pool.map(partial(_labelled, reader, folder), _labels(folder))))
            except (OSError, PictureError) as error:
                raise click.ClickException(str(error)) from error
        for name in only or (() if folders else SETS):
            numbers = range(math.ceil(share * SETS[name][0]))
            _print(name, list(pool.map(partial(_simulated, reader, name, seed), numbers, chunksize=10)))


def interval(hits: int, tries: int) -> tuple[float, float]:
    """Wilson's bounds on a share, at 95%."""
    middle, reach = hits + 1.92, 1.96 * math.sqrt(hits * (1 - hits / tries) + 0.96)
    return max(middle - reach, 0) / (tries + 3.84), min((middle + reach) / (tries + 3.84), 1)


def _labels(folder: Path) -> list[dict[str, Any]]:
    labels, file = [], folder / "labels.jsonl"
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        try:
            labels += [{"file": (label := json.loads(line))["file"], "dice": label["dice"]} | label] if line else []
        except (ValueError, KeyError, TypeError) as error:
            raise click.ClickException(f'{file}, line {number}: it is not JSON with "file" and "dice"') from error
    if not labels:
        raise click.ClickException(f"{file} has no labels")
    return labels


def _labelled(reader: str, folder: Path, label: dict[str, Any]) -> Result:
    hints = {name: label[name] for name in _HINTS if name in label}
    return _score(reader, label["file"], Trial(load_picture(folder / label["file"]), hints, sorted(label["dice"])))


def _simulated(reader: str, name: str, seed: int, number: int) -> Result:
    return _score(reader, str(number), SETS[name][1](seed, number))


def _score(reader: str, name: str, trial: Trial) -> Result:
    reading = pkgutil.resolve_name(reader)(trial.frame, **trial.hints)
    sure = reading.status != "unsure"
    counted = sure or trial.hints.get("expect") in (None, len(reading.values))
    risk = 1 - reading.confidence if counted else None
    return Result(name, sure, sorted(reading.values) == trial.values, risk)


def _print(title: str, results: list[Result]) -> None:
    wrong, asked = [each.name for each in results if each.sure and not each.right], sum(not r.sure for r in results)
    click.echo(f"{title}: {len(results)} pictures")
    for what, count in {"right": len(results) - asked - len(wrong), "asked": asked, "wrong": len(wrong)}.items():
        low, high = interval(count, len(results))
        click.echo(f"  {what} {count:7} {count / len(results):9.3%}  ({low:.3%} to {high:.3%})")
    if wrong:
        click.echo(f"  wrong while sure: {' '.join(wrong[:30])}")
    click.echo("  sure up to a risk of    asked  mistakes  mistakes foretold")
    for bound in _BOUNDS:
        taken = [(each.risk, each.right) for each in results if each.risk is not None and each.risk <= bound]
        mistakes, foretold = sum(not right for _, right in taken), sum(risk for risk, _ in taken)
        click.echo(f"  {bound:20.2%} {1 - len(taken) / len(results):8.2%} {mistakes:9} {foretold:18.1f}")


if __name__ == "__main__":
    measure()

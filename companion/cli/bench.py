"""`liars-dice bench`: measures this machine."""

import json
import platform
from collections.abc import Callable

import click

from companion.bench import Advance
from companion.cli import options
from companion.validation import Json

# How many frames, games, starts, rounds, seconds or faults each part takes.
PARTS = {
    "reader": 300,
    "keypad": 10,
    "taps": 200,
    "computers": 2000,
    "store": 30,
    "guests": 10,
    "watchers": 10,
    "long": 2000,
    "screens": 150,
    "overhead": 15,
    "handheld": 15,
    "idle": 20,
    "faults": 3,
}


@click.command()
@click.option("--only", "parts", multiple=True, type=click.Choice(list(PARTS)), help="Measure just this part.")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help="Take this many samples instead of the usual.")
@options.as_json
def bench(parts: tuple[str, ...], count: int | None, as_json: bool) -> None:
    """Measure this machine: every figure beside a baseline from the same run. It takes a few minutes."""
    import cv2

    from companion.bench import guests, handheld, latency, long_game, overhead, play, reader, serving, store, taps
    from hardware.system import pi_model

    measures: dict[str, Callable[[int, Advance], list[Json]]] = {
        "reader": lambda frames, advance: reader.measure(advance, frames),
        "keypad": play.keypad,
        "taps": taps.a_round,
        "computers": play.computers,
        "store": store.past_games,
        "guests": guests.opening_players,
        "watchers": guests.watching,
        "long": long_game.late_rounds,
        "screens": latency.key_to_screens,
        "overhead": overhead.last_cup,
        "handheld": handheld.first_whole_frame,
        "idle": serving.idle,
        "faults": serving.camera_faults,
    }
    passes = {"computers": len(play.DUELS), "idle": len(serving.BUILDS), "taps": taps.WAYS}
    if not as_json:
        click.echo(f"{pi_model() or platform.platform()}, Python {platform.python_version()}, OpenCV {cv2.__version__}")
    for part in parts or PARTS:
        samples = count or PARTS[part]
        with options.progress(part.title(), samples * passes.get(part, 1)) as advance:
            rows = measures[part](samples, advance)
        for row in rows:
            told = "{figure:52}{value:>9} {unit:12}{baseline_is}: {baseline}".format_map(row)
            click.echo(json.dumps(row) if as_json else told)

"""`liars-dice simulate`: whole games through frames, reader, pins and referee."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import click

from companion.cli import options
from companion.record.files import as_text
from companion.rules.options import MOST_PLAYERS, preset
from companion.settings import Settings


@click.command()
@click.option("--game", type=click.Choice(list(MOST_PLAYERS), case_sensitive=False), default="bid", show_default=True)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=5, metavar="N", show_default=True)
@click.option("--players", type=click.IntRange(2, 6), default=4, metavar="N", show_default=True)
@click.option("--seed", type=int, default=1, metavar="N", show_default=True)
@click.option(
    "--cups", type=click.Choice(["camera", "phone"], case_sensitive=False), default="camera", show_default=True
)
@click.option("--build", type=click.Choice(["pod", "table"]), help="By default a glass table to bid, a pod for poker.")
@click.option("--preset", "preset_name", default="standard", metavar="NAME", show_default=True)
@click.option("--record", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Save each game here.")
@options.as_json
def simulate(
    game: str,
    games: int,
    players: int,
    seed: int,
    cups: str,
    build: str | None,
    preset_name: str,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play whole games with simulated frames and mock pins, and check each verdict against the dice really thrown."""
    if players > MOST_PLAYERS[game]:
        raise click.UsageError(f"--players {players} is too many: the {game} game takes 2 to {MOST_PLAYERS[game]}")
    if cups == "phone" and game != "bid":
        raise click.UsageError("--cups phone needs --game bid: phone cups play only the bid game")
    preset(game, preset_name)
    if record:
        record.mkdir(parents=True, exist_ok=True)
    from companion.simulation.simulation import Simulation, StuckError

    build = "none" if cups == "phone" else build or ("table" if game == "bid" else "pod")
    windows = {"none": 0, "pod": 1, "table": players}[build]
    with (
        tempfile.TemporaryDirectory(prefix="liars-dice-") as folder,
        closing(Simulation(Path(folder), build, windows, seed, Settings(pictures_mb=0))) as simulation,
        options.progress("Playing", games) as advance,
    ):
        simulation.set_up([cups] * players, game=game, preset=preset_name)
        for number in range(1, games + 1):
            try:
                simulation.play_game()
            except StuckError as error:
                raise click.ClickException(str(error)) from None
            if record:
                lines = simulation.table.facts.lines
                (record / f"{game}-{number:04}-{lines[0]['id'][:8]}.jsonl").write_text(as_text(lines), encoding="utf-8")
            advance()
    tally = simulation.tally
    click.echo(json.dumps(tally) if as_json else "\n".join(f"{name:15}{count:>8}" for name, count in tally.items()))
    if tally["wrong_verdicts"] or tally["misread"]:
        raise click.exceptions.Exit(1)

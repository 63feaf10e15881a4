"""`liars-dice simulate`: whole games through frames, reader, pins and referee."""

import json
from pathlib import Path

import click

from companion.actions import MOST_SEATS, Cup
from companion.cli import options
from companion.games.registry import GAMES
from companion.settings import Build


@click.command()
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False), default="bid", show_default=True)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=5, metavar="N", show_default=True)
@click.option("--players", type=click.IntRange(2, MOST_SEATS), default=4, metavar="N", show_default=True)
@click.option("--seed", type=int, default=1, metavar="N", show_default=True)
@click.option(
    "--cups", type=click.Choice(["camera", "phone"], case_sensitive=False), default="camera", show_default=True
)
@click.option(
    "--build", type=click.Choice(["pod", "table", "overhead"]), help="By default a glass table to bid, a pod for poker."
)
@click.option("--preset", "preset_name", default="standard", metavar="NAME", show_default=True)
@click.option("--record", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Save each game here.")
@options.as_json
def simulate(
    game: str,
    games: int,
    players: int,
    seed: int,
    cups: Cup,
    build: Build | None,
    preset_name: str,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play whole games with simulated frames and mock pins, and check each verdict against the dice really thrown."""
    from companion.simulation import simulation

    with options.progress("Playing", games) as advance:
        tally = simulation.simulate(game, preset_name, [cups] * players, build, seed, record, games, advance)
    click.echo(json.dumps(tally) if as_json else "\n".join(f"{name:15}{count:>8}" for name, count in tally.items()))
    if tally["wrong_verdicts"] or tally["misread"]:
        raise click.exceptions.Exit(1)

"""`liars-dice doctor`: what is wrong with a build, and the cure."""

import json
from functools import partial
from pathlib import Path

import click

from companion.cli import chosen, options
from companion.network import addresses


@click.command()
@chosen.config
@options.data
@click.option("--keys", is_flag=True, help="Also ask for a press of each key, then try the buzzer and lamps.")
@options.as_json
def doctor(config: Path | None, data: Path | None, keys: bool, as_json: bool) -> None:
    """Check this machine, its camera and its keys.

    Exits with 1 if a check fails or cannot run.
    """
    from companion.runtime.doctor.examination import examine

    folder, settings, pins = chosen.setup(config, data)
    healthy = True
    for check in examine(folder, settings, pins, addresses, partial(click.echo, err=True) if keys else None):
        healthy &= check.ok
        click.echo(json.dumps(check.as_json()) if as_json else str(check))
    if not healthy:
        raise click.exceptions.Exit(1)

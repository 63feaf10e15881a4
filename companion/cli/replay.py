"""`liars-dice replay`: referees game records."""

import json
from pathlib import Path

import click

from companion.cli import options
from companion.record import files, story


@click.command()
@click.argument("records", nargs=-1, required=True, metavar="RECORD...")
@options.as_json
def replay(records: tuple[str, ...], as_json: bool) -> None:
    """Referee game records, and check their seals."""
    failed = False
    for name in records:
        try:
            text = files.load(Path(name))
            if as_json:
                click.echo(json.dumps({"file": name, **files.results(files.replay(text))}))
                continue
            if len(records) > 1:
                click.echo(f"== {click.format_filename(name)}")
            for line in story.tell(text):
                click.echo(line)
        except files.RecordError as error:
            failed = True
            if as_json:
                click.echo(json.dumps({"file": name, "error": {"line": error.line, "message": str(error)}}))
            place = click.format_filename(name) + (f", line {error.line}" if error.line else "")
            click.echo(f"liars-dice: {place}: {error}", err=True)
    if failed:
        raise click.exceptions.Exit(2)

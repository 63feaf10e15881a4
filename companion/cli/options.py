"""Options and output that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

port = click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="8080 unless set; 0 takes a free one.")
https_port = click.option(
    "--https-port", type=click.IntRange(0, 65535), metavar="N", help="For a phone's live camera. 8443 unless set."
)
listen = click.option("--listen", metavar="ADDRESS", help="Serve on this address alone, such as 127.0.0.1.")
data = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Where games are kept."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def given(**values: object) -> dict[str, object]:
    """The options that were not left out."""
    return {name: value for name, value in values.items() if value not in (None, "")}


@contextmanager
def progress(label: str, steps: int, fewest: int = 1) -> Iterator[Callable[[], None]]:
    """Yields what to call after each step. The bar is drawn only on a terminal, and for at least `fewest` steps."""
    if steps < fewest or not sys.stderr.isatty():
        yield lambda: None
        return
    with click.progressbar(length=steps, label=label, file=sys.stderr) as bar:
        yield lambda: bar.update(1)


def echo_over_bar(line: str) -> None:
    """Wipes the line on which a bar may be."""
    click.echo("\r\033[K" if sys.stderr.isatty() else "", nl=False, err=True)
    click.echo(line)

"""`liars-dice demo`: a table with no hardware."""

from pathlib import Path

import click
from msgspec.structs import replace

from companion.cli import options
from companion.settings import Build, Settings


@click.command()
@options.port
@options.https_port
@options.listen
@options.data
@click.option("--no-browser", is_flag=True, help="Do not open the scoreboard.")
@click.option("--autoplay", is_flag=True, help="Computers play every seat, game after game.")
@click.option("--build", type=click.Choice(["table", "pod", "overhead"]), default="table", help="The rig to simulate.")
@click.option("--host", "hosts", multiple=True, metavar="NAME", help="A further name that the table may be reached by.")
def demo(
    port: int | None,
    https_port: int | None,
    listen: str | None,
    data: Path | None,
    no_browser: bool,
    autoplay: bool,
    build: Build,
    hosts: tuple[str, ...],
) -> None:
    """Play with no hardware: simulated frames through the real reader, and a pad on mock pins."""
    from companion.simulation.serving import serve_demo

    settings = Settings(build=build, hosts=tuple(map(str.lower, hosts)))
    settings = replace(settings, **options.given(listen=listen, port=port, https_port=https_port))
    serve_demo(data, settings, autoplay, open_browser=not no_browser)

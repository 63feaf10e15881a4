"""`liars-dice serve`: the real table."""

from pathlib import Path

import click
from msgspec.structs import replace

from companion.cli import chosen, options
from companion.settings import default_data_dir


@click.command()
@chosen.config
@options.port
@options.https_port
@options.listen
@options.data
@click.option("--mock-pins", is_flag=True, help="Use mock pins, which a paired screen presses over HTTP.")
def serve(
    config: Path | None,
    port: int | None,
    https_port: int | None,
    listen: str | None,
    data: Path | None,
    mock_pins: bool,
) -> None:
    """Run the real table. It works with no keys or camera, and says what it lacks."""
    from companion.runtime import serving
    from companion.runtime.upkeep import restoring

    folder = data or default_data_dir()
    settings_path = (config or folder / "settings.toml").absolute()
    restoring.finish(folder, settings_path)
    folder, settings, pins = chosen.setup(config, data)
    where = replace(settings, **options.given(listen=listen, port=port, https_port=https_port))
    serving.serve(folder, where, pins, mock_pins, settings_path)

"""The settings that a command is to work with."""

from pathlib import Path

import click

from companion.errors import MalformedError
from companion.settings import Settings, default_data_dir, load_settings
from hardware.pins import PinError, PinMap

config = click.option(
    "--config", type=click.Path(path_type=Path), metavar="FILE", help="By default, settings.toml in the data folder."
)


def setup(config: Path | None, data: Path | None) -> tuple[Path, Settings, PinMap]:
    """The data folder, the settings and their pin map. Raises MalformedError."""
    folder = (data or default_data_dir()).absolute()
    settings = load_settings(config or next(folder.glob("settings.toml"), None))
    try:
        return folder, settings, PinMap().with_overrides(settings.pins)
    except PinError as error:
        raise MalformedError(f'In the setting "pins", {error}') from None

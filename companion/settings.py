"""The settings file. docs/settings.md describes each setting."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from companion.errors import MalformedError
from companion.games.common.options import Rules
from companion.games.registry import GAMES, game_named, preset, with_options
from companion.textfile import TOO_DEEP, quote_advice, read_text, tidy
from companion.validation import ANY_CASE, PRINTABLE, Fields, Json, checked, lower_keys, refuse_newer

VERSION = 1
LARGEST_FILE = 64_000
LONGEST_LINE = 2_000

Build = Literal["pod", "table", "overhead", "none"]
_Host = Annotated[str, ANY_CASE, Meta(min_length=1, max_length=253), PRINTABLE]
_USB_ID = Meta(pattern="^[0-9a-f]{4}:[0-9a-f]{4}$", description='a USB ID, such as "04d9:1203"')
_Source = Annotated[str, Meta(min_length=1, max_length=4096), PRINTABLE]


class Settings(Fields, frozen=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    build: Build = "pod"
    cameras: Annotated[tuple[_Source, ...], Meta(max_length=2)] = ()
    view: Literal["below", "above"] = "below"
    mains_hz: Literal[50, 60] | None = None
    seat_buttons: bool = False
    pins: Json = field(default_factory=dict)
    gpio_chip: Annotated[int, Meta(ge=0, le=99)] | None = None
    number_pad: Annotated[str, ANY_CASE, _USB_ID] | None = None
    patience: Annotated[int, Meta(ge=1, le=100)] = 1
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080
    https_port: Annotated[int, Meta(ge=0, le=65535)] = 8443
    listen: _Host = "0.0.0.0"
    hosts: Annotated[tuple[_Host, ...], Meta(max_length=20)] = ()
    countdown: Annotated[int, Meta(ge=0, le=30)] = 3
    pictures_mb: Annotated[int, Meta(ge=0, le=100_000)] = 200
    keep_corrections: bool = False
    options: Json = field(default_factory=dict, name="rules")

    @property
    def rules(self) -> Rules:
        """Of the first game. After it, the table remembers."""
        # Any table may now leave bids unentered, so an old file's `spoken` would only forbid entering them.
        options = {name: each for name, each in self.options.items() if name != "spoken"}
        game = game_named(options.pop("game", next(iter(GAMES))))
        return with_options(preset(game, options.pop("preset", "standard")), options)


def default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "liars-dice"


def load_settings(path: Path | None) -> Settings:
    """The defaults when there is no path. Raises MalformedError, naming the file and the cause."""
    try:
        return parse_settings(read_text(path, LARGEST_FILE)) if path else Settings()
    except MalformedError as error:
        raise MalformedError(f"{path}: {error}") from None


def parse_settings(source: str) -> Settings:
    for number, line in enumerate(source.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise MalformedError(f"Line {number} is longer than the limit of {LONGEST_LINE:,} characters")
    try:
        raw = lower_keys(tomllib.loads(tidy(source)).items())
    except ValueError as error:
        advice = quote_advice(source) or _bare_word_advice(source)
        raise MalformedError(f"This is not TOML: {str(error)[:200]}{advice}") from None
    except RecursionError:
        raise MalformedError(TOO_DEEP) from None
    refuse_newer("These settings are", raw.get("version"), VERSION)
    raw |= {key: [raw[key]] for key in ("cameras", "hosts") if isinstance(raw.get(key), str)}
    settings = checked(raw, Settings, "setting")
    cameras = (
        f"{kind.lower()}{colon}{name}" for kind, colon, name in (each.partition(":") for each in settings.cameras)
    )
    _ = settings.rules  # Bad ones are refused now.
    return replace(settings, cameras=tuple(cameras))


def _bare_word_advice(source: str) -> str:
    found = re.search(
        r"^[ \t]*(\w+)[ \t]*=[ \t]*(?!true\b|false\b)([a-z][\w:/.-]*)", source, re.IGNORECASE | re.MULTILINE
    )
    return f'. Words need quotes: {found[1][:40]} = "{found[2][:40]}"' if found else ""

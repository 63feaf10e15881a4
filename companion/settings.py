"""The settings file. docs/settings.md describes each setting."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from companion.errors import MalformedError
from companion.fields import Check, Json, Whole, checked, flag, group, list_of, one_of, refuse_newer, text
from companion.rules.options import OPTIONS, Rules, preset, with_options
from companion.textfile import quote_advice, read_text, tidy

VERSION = 1
LARGEST_FILE = 64_000
LONGEST_LINE = 2_000


@dataclass(frozen=True)
class Settings:
    build: str = "pod"
    cameras: tuple[str, ...] = ()
    view: Literal["above", "below"] = "below"
    seat_buttons: bool = False
    pins: Mapping[str, object] = field(default_factory=dict)
    gpio_chip: int | None = None
    port: int = 8080
    listen: str = "0.0.0.0"
    hosts: tuple[str, ...] = ()
    countdown: int = 3
    pictures_mb: int = 200
    keep_corrections: bool = False
    rules: Rules = field(default_factory=Rules)  # of the first game; after it, the table remembers


def _several(item: Check, most: int) -> Check:
    """A list, or just its one item."""
    return lambda key, value: tuple(list_of(item, 0, most)(key, [value] if isinstance(value, str) else value))


def _host(key: str, value: Any) -> str:
    return str(text(253)(key, value)).lower()


def _camera(key: str, value: Any) -> str:
    kind, colon, name = text(4096)(key, value).partition(":")
    return f"{kind.lower()}{colon}{name}"


_SHAPE: dict[str, Check] = {
    "version?": Whole(1, VERSION),
    "build?": one_of(("pod", "table", "none")),
    "cameras?": _several(_camera, 2),
    "view?": one_of(("below", "above")),
    "seat_buttons?": flag,
    "pins?": group,
    "gpio_chip?": Whole(0, 99),
    "port?": Whole(0, 65535),
    "listen?": _host,
    "hosts?": _several(_host, 20),
    "countdown?": Whole(0, 30),
    "pictures_mb?": Whole(0, 100_000),
    "keep_corrections?": flag,
    "rules?": group,
}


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
        raw = group("settings", tomllib.loads(tidy(source)))
    except ValueError as error:
        advice = quote_advice(source) or _bare_word_advice(source)
        raise MalformedError(f"This is not TOML: {str(error)[:200]}{advice}") from None
    refuse_newer("These settings are", raw.get("version"), VERSION)
    fields = checked(raw, _SHAPE, "setting")
    fields.pop("version", None)
    fields["rules"] = _rules(fields.get("rules", {}))
    return Settings(**fields)


def _bare_word_advice(source: str) -> str:
    found = re.search(
        r"^[ \t]*(\w+)[ \t]*=[ \t]*(?!true\b|false\b)([a-z][\w:/.-]*)", source, re.IGNORECASE | re.MULTILINE
    )
    return f'. Words need quotes: {found[1][:40]} = "{found[2][:40]}"' if found else ""


def _rules(options: Json) -> Rules:
    game = one_of(OPTIONS)("game", options.pop("game", "bid"))
    return with_options(preset(game, options.pop("preset", "standard")), options)

"""Changes to settings.toml that leave the rest of it, comments and all, as its owner wrote it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote

from companion.errors import MalformedError
from companion.language import _, numeral
from companion.runtime.cameras import check_cameras
from companion.settings import LARGEST_FILE, VERSION, Settings, parse_settings
from companion.store import files
from companion.textfile import read_text, tidy
from hardware.cameras.sources import public_name
from hardware.pins import PinMap

_ADDRESS = re.compile(r"(?:https?|rtsp)://(?:\S*@)?[^\s\"']*", re.IGNORECASE)
_PASSWORD = re.compile(r"://[^\s:/@]*:([^\s/@]+)@")


def read(path: Path) -> str:
    return read_text(path, LARGEST_FILE) if path.exists() else f"version = {VERSION}\n"


def write(path: Path, text: str, staged: Path | None = None) -> None:
    """With `staged`, that file is written instead, to take this one's place later."""
    target, mode = staged or path.resolve(), path.stat().st_mode if path.exists() else 0o600
    files.write_private(target, text.encode())
    target.chmod(mode)


def usable(text: str) -> Settings:
    """Raises MalformedError unless a table would start with these settings."""
    try:
        if len(text.encode()) > LARGEST_FILE:
            raise ValueError(_("The file is larger than the limit of {size} kB", size=numeral(LARGEST_FILE // 1000)))
        settings = parse_settings(text)
        PinMap().with_overrides(settings.pins)
        check_cameras(settings)
    except (MalformedError, ValueError) as error:
        raise MalformedError(_("These settings cannot be used: {cause}", cause=error)) from None
    return settings


def changed(text: str, values: Mapping[str, object]) -> str:
    """A value that the file has already, or has by default, is left as it is written."""
    import tomlkit.exceptions  # A table that is only played on does without its megabyte.

    before = usable(text)
    try:
        document = tomlkit.parse(tidy(text))
    except tomlkit.exceptions.TOMLKitError as error:
        raise MalformedError(_("These settings cannot be used: {cause}", cause=error)) from None
    spelt = {key.strip().lower(): key for key in document}
    for key, value in values.items():
        if value is None:
            document.pop(spelt.get(key, key), None)
        elif value != getattr(before, key):
            document[spelt.get(key, key)] = list(value) if isinstance(value, tuple) else value
    usable(after := tomlkit.dumps(document))
    return after


def without_passwords(text: str) -> str:
    """Each stream is cut down to its host, in comments too. If a comment still repeats a password, all comments go."""
    import tomlkit

    cameras = usable(text).cameras
    public = changed(text, {"cameras": tuple(map(public_name, cameras))})
    public = _ADDRESS.sub(lambda address: public_name(address[0]), public)
    passwords = _PASSWORD.findall(" ".join((text, *cameras)))
    if any(password in public or unquote(password) in public for password in passwords):
        return tomlkit.dumps(tomlkit.parse(tidy(public)).unwrap())
    return public


def new_files(sources: Sequence[str], known: Sequence[str]) -> list[str]:
    """No screen may make a file a camera, since the calibration page would then show any picture on this machine."""
    return [each for each in sources if each.partition(":")[0].strip().lower() == "file" and each not in known]


def with_passwords(names: Sequence[str], known: Sequence[str]) -> tuple[str, ...]:
    """Gives each stream that is named by its host alone the whole address that the table has for it."""
    unused, sources = list(known), []
    for name in names:
        sources.append(next((source for source in unused if public_name(source) == name), name))
        if sources[-1] in unused:
            unused.remove(sources[-1])
    return tuple(sources)

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.errors import MalformedError
from companion.settings import Settings, load_settings, parse_settings
from tests.junk import JUNK

KEPT = Path(__file__).parents[1] / "formats/settings-1.toml"
CLEAN = KEPT.read_text()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-16"),
        CLEAN.upper().replace("/DEV/VIDEO2", "/dev/video2").encode(),
        CLEAN.replace("true", "True  # it's on").replace('"', "'").encode(),
        CLEAN.replace('["dice.home"]', '"dice.home"').encode(),
    ],
)
def test_settings_open_as_people_save_them(tmp_path, data):
    (tmp_path / "s.toml").write_bytes(data)
    saved, clean = load_settings(tmp_path / "s.toml"), load_settings(KEPT)
    assert (replace(saved, options={}), saved.rules) == (replace(clean, options={}), clean.rules)


def test_no_file_and_an_empty_one_give_the_defaults():
    assert load_settings(None) == parse_settings("") == Settings()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prot = 80", 'Unknown setting "prot": did you mean "port"'),
        ("[rules]\npalafico = true", 'did you mean "palifico"'),
        ('[rules]\npreset = "perdu"', 'did you mean "perudo"'),
        ("port = 99999", "0 to 65535"),
        ("port = 1\nPORT = 2", "given twice"),
        ("build = pod", 'Words need quotes: build = "pod"'),
        ("build = \u201cpod\u201d", "straight quotes"),
        ("version = 2", "newer version"),
        ("hosts = " + "[" * 999, "nested deeper"),
        ("a." * 20_000 + "a = 1", "longer than the limit"),
        ("#" * 70_000, "larger than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    (tmp_path / "s.toml").write_text(text, encoding="utf-8")
    with pytest.raises(MalformedError, match=message):
        load_settings(tmp_path / "s.toml")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(CLEAN.splitlines()) - 1), JUNK.map(json.dumps) | st.text())
def test_mangled_settings_open_or_are_refused(place, value):
    lines = CLEAN.splitlines()
    lines[place] = f"{lines[place].partition(' =')[0]} = {value}"
    with suppress(MalformedError):
        assert isinstance(parse_settings("\n".join(lines)).port, int)

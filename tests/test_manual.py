import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from companion import settings
from companion.cli import cli
from companion.games.registry import GAMES
from companion.record.files import replay
from companion.record.lines import LINES
from companion.validation import fields_of
from tests.browser.games import begin
from tests.programs import missing
from tests.tables import Client, Served

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def page(name):
    return PAGES[ROOT / name]


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


def commands(name):
    return [line.partition("#")[0].strip() for block in blocks(name, "sh") for line in block.splitlines()]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", PAGES[path]):
        name, _, anchor = link.partition("#")
        target = (path.parent / name).resolve() if name else path
        assert target.exists(), link
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
            link
        )


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_file_that_is_named_exists(path):
    named = re.findall(r"`((?:companion|hardware|vision|web|tests|training|docs)/[\w./-]*)`", PAGES[path])
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_leads_to_every_page():
    assert [path.name for path in ROOT.glob("docs/*.md") if f"(docs/{path.name})" not in page("README.md")] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("docs/rules.md", [word for game in GAMES.values() for word in (*game.options, *game.presets)]),
        ("docs/settings.md", list(fields_of(settings.Settings))),
        ("docs/formats.md", list(LINES)),
        ("docs/commands.md", cli.list_commands(None)),
    ],
)
def test_the_manual_leaves_nothing_out(name, words):
    assert [word for word in words if not re.search(rf"`\[?{word}\b", page(name))] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_button_that_is_named_is_on_a_screen(path):
    sentences = (ROOT / "companion/language/de.po").read_text("utf-8")
    named = re.findall(
        r"\b(?:[Tt]ap|[Tt]apped|[Cc]hoose|[Oo]pen|use|under|or|and|then)\s+\*\*([A-Z].*?)\*\*", PAGES[path], re.DOTALL
    )
    labels = [" ".join(label.split()).removesuffix("!").replace("Player 2", "{name}") for label in named]
    assert [label for label in labels if f'msgid "{label}' not in sentences] == []


def test_the_examples_open():
    assert settings.parse_settings(blocks("docs/settings.md", "toml")[0]).rules.dice == 4
    assert replay(blocks("docs/formats.md", "json")[0]).game.stacks == (3, 2)


def test_the_example_calls_a_lamp_once_for_each_verdict(tmp_path):
    class Lamp(BaseHTTPRequestHandler):
        def do_GET(self):
            flashes.extend(parse_qs(urlsplit(self.path).query)["text"])
            self.send_response(204)
            self.end_headers()

    flashes = []
    with Served(tmp_path) as table, HTTPServer(("127.0.0.1", 0), Lamp) as lamp, ExitStack() as parts:
        lamp.timeout = 60
        addresses = [f"http://127.0.0.1:{port}" for port in (table.port, lamp.server_port)]
        example = subprocess.Popen([sys.executable, "-c", blocks("docs/api.md", "python")[0], *addresses])
        parts.enter_context(example)
        parts.callback(example.kill)
        begin(table)
        for seat in (1, 0):
            table.do("lift")
            table.do("lost", seat=seat)
            lamp.handle_request()
            table.do("coach", on=bool(seat))
    assert flashes == ["Ben: take one die out.", "Ann: take one die out."]


@pytest.fixture
def shell(tmp_path):
    """Starts a line of the manual in an empty folder that has `./run`, and with data of its own."""
    if not (ROOT / ".venv").exists():
        missing("./run has not made its environment")
    (tmp_path / "run").write_text(f'#!/bin/sh\nexec "{ROOT}/run" "$@"\n')
    (tmp_path / "run").chmod(0o755)
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "BROWSER": "true"}
    return lambda line: subprocess.Popen(
        f"exec {line}", shell=True, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    )


@pytest.mark.parametrize("line", commands("README.md"))
def test_the_readmes_commands_run(shell, line):
    if line == "./run test":
        with shell(f"{line} --numprocesses 0 --quiet tests/test_names.py") as tests:
            assert "1 passed" in tests.stdout.read()
        return
    with shell(f"{line} --listen 127.0.0.1 --port 0") as table:
        try:
            assert Client(int(re.search(r":(\d+)/", table.stdout.readline())[1])).view["phase"] == "setup"
        finally:
            table.send_signal(signal.SIGINT)
        assert table.wait(60) == 0


def test_the_commands_pages_example_runs(shell):
    for line in commands("docs/commands.md"):
        with shell(line) as command:
            output = command.stdout.read()
        assert command.returncode == 0
    assert "wins." in output

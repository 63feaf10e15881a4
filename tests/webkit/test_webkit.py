"""The pages in WebKit: pairing, a round by photograph, a phone's cup, and the layout of each."""

import re

import pytest

from tests.browser.games import begin
from tests.browser.photographs import clear
from tests.browser.screen import TABLET, UPRIGHT
from tests.tables import Served, until
from tests.webkit.driver import NARROWEST, webkit

SIZES = (NARROWEST, UPRIGHT, TABLET)
pytestmark = pytest.mark.long


@pytest.fixture
def table(tmp_path):
    with Served(tmp_path / "data", countdown=30, secure=True) as served:
        yield served


@pytest.fixture
def browser(table, tmp_path):
    with webkit(table, tmp_path) as running:
        yield running
        assert running.run("return faults") == []


def test_a_tablet_is_paired_stays_awake_and_settles_a_round_by_photograph(table, browser, tmp_path):
    browser.go("/")
    assert not browser.run("return isSecureContext")
    table.do("pair", code=until(lambda: re.fullmatch(r"[\d ]+", browser.text(".code")))[0])
    browser.sees("Start the game")
    assert browser.misfits(SIZES) == []

    begin(table, dice=3)
    table.do("bid", seat=0, count=3, face=4)
    assert browser.misfits(SIZES) == []
    browser.tap("Liar!")
    assert browser.misfits(SIZES) == []
    # What WebKit asks of a video that is to keep the screen on.
    awake = "const v = document.querySelector('.awake'); return [v.paused, v.muted, v.loop, v.audioTracks.length]"
    until(lambda: browser.run(awake) == [False, False, False, 1])

    (photograph := tmp_path / "table.jpg").write_bytes(clear([[4, 4, 2], [1, 5, 6]]).jpeg)
    browser.tap("Photograph the dice")
    browser.type("input[type=file]", str(photograph))
    assert until(lambda: table.view["game"]["verdict"])["found"] == 3
    browser.sees("take one die out")
    assert browser.misfits(SIZES) == []


def test_a_phone_has_a_fair_cup_and_is_shown_safaris_warning(table, browser):
    table.do("setup", rules={"dice": 2}, seats=[{"name": "Ann", "cup": "manual"}])
    browser.go("/phone")
    browser.type("input[name=answer]", "Ben")
    browser.tap("Sit down")
    browser.sees("You are in, Ben")
    table.do("start")
    table.do("opener", seat=1)
    browser.sees("Hold to peek")
    assert browser.misfits([NARROWEST]) == []
    browser.tap("Bid 1 two")
    until(lambda: table.view["game"]["claims"])
    table.do("liar", seat=0)
    table.do("open")
    table.do("show", seat=0, dice=[2, 2])
    cups = until(lambda: table.view["game"]["verdict"])["cups"]
    assert [(len(cup["dice"]), cup["checked"]) for cup in cups if cup["seat"] == 1] == [(2, True)]
    assert browser.misfits([NARROWEST]) == []

    table.do("next")
    link = table.do("invite", role="camera")["link"]
    browser.go(link[link.index("/camera") :])
    browser.tap("Use the live camera")
    browser.sees("This Connection Is Not Private Show Details")
    assert browser.misfits([NARROWEST]) == []

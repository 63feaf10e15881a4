"""Every phase fits every screen with no scrolling, and passes an accessibility check."""

import pytest

from tests.browser import tour
from tests.browser.games import begin, challenge, show
from tests.browser.looks import barriers, flaws, misfits
from tests.browser.screen import PHONE, TABLET, UPRIGHT


@pytest.mark.parametrize(
    ("walk", "names", "rig", "check"),
    [
        (tour.bid_game, ("Ann", "Ben"), (), misfits),
        (tour.bid_game, tour.LONG_NAMES, (), flaws),
        (tour.bid_game, tour.TEN_NAMES, (), misfits),
        (tour.poker_game, ("Ann", "Ben"), (), misfits),
        (tour.poker_game, tour.LONG_NAMES[:4], (), flaws),
        (tour.doubts, tour.LONG_NAMES[:2], ("table", 2), flaws),
    ],
    ids=["bid-2", "bid-6", "bid-10", "poker-2", "poker-4", "doubts"],
)
@pytest.mark.long
def test_every_phase(serve, open_screen, walk, names, rig, check):
    table = serve(*rig)
    tablet, watcher = open_screen(table).paired(), open_screen(table)
    found = []
    for stop in walk(table, names):
        tablet.caught_up()
        found += [f"{stop}: {flaw}" for flaw in check(tablet)]
        if check is flaws:
            watcher.caught_up()
            found += [f"{stop}, watching: {flaw}" for flaw in misfits(watcher, (PHONE, TABLET))]
    assert not found, "\n".join(found)


def test_the_dialogs_are_accessible(table, tablet):
    tablet.tap("House rules")
    found = barriers(tablet)
    begin(table, game="poker")
    for name in ("How to play", "Menu"):
        tablet.tap(name)
        found += barriers(tablet)
        tablet.tap("Close")
    assert found == []


def test_the_checks_can_fail(table, tablet):
    begin(table)
    tablet.in_phase("shake")
    tablet.page.locator(".prompt").evaluate("(prompt) => (prompt.style.cssText = 'color: #144; width: 2000px')")
    tablet.page.locator(".dock h2").evaluate("(title) => (title.style.color = '#233')")
    assert any("sticks out" in fault for fault in misfits(tablet))
    assert any("color-contrast" in fault for fault in barriers(tablet))


def test_the_standing_bid_is_huge_and_names_are_whole(table, tablet):
    begin(table, tour.seated(tour.TEN_NAMES))
    table.do("bid", seat=0, count=3, face=4)
    tablet.in_phase("bidding")
    # On a 9.7 inch tablet 150 px is 29 mm: at two metres, ten times the height of an eye chart's 20/20 line.
    assert tablet.page.locator(".hero .die").bounding_box()["height"] > 150
    for size in (UPRIGHT, TABLET):
        tablet.resize(size)
        names = tablet.page.locator(".name")
        assert names.evaluate_all("(all) => all.filter((name) => name.scrollWidth > name.clientWidth).length") == 0


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_the_reveal_counts_up_unless_motion_is_reduced(table, open_screen, motion, animated):
    screen = open_screen(table, reduced_motion=motion)
    begin(table, dice=3)
    challenge(table, 3, 5)
    show(table, [1, 2, 5], [5, 5, 6])
    screen.in_phase("verdict")
    marks = screen.page.locator(".mark")
    assert [" ".join(text.split()) for text in marks.all_text_contents()] == ["wild 1", "2", "3", "4"]
    counted = screen.page.locator(".show .counted")
    delays = counted.evaluate_all("(dice) => dice.map((die) => parseFloat(getComputedStyle(die).animationDelay))")
    assert delays == sorted(set(delays)) and len(delays) == 4 * animated
    assert screen.page.get_by_role("img", name="Found 4").count() == 1

"""Pairing, the announcer, and losing the table."""

from tests.browser.games import begin
from tests.browser.looks import barriers
from tests.browser.screen import HOST
from tests.browser.tour import press
from tests.tables import Client, Process, until

# A test machine may have no voice, so the browser's own is swapped for a notebook. It never finishes a sentence,
# and like Safari's it drops what is spoken straight after a cancel, which it notes as null.
NOTE_SPEECH = """
    window.heard = [];
    let deaf = false;
    Object.defineProperty(speechSynthesis, "speaking", { get: () => Boolean(heard.at(-1)) });
    speechSynthesis.speak = ({ text, volume }) => volume && !deaf && heard.push(text);
    speechSynthesis.cancel = () => {
        heard.push(null);
        deaf = true;
        setTimeout(() => (deaf = false), 50);
    };
"""


def test_a_screen_watches_until_it_is_paired(table, tablet, open_screen):
    begin(table)
    second = open_screen(table)
    code = second.code()
    assert second.page.locator(".dock button:enabled").count() == 0
    tablet.tap("Menu")
    tablet.page.get_by_label("Another screen's code").fill(code)
    tablet.tap("Pair it")
    second.bid("1 two")
    second.in_phase("bidding")

    tablet.tap("Unpair Computer 2")
    code = second.code()
    table.table.press("menu")
    second.sees("Pair a screen", ".typing.menu")
    for key in "6" + code:
        # The keypad takes the same key twice running for a bounce, unless time passes.
        before = table.view["keypad"]
        until(lambda key=key, before=before: press(table, key) or table.view["keypad"] != before)
    second.button("Menu").wait_for()


def test_a_killed_table_is_never_shown_as_live_and_comes_back(tmp_path, parts, open_screen):
    (tmp_path / "settings.toml").write_text('hosts = ["dice.test"]\nbuild = "none"\n')
    table = parts.enter_context(Process("serve", tmp_path))
    tablet = open_screen(table).paired()
    begin(table)
    tablet.bid("1 three")
    tablet.in_phase("bidding")

    # Chromium itself logs each connection that is refused, and no page can stop that.
    tablet.excused.append("net::ERR_")
    table.kill()
    tablet.sees("Lost the table", "[role=alert]")
    assert tablet.page.locator("#page[inert]").count() == 1
    assert not [barrier for barrier in barriers(tablet) if "color-contrast" in barrier]

    parts.enter_context(Process("serve", tmp_path, port=table.port))
    tablet.tap("Bid 1 five", "Liar!")
    tablet.sees("Ben said 1 five")
    assert "Lost the table" not in tablet.text("body")
    # With no keypad, the screen does not speak of keys.
    assert "UNDO" not in tablet.text()


def test_a_stream_that_falls_silent_counts_as_lost(table, open_screen):
    screen = open_screen(table)
    screen.page.clock.install()
    screen.page.reload()
    screen.in_phase("setup")
    screen.page.route("**/api/events", lambda route: None)
    screen.page.clock.fast_forward(9000)
    screen.sees("Lost the table")


def test_a_move_whose_answer_is_lost_is_made_once(table, tablet):
    def lose_the_answer(route):
        sent.append(route.request.post_data_json)
        same_device = Client(table.port, HOST)
        same_device.headers["Cookie"] = route.request.all_headers()["cookie"]
        assert same_device.post(sent[0])[0] == 200
        route.abort()

    sent = []
    begin(table)
    tablet.in_phase("shake")
    tablet.excused.append("net::ERR_FAILED")
    tablet.page.route("**/api/actions", lose_the_answer, times=1)
    with tablet.page.expect_response("**/api/actions") as again:
        tablet.bid("1 three")
    assert (again.value.status, again.value.request.post_data_json) == (200, sent[0])
    assert {"id", "turn"} <= sent[0].keys()
    assert len(table.view["game"]["claims"]) == 1


def test_the_announcer_says_each_turn_once_and_cuts_short_the_one_before(table, open_screen):
    def hears(*more):
        said.extend(more)
        until(lambda: len(tablet.page.evaluate("heard")) >= len(said))
        assert tablet.page.evaluate("heard") == said

    said = []
    tablet = open_screen(table, script=NOTE_SPEECH).paired()
    begin(table, [{"name": "<b>Ann", "cup": "manual"}, {"name": "Ben", "cup": "manual"}], dice=2)
    tablet.tap("Tap for sound")
    hears(" b Ann opens.")
    table.do("bid", seat=0, count=2, face=3)
    table.do("coach", on=True)
    hears(None, "2 threes. Ben.")
    table.do("liar", seat=1)
    hears(None, "Ben calls Liar on  b Ann: 2 threes.")
    table.do("show_all", dice=[3, 3, 4, 5])
    hears(None, "2 threes, the bid was 2. Only just! Ben: take one die out.")
    tablet.tap("Mute")
    hears(None)
    table.do("next")
    tablet.caught_up()
    hears()


def test_the_announcer_gives_the_verdict_only_after_the_stamp(table, open_screen):
    note_the_stamp = """speechSynthesis.speak = ({ text }) => {
        const stamp = document.querySelector(".ruling");
        if (text.includes("the bid was")) window.stamped = Boolean(stamp) && !stamp.getAnimations().length;
    };"""
    tablet = open_screen(table, script=note_the_stamp, reduced_motion="no-preference").paired()
    begin(table, dice=2)
    tablet.tap("Tap for sound")
    table.do("bid", seat=0, count=2, face=3)
    table.do("liar", seat=1)
    table.do("show_all", dice=[3, 3, 3, 1])
    until(lambda: tablet.page.evaluate("'stamped' in window"))
    assert tablet.page.evaluate("stamped")

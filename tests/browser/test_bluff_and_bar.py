"""Bluff and Chinese bar dice by touch, on phones and in History."""

import pytest

from tests.browser.games import begin, challenge, claims, show, stacks
from tests.browser.looks import flaws
from tests.browser.test_phones import hand, peeking, sit_as
from tests.tables import seats, until

VOICES = """{
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => ["zh-HK", "en-US", "zh-TW", "zh_CN"].map((lang) => (
        { lang, localService: true, default: lang === "zh-HK" }));
    speechSynthesis.speak = ({ lang }) => spoken.push(lang);
}"""


def begin_by_name(table, tablet, name):
    table.do("setup", seats=seats("manual", "manual", "manual"))
    tablet.tap(name, "Start the game")
    tablet.settle()
    table.do("opener", seat=0)


def stars(screen, within):
    return screen.page.locator(f"{within} .star:visible").count()


def test_bluff(table, tablet):
    tablet.tap("Bluff", "Our dice have a star on the six")
    until(lambda: table.view["setup"]["logo"] == 6)
    begin_by_name(table, tablet, "Bluff")
    tablet.tap("Count: 5", "Bid 5 fives", "Bid 3 stars", "Liar!", "Enter your count", "Count: 5")
    tablet.sees("Cy: take 2 dice out.")
    tablet.tap("We miscounted", "Count: 0")
    tablet.sees("Cy: take your 2 dice back. Ben: take 3 dice out.")
    tablet.tap("Liar!")
    tablet.settle()
    table.do("show_all", dice=[6, 6, 1] * 4)
    tablet.tap("12 ones", "Ann", "4 dice")
    until(lambda: stacks(table) == [1, 2, 5])
    table.do("end")
    (game,) = until(lambda: table.get("/api/history")["games"])
    tablet.go(f"/history#game/{game['id']}")
    tablet.sees("Round 2")
    assert stars(tablet, ".together") == 8


def test_bar_dice(table, tablet):
    begin_by_name(table, tablet, "Chinese bar dice")
    tablet.tap("Bid 5 fours", "Zhai", "Bid 4 twos zhai", "Fei", "Bid 8 threes fei", "Bid 7 ones zhai")
    until(lambda: claims(table)[1:] == [(1, "4 twos zhai"), (2, "8 threes fei"), (0, "7 ones zhai")])
    table.do("liar", seat=2)
    show(table, *[[4, 4, 1, 1, 6]] * 3)
    tablet.sees("Ann takes a point: 1 of 5.")
    tablet.tap("Amend", "Zhai", "Count: 12", "Amend to 12 fours")
    tablet.sees("Cy takes a point: 1 of 5.")
    tablet.tap("Liar!")
    tablet.settle()
    table.do("show_all", dice=[4, 4, 1, 1, 6] * 3)
    tablet.tap("12 fours, 6 fours zhai", "Zhai", "The bid was 7 fours zhai")
    for name in ("Ben", "Cy"):
        tablet.settle()
        tablet.button(name, tablet.page.get_by_role("dialog")).click()
    tablet.sees("6 fours with no wilds, the bid was 7. Ben takes a point")
    tablet.tap("Next round", "Menu", "Ben's points: more", "Close")
    tablet.page.get_by_role("img", name="2 points").wait_for()
    assert (stacks(table), stars(tablet, "body")) == ([5, 3, 4], 0)


def test_phones_check_whole_cups_and_have_odds_for_zhai(table, open_screen):
    table.do("coach", on=True)
    begin(table, ("phone", "phone"), ones="zhai", penalty="point", points=1, dice=2)
    ann, ben = (sit_as(open_screen, table, name) for name in ("Ann", "Ben"))
    ann.tap("Zhai", "Bid 2 fives zhai")
    chance = ("3%", "31%", "100%")[hand(ben).count(5)]
    with peeking(ben):
        ben.sees(f"{chance} true, given your dice")
    ben.tap("Liar!")
    until(lambda: table.view["game"]["challenge"])
    table.do("open")
    for phone in (ann, ben):
        phone.sees("This phone checked 2 cups: as locked in.")
        assert " is out" not in phone.text()


def test_the_voice_for_chinese_is_mandarin(table, open_screen):
    tablet = open_screen(table, script=VOICES, locale="zh-HK").paired()
    tablet.tap("简体中文")
    tablet.button("开始游戏").click()
    assert until(lambda: tablet.page.evaluate("spoken"))[-1] == "zh_CN"


@pytest.mark.long
def test_their_sheets_fit(table, tablet):
    tablet.tap("Perudo", "House rules")
    assert flaws(tablet) == []
    tablet.tap("Done")
    begin_by_name(table, tablet, "Bluff")
    challenge(table, 3, 6)
    tablet.tap("Enter your count")
    assert flaws(tablet) == []

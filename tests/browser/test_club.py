"""What a club asks for: Perudo at a table of ten, its own language, and a game of its own."""

import re

from companion import language
from tests.browser.games import begin, claims, stacks
from tests.browser.looks import misfits
from tests.browser.screen import PHONE
from tests.tables import Process, seats, until
from tests.test_adding_a_game import COMMAND, source_with_the_tiny_game

ITALIAN = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Start the game"
msgstr "Inizia la partita"

msgid "{name} opens."
msgstr "Apre {name}."
"""
TWO_VOICES = """
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => ["en-GB", "it-IT"].map((lang) => ({ lang, localService: true, default: false }));
    speechSynthesis.speak = ({ text, voice }) => heard.push([text, voice.lang]);
"""


def test_perudo_for_ten(table, tablet, open_screen):
    def called():
        tablet.in_phase("challenge")
        challenge = table.view["game"]["challenge"]
        table.do("undo")
        tablet.caught_up()
        return challenge["kind"], challenge["seat"]

    table.do("setup", seats=seats(*["manual"] * 9))
    tablet.tap("Add a player", "Perudo", "House rules")
    tablet.choose("The face in palifico", "One die may change the face")
    tablet.tap("Done")
    assert tablet.button("Add a player").count() == 0
    tablet.choose("Cup of player 10", "Phone cup")
    phone = open_screen(table, "/phone", PHONE)
    phone.tap("Sit as Player 10")
    tablet.tap("Start the game")
    tablet.settle()
    table.do("set", seat=0, stack=2)
    table.do("opener", seat=0)
    phone.button("Hold to peek").wait_for()
    tablet.bid("1 two")

    # Calza out of turn: on the screen, on the keypad's second page of seats, and on a phone.
    tablet.tap("Calza")
    tablet.sees("Who called?")
    assert tablet.button("Ann").count() == 0
    assert misfits(tablet) == []
    tablet.tap("Hal")
    tablet.sees("Hal called Calza!")
    assert called() == ("spot_on", 7)
    for key in "*+3":
        tablet.page.keyboard.press(key)
    assert called() == ("spot_on", 8)
    assert phone.button("Dudo!").is_disabled()
    phone.tap("Calza")
    assert called() == ("spot_on", 9)

    tablet.tap("Dudo!", "Open the cups")
    until(lambda: table.view["game"]["challenge"]["cups"])  # The phone opens its cup by itself.
    table.do("void")
    until(lambda: table.post({"do": "bid", "seat": 0, "count": 47, "face": 6})[0] == 200)
    tablet.tap("Dudo!", "Open the cups", "A lie")
    tablet.sees("Ben called Dudo", ".against")
    tablet.tap("Next round")

    # Ann is down to one die. She alone may change the face, and the round is marked to its end.
    tablet.sees("only a player with one die may change the face")
    until(lambda: (deal := table.view["game"]["deal"]) and deal["ready"])
    tablet.bid("1 three")
    tablet.button("Bid 2 threes").wait_for()
    assert tablet.button(re.compile("No bid on")).count() == 5
    assert tablet.button("Calza").count() == 0
    tablet.tap("Dudo!", "Open the cups")
    tablet.sees("Palifico", ".against")
    tablet.tap("True")
    tablet.in_phase("verdict")
    assert "Palifico" in tablet.text(".against")


def test_the_browsers_language_is_offered_and_spoken(table, open_screen, monkeypatch, tmp_path):
    (tmp_path / "it.po").write_text(ITALIAN)
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    monkeypatch.setitem(language.LANGUAGES, "it", "Italiano")
    tablet = open_screen(table, locale="it-CH", script=TWO_VOICES).paired()
    assert misfits(tablet) == []
    tablet.tap("Italiano")
    tablet.button("Inizia la partita").wait_for()
    assert (tablet.button("English").count(), tablet.page.get_attribute("html", "lang")) == (0, "it")
    begin(table)
    tablet.tap("Tap for sound")
    assert tablet.page.evaluate("heard") == [["Apre Ann.", "it-IT"]]
    tablet.tap("Menu")
    tablet.choose("Language", "English")
    tablet.page.locator("html[lang=en] body[data-live=true]").wait_for()
    assert tablet.button("Italiano").count() == 0


def test_a_new_game_needs_one_script(parts, open_screen, tmp_path):
    environment = source_with_the_tiny_game(tmp_path)
    (tmp_path / "settings.toml").write_text('hosts = ["dice.test"]\nbuild = "none"\n')
    table = parts.enter_context(Process("serve", tmp_path, program=COMMAND, env=environment))
    tablet = open_screen(table).paired()
    table.do("setup", seats=seats("manual", "manual"))
    tablet.tap("Pips", "Start the game")
    tablet.settle()
    table.do("opener", seat=0)
    tablet.tap("Pips: more", "Promise 2 pips")
    tablet.sees("Ann promised 2 pips")
    tablet.tap("Liar!", "Amend", "Pips: more", "Pips: more", "Amend to 3 pips")
    tablet.settle()
    assert claims(table) == [(0, "3 pips")]
    tablet.enter([1, 1])
    tablet.sees("2 pips in all.")
    assert stacks(table) == [0, 1]
    tablet.tap("See the result")
    tablet.sees("Ben", ".winners")

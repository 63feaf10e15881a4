"""A table with no camera of its own, whose challenges are settled by photographs through the real reader."""

import base64
import io
import re
from urllib.parse import urlsplit

from PIL import Image

from tests.browser import photographs
from tests.browser.games import begin, challenge, loser, rings, stacks
from tests.browser.looks import flaws, misfits
from tests.browser.screen import PHONE
from tests.tables import seats, until

DROP = """async (encoded) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), (each) => each.charCodeAt())], "table.jpg"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

SET_VISIBILITY = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
NOTE_SIZES = """() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) { window.sentBytes = body.size; send.call(this, body); };
}"""


def camera_phone(table, tablet, open_screen):
    tablet.tap("Use a phone as the camera")
    link = urlsplit(tablet.page.locator(".invitation .link").inner_text())
    phone = open_screen(table, f"{link.path}#{link.fragment}", PHONE, has_touch=True)
    phone.sees("You are the table's camera")
    assert "#" not in phone.page.url
    tablet.tap("Done")
    return phone


def test_a_whole_game_from_a_second_device(table, tablet, open_screen):
    phone = camera_phone(table, tablet, open_screen)
    begin(table, dice=3)

    # From Liar, one tap on our pages. A misread die is then corrected on the picture.
    table.do("bid", seat=0, count=3, face=5)
    tablet.tap("Liar!")
    phone.photograph(photographs.clear([[1, 2, 5], [3, 5, 6]]).file)
    assert loser(table, tablet, found=3) == loser(table, phone, found=3) == 1
    assert flaws(tablet) + misfits(phone, [PHONE]) == []
    for die, face, found, stacks_then in (("1, wild", 4, 2, [2, 3]), ("4, does not count", 1, 3, [3, 2])):
        tablet.tap(re.compile(f"Die .: {die}"), f"It is a {face}")
        loser(table, tablet, found)
        assert stacks(table) == stacks_then
    tablet.tap("Next round")

    # A cup is still down. On the second photograph, the lost die lies in the middle.
    challenge(table, 3, 4)
    hands = [[2, 3, 6], [4, 4]]
    phone.photograph(photographs.clear(hands, down=[1]).file)
    tablet.sees("3 of 5 seen", ".stage")
    phone.sees("3 of 5 seen", ".stage")
    assert flaws(tablet) + flaws(phone) == []
    phone.photograph(photographs.clear(hands, spares=[4]).file, "Take another")
    tablet.sees("1 die too many")
    assert misfits(tablet) == []
    tablet.tap(re.compile("Leave out this one"))
    assert loser(table, tablet, found=2) == 1
    tablet.tap("Next round")

    # The lost dice have been put away after all, and a die in glare decides the bid.
    challenge(table, 1, 5)
    phone.photograph(photographs.four_or_five([[5, 2, 4], [3]]).file)
    tablet.tap("Every die is in view")
    tablet.sees("What does this die show?")
    assert flaws(tablet) == []
    tablet.tap("It is a 5")
    assert loser(table, tablet, found=1) == 0
    tablet.tap("Next round")

    # A die that the reader missed decides the game.
    challenge(table, 1, 4)
    missed = photographs.one_missed([[4], [3, 2]])
    phone.photograph(missed.file)
    tablet.sees("2 of 3 seen", ".stage")
    tablet.tap_photograph(*missed.spoilt)
    tablet.tap("It is a 4", "Every die is in view")
    assert loser(table, tablet, found=1) == 1
    tablet.tap("See the result")
    tablet.sees("Ann", ".winners")

    tablet.tap("Menu")
    tablet.button(re.compile("Unpair"), tablet.page.locator("section", has_text="Phones that photograph")).click()
    phone.sees("This phone is not the table's camera")

    tablet.go(f"/history#game/{until(lambda: table.get('/api/history')['games'])[0]['id']}")
    tablet.sees("Shown together: Ann, Ben")
    until(lambda: tablet.page.locator(".together .evidence").first.evaluate("(image) => image.naturalWidth"))


def test_another_photograph_under_a_verdict_is_taken_only_of_the_same_dice(table, tablet):
    begin(table, dice=3)
    challenge(table, 3, 5)
    tablet.photograph(photographs.clear([[1, 2, 5], [3, 5, 6]]).file)
    assert loser(table, tablet, found=3) == 1
    tablet.tap("Take another")
    tablet.sees("Are these the same dice?", "#sheet")
    tablet.photograph(photographs.clear([[2, 2, 5], [3, 5, 6]]).file, "Nobody has shaken")
    assert loser(table, tablet, found=2) == 0


def test_naming_the_loser_in_place_of_a_question_can_be_taken_back(table, tablet):
    begin(table, dice=3)
    table.do("lift")
    tablet.photograph(photographs.clear([[1, 2, 5], [3, 5, 6]], spares=[4]).file)
    tablet.tap("Name the loser", "Back", re.compile("Leave out this one"))
    assert until(lambda: table.view["game"]["tally"]) == [1, 2, 2, 1, 3, 2]
    table.do("amend", seat=0, count=3, face=5)
    assert "Corrected" not in table.view["say"]
    table.do("amend", seat=0, count=4, face=5)
    assert table.view["say"].startswith("Corrected")


def as_a_phone_saves_it(jpeg):
    """Twelve megapixels, lying on their side, with a note in the EXIF data of which way is up."""
    picture, exif, saved = Image.open(io.BytesIO(jpeg)).resize((4000, 3000)), Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    picture.transpose(Image.Transpose.ROTATE_90).save(saved, "JPEG", quality=95, exif=exif)
    return saved.getvalue()


def test_a_photograph_reaches_the_table_in_spite_of_mishaps(table, tablet):
    begin(table, dice=1)
    challenge(table, 1, 5)
    large = photographs.as_file(as_a_phone_saves_it(photographs.clear([[5], [2]]).jpeg))
    tablet.excused += ["400", "ERR_FAILED"]
    for content, cause in ((b"minutes of the meeting", "not a picture"), (large["buffer"][:-300_000], "cut short")):
        tablet.photograph(photographs.as_file(content))
        tablet.sees(cause, ".toast")
    assert table.view["game"]["photo"] is None

    with tablet.page.expect_file_chooser() as chooser:
        tablet.tap("Photograph the dice")
    assert chooser.value.element.get_attribute("capture") == "environment"
    tablet.page.reload()
    tablet.sees("reloaded while the camera was open")
    assert misfits(tablet) == []

    tablet.page.route("**/api/photo", lambda route: route.abort(), times=1)
    tablet.photograph(large, "Choose a picture")
    tablet.page.evaluate(NOTE_SIZES)
    tablet.tap("Send it again")
    photo = until(lambda: table.view["game"]["photo"])
    assert tablet.page.evaluate("sentBytes") < len(large["buffer"]) / 2
    assert photo["width"] / photo["height"] == 4 / 3


def test_a_photograph_from_an_earlier_round_is_not_sent(table, tablet):
    begin(table, dice=2)
    challenge(table, 1, 5)
    with tablet.page.expect_file_chooser() as chooser:
        tablet.tap("Photograph the dice")
    table.do("counted", holds=True)
    table.do("next")
    challenge(table, 1, 5)
    chooser.value.set_files(photographs.clear([[5], [2]]).file)
    tablet.sees("The table has moved on", ".toast")
    assert table.view["game"]["photo"] is None


def test_a_page_that_is_hidden_behind_its_camera_and_a_restart(serve, open_screen):
    table = serve()
    tablet = open_screen(table).paired()
    begin(table, dice=2)
    table.do("bid", seat=0, count=2, face=5)
    table.do("liar", seat=1)
    with tablet.page.expect_file_chooser() as chooser:
        tablet.tap("Photograph the dice")
    tablet.page.evaluate(SET_VISIBILITY, "hidden")
    table.do("open")
    tablet.page.evaluate(SET_VISIBILITY, "visible")
    chooser.value.set_files(photographs.clear([[5, 3], [1, 2]]).file)
    assert loser(table, tablet, found=2) == 1

    # The whole photograph is gone after a restart, and the one that was cut down to the dice takes its place.
    tablet.excused.append("ERR_")
    table.close()
    table = serve(port=table.port)
    tablet.page.locator(f".photo image[href^='{table.view['game']['photo']['picture']}']").first.wait_for()
    tablet.tap(re.compile("Die .: 5, counts"), "It is a 6")
    assert loser(table, tablet, found=1) == 0


def test_a_photograph_of_no_dice_says_so(table, tablet):
    begin(table)
    challenge(table, 2, 2)
    bare = io.BytesIO()
    Image.new("RGB", (800, 600), "green").save(bare, "JPEG")
    tablet.photograph(photographs.as_file(bare.getvalue()))
    tablet.sees("No dice were found", ".dock")


def test_a_laptop_tries_the_dice_and_plays_poker_by_drops(table, tablet):
    def drop(photograph):
        tablet.page.evaluate(DROP, base64.b64encode(photograph.jpeg).decode())

    tablet.choose("Do the dice have a picture or logo?", "Yes, on the six")
    until(lambda: table.view["setup"]["logo"] == 6)
    table.do("setup", logo=None, game="poker", seats=seats("manual", "manual"))
    opening = photographs.clear([[5], [2]])
    tablet.photograph(opening.file, "Try your dice")
    tablet.page.get_by_role("img", name="Dice: 2, 5").wait_for()
    tablet.tap("Close", "Start the game")

    tablet.in_phase("opening_roll")
    for seat in (0, 1):
        table.do("opening_roll", seat=seat, face=3)
    tablet.sees("A tie", ".stage")
    drop(opening)
    tablet.sees("Whose is the 5?", ".dock")
    assert misfits(tablet) == []
    tablet.tap(re.compile("Ann"))
    tablet.in_phase("poker_turn")
    tablet.tap("Undo")
    tablet.sees("Whose is the 5?", ".dock")
    tablet.tap(re.compile("Ben"))
    tablet.in_phase("poker_turn")
    drop(opening)
    tablet.sees("No photograph is wanted now", ".toast")

    table.do("call", seat=1, hand="three", faces=[4])
    tablet.tap("Liar!")
    tablet.in_phase("challenge")
    drop(photographs.clear([[4, 4, 4, 2, 6]]))
    tablet.sees("True", ".ruling")
    assert rings(tablet) == ["4"] * 3
    assert sorted(tablet.page.locator(".photo .marked.read text").all_text_contents()) == ["2", "6"]


def test_dice_that_were_shown_together_are_counted_and_corrected(table, tablet, open_screen):
    tablet.tap("Menu", "Pair by QR code")
    second = open_screen(table, "/#" + urlsplit(tablet.page.locator(".invitation .link").inner_text()).fragment)
    tablet.tap("Done")
    begin(table, ["manual"] * 6)
    challenge(table, 11, 5)
    table.do("show_all", dice=[1, 2, 3, 4, 5, 6] * 5)
    second.sees("Shown together: Ann, Ben, Cy")
    assert second.page.locator(".mark").count() == 10
    assert flaws(second) == []
    second.page.get_by_role("button", name=re.compile(r"Correct die \d+: 2")).first.click()
    second.tap("It is a 5")
    tablet.sees("True", ".ruling")

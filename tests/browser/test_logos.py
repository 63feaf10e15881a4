"""Dice with a picture in place of pips: the setting, and each way to take a wrong answer back."""

from tests.browser import photographs
from tests.browser.games import begin, challenge, loser, stacks
from tests.browser.looks import misfits
from tests.tables import until

PICTURED = [[1, 6, 3, 4, 6], [2, 2, 6, 5, 3], [6, 4, 4, 5, 3], [2, 3, 6, 5, 5]]
QUESTION = "Do the dice have a picture or logo?"
MISMATCH = "does not match this setting"


def test_dice_that_belie_the_logo_setting_bring_it_up_in_the_trial_and_before_the_verdict(table, tablet):
    pictured = photographs.belying(PICTURED)
    tablet.photograph(pictured.file, "Try your dice")
    tablet.sees(MISMATCH, "dialog")
    tablet.choose(QUESTION, "Yes, on the one", within="dialog")
    tablet.sees("20 dice, all read for sure", "dialog")
    assert MISMATCH not in tablet.text("dialog")
    tablet.tap("Close")

    table.do("setup", logo=6)
    begin(table, ["manual"] * 4)
    challenge(table, 4, 2)
    tablet.photograph(pictured.file)
    tablet.sees("What does the picture stand for?", ".dock")
    assert misfits(tablet) == [] and table.view["phase"] == "challenge"
    tablet.tap("Every picture is a one")
    assert (loser(table, tablet, found=4), table.view["setup"]["logo"]) == (1, 1)


def asked_about_two_pictures(table, tablet, dice=2):
    """The bid is true only if the pictures are wild ones."""
    begin(table, dice=dice)
    challenge(table, 2, 2)
    tablet.photograph(photographs.pictured([[1] * dice] * 2).file)
    tablet.sees("What does the picture stand for?", ".dock")


def test_one_answer_settles_every_picture_and_can_be_changed_even_at_the_last_verdict(table, tablet):
    asked_about_two_pictures(table, tablet, dice=1)
    assert misfits(tablet) == []
    tablet.tap("Every picture is a six")
    until(lambda: table.view["setup"]["logo"] == 6)
    assert (table.view["phase"], loser(table, tablet, found=0)) == ("verdict", 0)
    tablet.choose(QUESTION, "Yes, on the one", within=".dock")
    until(lambda: table.view["setup"]["logo"] == 1)
    assert (table.view["phase"], loser(table, tablet, found=2)) == ("verdict", 1)


def change_the_setting(tablet, label):
    tablet.tap("Menu")
    tablet.choose(QUESTION, label, within="dialog")


def test_the_menu_answers_a_question_but_changes_a_verdict_only_when_told_to(table, tablet):
    asked_about_two_pictures(table, tablet)
    change_the_setting(tablet, "Yes, on the six")
    until(lambda: table.view["setup"]["logo"] == 6)
    assert (table.view["phase"], stacks(table)) == ("verdict", [1, 2])
    tablet.settle()
    tablet.choose(QUESTION, "Yes, on the one", within="dialog")
    tablet.sees("Every picture was counted as a six. If you have changed dice", "dialog")
    assert misfits(tablet) == []
    tablet.tap("Keep the verdict")
    assert (table.view["setup"]["logo"], stacks(table)) == (1, [1, 2])

    tablet.tap("Menu", "Correct the last round", "Count every picture as a one")
    until(lambda: stacks(table) == [2, 1])


def test_the_last_round_can_be_counted_again_after_the_next_has_begun(table, tablet):
    asked_about_two_pictures(table, tablet)
    tablet.tap("Every picture is a six", "Next round")
    change_the_setting(tablet, "Yes, on the one")
    tablet.tap("Count every picture as a one")
    tablet.sees("Ann: take your die back", ".stage")
    assert (table.view["setup"]["logo"], stacks(table)) == (1, [2, 1])


def test_the_pictures_that_ended_the_game_can_be_counted_again(table, tablet):
    asked_about_two_pictures(table, tablet, dice=1)
    tablet.tap("Every picture is a six", "See the result", "Last round", "Count every picture as a one")
    tablet.sees("Every picture was counted as a one.", "dialog")
    tablet.settle()
    assert stacks(table) == [1, 0]

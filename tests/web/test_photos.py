import io
import json
import re
import threading
from functools import cache

import pytest
from PIL import Image

from companion.record.files import RecordError, as_text, replay
from companion.runtime import photos
from tests.games import begin, bid, call, header, liar, move, play, show
from tests.tables import Client, Served, run, seats, until
from vision import Die, Reading
from vision.reading import PICTURED
from vision.simulator import Stage, table_picture

SEED = 2
HANDS = ((2, 5, 5), (1, 3))


def one_cup(hand):
    stage = Stage("pod", 1)
    stage.put(0, stage.throw([7 - die for die in hand]))
    return [stage.frame() for _ in range(5)][-1]


@cache
def photograph(*hands, logo=None):
    """A simulated table with its cups lifted, and EXIF data as a phone would add."""
    frame = table_picture(hands, SEED, camera="phone", logo=logo).frame if hands[1:] else one_cup(*hands)
    exif, saved = Image.Exif(), io.BytesIO()
    exif[271] = "Secret Phone"
    Image.fromarray(frame[..., ::-1]).save(saved, "JPEG", quality=92, exif=exif)
    return saved.getvalue()


def send(client, data, kind="image/jpeg", path="/api/photo"):
    response = client.request("POST", path, data, {"Content-Type": kind})
    return response.status, json.loads(response.body)


def hand_in(table, reading):
    """For a doubt that no picture brings about reliably."""
    was = table.table.call(lambda each: each.begin_photo(photos.wanted(each.state.match))).result()
    table.table.call(lambda each: each.end_photo(was, (photos.Evidence.read(reading, 200, 100), b""))).result()


def challenge(table, cups=("manual", "manual"), count=3, **rules):
    table.do("setup", seats=seats(*cups), rules={"dice": 3, **rules})
    table.do("start")
    table.do("set", seat=1, stack=2)
    table.do("opener", seat=0)
    table.post(bid(0, count, 5))
    table.post(liar(1))


@pytest.fixture
def table(tmp_path):
    with Served(tmp_path, countdown=30) as served:
        yield served


def game(table):
    return table.view["game"]


def mend(table, *edits, **more):
    return table.post({"do": "mend", "photo": game(table)["photo"]["id"], "edits": edits, **more})


def test_one_photograph_gives_the_verdict_which_outlasts_a_restart_and_can_be_corrected(tmp_path):
    with Served(tmp_path, countdown=30) as table:
        challenge(table)
        status, answer = send(table, photograph(*HANDS))
        assert (status, answer["status"], answer["dice"], answer["seq"]) == (
            200,
            "ok",
            [1, 2, 3, 5, 5],
            table.view["seq"],
        )
        verdict, photo = game(table)["verdict"], game(table)["photo"]
        assert (verdict["found"], verdict["loser"]) == (3, 1)
        assert [tuple(sorted(cup["dice"])) for cup in verdict["cups"]] == list(HANDS)
        assert Client(table.port, "dice.test").request("GET", photo["whole"]).status == 403
        assert b"Secret Phone" not in table.get(photo["whole"]) + table.get(photo["picture"])
        assert (
            Image.open(io.BytesIO(table.get(photo["picture"]))).size
            == tuple(photo["box"][2:])
            != (photo["width"], photo["height"])
        )
    with Served(tmp_path) as table:
        assert game(table)["photo"] == {**photo, "whole": None}
        wild = next(place for place, die in enumerate(photo["dice"]) if die["mark"] == "wild")
        assert mend(table, {"die": wild, "out": True})[0] == 422
        assert mend(table, {"die": wild, "value": 4})[0] == 200
        assert (game(table)["verdict"]["found"], game(table)["verdict"]["loser"]) == (2, 0)
        table.do("end")
        (past,) = table.get("/api/history")["games"]
        assert table.get(f"/api/history/{past['id']}")["rounds"][0]["together"]["picture"] == photo["picture"]
        assert [each["faces"] for each in past["figures"]] == [[0, 1, 0, 0, 2, 0], [0, 0, 1, 1, 0, 0]]
        assert replay(table.get("/api/record").decode()).game.stacks == (2, 2)


def test_a_picture_on_a_die_suggests_the_logo_setting(table):
    pictured = photograph(*HANDS, logo=1)
    assert send(table, pictured, path="/api/try")[1]["reason"].endswith("set the logo")
    challenge(table)
    assert "set the logo" in send(table, pictured)[1]["reason"] and game(table)["verdict"] is None


def test_a_die_that_only_may_have_a_picture_is_asked_about_as_unclear(table):
    challenge(table)
    dice = [Die(40 + 30 * at, 50, 25, value, could_be=(value,)) for at, value in enumerate((5, 5, 2, 3))]
    hand_in(table, Reading("unsure", dice=(Die(10, 50, 25, 1, 0, PICTURED, 0, (1, 6)), *dice), complete=True))
    assert (game(table)["photo"]["reason"], game(table)["photo"]["wants_logo"]) == ("1 die is unclear", True)


def test_a_missing_die_is_added_and_spare_dice_are_left_out(table):
    challenge(table)
    assert send(table, photograph(HANDS[0], (1,)))[1]["reason"] == "4 of 5 seen"
    assert table.view["say"] == "4 of 5 seen."
    assert game(table)["verdict"] is None and mend(table, accept=True)[0] == 422
    mend(table, {"x": 5, "y": 5, "value": 5})
    assert game(table)["verdict"]["found"] == 4
    table.do("void", verdict=True)
    table.post(bid(0, 3, 5))
    table.post(liar(1))
    assert send(table, photograph(*HANDS, (5, 5)))[1]["status"] == "unsure"
    dice = game(table)["photo"]["dice"]
    spare = max(dice, key=lambda die: die["x"])["group"]
    mend(table, *({"die": place, "out": True} for place, die in enumerate(dice) if die["group"] == spare))
    assert game(table)["verdict"]["found"] == 3


def test_a_cup_that_was_tapped_in_is_not_counted_again_on_the_photograph(table):
    challenge(table)
    table.do("show", seat=0, dice=HANDS[0])
    assert send(table, photograph(*HANDS))[1]["status"] == "ok"
    assert game(table)["verdict"]["found"] == 3
    assert sorted(die["value"] for die in game(table)["photo"]["dice"] if die["out"]) == list(HANDS[0])

    # The same cup is photographed while the other, with as many dice, is still down.
    table.do("set", seat=1, stack=3)
    table.do("opener", seat=0)
    table.post(bid(0, 3, 5))
    table.post(liar(1))
    table.do("show", seat=0, dice=HANDS[0])
    assert send(table, photograph(HANDS[0]))[1]["reason"] == "Is a cup still down?"


@pytest.mark.parametrize(("could_be", "settled"), [((2, 3), True), ((2, 5), False), ((0, 2), False)])
def test_only_a_doubt_that_could_change_the_count_holds_the_verdict_up(table, could_be, settled):
    challenge(table)
    dice = [Die(40 + 30 * at, 50, 25, value, could_be=(value,)) for at, value in enumerate((5, 5, 1, 3))]
    reading = Reading(
        "unsure", [1, 2, 3, 5, 5], (Die(10, 50, 25, 2, 0.5, "unclear", 0, could_be), *dice), complete=True
    )
    hand_in(table, reading)
    assert bool(game(table)["verdict"]) == settled
    if settled:
        assert game(table)["verdict"]["together"] | {"picture": None} == {
            "seats": [0, 1],
            "dice": [2, 5, 5, 1, 3],
            "marks": ["miss", "match", "match", "wild", "miss"],
            "unsure": [0],
            "picture": None,
        }
    else:
        assert [die["matters"] for die in game(table)["photo"]["dice"]] == [True] + [False] * 4
        mend(table, {"die": 0, "value": 2})
        assert game(table)["verdict"]["together"]["unsure"] == []


def test_a_bad_file_names_its_cause_and_leaves_the_countdown_running(table):
    assert send(table, b"unread")[0] == 422
    challenge(table)
    before, whole = table.view, photograph(*HANDS)
    heic = b"\0\0\0\x18ftypheic" + bytes(99)
    for data, status, cause in [
        (b"", 400, "empty"),
        (b"hello" * 99, 400, "not a picture"),
        (whole[: len(whole) // 2], 400, "cut short"),
        (heic, 400, "HEIC"),
        (heic.replace(b"heic", b"avif"), 400, "in AVIF"),
        (heic.replace(b"heic", b"mif1\0\0\0\0avif"), 400, "in AVIF"),
        (heic.replace(b"heic", b"isom"), 400, "is a video"),
        (whole + bytes(27_000_000), 413, "25 MB"),
    ]:
        found, answer = send(table, data)
        assert (found, cause in answer["error"]["message"], table.view) == (status, True, before)
    assert send(table, whole, "text/plain")[0] == 400 and table.view == before


def test_a_reading_that_ends_after_the_table_has_moved_on_is_dropped(table, monkeypatch):
    challenge(table)
    go_on, read, answers = threading.Event(), photos.read_cup, []
    monkeypatch.setattr(photos, "read_cup", lambda *hints, **more: go_on.wait(60) and read(*hints, **more))
    sender = threading.Thread(target=lambda: answers.append(send(table, photograph(*HANDS))))
    sender.start()
    until(lambda: game(table)["reading_photo"])
    table.do("void")
    table.post(bid(0, 3, 5))
    table.post(liar(1))
    go_on.set()
    sender.join()
    assert answers[0][0] == 409 and [game(table)[key] for key in ("verdict", "photo", "reading_photo")] == [
        None,
        None,
        False,
    ]


def test_a_camera_phone_sends_photographs_and_nothing_else(table):
    phone, token = Client(table.port, "dice.test"), table.do("invite", role="camera")["link"].partition("/camera#")[2]
    challenge(table, ("manual", "manual", "computer"))
    assert send(phone, photograph(*HANDS))[0] == 403
    phone.do("redeem", token=token, label="Phone")
    assert Client(table.port, "dice.test").post({"do": "redeem", "token": token})[0] == 422
    assert [phone.post(action)[0] for action in ({"do": "open"}, {"do": "invite"})] == [403, 403]
    assert send(phone, photograph(*HANDS))[1]["status"] == "ok"
    assert [cup["checked"] for cup in game(table)["verdict"]["cups"]] == [False, False, True]
    (device,) = table.get("/api/me")["devices"]
    table.do("unpair", device=device["device"])
    assert (device["role"], send(phone, b"")[0]) == ("camera", 403)


def test_poker_by_photographs_never_guesses_whose_die_is_whose(table):
    table.do("setup", game="poker", seats=seats("manual", "manual", "manual"))
    table.do("start")
    assert send(table, photograph((4, 4, 4)))[1]["status"] == "ok" and game(table)["on_turn"] is None
    assert send(table, photograph((2, 6, 3)))[1]["reason"] == "Whose is the 6?"
    table.do("opening_roll", seat=2, face=6)
    assert (game(table)["on_turn"], game(table)["photo"]) == (2, None)
    table.post(call(2, "three", 4))
    table.post(liar(0))
    send(table, photograph((1, 4, 4, 4, 6)))
    assert [(cup["seat"], sorted(cup["dice"])) for cup in game(table)["verdict"]["cups"]] == [(2, [1, 4, 4, 4, 6])]
    table.do("correct", seat=2, dice=[1, 4, 4, 5, 6])
    assert not game(table)["verdict"]["holds"]


@pytest.mark.parametrize(("dice", "names"), [((2, 6, 3), [2]), ((6, 2), [1]), ((6, 6, 3), [0, 1])])
def test_undo_takes_back_a_wrong_name_and_asks_whose_the_die_is_again(table, dice, names):
    table.do("setup", game="poker", seats=seats(*["manual"] * len(dice)))
    table.do("start")
    send(table, photograph(dice))
    for seat in names:
        asked = game(table)
        table.do("opening_roll", seat=seat, face=6)
    until(lambda: game(table)["photo"] is None)
    assert game(table)["can"]["undo"]
    table.do("undo")
    assert game(table) == asked and asked["photo"]["whose"] == 6
    assert replay(table.get("/api/record").decode()).game.opening[names[-1]] is None


def test_ones_own_dice_can_be_tried_and_the_logo_is_remembered(tmp_path):
    with Served(tmp_path) as table:
        assert sorted(die["value"] for die in send(table, photograph(*HANDS), path="/api/try")[1]["dice"]) == [
            1,
            2,
            3,
            5,
            5,
        ]
        assert table.post({"do": "setup", "logo": 2})[0] == 400
        table.do("setup", logo=6)
        table.do("setup", preset="quick")
    with Served(tmp_path) as table:
        assert table.view["setup"]["logo"] == 6 and not (tmp_path / "pictures").exists()
        challenge(table)
        table.do("setup", logo=1)
        assert (table.view["setup"]["logo"], table.view["phase"]) == (1, "challenge")
        assert table.post({"do": "setup", "logo": 6, "preset": "quick"})[0] == 422


def test_a_record_shows_cups_together_and_is_judged():
    lines = [header(players=3, dice=2), bid(0, 3, 5), liar(1), show(2, 5, 2), {"do": "show_all", "dice": [1, 5, 3, 3]}]
    assert replay(as_text(lines)).game.stacks == (2, 1, 2)
    assert replay(as_text([*lines, {"do": "correct_all", "dice": [2, 5, 3, 3]}])).game.stacks == (1, 2, 2)
    assert replay(as_text([*lines, move(2, "correct", dice=[2, 2])])).game.stacks == (1, 2, 2)
    for last, cause in [
        ({"dice": [1, 5, 3]}, "hold 4 dice, not 3"),
        ({"dice": [1] * 4, "owners": [0, 0, 0, 1]}, "whole cups"),
    ]:
        with pytest.raises(RecordError, match=cause):
            replay(as_text([*lines[:-1], {"do": "show_all", **last}]))
    sealed = play(begin(dice=1), move(0, "seal", digest="a" * 64), bid(0, 1, 5), liar(1))
    with pytest.raises(Exception, match="sealed"):
        play(sealed, {"do": "show_all", "dice": [5, 5]})


def test_the_first_tablet_is_paired_from_the_terminal(table):
    one, other = Client(table.port, "dice.test"), Client(table.port, "dice.test")
    table.table.set_keypad(False)
    code = one.do("pair_code", label="iPad")["code"]
    assert not re.search("keypad|paired screen", told := table.view["table"]["pairing"]) and "liars-dice pair" in told
    assert "No screen is showing" in run("pair", "000000", "--port", table.port).stderr
    assert run("pair", code, "--port", table.port).returncode == 0 and one.get("/api/me")["paired"]
    other.do("redeem", token=run("pair", "--port", table.port).stdout.rpartition("/#")[2].strip(), label="iPad")
    assert [device["label"] for device in other.get("/api/me")["devices"]] == ["iPad", "iPad 2"]


def test_a_corrected_photograph_is_kept_for_the_owner_and_its_picture_is_cut_again(tmp_path):
    with Served(tmp_path, keep_corrections=True) as table:
        challenge(table)
        send(table, photograph(*HANDS, (4,)))
        dice = game(table)["photo"]["dice"]
        four, three = (next(at for at, die in enumerate(dice) if die["value"] == value) for value in (4, 3))
        mend(table, {"die": four, "out": True})
        before = table.get(game(table)["photo"]["picture"])
        assert mend(table, {"die": three, "out": True}, {"die": four, "value": 6})[0] == 200
        assert table.get(game(table)["photo"]["picture"]) != before
    (label,) = tmp_path.glob("corrections/*.json")
    assert json.loads(label.read_text()) == {
        "correction": 1,
        "view": "above",
        "read": [1, 2, 4, 5, 5],
        "dice": [1, 2, 5, 5, 6],
    }
    assert label.with_suffix(".jpg").read_bytes() == next(tmp_path.glob("pictures/*")).read_bytes()

"""A phone as a fixed camera, as the table sees it."""

import http.client
import json
import re
import threading
import time
from contextlib import closing, suppress

import numpy as np
import pytest

from companion.errors import MalformedError
from companion.runtime.cameras import Cameras, check_cameras
from companion.settings import Settings
from hardware.cameras import motion, phone
from tests.browser.games import begin
from tests.hardware.scenes import ROLL, scene
from tests.tables import Process, Served, faults, seats, until
from tests.web.test_calibration import step
from vision import Reading
from vision.pictures.marking import to_jpeg

JPEG = {"Content-Type": "image/jpeg"}


def send(client, frame, query=""):
    response = client.request("POST", f"/api/frame{query}", to_jpeg(frame, 90), JPEG)
    return response.status, json.loads(response.body)


def camera_phone(table):
    client = table.another("dice.test")
    client.do("redeem", token=table.do("invite", role="camera")["link"].partition("#")[2])
    return client


def trouble(table):
    table.table.drained().wait()
    return " ".join(faults(table.view))


@pytest.fixture
def pod(tmp_path):
    """`taken` has the time of each frame that reached the watchers."""
    cameras = Cameras(Settings(cameras=("phone",), patience=20), tmp_path)
    with Served(tmp_path, "pod", 1, countdown=0, patience=20) as table, closing(cameras):
        table.taken, feed = [], cameras._frame
        cameras._frame = lambda *given: (table.taken.append(given[2]), feed(*given))
        cameras.start(table.table)
        table.feed = cameras.feeds[0]
        yield table


def test_frames_from_the_camera_phone_open_a_cup(pod):
    camera = camera_phone(pod)
    pod.do("setup", seats=seats("camera", "manual"))
    for do, fields in (("start", {}), ("opener", {"seat": 0}), ("bid", {"seat": 0, "count": 2, "face": 5})):
        pod.do(do, **fields)
    pod.do("liar", seat=1)
    answers = [send(camera, frame) for frame in [scene().empty] * 3 + [scene().cup] * 4]
    assert {status for status, _ in answers} == {200} and all(0 < each["wait"] < 0.2 for _, each in answers)
    assert until(lambda: pod.view["game"]["challenge"]["cups"])[0]["dice"] == ROLL


def test_a_guest_can_neither_send_a_frame_nor_report_a_mishap(pod):
    guest = pod.another("dice.test")
    assert send(guest, scene().cup)[0] == guest.post({"mishap": "hidden"}, "/api/frame/camera")[0] == 403
    assert guest.request("GET", "/api/frame").status == 405 and pod.taken == []


def test_no_frame_is_written_to_the_disk(pod, written):
    noise = np.random.default_rng(1).integers(0, 255, (900, 1600, 3), np.uint8)
    assert len(to_jpeg(noise, 90)) > 1_000_000 and [send(pod, noise)[0] for _ in range(2)] == [200, 200]
    assert (
        len(pod.taken) == 2 and [path for path in written if not re.search(r"\.pyc|\.backup|\.mark", str(path))] == []
    )


def test_overhead_a_frame_from_before_the_challenge_is_dropped_after_it(tmp_path):
    cameras = Cameras(Settings(build="overhead", cameras=("phone",), patience=20), tmp_path)
    with Served(tmp_path, "overhead", patience=20) as table, closing(cameras):
        taken = []
        cameras._frame = lambda *given: taken.append(given[2])
        cameras.start(table.table)
        begin(table, ["camera", "camera"])
        table.do("bid", seat=0, count=2, face=5)
        peeked = send(table, scene().empty)[1]
        table.do("liar", seat=1)
        lifted = send(table, scene().cup, f"?taken={peeked['clock']}")[1]
        assert len(taken) == 1 and lifted["wait"] < peeked["wait"]


def test_few_frames_are_wanted_of_a_still_table_with_no_game_on(pod, monkeypatch):
    moving = send(pod, scene().empty)[1]["wait"]
    monkeypatch.setattr(motion, "DOZE_AFTER_SECONDS", -1)
    assert moving < 0.5 and send(pod, scene().empty)[1]["wait"] == 2


@pytest.mark.parametrize("late", [60, -60, float("nan")])
def test_a_frame_that_waited_on_the_way_is_dropped(pod, late):
    clock = send(pod, scene().empty)[1]["clock"]
    assert send(pod, scene().cup, f"?taken={clock - late}")[0] == 200 and len(pod.taken) == 1
    send(pod, scene().cup, f"?taken={clock}")
    assert pod.taken[1:] == [clock]


def test_a_frame_that_was_taken_before_the_table_asked_afresh_is_dropped(pod):
    before = time.monotonic()
    pod.feed.refresh()
    assert send(pod, scene().cup, f"?taken={before}")[0] == 200 and pod.taken == []


def test_each_trouble_is_said_and_goes_with_the_next_frame(pod, monkeypatch):
    assert "No phone is sending" in trouble(pod)
    for mishap, words in {"hidden": "is locked", "refused": "may not use", "busy": "End any call"}.items():
        clock = send(pod, scene().empty)[1]["clock"]
        assert trouble(pod) == ""
        pod.post({"mishap": mishap}, "/api/frame/camera")
        send(pod, scene().empty, f"?taken={clock}")
        assert words in trouble(pod)
    monkeypatch.setattr(phone, "SILENT_SECONDS", 0)
    send(pod, scene().empty)
    until(lambda: "Check its Wi-Fi" in trouble(pod))


def test_a_second_phone_waits_until_the_first_has_stopped(pod):
    first, second = camera_phone(pod), camera_phone(pod)
    assert [send(each, scene().empty)[0] for each in (first, second)] == [200, 409]
    second.post({"mishap": "hidden"}, "/api/frame/camera")
    assert trouble(pod) == ""
    first.post({"mishap": "hidden"}, "/api/frame/camera")
    assert [send(each, scene().empty)[0] for each in (second, first)] == [200, 409]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"", 400), (b"\xff\xd8 cut short", 400), (bytes(8_000_001), 413)],
    ids=["empty", "cut", "large"],
)
def test_what_is_no_frame_is_refused(pod, body, status):
    assert pod.request("POST", "/api/frame", body, JPEG).status == status and pod.taken == []


def test_only_one_camera_can_be_a_phone():
    with pytest.raises(MalformedError, match="two phones"):
        check_cameras(Settings(build="table", cameras=("phone", "phone")))


@pytest.mark.long
def test_a_phone_is_chosen_on_the_screen_and_a_pod_is_calibrated_through_it(tmp_path):
    with Process("serve", tmp_path) as table, Filming(table) as filming:
        table.do("setup", seats=[{"name": name, "cup": "manual"} for name in ("Ann", "Ben")])
        table.post({"do": "settings", "build": "pod", "view": "below", "cameras": ["phone"]}, "/api/table")
        until(lambda: "The table is at" in table.process.stdout.readline())
        assert [seat["cup"] for seat in table.view["setup"]["seats"]] == ["camera", "camera"]
        until(lambda: not table.view["table"]["faults"])
        assert step(table, "begin")["open"] and len(step(table, "find")["windows"]) == 1
        assert table.get("/api/calibration/0.jpg").startswith(b"\xff\xd8")
        filming.frame = scene().cup
        assert step(table, "tune")["findings"] and step(table, "roll", dice=ROLL)["roll"]["ok"]
        filming.frame = scene().empty
        assert step(table, "save")["saved"]
    assert json.loads((tmp_path / "calibration.json").read_text())["windows"][0]["circle"]


class Filming(threading.Thread):
    """A phone that keeps sending, through the table's restarts."""

    def __init__(self, table):
        super().__init__()
        self.table, self.frame = table, scene().empty

    def run(self):
        while (frame := self.frame) is not None:
            with suppress(OSError, http.client.HTTPException):
                send(self.table, frame)
            time.sleep(0.05)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.frame = None
        self.join()


@pytest.mark.parametrize("move", [{"do": "void"}, {"do": "counted", "holds": True}, {"do": "end"}], ids=str)
def test_a_frame_is_dropped_if_the_table_moves_on_while_it_is_read(tmp_path, monkeypatch, move):
    with Served(tmp_path, patience=20) as table:

        def overtaken(*_arguments, **_hints):
            table.do(**move)
            return Reading("empty")

        monkeypatch.setattr("companion.runtime.handheld.read_cup", overtaken)
        begin(table)
        table.do("bid", seat=0, count=2, face=5)
        table.do("liar", seat=1)
        status, answer = send(camera_phone(table), scene().empty)
        assert (status, answer["finder"], table.view["game"]["challenge"]) == (200, None, None)

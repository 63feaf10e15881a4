import json

import pytest

from companion.table.devices import Device
from tests.companion.table.sitting import Sitting
from tests.tables import seats
from web import create_app

SOUND = {"do": "sound", "on": False}
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def table(on_each_port):
    return on_each_port


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({**JSON, "Host": "evil.example"}, SOUND, 403),
        ({**JSON, "Host": "localhost.evil.example"}, SOUND, 403),
        ({**JSON, "Host": "dice.test"}, SOUND, 403),
        ({**JSON, "Origin": "http://evil.example"}, SOUND, 403),
        ({**JSON, "Origin": "http://127.0.0.1:1"}, SOUND, 403),
        ({**JSON, "Origin": "null"}, SOUND, 403),
        *(({**JSON, name: "x"}, SOUND, 403) for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP", "Via")),
        ({"Content-Type": "text/plain"}, SOUND, 415),
        ({}, SOUND, 415),
        (JSON, {**SOUND, "id": "x" * 20_000}, 413),
        (JSON, [SOUND], 400),
        (JSON, {"do": "sound", "on": "no"}, 400),
        (JSON, {**SOUND, "turn": 77}, 409),
        (JSON, {"do": "undo"}, 422),
    ],
)
def test_a_refusal_has_its_status_and_changes_nothing(table, headers, body, status):
    before = table.view
    response = table.request("POST", "/api/actions", json.dumps(body), headers)
    assert (response.status, set(json.loads(response.body)["error"])) == (status, {"kind", "message"})
    assert table.view == before


def test_a_foreign_host_cannot_even_read(table):
    assert table.another("evil.example").request("GET", "/api/state").status == 403
    assert table.another(f"[::1]:{table.port}").get("/api/me")["paired"]


def test_a_loopback_host_does_not_pair_a_distant_peer(table):
    client = create_app(table.table).test_client()
    assert not client.get("/api/me", environ_base={"REMOTE_ADDR": "192.0.2.7"}).json["paired"]


def test_pages_have_a_policy_and_a_guarded_cookie(table):
    response = table.request("GET", "/")
    assert "default-src 'self'" in response.getheader("Content-Security-Policy")
    assert "HttpOnly" in response.getheader("Set-Cookie") and "SameSite" in response.getheader("Set-Cookie")


def test_a_screen_is_paired_by_its_code_once_and_can_be_unpaired(table):
    tablet = table.another("dice.test")
    code = tablet.do("pair_code", label="Tablet")["code"]
    assert code not in str(table.view) and tablet.post({"do": "pair", "code": code})[0] == 403
    table.do("pair", code=code)
    assert tablet.post(SOUND)[0] == 200 and table.post({"do": "pair", "code": code})[0] == 422
    (device,) = table.get("/api/me")["devices"]
    assert table.another("dice.test").get("/api/me") == {
        "paired": False,
        "seat": None,
        "devices": [],
        "camera": False,
    }
    table.do("unpair", device=device["device"])
    assert tablet.post(SOUND)[0] == 403


def test_the_first_tablet_is_paired_on_the_keypad_without_showing_its_code(tmp_path):
    table, tablet = Sitting(tmp_path, ("manual", "manual"), start=False), Device("tablet")
    code = table.send({"do": "pair_code"}, tablet)["code"]
    table.hold_ok()
    table.keys("6, " + " ".join(code[:5]))
    assert table.view["keypad"]["typed"] == "• • • • •"
    table.keys(code[5])
    assert tablet.is_paired(table.table.state)
    table.close()


def test_wrong_codes_are_rate_limited(table):
    code = table.another("dice.test").do("pair_code")["code"]
    assert [table.post({"do": "pair", "code": each})[0] for each in ["000000"] * 5 + [code]] == [422] * 5 + [403]


def test_only_a_paired_screen_presses_mock_pins(table):
    table.do("setup", seats=seats("manual", "manual"))
    assert table.another("dice.test").post({"key": "ok"}, "/api/demo/pin")[0] == 403
    assert table.post({"key": "okay"}, "/api/demo/pin")[0] == 400
    assert table.post({"key": "ok"}, "/api/demo/pin")[0] == 200
    table.table.drained().wait()
    assert table.view["phase"] == "shake"

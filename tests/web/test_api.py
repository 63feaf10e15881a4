import json
import re
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.table.commands import COMMANDS
from companion.validation import fields_of
from tests.games import bid
from tests.junk import JUNK
from tests.tables import Client, Served, seats, until
from web import create_app
from web.events import MOST_STREAMS

SOUND = {"do": "sound", "on": False}
MANUAL = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")


def start(table, **setup):
    table.do("setup", seats=seats("manual", "manual"), **setup)
    table.do("start")
    table.do("opener", seat=0)


def stream(client):
    connection = client.connect()
    connection.request("GET", "/api/events", headers=client.headers)
    return connection, connection.getresponse()


def next_view(response):
    return next(json.loads(line[5:]) for line in response if line.startswith(b'data: {"'))


def test_seq_grows_with_each_entry_and_turn_only_with_the_decision(table):
    start(table)
    before = table.view
    assert table.post({**SOUND, "turn": before["turn"]}) == (200, {"seq": before["seq"] + 1, "turn": before["turn"]})
    assert table.post({**bid(0, 1, 2), "turn": before["turn"]})[1]["turn"] != before["turn"]
    assert table.post({**bid(1, 2, 2), "turn": before["turn"]})[1]["error"]["kind"] == "stale"


def test_a_repeated_id_gets_the_first_answer_even_after_a_restart(tmp_path):
    action = {**bid(0, 1, 2), "id": "tap"}
    with Served(tmp_path) as table:
        start(table)
        first = table.post(action)
        table.do("undo")
        assert table.post(action) == first
    with Served(tmp_path) as table:
        assert table.post(action) == first and table.view["game"]["claims"] == []


def test_the_record_only_grows_and_its_header_has_the_id(table):
    assert table.get("/api/record") == b""
    start(table)
    table.post(bid(0, 1, 2))
    before = table.get("/api/record")
    table.do("undo")
    assert table.get("/api/record").startswith(before)
    assert json.loads(before.splitlines()[0])["id"] == table.view["game"]["id"]


def test_thirty_screens_hear_each_move_while_others_vanish(table):
    screens = [stream(table) for _ in range(MOST_STREAMS)]
    assert all(next_view(response) == table.view for _, response in screens)
    guest = Client(table.port, "dice.test")
    assert guest.request("GET", "/api/events").status == 503
    for connection, response in screens[30:35]:
        response.close()
        connection.close()
    for _ in range(100):
        seq = table.post(SOUND)[1]["seq"]
        assert all(next_view(response)["seq"] == seq for _, response in screens[:30])
    until(lambda: stream(guest)[1].status == 200)


def test_the_manual_names_every_route_and_action_and_only_fields_that_the_view_has(table):
    assert [name for name in COMMANDS if f"`{name}`" not in MANUAL] == []
    start(table)
    view = table.view
    tables = MANUAL[MANUAL.index("## The public view") : MANUAL.index("### A verdict")].split("| In `game` |")
    for rows, fields in zip(tables, (view, view["game"]), strict=True):
        named = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", rows, re.MULTILINE)))
        assert named and [name for name in named if name not in fields] == []
    routes = [re.split("/?<", rule.rule)[0] for rule in create_app(table.table).url_map.iter_rules()]
    assert [route for route in routes if route not in MANUAL and route != "/static" and "calibrat" not in route] == []


@st.composite
def actions(draw):
    do = draw(st.sampled_from(sorted(COMMANDS)))
    shape = [name + "?" * (not field.required) for name, field in fields_of(COMMANDS[do]).items()]
    shape = ["count?", "face?", "hand?", "faces?"] if do == "amend" else shape
    likely = {
        "seat": st.integers(0, 2),
        "dice": st.lists(st.integers(1, 6), min_size=1, max_size=2),
        "holds": st.booleans(),
    }
    fields = {
        key.rstrip("?"): likely.get(key, st.integers(1, 3)) | JUNK
        for key in [*shape, "id?", "turn?"]
        if "?" not in key or draw(st.integers(0, 3)) == 1
    }
    return {"do": do, **draw(st.fixed_dictionaries(fields))}


def test_no_action_breaks_the_table_and_no_refusal_changes_it(table, caplog):
    @settings(max_examples=600, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(actions())
    def fuzz(action):
        if not table.table.state.playing:
            start(table, rules={"dice": 2})
        before = table.table.state, table.view
        status, _ = table.post(action)
        assert status in (200, 400, 403, 409, 422)
        assert status == 200 or (table.table.state, table.view) == before

    fuzz()
    assert not caplog.records

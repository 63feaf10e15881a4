"""Guests cannot get in the players' way."""

import json
import re
import socket
import struct
import tempfile
import threading
import tracemalloc
from contextlib import ExitStack, closing

import ifaddr
import pytest

from companion import network
from companion.runtime import ports
from companion.settings import Settings
from tests.tables import Served, until
from tests.web.test_api import SOUND, next_view, start, stream
from vision.pictures.marking import to_jpeg
from vision.simulator import table_picture
from web import exchange, intake, server, streams
from web.events import KEPT_FOR_EACH, MOST_STREAMS

PHOTO = bytes(25_000_000)
JSON, JPEG = {"Content-Type": "application/json"}, {"Content-Type": "image/jpeg"}


@pytest.fixture
def table(on_each_port):
    return on_each_port


def paired(table, host="dice.test"):
    tablet = table.another(host)
    table.do("pair", code=tablet.do("pair_code")["code"])
    return tablet


def test_watchers_leave_room_for_paired_screens_and_seated_phones(table):
    tablet, phone = paired(table), table.another("dice.test")
    phone.do("sit", name="Ann")
    watchers = [stream(table.another("dice.test")) for _ in range(MOST_STREAMS + 20)]
    assert [response.status for _, response in watchers] == [200] * MOST_STREAMS + [503] * 20
    assert threading.active_count() < 20
    assert json.load(watchers[-1][1])["error"]["kind"] == "full"
    tabs = [stream(phone) for _ in range(KEPT_FOR_EACH + 1)]
    assert [response.status for _, response in tabs] == [200] * KEPT_FOR_EACH + [503]
    _connection, screen = stream(tablet)
    assert next_view(screen)["table"]["sound"] and tablet.post(SOUND)[0] == 200
    assert not next_view(screen)["table"]["sound"]


def head(path, *lines):
    return "\r\n".join((f"POST {path} HTTP/1.1", *lines, "", "")).encode()


SLOW_ACTION = head("/api/actions", "Host: dice.test", "Content-Type: application/json", "Content-Length: 99") + b"{"
SLOW_PHOTO = head("/api/photo", "Host: dice.test", "Content-Type: image/jpeg", "Content-Length: 999999") + b"x"


@pytest.mark.parametrize(
    "said", [b"", b"GET /api/state HT", SLOW_ACTION, SLOW_PHOTO], ids=["silent", "unfinished", "action", "photograph"]
)
def test_idle_connections_make_way_for_a_move(table, said, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", most := server.MOST_THREADS + 10)
    _connection, screen = stream(table)
    with ExitStack() as crowd:
        first = crowd.enter_context(table.socket())
        for _ in range(most + 10):
            crowd.enter_context(table.socket()).sendall(said)
        assert table.post(SOUND)[0] == 200 and first.recv(1) == b""
    assert [next_view(screen)["table"]["sound"] for _ in range(2)] == [True, False]


def test_a_screen_outlasts_a_crowd_of_requests_that_are_all_being_answered(table, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 5)
    _connection, screen = stream(table)
    asked, go_on, call_app = threading.Semaphore(0), threading.Event(), exchange.Exchange._call_app

    def held_up(self):
        asked.release()
        go_on.wait(10)
        return call_app(self)

    monkeypatch.setattr(exchange.Exchange, "_call_app", held_up)
    with ExitStack() as crowd:
        crowd.callback(go_on.set)
        for _ in range(8):
            crowd.enter_context(table.socket()).sendall(SLOW_PHOTO)
            assert asked.acquire(timeout=10)
    assert table.post(SOUND)[0] == 200
    assert [next_view(screen)["table"]["sound"] for _ in range(2)] == [True, False]


def test_an_idle_connection_is_closed_even_if_the_date_stands_still(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "IDLE_S", 0.1)
    monkeypatch.setattr("time.time", lambda: 1.0)
    with Served(tmp_path) as table:
        _connection, screen = stream(table)
        with table.socket() as idle:
            assert idle.recv(1) == b""
        table.post(SOUND)
        assert [next_view(screen)["table"]["sound"] for _ in range(2)] == [True, False]


def test_a_stream_is_pinged_and_then_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "PING_S", 0.02)
    monkeypatch.setattr(streams, "STREAM_LIFE_S", 0.5)
    with Served(tmp_path) as table:
        _connection, screen = stream(table)
        said = screen.read()
    assert said.startswith(b'retry: 1000\ndata: {"') and said.endswith(b"\n\nevent: ping\ndata: {}\n\n")


def test_a_screen_that_does_not_read_holds_up_nobody_and_skips_to_the_present(table):
    (_one, stalled), (_other, quick) = stream(table), stream(table)
    next_view(quick)
    for number in range(200):
        table.table.screens.show(b'{"number": %d, "filling": "%b"}' % (number, b"x" * 100_000))
        assert next_view(quick)["number"] == number
    assert len(list(iter(lambda: next_view(stalled).get("number"), 199))) < 199


@pytest.mark.parametrize("chunked", [False, True])
def test_a_photographs_worth_is_taken_and_never_written_to_a_file(table, written, chunked, monkeypatch):
    monkeypatch.setattr(table.table.photos, "try_out", lambda body: {"bytes": len(body())})
    answer = paired(table).request("POST", "/api/try", iter([PHOTO]) if chunked else PHOTO, JPEG)
    assert json.loads(answer.body) == {"bytes": len(PHOTO)}
    tempfile.TemporaryFile().close()  # to show that one would be noticed
    others = [path for path in written if not re.search(r"\.pyc|\.backup|\.mark", str(path))]
    assert len(others) == 2 and others == written[-2:]


def test_a_photograph_without_a_stated_length_has_the_same_limit(table):
    assert table.request("POST", "/api/try", iter([PHOTO, bytes(2_000_000)]), JPEG).status == 413


def test_a_guests_large_body_is_never_kept(table):
    guest = table.another("dice.test")
    assert guest.request("POST", "/api/actions", iter([b'{"do": ', b'"pair_code"}']), JSON).status == 200
    tracemalloc.start()
    try:
        assert guest.request("POST", "/api/actions", PHOTO, JSON).status == 413
        assert guest.request("POST", "/api/photo", PHOTO, JPEG).status == 403
        assert tracemalloc.get_traced_memory()[1] < len(PHOTO) / 10
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("length", "start_of_body"),
    [("Transfer-Encoding: chunked", b"ffffff\r\n" + b"1" * 33_000), ("Content-Length: 9999999999", b"")],
    ids=["endless", "huge"],
)
def test_a_body_past_the_limit_is_refused_before_it_ends(table, length, start_of_body):
    with table.socket() as sender:
        sender.sendall(
            head("/api/actions", "Host: dice.test", "Content-Type: application/json", length) + start_of_body
        )
        assert b" 413 " in sender.recv(100)


def test_an_upload_that_began_before_a_void_does_not_settle_the_next_challenge(table, monkeypatch):
    def challenge():
        table.do("bid", seat=0, count=2, face=3)
        table.do("liar", seat=1)

    start(table)
    challenge()
    picture, asked, settle = to_jpeg(table_picture([[3] * 5] * 2, 1).frame, 90), [], table.table.photos.settle
    monkeypatch.setattr(table.table.photos, "settle", lambda body: settle(lambda: (asked.append(1), body())[1]))
    with table.socket() as sender:
        lines = "Host: localhost", "Content-Type: image/jpeg", f"Content-Length: {len(picture)}"
        sender.sendall(head("/api/photo", *lines) + picture[:100])
        until(lambda: asked)
        table.do("void")
        challenge()
        sender.sendall(picture[100:])
        assert b" 409 " in sender.recv(100)
    assert table.view["phase"] == "challenge"


def test_an_upload_that_stalls_is_given_up_so_that_the_next_is_read(table, monkeypatch):
    monkeypatch.setattr(intake, "STALL_S", 0.1)
    with table.socket() as sender:
        sender.sendall(SLOW_PHOTO.replace(b"dice.test", b"localhost").replace(b"photo", b"try"))
        assert b"cut short" in sender.recv(2000)
    assert b"not a picture" in table.request("POST", "/api/try", b"text", JPEG).body


def test_a_phone_that_vanishes_gives_its_place_back_and_leaves_nothing_in_the_log(table, caplog, monkeypatch):
    monkeypatch.setattr("web.events.MOST_STREAMS", 1)
    guest = table.another("dice.test")
    with table.socket() as phone:
        phone.sendall(b"GET /api/events HTTP/1.1\r\nHost: dice.test\r\n\r\n")
        assert b" 200 " in phone.recv(100) and stream(guest)[1].status == 503
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # a reset, with no goodbye
    start(table)
    until(lambda: stream(guest)[1].status == 200)
    assert not caplog.records


def test_the_qr_code_leads_where_the_paired_screen_came_in(table, monkeypatch):
    monkeypatch.setattr(ports, "addresses", lambda: ["10.0.0.5"])
    with closing(ports.Ports(Settings(listen="127.0.0.1", port=0))) as opened:
        opened.everywhere, opened.port = True, 80
    table.another("10.9.9.9").do("pair_code")
    tablet = paired(table, "192.168.4.2:80")
    assert opened.links(table.table.reached_at).join_url == "http://10.0.0.5:80/phone"
    tablet.post(SOUND)
    table.post(SOUND)
    assert opened.links(table.table.reached_at).join_url == "http://192.168.4.2:80/phone"


@pytest.mark.parametrize(
    ("interfaces", "default", "best"),
    [
        ({"wg0": "10.8.0.2", "wwan0": "10.64.0.2", "wlan0": "169.254.3.3", "eth0": "192.168.1.9"}, "eth0", "eth0"),
        ({"wlan0": "10.42.0.1", "eth0": "192.168.1.9"}, "eth0", "eth0"),
        ({"eth0": "192.168.1.9", "wlan0": "10.42.0.1"}, None, "wlan0"),
        ({"wwan0": "10.64.0.2", "wlan0": "10.42.0.1"}, "wwan0", "wlan0"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, None, "eth0"),
    ],
)
def test_otherwise_the_default_route_is_preferred(tmp_path, monkeypatch, interfaces, default, best):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "ROUTES", tmp_path / "route")
    if default:
        network.ROUTES.write_text(f"Iface\tDestination\n{default}\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\n")
    assert network.addresses()[0] == interfaces[best]

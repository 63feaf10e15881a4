"""Guests cannot get in the players' way."""

import errno
import json
import socket
from contextlib import ExitStack, closing
from types import SimpleNamespace

import ifaddr
import pytest
from flask import request
from waitress import buffers, wasyncore

from companion import network
from companion.runtime import hosting
from tests.tables import Client, until
from tests.web.test_api import SOUND, next_view, stream
from web import create_app, intake, server
from web.events import KEPT_FOR_EACH, MOST_STREAMS

PHOTO = bytes(25_000_000)


def paired(table, host="dice.test"):
    tablet = Client(table.port, host)
    table.do("pair", code=tablet.do("pair_code")["code"])
    return tablet


def test_watchers_leave_room_for_paired_screens_and_seated_phones(table):
    tablet, phone = paired(table), Client(table.port, "dice.test")
    phone.do("sit", name="Ann")
    watchers = [stream(Client(table.port, "dice.test")) for _ in range(60)]
    assert [response.status for _, response in watchers] == [200] * MOST_STREAMS + [503] * (60 - MOST_STREAMS)
    assert json.load(watchers[-1][1])["error"]["kind"] == "full"
    tabs = [stream(phone) for _ in range(KEPT_FOR_EACH + 1)]
    assert [response.status for _, response in tabs] == [200] * KEPT_FOR_EACH + [503]
    _connection, screen = stream(tablet)
    assert next_view(screen)["table"]["sound"] and tablet.post(SOUND)[0] == 200
    assert not next_view(screen)["table"]["sound"]


@pytest.mark.parametrize("said", [b"", b"GET /api/state HT"], ids=["silent", "unfinished"])
def test_idle_connections_make_way_for_a_move(table, monkeypatch, said):
    monkeypatch.setattr(server, "IDLE_S", 3600)
    _connection, screen = stream(table)
    with ExitStack() as crowd:
        for _ in range(420):
            crowd.enter_context(socket.create_connection(("127.0.0.1", table.port))).sendall(said)
        assert table.post(SOUND)[0] == 200
    assert [next_view(screen)["table"]["sound"] for _ in range(2)] == [True, False]


@pytest.fixture
def counter(table):
    """A second server on the table, with a route that says how much of a body it was given."""
    app = create_app(table.table, ["dice.test"])
    app.add_url_rule("/count", "count", lambda: {"bytes": len(request.environ["wsgi.input"].read())})
    with server.listen("127.0.0.1", 0) as listener, closing(server.Server(app, listener)):
        yield listener.getsockname()[1]


def test_a_paired_screen_may_send_a_photographs_worth(table, counter):
    tablet = paired(table)
    tablet.port = counter
    assert json.loads(tablet.request("GET", "/count", PHOTO).body) == {"bytes": len(PHOTO)}


def test_a_guests_large_body_is_never_kept(table, counter, monkeypatch):
    kept, append = [], buffers.OverflowableBuffer.append
    monkeypatch.setattr(
        buffers.OverflowableBuffer, "append", lambda *given: (kept.append(len(given[1])), append(*given))
    )
    guest, headers = Client(counter, "dice.test"), {"Content-Type": "application/json"}
    assert json.loads(guest.request("GET", "/count", PHOTO).body) == {"bytes": 0}
    assert guest.request("POST", "/api/actions", PHOTO, headers).status == 413
    assert sum(kept) < intake.LARGEST_FROM_GUEST
    assert guest.request("POST", "/api/actions", iter([b'{"do": ', b'"pair_code"}']), headers).status == 200
    with socket.create_connection(("127.0.0.1", counter), timeout=30) as endless:
        endless.sendall(b"GET /count HTTP/1.1\r\nHost: dice.test\r\nTransfer-Encoding: chunked\r\n\r\n" + b"1" * 33_000)
        assert b" 413 " in endless.recv(100)


def test_a_phone_that_vanishes_leaves_nothing_in_the_log(table, monkeypatch, caplog):
    connection = socket.create_connection(("127.0.0.1", table.port), timeout=30)
    connection.sendall(b"GET /api/events HTTP/1.1\r\nHost: dice.test\r\n\r\n")
    assert b" 200 " in connection.recv(100)
    failed = []

    def unreachable(channel, _size):
        failed.append(channel)
        raise OSError(errno.EHOSTUNREACH, "No route to host")

    monkeypatch.setattr(wasyncore.dispatcher, "recv", unreachable)
    connection.sendall(b" ")
    until(lambda: failed and not failed[0].connected)
    connection.close()
    assert not caplog.records


def test_the_qr_code_leads_where_the_paired_screen_came_in(table, monkeypatch):
    monkeypatch.setattr(hosting, "addresses", lambda: ["10.0.0.5"])
    url = hosting.join_url(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80)))
    Client(table.port, "10.9.9.9").do("pair_code")
    tablet = paired(table, "192.168.4.2:80")
    assert url(table.table.reached_at) == "http://10.0.0.5:80/phone"
    tablet.post(SOUND)
    table.post(SOUND)
    assert url(table.table.reached_at) == "http://192.168.4.2:80/phone"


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

"""Real tables for tests: in this process on a real server, or as a process of their own."""

import http.client
import json
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from random import Random

from companion.network import Links
from companion.runtime.loop import Loop
from companion.runtime.ports import Ports
from companion.settings import Settings
from companion.simulation.cups import SimulatedCups
from companion.simulation.devices import SimulatedDevices
from companion.table.rig import Rig
from web import create_app, server

COMMAND = [sys.executable, "-m", "companion.cli"]


def until(condition, seconds=60):
    """Waits for a condition to hold, and returns what it gave."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)
    return found


def run(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=240, check=False)


def seats(*cups):
    names = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
    return [{"name": name, "cup": cup} for name, cup in zip(names, cups, strict=False)]


class Client:
    """One browser, with its cookie. Under a `host` that is not loopback, it starts unpaired."""

    tls = https_port = None

    def __init__(self, port, host=None, tls=None):
        self.port, self.headers, self.tls = port, {"Host": host} if host else {}, tls

    def another(self, host=None):
        """Another browser, on the same port."""
        return Client(self.port, host, self.tls)

    def socket(self):
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        return self.tls.wrap_socket(plain, server_hostname="127.0.0.1") if self.tls else plain

    def connect(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.sock = self.socket()
        return connection

    def request(self, method, path, body=None, headers=None):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, {**self.headers, **(headers or {})})
            response = connection.getresponse()
            response.body = response.read()
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response

    def get(self, path):
        response = self.request("GET", path)
        assert response.status == 200, response.body
        return json.loads(response.body) if "/json" in response.getheader("Content-Type") else response.body

    def post(self, body, path="/api/actions"):
        response = self.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        return response.status, json.loads(response.body)

    def do(self, do, **fields):
        status, answer = self.post({"do": do, **fields})
        assert status == 200, answer
        return answer

    @property
    def view(self):
        return self.get("/api/state")


class Served(Client):
    """A table and its server on threads of this process, on mock pins. It is also a paired client of itself.

    With a `build`, `cups` throws simulated dice and puts them on windows, and `show(window, dice)` does both.
    Close it and make another on the same folder and port for a restart.
    """

    def __init__(self, folder, build="none", windows=0, port=0, hosts=("dice.test",), secure=False, **settings):
        self._parts = parts = ExitStack()
        settings = Settings(build=build, listen="127.0.0.1", port=port, https_port=0, hosts=hosts, **settings)
        ports = parts.enter_context(closing(Ports(settings)))
        links = ports.links if secure else lambda _reached_at: Links()
        self.table = parts.enter_context(closing(Loop(folder, Rig(build, windows), settings, links=links)))
        if secure:
            ports.open_secure(folder)
        super().__init__(ports.port)
        self.https_port = ports.https_port
        self.devices = parts.enter_context(closing(SimulatedDevices(self.table, seed=1)))
        self.cups = SimulatedCups(self.devices.stage, self.film, Random(1))
        thread = threading.Thread(target=self.table.run, daemon=True)
        thread.start()
        parts.callback(thread.join)
        parts.callback(self.table.drained)  # wakes the loop, which would otherwise wait out its tick
        parts.callback(self.table.stop)
        app = create_app(self.table, hosts, self.devices.pad)
        parts.enter_context(closing(server.Server(app, self.table.screens, ports.listeners)))
        self.film()

    def film(self):
        list(self.devices.film(time.monotonic))
        self.table.drained().wait()

    def show(self, window, cup):
        """Lifts what is on the window, and puts down a cup, or one with these dice. Returns the cup."""
        cup = self.devices.stage.throw(cup) if isinstance(cup, list | tuple) else cup
        self.cups.lift(window)
        self.cups.lying[window] = cup
        self.devices.stage.put(window, cup)
        self.film()
        return cup

    def close(self):
        self._parts.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Process(Client):
    """`liars-dice serve` or `demo` as a real process on loopback, and a paired client of it."""

    def __init__(self, command, folder, *arguments, port=0, program=COMMAND, **popen):
        arguments = [command, "--data", folder, "--port", port, "--https-port", 0, "--listen", "127.0.0.1", *arguments]
        arguments += ["--no-browser"] if command == "demo" else []
        self.process = subprocess.Popen([*program, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **popen)
        found = re.search(r":(\d+)/", self.process.stdout.readline())
        if not found:
            self.kill()
        assert found, "the table did not start"
        super().__init__(int(found[1]))

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def faults(view):
    return [view["table"]["lacks"][place] for place in view["table"]["faults"]]

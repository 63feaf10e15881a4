"""What `tests/windows/wine` does with the Windows program, from outside: the demo, a game, a restart and a restore."""

import json
import re
import shutil
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.games import begin, challenge
from tests.browser.photographs import clear
from tests.hardware.scenes import ROLL, scene
from tests.tables import Client, until
from tests.web.test_api import next_view, stream
from tests.web.test_frames import send
from vision.pictures.marking import to_jpeg

PATIENCE_S = 600
LOOPBACK = ("--listen", "127.0.0.1", "--port", "0", "--https-port", "0")


class Windows(Client):
    """`run ARGS` at a Windows prompt, and a paired client of the table that it starts."""

    def __init__(self, clone, *arguments):
        # Python cannot start under Wine unless all three are pipes.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(["wine", "cmd", "/c", "run", *arguments, *LOOPBACK], cwd=clone, **pipes)
        self.starts, self.said, self.is_killed = [], [], False
        threading.Thread(target=self._listen, daemon=True).start()
        until(lambda: self.starts or self.process.poll() is not None, PATIENCE_S)
        assert self.starts, "the table did not start"
        super().__init__(self.starts[0])

    def _listen(self):
        for line in self.process.stdout:
            self.said.append(text := line.decode(errors="replace").rstrip())
            print("" if self.is_killed else f"    {text}\n", end="", flush=True)
            self.starts += map(int, re.findall(r"The table is at \S+:(\d+)/", text))

    def restart_by(self, step):
        before = len(self.starts)
        assert self.post(step, "/api/table")[0] == 200
        until(lambda: len(self.starts) > before, PATIENCE_S)
        assert self.starts[-1] == self.port and self.process.poll() is None


@contextmanager
def running(clone, *arguments):
    """It ends as by a pulled plug: all of this Wine's own processes are killed."""
    try:
        yield (table := Windows(clone, *arguments))
        assert not any("Traceback" in line for line in table.said)
        table.is_killed = True
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)
        subprocess.run(["wineserver", "--wait"], check=False)


def demo(clone):
    with running(clone, "demo", "--autoplay", "--no-browser") as table:
        script = table.request("GET", "/static/scoreboard/main.js")
        assert b"<script" in table.get("/") and "javascript" in script.getheader("Content-Type")
        _connection, events = stream(table)
        until(lambda: next_view(events)["phase"] == "verdict", PATIENCE_S)


def serve(clone):
    shutil.rmtree(data := clone / "my games", ignore_errors=True)
    command = ("serve", "--data", data.name)
    with running(clone, *command) as table:
        tls = ssl.create_default_context(cafile=data / "certificate.pem")
        secure = Client(urlsplit(table.view["table"]["secure_url"]).port, tls=tls)
        begin(secure, dice=2)
        challenge(table, 2, 4)
        assert (
            secure.request("POST", "/api/photo", clear([[4, 4], [2, 3]]).jpeg, {"Content-Type": "image/jpeg"}).status
            == 200
        )
        assert (before := table.view["game"]["verdict"])["found"] == 2
        until(lambda: list(data.glob("pictures/*.jpg")))
    print("It carries on after it has been killed", flush=True)
    with running(clone, *command) as table:
        assert table.view["game"]["verdict"]["sum"] == before["sum"]
        table.do("end")
        download = table.get("/api/table/download.zip")

        print("New settings start it again, with a phone under glass", flush=True)
        table.restart_by({"do": "settings", "build": "pod", "view": "below", "cameras": ["phone"]})
        begin(table, ["camera", "manual"])
        challenge(table, 2, 4)
        for _ in range(3):
            send(table, scene().empty)
        until(lambda: send(table, scene().cup) and table.view["game"]["challenge"]["cups"])
        assert table.view["game"]["challenge"]["cups"][0]["dice"] == ROLL
        table.do("end")

        print("A download is restored", flush=True)
        offer = table.request("POST", "/api/table/check", download, {"Content-Type": "application/zip"})
        table.restart_by({"do": "restore", "offer": json.loads(offer.body)["id"]})
        assert len(table.get("/api/history")["games"]) == 1 and table.get("/api/table")["cameras"] == []

    print("A camera works in its own process", flush=True)
    (clone / "cup.jpg").write_bytes(to_jpeg(scene().cup, 90))
    (data / "settings.toml").write_text('cameras = "file:cup.jpg"')
    with running(clone, *command) as table:
        assert until(lambda: not table.view["table"]["faults"] and table.get("/api/calibration")["cameras"][0]["size"])


if __name__ == "__main__":
    for step in (demo, serve):
        print(f"run {step.__name__}", flush=True)
        step(Path(sys.argv[1]))
    print("Every step has passed")

"""A real WebKit, which is the engine of every iPhone's browser, driven by WebDriver in a window that nobody sees."""

import http.client
import json
import os
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tests.browser.looks import FIT
from tests.browser.screen import HOST, STEP_CLOCK
from tests.programs import missing, need
from tests.tables import until

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
NARROWEST = (450, 844)  # Its window goes no narrower than 447.
FIND = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find((each) => !each.disabled && !each.closest("[inert]")
    && (words === null || (each.ariaLabel ?? each.textContent).trim().replace(/\\s+/g, " ") === words)) ?? null;"""
NOTE_FAULTS = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def webkit(table, home):
    """The table is the browser's proxy, which is how it comes to have a made-up name and so an insecure page."""
    driver, display = need("WebKitWebDriver"), need("Xvfb")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None) or missing("WebKit is not installed")
    with ExitStack() as parts:

        def start(*command, **options):
            process = parts.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            parts.callback(process.terminate)
            return process

        screen = start(display, "-displayfd", "1", "-screen", "0", "1400x1400x24", stdout=subprocess.PIPE, text=True)
        inspector, port = free_port(), free_port()
        environment = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home), "PATH": os.environ["PATH"]}
        start(program, "--automation", env=environment | {"WEBKIT_INSPECTOR_SERVER": f"127.0.0.1:{inspector}"})
        start(driver, f"--port={port}", f"--target=127.0.0.1:{inspector}")
        until(lambda: listens(inspector) and listens(port))
        yield WebKit(port, table)


class WebKit:
    def __init__(self, port, table):
        self._port, self._session, self.table = port, "/session", table
        proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{table.port}"}
        self._session += "/" + self._ask("", capabilities={"alwaysMatch": {"proxy": proxy}})["sessionId"]

    def _ask(self, path, **body):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as driver:
            driver.request("POST", self._session + path, json.dumps(body))
            answer = json.load(response := driver.getresponse())["value"]
        assert response.status == 200, answer
        return answer

    def run(self, script, *arguments):
        return self._ask("/execute/sync", script=script, args=arguments)

    def go(self, path):
        assert not self.run("return window.faults")
        self._ask("/url", url=f"http://{HOST}:{self.table.port}{path}")
        self.run(STEP_CLOCK + NOTE_FAULTS)

    def text(self, selector="body"):
        return " ".join(self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector).split())

    def sees(self, words):
        until(lambda: words in self.text())

    def settle(self):
        ready = "const { dataset } = document.body; return !('sending' in dataset) && +dataset.seq >= arguments[0]"
        until(lambda: self.run(ready, self.table.view["seq"]))

    def _find(self, selector, words=None):
        return until(lambda: self.run(FIND, selector, words))[ELEMENT]

    def tap(self, *names):
        for name in names:
            self.settle()
            self._ask(f"/element/{self._find('button', name)}/click")

    def type(self, selector, text):
        """Into a file input, that chooses the file."""
        self._ask(f"/element/{self._find(selector)}/value", text=text)

    def resize(self, size):
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("/window/rect", width=size[0] + bars[0], height=size[1] + bars[1])
        until(lambda: self.run("return [innerWidth, innerHeight]") == list(size))

    def misfits(self, sizes):
        self.settle()
        found = []
        for size in sizes:
            self.resize(size)
            self.run(
                "document.getAnimations().forEach((each) => each.effect.getTiming().iterations < 9 && each.finish())"
            )
            found += [f"{size}: {fault}" for fault in self.run(f"const check =\n{FIT}\nreturn check();")]
        return found

"""A real Chromium, and one page in it that is used as a player would: by what its buttons say."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.tables import until

HOST = "dice.test"  # Not localhost, which browsers trust with more than a Pi's plain http gets.
TABLET, UPRIGHT, PHONE = (1024, 768), (768, 1024), (390, 844)
PATIENCE_MS = 60_000
# Drawing Chromium's own toolbars for each device is a quarter of the tests' work. This list replaces Playwright's.
UNWANTED = (
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch"
)
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]

# A page holds back a tap that comes too soon after a change. Its clock for that moves only here, by `pause` at each tap
# or key, so that no test has to wait, and none depends on how fast it runs.
STEP_CLOCK = """{
    let now = 0;
    window.pause = 1000;
    performance.now = () => now;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (now += pause), true);
}"""
SETTLED = """async (seq) => {
    const { dataset } = document.body;
    for (let tries = 0; "sending" in dataset || (dataset.seq && +dataset.seq < seq); tries++) {
        if (tries > 6000) throw new Error("the screen never caught up");
        await new Promise((done) => setTimeout(done, 10));
    }
}"""


@contextmanager
def chromium(program, *flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
        yield browser
        browser.close()


class Screen:
    """A device with its own cookies and storage. `faults` gathers what must never happen on any page."""

    def __init__(self, browser, table, path="/", size=TABLET, script=None, host=HOST, **options):
        self.table, self.host, self.faults, self.excused = table, host, [], []
        options = {"viewport": {"width": size[0], "height": size[1]}, "reduced_motion": "reduce", **options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("console", lambda message: message.type == "error" and self._fault(message.text))
        self.page.on("response", lambda response: response.status >= 400 and self._refused(response))
        self.page.on("pageerror", lambda error: self._fault(error.stack))
        self.page.on("request", lambda request: self._require_own_host(request.url))
        self.page.add_init_script(STEP_CLOCK)
        if script:
            self.page.add_init_script(script)
        self.go(path)

    def _fault(self, text):
        if not any(excuse in text for excuse in self.excused):
            self.faults.append(text)

    def _refused(self, response):
        self._fault(f"{response.status} for {response.url} {(response.request.post_data_buffer or b'')[:200]}")

    def _require_own_host(self, url):
        own = [f"{self.host}:{port}" for port in (self.table.port, self.table.https_port)]
        if not url.startswith("data:") and urlsplit(url.removeprefix("blob:")).netloc not in own:
            self._fault(f"asked another host for {url}")

    def go(self, path):
        self.page.goto(f"http://{self.host}:{self.table.port}{path}")

    def code(self):
        return self.page.locator(".code").filter(has_not_text="·").inner_text()

    def paired(self):
        self.table.do("pair", code=self.code())
        self.button("Menu").wait_for()
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, *names):
        for name in names:
            self.settle()
            self.button(name).click()

    def bid(self, text):
        """Taps the count first, unless the face's key already shows it."""
        self.settle()
        self.page.locator(".bids button:enabled").first.wait_for()
        count = f"Count: {text.split()[0]}"
        if not self.button(f"Bid {text}").count():
            self.tap(*[] if self.button(count).count() else ["Other counts"], count)
        self.tap(f"Bid {text}")

    def settle(self):
        """Waits as a player would, until the screen has had its answers and shows the table as it is."""
        self.page.evaluate(SETTLED, self.table.view["seq"])

    @contextmanager
    def hurrying(self, pause):
        """Each tap comes this many milliseconds after the last tap, and after whatever has changed since."""
        self.page.evaluate(f"pause = {pause}")
        yield
        self.page.evaluate("pause = 1000")

    def choose(self, label, option, within="body"):
        self.page.locator(within).get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def sees(self, text, within="body"):
        try:
            self.page.locator(within).filter(has_text=text).first.wait_for()
        except Exception as error:
            raise AssertionError(f"no {text!r} in {within}. The page says: {self.text('body')}") from error

    def text(self, selector="#page"):
        return " ".join(self.page.locator(selector).inner_text().split())

    def in_phase(self, phase):
        self.page.locator(f"body[data-live=true][data-phase={phase}]").wait_for()

    def caught_up(self):
        """Waits until this screen shows the table's present view, and returns that."""
        view = self.table.view
        body = self.page.locator("body")
        until(lambda: body.evaluate("({dataset}, seq) => dataset.live === 'true' && +dataset.seq >= seq", view["seq"]))
        return view

    def enter(self, dice):
        """Taps in the cup that the pad is asking for."""
        self.tap(*(f"It is a {face}" for face in dice))

    def photograph(self, file, button="Photograph the dice"):
        """Taps the button, and answers the device's camera with this file."""
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        chooser.value.set_files(file)

    def tap_photograph(self, x, y):
        """Taps the place that has these coordinates in the photograph's own pixels."""
        find = "(image, [x, y]) => new DOMPoint(x, y).matrixTransform(image.getScreenCTM()).toJSON()"
        place = self.page.locator(".photo image").evaluate(find, [x, y])
        self.page.mouse.click(place["x"], place["y"])

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from tests.browser.films import Film
from tests.browser.screen import Screen, chromium
from tests.programs import missing, need
from tests.tables import Served


@pytest.fixture(scope="package")
def film(tmp_path_factory):
    return Film(tmp_path_factory.mktemp("camera") / "film.y4m")


@pytest.fixture(scope="package")
def browser(film):
    if not find_spec("playwright"):
        missing("Playwright is not installed")
    with chromium(need("chromium", "chromium-browser", "google-chrome"), *film.flags) as running:
        yield running


@pytest.fixture
def parts():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(browser, parts, tmp_path):
    """Starts a table. Its countdown is long, so that a test is never overtaken by it."""
    return lambda *rig, **settings: parts.enter_context(Served(tmp_path, *rig, **{"countdown": 30, **settings}))


@pytest.fixture
def table(serve):
    return serve()


@pytest.fixture
def open_screen(browser, parts):
    """Opens pages, and fails the test if any had a console error or asked another host for anything."""
    screens = []

    def open_screen(*arguments, **options):
        screens.append(Screen(browser, *arguments, **options))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.context.close()
    faults = [fault for screen in screens for fault in screen.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def tablet(table, open_screen):
    return open_screen(table).paired()

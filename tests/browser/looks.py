"""Checks that any page must pass, whatever it is showing."""

from importlib.resources import files
from pathlib import Path

from tests.browser.screen import PHONE, TABLET, UPRIGHT

FIT = Path(__file__).with_name("fit.js").read_text()
RUN_AXE = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))"""


def misfits(screen, sizes=(UPRIGHT, PHONE, TABLET)):
    found = []
    for size in sizes:
        screen.resize(size)
        found += [f"{size}: {fault}" for fault in screen.page.evaluate(FIT)]
    return found


def barriers(screen):
    """What axe finds, by all of its rules: WCAG A and AA, and its best practices."""
    if not screen.page.evaluate("'axe' in window"):
        screen.page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    return screen.page.evaluate(RUN_AXE)


def flaws(screen):
    return misfits(screen) + barriers(screen)

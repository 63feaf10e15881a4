"""A whole Perudo night in Spanish, and every phase in Chinese and in German, whose words are the longest."""

import re

import pytest

from companion.language import for_scripts
from tests.browser import photographs, tour
from tests.browser.looks import misfits
from tests.browser.test_league import rows
from tests.tables import until

ALL_TEXT = """() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll("body *:not(noscript)")) {
        texts.push(...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name) ?? ""));
        texts.push(...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data));
    }
    return texts.map((text) => text.trim());
}"""


def english(screen, code):
    """Whatever the page says that is one of the catalogue's English sentences, and none of its translations."""
    sentences = for_scripts(code)["sentences"]
    return sorted((set(screen.page.evaluate(ALL_TEXT)) & sentences.keys()) - set(map(str, sentences.values())))


def in_language(table, open_screen, code):
    screen = open_screen(table).paired()
    assert "Start the game" in english(screen, code)
    table.do("language", code=code)
    screen.page.locator(f"html[lang={code}] body[data-live=true]").wait_for()
    return screen


@pytest.mark.long
def test_ten_play_perudo_in_spanish_by_photographs(table, open_screen):
    tablet = open_screen(table, locale="es-ES").paired()
    tablet.tap("Español")
    tablet.button("Empezar la partida").wait_for()
    table.do("setup", seats=tour.seated(tour.TEN_NAMES))
    tablet.tap("Perudo")
    until(lambda: table.view["setup"]["rules"]["palifico"])
    table.do("setup", rules={**table.view["setup"]["rules"], "dice": 1})
    tablet.tap("Empezar la partida")
    tablet.settle()
    table.do("opener", seat=0)

    # No die is a six or wild, so each opener's six is a lie, and they go out in the order of their seats.
    for out, name in enumerate(tour.TEN_NAMES[:-1]):
        hands = [[2 + seat % 4] for seat in range(out, 10)]
        tablet.tap(*["Cantidad: 1"] * (len(hands) >= 8), "Apostar 1 seis", "¡Dudo!")
        tablet.photograph(photographs.clear(hands).file, "Fotografiar los dados")
        # The first lost die could be lying there in place of a cup of one.
        tablet.tap(*["Se ven todos los dados"] * (out == 1))
        tablet.page.get_by_role("img", name="Hay 0").wait_for()
        tablet.sees(f"{name} queda fuera.")
        assert english(tablet, "es") == []
        tablet.tap(re.compile("Siguiente ronda|Ver el resultado"))

    tablet.sees("Li You", ".winners")
    tablet.page.get_by_role("link", name="Historial").click()
    tablet.sees("1 partida", "h2")
    tablet.sees("Esta noche", "[aria-pressed=true], [aria-current]")
    places = [f"{place} {name} 1 {int(place == 1)} {10 - place} " for place, name in enumerate(tour.TEN_NAMES[::-1], 1)]
    assert [row[: len(start)] for row, start in zip(rows(tablet), places, strict=True)] == places
    assert english(tablet, "es") == []


@pytest.mark.parametrize("code", ["de", "zh"])
@pytest.mark.parametrize(
    ("walk", "names", "rig"),
    [
        (tour.bid_game, tour.TEN_NAMES, ()),
        (tour.bluff, tour.TEN_NAMES[:6], ()),
        (tour.bar, tour.CHINESE_NAMES, ()),
        (tour.poker_game, tour.TEN_NAMES[:4], ()),
        (tour.doubts, tour.TEN_NAMES[:2], ("table", 2)),
    ],
    ids=["bid", "bluff", "bar", "poker", "doubts"],
)
@pytest.mark.long
def test_every_phase_fits_with_no_english_left(serve, open_screen, walk, names, rig, code):
    table = serve(*rig)
    tablet = in_language(table, open_screen, code)
    found = []
    for stop in walk(table, names):
        tablet.caught_up()
        found += [f"{stop}: {flaw}" for flaw in misfits(tablet) + english(tablet, code)]
    assert not found, "\n".join(found)

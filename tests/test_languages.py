"""Every sentence is in every language, and the table speaks the one that was chosen."""

import ast
import re

import pytest

from companion import language
from companion.games.common.wording import of_face
from companion.language import FOLDER, TITLES, sources, upkeep
from tests.browser.games import begin, challenge
from tests.tables import Served, until

SENTENCES = sources.sentences()
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
WINS, DICE = "{name} wins.", ("{count} die", "{count} dice")


@pytest.mark.parametrize("code", sorted(TITLES.keys() - {"en"}))
def test_every_sentence_is_translated(code):
    faults = list(upkeep.faults(FOLDER / f"{code}.po", SENTENCES))
    assert not faults, "\n".join(["See docs/languages.md.", *faults])


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("", "missing"),
        ('msgid "{name} wins."\nmsgstr ""', "not translated"),
        ('#, fuzzy\nmsgid "{name} wins."\nmsgstr "Gana {name}."', "fuzzy"),
        ('msgid "{name} wins."\nmsgstr "Gana {nombre}."', "placeholders differ"),
        ('msgid "{name} wins."\nmsgstr "Gana."', "placeholders differ"),
        ('msgid "{name} wins."\nmsgstr "Gana {name."', "a stray brace"),
        ('msgid "{name} wins."\nmsgstr "Gana {name}."\n\nmsgid "Old"\nmsgstr "Viejo"', "no longer used"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, entry, fault):
    (path := tmp_path / "es.po").write_text(HEADER + entry)
    assert [each.split(": ")[1] for each in upkeep.faults(path, [WINS])] == [fault]


@pytest.mark.parametrize(
    ("forms", "faults"),
    [
        (("un dado", "{count} dados"), []),
        (("un dado", "dados"), ["placeholders differ"]),
        (("x", ""), ["not translated"]),
    ],
)
def test_only_a_singular_may_drop_its_count(tmp_path, forms, faults):
    entry = 'msgid "{}"\nmsgid_plural "{}"\nmsgstr[0] "{}"\nmsgstr[1] "{}"'.format(*DICE, *forms)
    (path := tmp_path / "es.po").write_text(HEADER + entry)
    assert [each.split(": ")[1] for each in upkeep.faults(path, [DICE])] == faults


def test_a_language_with_one_form_keeps_the_count(tmp_path):
    header = HEADER.replace("2; plural=(n != 1)", "1; plural=0")
    (path := tmp_path / "zh.po").write_text(header + 'msgid "{}"\nmsgid_plural "{}"\nmsgstr[0] "x"'.format(*DICE))
    assert [each.split(": ")[1] for each in upkeep.faults(path, [DICE])] == ["placeholders differ"]


def test_an_update_keeps_translations_and_then_changes_nothing(tmp_path):
    entries = '# Short.\nmsgid "{name} wins."\nmsgstr "Gana {name}."\n\nmsgid "Old"\nmsgstr "Viejo"'
    (path := tmp_path / "es.po").write_text(HEADER + entries)
    upkeep.update(path, [WINS, DICE])
    once = path.read_text()
    assert list(upkeep.faults(path, [WINS, DICE])) == ["es.po: not translated: {count} die"]
    upkeep.update(path, [WINS, DICE])
    assert path.read_text() == once
    assert "# Short." in once


def test_nested_sentences_are_found():
    script = 'html`<p>${when(a, () => html`<b>${_("Deep")}</b> ${ngettext(\n"One", \'Many\', 2)}`)}</p>`'
    assert list(sources.in_page(script)) == ["Deep", ("One", "Many")]
    assert list(sources.in_python("""f"{_('Deep')} {about(name, 'Of', 'To')}" """)) == ["Deep", "Of", "To"]
    with pytest.raises(ValueError, match="whole sentence"):
        list(sources.in_page('_("Half " + rest)'))


def test_require_is_given_its_sentence_and_never_words_that_are_filled_in():
    """They would be filled in a second time, and a brace in a player's name would break that."""
    trees = {
        path: ast.parse(path.read_bytes())
        for top in ("companion", "web")
        for path in (sources.ROOT / top).rglob("*.py")
    }
    calls = [(path.name, node) for path, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    given = [(name, call.args[1]) for name, call in calls if getattr(call.func, "id", "") == "require"]
    assert given
    assert [(name, each.lineno) for name, each in given if not isinstance(each, ast.Constant)] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["1 one", "3 fives", "1,234.5", "12.5%"]),
        ("es", ["1 as", "3 cincos", "1.234,5", "12,5%"]),
        ("fr", ["1 as", "3 cinq", "1234,5", "12,5%"]),
        ("de", ["1 Eins", "3 Fünfen", "1.234,5", "12,5%"]),
        ("zh", ["1个一", "3个五", "1,234.5", "12.5%"]),
    ],
)
def test_counts_and_numbers(code, words):
    with language.speaking(code):
        numbers = language.numeral(1234.5), language.percentage(0.1254, 1)
        assert [of_face(1, 1), of_face(3, 5), *(re.sub(r"\s", "", each) for each in numbers)] == words


def test_sentences_follow_the_language_and_kinds_do_not(tmp_path):
    with Served(tmp_path) as table:
        begin(table)
        table.do("language", code="de")
        table.do("bid", seat=0, count=3, face=5)
        assert table.view["game"]["claims"][0]["text"] == "3 Fünfen"
        refusals = [
            table.post({"do": "bid", "seat": 1, "count": 2, "face": 5}),
            table.post({"do": "undo", "turn": "now"}),
            table.post({}, "/api/nowhere"),
        ]
        assert [tuple(answer["error"].values()) for _status, answer in refusals] == [
            ("illegal", "2 Fünfen ist nicht höher als 3 Fünfen. Nach 3 Fünfen biete mindestens 4 Fünfen"),
            ("malformed", '"turn" muss die Zahl aus der Ansicht sein'),
            ("not_found", "Unter dieser Adresse hat der Tisch nichts"),
        ]
        assert "<title>Verlauf · Lügenwürfel</title>" in table.get("/history").decode()


def test_a_spreadsheet_stays_in_english(tmp_path):
    with Served(tmp_path) as table:
        table.do("language", code="es")
        begin(table)
        challenge(table, 3, 5)
        table.do("counted", holds=True)
        table.do("end")
        (game,) = until(lambda: table.get("/api/history")["games"])
        assert '"3 fives"' in table.get(f"/api/history/{game['id']}.csv").decode()

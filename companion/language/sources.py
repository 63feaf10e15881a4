"""Finds the sentences in the source. Babel's own extractors miss those inside f-strings and nested templates."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

Found = str | tuple[str, str]
"""A sentence, or its singular and plural."""

ROOT = Path(__file__).parents[2]

_SENTENCE_AT = {"_": (0,), "N_": (0,), "require": (1,), "about": (1, 2)}
_TEXT = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(
    rf"(?<![\w$])(?:(?:_|markup)\(\s*{_TEXT}\s*[,)]|ngettext\(\s*{_TEXT},\s*{_TEXT},|(_|markup|ngettext)\()"
)


def in_python(source: str) -> Iterator[Found]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        name = call.func.id if isinstance(call.func, ast.Name) else ""
        texts = {at: str(each.value) for at, each in enumerate(call.args) if isinstance(each, ast.Constant)}
        if name in ("ngettext", "plural") and texts.keys() >= {0, 1}:
            yield texts[0], texts[1]
        yield from (texts[at] for at in _SENTENCE_AT.get(name, ()) if at in texts)


def in_page(source: str) -> Iterator[Found]:
    """For a script or a template. These have no `N_`, so a call without its sentence in quotes is a mistake."""
    for call in _CALL.finditer(source):
        whole, one, many, unquoted = call.groups()
        if unquoted:
            raise ValueError(f"This call needs its whole sentence in quotes: {source[call.start() :][:60]}")
        yield ast.literal_eval(whole) if whole else (ast.literal_eval(one), ast.literal_eval(many))


def sentences() -> list[Found]:
    """All of them, in the order of the source, so that a screen's sentences stay together."""
    found: list[Found] = []
    for path in sorted([*(ROOT / "companion").rglob("*.py"), *(ROOT / "web").rglob("*.*")]):
        if path.suffix == ".py":
            found += in_python(path.read_text(encoding="utf-8"))
        elif path.suffix in (".js", ".html") and not {"sentences.js", "vendor"} & {*path.relative_to(ROOT).parts}:
            found += in_page(path.read_text(encoding="utf-8"))
    return list(dict.fromkeys(found))

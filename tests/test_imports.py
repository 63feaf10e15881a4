"""The direction of imports, as docs/architecture.md gives it."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("companion", "hardware", "vision", "web")
# The first prefix that fits a module says what it may import of ours.
MAY_IMPORT = {
    "companion.cli": ("companion", "hardware", "vision", "web"),
    "companion.runtime": ("companion", "hardware", "vision", "web"),
    "companion.simulation": ("companion", "hardware", "vision", "web"),
    "companion.bench": ("companion", "hardware", "vision", "web"),
    "companion.rules": ("companion.rules", "companion.errors", "companion.fields"),
    "companion": ("companion",),
    "vision": ("vision",),
    "hardware": ("hardware", "vision"),
    "web": ("web", "companion"),
}


def imports():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{module} has a relative import"
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)


def test_imports_go_one_way():
    ours = [(module, name) for module, name in imports() if name.partition(".")[0] in PACKAGES]
    assert ours
    for module, name in ours:
        allowed = next(names for prefix, names in MAY_IMPORT.items() if module.startswith(prefix))
        assert name.startswith(allowed), f"{module} imports {name}"
        assert module.startswith("companion.cli") or not name.startswith("companion.cli"), f"{module} imports {name}"

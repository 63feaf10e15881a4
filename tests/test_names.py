import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    sources = [
        path for package in ("companion", "hardware", "vision", "web") for path in (ROOT / package).rglob("*.py")
    ]
    nodes = [node for path in sources for node in ast.parse(path.read_text("utf-8")).body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef) and not node.name.startswith("_"))
    assert names["Table"] == 1
    assert [name for name, count in names.items() if count > 1] == []

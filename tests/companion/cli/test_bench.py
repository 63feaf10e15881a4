import json

import pytest

from tests.tables import run


@pytest.mark.parametrize(("part", "figures"), [("reader", 5), ("computers", 3), ("screens", 1)])
def test_each_figure_stands_beside_a_baseline(part, figures):
    rows = [json.loads(line) for line in run("bench", "--only", part, "--count", 2, "--json").stdout.splitlines()]
    assert len(rows) >= figures
    assert all(row["value"] >= 0 and row["baseline"] >= 0 and row["baseline_is"] for row in rows)

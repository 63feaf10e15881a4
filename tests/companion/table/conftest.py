from contextlib import ExitStack, closing

import pytest

from tests.companion.table.sitting import Sitting


@pytest.fixture
def sit(tmp_path):
    """Makes tables, each on data of its own."""
    with ExitStack() as tables:
        made = []

        def make(*cups, **options):
            made.append(tables.enter_context(closing(Sitting(tmp_path / str(len(made)), cups, **options))))
            return made[-1]

        yield make

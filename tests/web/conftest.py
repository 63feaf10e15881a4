import pytest

from tests.tables import Served


@pytest.fixture
def table(tmp_path):
    with Served(tmp_path / "data") as served:
        yield served

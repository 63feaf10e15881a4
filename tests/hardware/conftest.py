import pytest

from tests.hardware.gpio import pi_board


@pytest.fixture
def board(tmp_path, monkeypatch):
    with pi_board(monkeypatch, tmp_path) as board:
        yield board

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hardware.keys import Keys
from hardware.pins import PinError, PinMap, open_pins
from tests.hardware.gpio import REAL
from tests.hardware.rigs import FAKES


def test_the_default_map_leaves_the_special_pins_free():
    assert set(range(28)) - set(PinMap().wired().values()) == {0, 1, 2, 3, 14, 15}


def test_overrides_move_swap_and_drop_pins_as_people_type_them():
    pins = PinMap().with_overrides({"OK": 22, "undo": "GPIO17", "Spot on": "3", "liar6": False, "buzzer": False})
    assert (pins.keys["ok"], pins.keys["undo"], pins.keys["spot_on"], pins.buzzer) == (22, 17, 3, None)
    assert "liar6" not in pins.keys


@pytest.mark.parametrize(
    ("overrides", "complaint"),
    [
        ({"ok": 4}, "1 and ok are both on GPIO 4"),
        ({"lamps": [18, 19, 12]}, "buzzer and lamp3 are both on GPIO 12"),
        ({"ok": 1}, "add-on boards"),
        ({"ok": 40}, "no GPIO 40"),
        ({"light": 3}, "on while the Pi starts"),
        ({"buzer": 14}, "did you mean 'buzzer'"),
        ({"ok": True}, "must be a GPIO number"),
        ({"ok": 3.0}, "must be a GPIO number"),
        ({"lamps": 18}, "must be a list"),
        ({"lamps": [18, False, 26]}, "must be a list"),
        ({"lamps": [18]}, "decoder takes three"),
        ({"lamp_decoder": "no"}, "true or false"),
    ],
)
def test_an_unusable_map_is_refused_with_the_reason(overrides, complaint):
    with pytest.raises(PinError, match=complaint):
        PinMap().with_overrides(overrides)


@pytest.mark.parametrize("header", [0, 4, 15, 16])
def test_the_headers_chip_is_found_by_its_label_on_old_and_new_kernels(board, header):
    board.fit({0: "gpio-brcmstb@107d508500", 10: "gpio-brcmstb@107d517c00", header: "pinctrl-rp1"})
    heard = []
    with closing(open_pins(None)) as factory, closing(Keys(PinMap(), factory, heard.append, print)):
        board.drive(PinMap().keys["6"], 0)
        assert (factory.chip, heard) == (header, ["6"])
    with closing(open_pins(10)) as factory:
        assert factory.chip == 10


@pytest.mark.parametrize(
    ("chips", "chosen", "cause", "advice"),
    [
        ({0: "pinctrl-rp1"}, 7, "settings", "gpiochip7.*Take gpio_chip out"),
        ({0: ""}, 0, "forbidden", "gpio group"),
        ({15: ""}, None, "forbidden", "gpio group"),
        ({3: "pinctrl-new"}, None, "absent", r"set gpio_chip: 3 \(pinctrl-new\)"),
        ({}, None, "absent", "no Raspberry Pi header$"),
    ],
)
def test_each_reason_for_having_no_header_gets_its_own_advice(board, chips, chosen, cause, advice):
    board.fit(chips)
    with pytest.raises(PinError, match=advice) as refusal:
        open_pins(chosen)
    assert refusal.value.cause == cause


@pytest.mark.skipif(REAL, reason="the real lgpio is loaded only once")
def test_lgpio_makes_its_pipe_elsewhere_when_the_working_directory_is_read_only(board, tmp_path, monkeypatch):
    (tmp_path / ".lgd-nfy0").unlink()
    del sys.modules["lgpio"]
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PinError, match="cannot be opened"):
        open_pins(None)
    sys.modules["lgpio"].running = False
    assert Path(sys.modules["lgpio"].__file__).parent == FAKES / "gpio"
    assert Path.cwd() == tmp_path
    assert not (tmp_path / ".lgd-nfy0").exists()


def test_without_lgpio_there_are_no_pins_even_if_mock_ones_are_set(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.delitem(sys.modules, "hardware.lgpio_factory", raising=False)
    with pytest.raises(PinError, match="apt install python3-lgpio"):
        open_pins(None)

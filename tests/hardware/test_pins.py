import os
import sys
from pathlib import Path

import pytest

from hardware.pins import PinError, PinMap, open_pins
from tests.hardware.gpio import fake_lgpio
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
        ({"lamps": [18]}, "decoder takes three"),
        ({"lamp_decoder": "no"}, "true or false"),
    ],
)
def test_an_unusable_map_is_refused_with_the_reason(overrides, complaint):
    with pytest.raises(PinError, match=complaint):
        PinMap().with_overrides(overrides)


@pytest.mark.parametrize("header", [0, 4])
def test_the_headers_chip_is_found_by_its_label_on_old_and_new_kernels(tmp_path, monkeypatch, header):
    with fake_lgpio(monkeypatch, tmp_path) as lgpio:
        lgpio.chips.update({0: "gpio-brcmstb@107d508500", 4: "gpio-brcmstb@107d517c00", header: "pinctrl-rp1"})
        assert open_pins(None).chip == header
        assert open_pins(10).chip == 10
        with pytest.raises(PinError, match="gpiochip7"):
            open_pins(7)
        lgpio.chips.clear()
        with pytest.raises(PinError, match="gpio group"):
            open_pins(None)


def test_lgpio_makes_its_pipe_elsewhere_when_the_working_directory_is_read_only(tmp_path, monkeypatch):
    with fake_lgpio(monkeypatch, tmp_path) as lgpio:
        (tmp_path / ".lgd-nfy0").unlink()
        lgpio.running = False
        del sys.modules["lgpio"]
        monkeypatch.setattr(os, "access", lambda *_: False)
        with pytest.raises(PinError, match="no Raspberry Pi GPIO chip"):
            open_pins(None)
        sys.modules["lgpio"].running = False
        assert Path(sys.modules["lgpio"].__file__).parent == FAKES / "gpio"
        assert Path.cwd() == tmp_path
        assert not (tmp_path / ".lgd-nfy0").exists()


def test_without_lgpio_there_are_no_pins_even_if_mock_ones_are_set(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(PinError, match="apt install python3-lgpio"):
        open_pins(None)

import time
from contextlib import closing

import pytest
from gpiozero.tones import Tone

from hardware import signals
from hardware.mock_pad import MockPad
from hardware.pins import PinMap, open_pins
from hardware.signals import TUNES, Signals


@pytest.mark.parametrize(
    ("overrides", "lit"),
    [({}, [0, 1, 2, 3, 4, 5]), ({"lamp_decoder": False}, [0, 1, 2, None, None, None]), ({"lamps": False}, [None] * 6)],
)
def test_the_lamps_follow_the_turn(overrides, lit):
    pins = PinMap().with_overrides(overrides)
    pad = MockPad(pins)
    with closing(Signals(pins, pad.factory)) as outputs:
        for seat, lamp in [*enumerate(lit), (None, None)]:
            outputs.show_turn(seat)
            assert pad.lamp() == lamp


def test_every_tune_sounds_its_notes_and_falls_silent(board, monkeypatch):
    monkeypatch.setattr(signals, "TUNES", {name: [(note, 0) for note, _ in notes] for name, notes in TUNES.items()})
    with closing(open_pins(None)) as factory, closing(Signals(PinMap(), factory)) as outputs:
        for tune, notes in TUNES.items():
            pulses = board.tones[12] = []
            outputs.play(tune)
            wanted = {round(Tone(note)) for note, _ in notes if note}
            deadline = time.monotonic() + 10
            while {round(hertz) for hertz, duty in pulses if duty} != wanted or pulses[-1] != (0, 0):
                assert time.monotonic() < deadline, (tune, pulses)
                time.sleep(0.01)


def test_the_light_is_switched_never_pulsed_and_is_off_at_the_end(board):
    with closing(open_pins(None)) as factory:
        with closing(Signals(PinMap(), factory)) as outputs:
            outputs.light(True)
            assert board.level(13) == 1
        outputs.light(True)
        assert board.level(13) == 0
        assert 13 not in board.tones


def test_parts_that_are_not_wired_are_passed_over_but_an_unknown_tune_is_not():
    pins = PinMap().with_overrides({"buzzer": False, "light": False, "lamps": False})
    pad = MockPad(pins)
    with closing(Signals(pins, pad.factory)) as outputs:
        outputs.light(True)
        outputs.play("win")
        with pytest.raises(ValueError, match="jig"):
            outputs.play("jig")
    assert not pad.factory.pins

"""The keys, and with the builder's help each key, lamp and the buzzer."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import closing

from gpiozero import Factory

from companion.runtime.checks import Check
from hardware.keys import Keys
from hardware.kit.header import place, title
from hardware.pins import SEATS, PinMap
from hardware.signals import Signals

PRESS_SECONDS = 10.0
LAMP_SECONDS = 0.4


def check_keys(pins: PinMap, factory: Factory, wanted: list[str], ask: Callable[[str], None] | None) -> Iterator[Check]:
    """With `ask`, it has the builder press each of the `wanted` keys in turn."""
    heard: queue.Queue[str] = queue.Queue()
    with closing(Keys(pins, factory, lambda key: heard.put("ok" if key == "menu" else key), lambda: None)) as keys:
        if stuck := keys.down():
            cure = "Let go of it. Else its wires touch, or are on its normally closed legs, or on two legs of one side."
            yield Check("keys", f"Down already: {', '.join(map(title, stuck))}.", cure)
        else:
            yield Check("keys", f"{len(pins.keys)} pins are free and none is stuck. To try each: doctor --keys")
        for key in wanted if ask else ():
            assert ask
            while not heard.empty():
                heard.get()
            ask(f"Press {title(key)}")
            yield _hear(pins, key, heard)


def show_signals(signals: Signals, say: Callable[[str], None]) -> None:
    say("The buzzer should chime now, and any lamps light from seat 1 to seat 6")
    signals.play("ready")
    for seat in range(SEATS):
        signals.show_turn(seat)
        time.sleep(LAMP_SECONDS)
    signals.show_turn(None)


def _hear(pins: PinMap, key: str, heard: queue.Queue[str]) -> Check:
    gpio = pins.keys[key]
    cure = f"Wire it from pin {place(gpio)} (GPIO {gpio}) to ground."
    try:
        came = heard.get(timeout=PRESS_SECONDS)
    except queue.Empty:
        return Check(f"key {key}", f"Nothing came in {PRESS_SECONDS:.0f} seconds.", cure)
    if came != key:
        return Check(f"key {key}", f"It came as {title(came)}, on pin {place(pins.keys[came])}.", cure)
    return Check(f"key {key}", "It works.")

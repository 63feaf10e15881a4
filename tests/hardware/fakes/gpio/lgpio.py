"""An lgpio with the real one's bad habits: a pipe in the working directory, one thread for every callback that an
exception ends for good, debouncing that means "steady for this long", and pins that are busy."""

import threading
import time
from pathlib import Path
from types import SimpleNamespace

Path(".lgd-nfy0").touch()

RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
OUTPUT = 2

chips, busy = {}, set()
modes, levels, steady_seconds, pwm, callbacks = {}, {}, {}, {}, {}
changes, reported = {}, {}
lock = threading.Lock()
running = True


class error(Exception):
    pass


def gpiochip_open(chip):
    if chip not in chips:
        raise error("can not open gpiochip")
    return chip


def gpiochip_close(handle):
    pass


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle}", chips[handle]]


def gpio_claim_input(handle, gpio, flags=0):
    if gpio in busy:
        raise error("GPIO busy")
    callbacks.pop(gpio, None)  # A plain input raises no alerts.
    modes[gpio] = flags
    levels[gpio] = reported[gpio] = int(flags == SET_PULL_UP)


def gpio_claim_output(handle, gpio):
    modes[gpio], levels[gpio] = OUTPUT, 0


def gpio_claim_alert(handle, gpio, edges, flags):
    modes[gpio] = flags


def gpio_free(handle, gpio):
    del modes[gpio]


def gpio_get_mode(handle, gpio):
    return modes[gpio]


def gpio_read(handle, gpio):
    return levels[gpio]


def gpio_write(handle, gpio, level):
    levels[gpio] = int(level)


def gpio_set_debounce_micros(handle, gpio, micros):
    steady_seconds[gpio] = micros / 1e6


def tx_pwm(handle, gpio, frequency, duty):
    if frequency > 10_000:
        raise error("bad PWM frequency")
    pwm.setdefault(gpio, []).append((frequency, duty))


def callback(handle, gpio, edges, function):
    callbacks[gpio] = function
    return SimpleNamespace(cancel=lambda: callbacks.pop(gpio, None))


def drive(gpio, *new_levels):
    """For tests: the wire takes these levels in no time at all. Returns when any event has been dealt with."""
    with lock:
        levels[gpio] = new_levels[-1]
        if not steady_seconds.get(gpio):
            for level in new_levels:
                callbacks[gpio](0, gpio, level, time.monotonic_ns())
            return
        changes[gpio] = time.monotonic()
    while gpio in changes and thread.is_alive():
        time.sleep(0.002)


def _report():
    while running:
        time.sleep(0.002)
        with lock:
            for gpio, since in list(changes.items()):
                if time.monotonic() - since >= steady_seconds[gpio]:
                    if reported[gpio] != levels[gpio]:
                        reported[gpio] = levels[gpio]
                        callbacks[gpio](0, gpio, levels[gpio], time.monotonic_ns())
                    del changes[gpio]


thread = threading.Thread(target=_report, daemon=True)
thread.start()

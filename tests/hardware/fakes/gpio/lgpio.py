"""An lgpio with the real one's bad habits: a pipe in the working directory, one thread for every callback that an
exception ends for good, debouncing that means "steady for this long", and pins that are busy.

`.ci/pi-libraries` holds its signatures to the real one's, and runs the same tests on both."""

import threading
import time
from pathlib import Path
from types import SimpleNamespace

Path(".lgd-nfy0").touch()

RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
OUTPUT = 2

chips, busy, pulsing = {}, set(), set()
modes, levels, steady_seconds, callbacks = {}, {}, {}, {}
changes, reported = {}, {}
lock = threading.Lock()
running = True


class error(Exception):
    pass


def _whole(*numbers):
    if not all(isinstance(number, int) for number in numbers):
        raise TypeError(f"the C library takes only integers, not {numbers}")


def gpiochip_open(gpiochip):
    _whole(gpiochip)
    if not chips.get(gpiochip):
        raise error("can not open gpiochip")
    return gpiochip


def gpiochip_close(handle):
    _whole(handle)


def gpio_get_chip_info(handle):
    return [0, 54, f"gpiochip{handle}", chips[handle]]


def gpio_claim_input(handle, gpio, lFlags=0):
    _whole(handle, gpio, lFlags)
    if gpio in busy:
        raise error("GPIO busy")
    modes[gpio] = lFlags
    reported[gpio] = levels.setdefault(gpio, 1)


def gpio_claim_output(handle, gpio, level=0):
    _whole(handle, gpio, level)
    modes[gpio], levels[gpio] = OUTPUT, level


def gpio_claim_alert(handle, gpio, eFlags, lFlags=0):
    _whole(handle, gpio, eFlags, lFlags)
    modes[gpio] = lFlags


def gpio_free(handle, gpio):
    del modes[gpio]


def gpio_get_mode(handle, gpio):
    return modes[gpio]


def gpio_read(handle, gpio):
    return levels[gpio]


def gpio_write(handle, gpio, level):
    _whole(handle, gpio, level)
    levels[gpio] = int(level)


def gpio_set_debounce_micros(handle, gpio, debounce_micros):
    _whole(handle, gpio, debounce_micros)
    steady_seconds[gpio] = debounce_micros / 1e6


def tx_pwm(handle, gpio, pwm_frequency, pwm_duty_cycle):
    if pwm_frequency > 10_000 or not 0 <= pwm_duty_cycle <= 100:
        raise error("bad PWM frequency or duty")
    if not pwm_frequency and gpio not in pulsing:
        raise error("bad PWM micros")
    (pulsing.add if pwm_frequency else pulsing.remove)(gpio)


def callback(handle, gpio, edge=RISING_EDGE, func=None):
    """It stays until it is cancelled, whatever becomes of the pin or the chip."""
    callbacks.setdefault(gpio, []).append(func)
    return SimpleNamespace(cancel=lambda: callbacks[gpio].remove(func))


def _report():
    while running:
        time.sleep(0.002)
        with lock:
            for gpio, since in list(changes.items()):
                if time.monotonic() - since >= steady_seconds[gpio]:
                    if reported[gpio] != levels[gpio]:
                        reported[gpio] = levels[gpio]
                        for func in callbacks[gpio]:
                            func(0, gpio, levels[gpio], time.monotonic_ns())
                    del changes[gpio]


thread = threading.Thread(target=_report, daemon=True)
thread.start()

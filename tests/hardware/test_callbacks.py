import numpy as np

from hardware.callbacks import call_safely
from vision.calibration import Window
from vision.watching.watch import Watcher


def test_frames_of_the_wrong_size_are_logged_once_and_another_fault_still_is(caplog):
    watcher = Watcher(Window(circle=(900, 900, 100)), "below")
    for moment in range(30):
        call_safely(lambda frame, at: watcher.feed(frame, at, 5), np.zeros((240, 320, 3), np.uint8), moment)
    call_safely(lambda: 1 / 0)
    assert [record.exc_info[0] for record in caplog.records] == [ValueError, ZeroDivisionError]

"""The table's loop."""

import signal
import threading
import time
from contextlib import closing

from companion.runtime.loop import Loop


def test_a_signal_that_outlasts_the_wait_for_a_job_does_not_leave_the_table_waiting(tmp_path):
    with closing(Loop(tmp_path)) as table:
        while table.step():
            pass
        before = signal.signal(signal.SIGUSR1, lambda *_: time.sleep(0.3))
        interrupt = threading.Timer(0.1, signal.pthread_kill, (threading.get_ident(), signal.SIGUSR1))
        rescue = threading.Timer(5, table.drained)
        try:
            interrupt.start()
            rescue.start()
            assert not table.step(0.3)
        finally:
            rescue.cancel()
            interrupt.join()
            signal.signal(signal.SIGUSR1, before)

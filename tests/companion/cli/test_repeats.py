import subprocess
import sys

from tests.tables import Process, until

# A real `serve`, whose duties fail every time: the loop tries them again each second.
FAILING = """
import sys
from companion import cli
from companion.runtime import loop
from companion.table.table import Table

def fail(_table):
    tries.append(None)
    print("tried", flush=True) if len(tries) == 5 else None
    raise KeyError("the same" if len(tries) != 3 else "another")

tries, Table.do_duties, loop.RETRY_S = [], fail, 0
cli.main()
"""


def test_a_fault_that_goes_on_is_logged_once_and_another_still_is(tmp_path):
    program = [sys.executable, "-c", FAILING]
    with Process("serve", tmp_path, "--mock-pins", program=program, stderr=subprocess.PIPE) as table:
        until(lambda: "tried" in table.process.stdout.readline())
    with table.process.stderr as log:
        assert [line for line in log if line.startswith("KeyError")] == [
            "KeyError: 'the same'\n",
            "KeyError: 'another'\n",
        ]

"""Boots Debian under qemu with real systemd, and does what a builder does: sudo python -m tests.hardware.machine DIR

It needs root, to make the disk, and Debian's qemu-system-x86, nbdkit, debootstrap, openssh-client and gcc.
"""

import argparse
import shutil
import subprocess
import time
from pathlib import Path

from tests.hardware.machine.qemu import Machine
from tests.hardware.machine.steps import HERE, RELEASE, STEPS, Builder

parser = argparse.ArgumentParser("python -m tests.hardware.machine", description=__doc__)
parser.add_argument("folder", type=Path, help="where the disks are kept: about 5 GB")
parser.add_argument(
    "steps", nargs="*", metavar="STEP", help=f"go on with the last disk, and do only: {' '.join(STEPS)}"
)
parser.add_argument("--cuts", type=int, default=50, help="how many power cuts, beside two with a whole boot")
parser.add_argument("--patience", type=int, default=5, help="multiplies the time limits, the table's and these")
asked = parser.parse_intermixed_args()
if unknown := set(asked.steps) - set(STEPS):
    parser.error(f"there is no step {unknown.pop()}")
if missing := [name for name in ("qemu-system-x86_64", "nbdkit", "ssh", "gcc") if not shutil.which(name)]:
    parser.error(f"{missing[0]} is not installed")

folder = asked.folder.resolve()
folder.mkdir(parents=True, exist_ok=True)
if not (folder / "blank.img").exists():
    subprocess.run([HERE / "blank-card", folder, RELEASE], check=True)
if not asked.steps or not (folder / "card.img").exists():
    subprocess.run(["cp", "--sparse=always", folder / "blank.img", folder / "card.img"], check=True)
with (folder / "spare.img").open("wb") as spare:
    spare.truncate(200_000_000)

machine = Machine(folder, asked.patience)
builder = Builder(machine, asked.cuts)
try:
    machine.switch_on()
    machine.await_login()
    for step in asked.steps or STEPS:
        began = time.monotonic()
        found = getattr(builder, step)()
        print(f"ok {step.replace('_', ' ')} ({time.monotonic() - began:.0f} s): {found}", flush=True)
except Exception:
    if machine.works("true"):
        print(machine.run("journalctl -b -n 40 -u 'liars-dice*' -u bench -u NetworkManager"))
    raise
finally:
    machine.works("sync")
    machine.pull_the_plug()

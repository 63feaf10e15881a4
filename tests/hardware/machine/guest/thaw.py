"""Loads the table's libraries, and waits to be frozen. Thawed by a knock on the table's port, it mounts the spare disk
as a boot would, and runs the table on that."""

import os
import pkgutil
import pwd
import runpy
import socket
import subprocess
import sys
from pathlib import Path

import companion.runtime
import web

for package in (companion.runtime, web):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        __import__(module.name)

with socket.create_server(("", 8080)) as door:
    Path("/run/loaded").touch()
    door.accept()[0].close()

assert subprocess.run(["e2fsck", "-p", "/dev/vdb"]).returncode in (0, 1), "the disk is beyond repair"
subprocess.run(["mount", "/dev/vdb", "/mnt"], check=True)
user = pwd.getpwnam("liars-dice")
os.setgid(user.pw_gid)
os.setuid(user.pw_uid)
sys.argv[1:] = ["serve", "--data", "/mnt/data"]
runpy.run_path("/opt/liars-dice/current/bin/liars-dice", run_name="__main__")

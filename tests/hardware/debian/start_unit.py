"""Stands in for systemd: starts the installed unit's command as its user, and expects what systemd would."""

import configparser
import os
import socket
import subprocess
import urllib.request

unit = configparser.ConfigParser()
unit.read("/etc/systemd/system/liars-dice.service")
service = unit["Service"]
name = f"liars-dice-test-{os.getpid()}"

with socket.socket() as probe:
    probe.bind(("127.0.0.1", 0))
    port = probe.getsockname()[1]

with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
    systemd.bind(f"\0{name}")
    systemd.settimeout(int(service["TimeoutStartSec"]))
    table = subprocess.Popen(
        [*service["ExecStart"].split(), "--port", str(port), "--listen", "127.0.0.1"],
        cwd=service["WorkingDirectory"],
        user=service["User"],
        group=service["User"],
        extra_groups=service["SupplementaryGroups"].split(),
        env=dict(pair.split("=") for pair in service["Environment"].split()) | {"NOTIFY_SOCKET": f"@{name}"},
    )
    try:
        while b"READY=1" not in systemd.recv(999):
            pass
        systemd.settimeout(int(service["WatchdogSec"]))
        while b"WATCHDOG=1" not in systemd.recv(999):
            pass
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/", timeout=10) as page:
            assert b"<html" in page.read()
        table.terminate()
        assert table.wait(int(service["TimeoutStopSec"])) == 0
    finally:
        table.kill()

"""A Debian machine under qemu, whose plug can be pulled. It can reach nothing, and is reached through loopback."""

import socket
import subprocess
import time

# Emulated, so that it runs anywhere. What only slows an emulated machine down is left out.
PROCESSOR = ["-accel", "tcg", "-cpu", "Nehalem", "-smp", "1"]
KERNEL = "root=/dev/vda console=ttyS0 quiet fsck.repair=yes mitigations=off apparmor=0 audit=0 cryptomgr.notests"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Machine:
    """Each disk has a write cache, in nbdkit, that only a flush empties. So a cut loses every write not yet synced."""

    def __init__(self, folder, patience):
        self.folder, self.patience = folder, patience
        self.ssh_port, self.table_port = free_port(), free_port()
        self._qemu, self._parts = None, []

    def until(self, what, condition, seconds=60):
        """Gives what the condition came to be."""
        deadline = time.monotonic() + seconds * self.patience
        while not (found := condition()):
            assert time.monotonic() < deadline, f"Waited in vain for {what}"
            time.sleep(0.2)
        return found

    def switch_on(self, thaw=False, honest=True):
        """To `thaw` is to start from the memory that `freeze` kept, and the card as it was then. Only the spare disk
        keeps what is written meanwhile. If it is not `honest`, it ignores flushes."""
        card = f"{self._disk('card')},snapshot={'on' if thaw else 'off'}"
        spare = self._disk("spare", "writeback" if honest else "unsafe")
        doors = f"hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22,hostfwd=tcp:127.0.0.1:{self.table_port}-:8080"
        self._qemu = subprocess.Popen(
            [
                *("qemu-system-x86_64", *PROCESSOR, "-m", "768", "-nodefaults", "-display", "none"),
                *("-kernel", "kernel", "-initrd", "initrd", "-append", KERNEL, "-drive", card, "-drive", spare),
                *("-serial", "file:console.log", "-monitor", "stdio", "-device", "virtio-rng-pci"),
                *("-device", "vmgenid"),  # Or every thawed machine would draw the same random numbers.
                *("-nic", f"user,model=virtio-net-pci,restrict=on,ipv6=off,{doors}"),
                *("-incoming", "exec:cat memory") * thaw,
            ],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
        )
        self._parts.append(self._qemu)

    def freeze(self):
        self._qemu.communicate(b'migrate_set_parameter max-bandwidth 10G\nmigrate "exec:cat >memory"\nquit\n')
        self.pull_the_plug()

    def pull_the_plug(self):
        """The disks' caches die first, so that they have no chance to empty themselves."""
        parts, self._parts = self._parts, []
        for part in parts:
            part.kill()
        for part in parts:
            part.wait()

    def await_halt(self):
        self.until("the machine to switch itself off", lambda: self._qemu.poll() is not None, 120)
        assert "reboot: Power down" in (self.folder / "console.log").read_text(errors="replace")
        self.pull_the_plug()

    def await_login(self):
        self.until("a login", lambda: self.works("true"), 180)

    def restart(self):
        self.works("systemctl poweroff")
        self.await_halt()
        self.switch_on()
        self.await_login()

    def run(self, command, given=b""):
        """As root. Gives what it printed."""
        done = self._ssh(command, given)
        said = done.stdout.decode(errors="replace")
        assert done.returncode == 0, f"{command} exited with {done.returncode}:\n{said[-3000:]}"
        return said.strip()

    def works(self, command):
        return self._ssh(command, b"").returncode == 0

    def _disk(self, name, cache="writeback"):
        plug = self.folder / f"{name}.socket"
        plug.unlink(missing_ok=True)
        serve = ["nbdkit", "--foreground", "--log=null", "--unix", plug, "--filter=cache", "file", f"{name}.img"]
        self._parts.append(subprocess.Popen([*serve, f"cache={cache}"], cwd=self.folder))
        self.until("the disk", plug.exists)
        return f"file=nbd:unix:{plug},format=raw,if=virtio"

    def _ssh(self, command, given):
        options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=QUIET", "BatchMode=yes"]
        options += [f"ConnectTimeout={round(5 * self.patience)}", "KexAlgorithms=curve25519-sha256"]
        options += ["ControlMaster=auto", f"ControlPath={self.folder / 'ssh.socket'}", "ControlPersist=600"]
        login = ["-F", "none", "-i", self.folder / "key", "-p", str(self.ssh_port), *(f"-o{each}" for each in options)]
        return subprocess.run(
            ["ssh", *login, "root@127.0.0.1", command], input=given, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

"""What a builder does, in order: first with the last release, then afresh. Each step gives what it found."""

import json
import random
import re
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.hardware.machine.cuts import Evening
from tests.hardware.machine.tablet import Tablet

HERE = Path(__file__).parent
PROJECT = HERE.parents[2]
RELEASE = "f11849f"
INSTALL = "/root/project/hardware/kit/install.sh"
DATA = "/var/lib/liars-dice"
OK, UNDO, LIAR = 17, 22, 23
HOTSPOT = "10.42.0.1"
WEBCAM = "/sys/bus/platform/drivers/vivid"


def lacks(view, words):
    return any(words in lack for lack in view["table"]["lacks"])


def output(*command):
    return subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.PIPE).stdout


class Builder:
    def __init__(self, machine, cuts):
        self.machine, self.cuts, self.run = machine, cuts, machine.run
        self.tablet, self.chance = Tablet(machine), random.Random(1)

    def copy_in(self):
        """The project as it is in the checkout, the last release, and the bench."""
        files = output("git", "ls-files", "--cached", "--others", "--exclude-standard").decode().splitlines()
        self._unpack("/root/project", output("tar", "--ignore-failed-read", "-c", *files))
        self._unpack("/root/released", output("git", "archive", RELEASE))
        kernel = HERE.parent / "fakes/kernel"
        with tempfile.TemporaryDirectory() as built:
            output("gcc", "-shared", "-fPIC", "-w", "-o", f"{built}/gpio.so", kernel / "gpio.c")
            parts = ("-C", HERE / "guest", ".", "-C", kernel, "wires.py", "-C", built, "gpio.so")
            self._unpack("/opt/bench", output("tar", "-c", *parts))
        self.run("/opt/bench/fit")
        return self.run("echo Linux $(uname -r), $(systemctl --version | head -n 1)")

    def upgrade(self):
        self.run("/root/released/hardware/kit/install.sh --hotspot GB")
        assert HOTSPOT in self.run("cat /opt/liars-dice/*.svg")
        self.tablet.sees("the table")
        pairing = f'{{"do": "pair", "code": "{self.tablet.do("pair_code")["code"]}"}}'
        self.run(f"curl --silent --fail --json '{pairing}' localhost:8080/api/actions")
        self.tablet.play_until("end", self.chance)
        for phase in ("verdict", "bidding"):
            before = self.tablet.play_until(phase, self.chance)
        record = self.tablet.fetch("/api/record")
        self.run(f"echo 'patience = {self.machine.patience}' >>{DATA}/settings.toml && {INSTALL} --no-hotspot")
        assert HOTSPOT not in self.run("cat /opt/liars-dice/*.svg")
        after = self.tablet.sees("the table")
        # A later release may say more of a bid.
        pairs = zip(before["game"]["claims"], after["game"]["claims"], strict=True)
        assert all(old.items() <= new.items() for old, new in pairs), after
        assert self.tablet.fetch("/api/record") == record
        self.tablet.play_until("end", self.chance)
        self.machine.until("two games in History", lambda: len(self.tablet.get("/api/history")["games"]) == 2)
        return f"a game begun on {RELEASE} was finished on the same tablet, and History has the one before it"

    def uninstall(self):
        self.run(f"{INSTALL} --uninstall && test -s {DATA}/table.db && ! pgrep -u liars-dice")
        assert self.run("find /etc /opt /usr/local -name '*liars-dice*' ! -name liars-dice.service.d") == ""
        self.run(f"userdel --remove liars-dice && test ! -e {DATA}")
        self.tablet = Tablet(self.machine)
        return "only the data was left, and the command that it named deleted that"

    def install(self):
        self.run(f"mkdir -p {DATA} && echo 'patience = {self.machine.patience}' >{DATA}/settings.toml")
        token = re.findall(r"http://[^/\s]+/\S*#(\S+)", self.run(f"{INSTALL} --hotspot GB"))[-1]
        phone = Tablet(self.machine)
        assert not phone.get("/api/me")["paired"]
        phone.do("redeem", token=token)
        assert phone.get("/api/me")["paired"]
        return "the link that it printed paired a browser"

    def reboot(self):
        """In a pub: it knows its home's network, which is out of reach."""
        secret = "wifi-sec.key-mgmt wpa-psk wifi-sec.psk 'open sesame'"
        self.run(f"nmcli connection add type wifi ssid Home con-name Home {secret} && touch /opt/bench/radios")
        self.machine.restart()
        self.tablet.sees("the table")
        self.machine.until("the chime", lambda: self.run("tr -dc '\\14' </run/header/edges | wc -c") != "0")
        return "the table came up by itself, and chimed"

    def join_the_hotspot(self):
        self._joins("liars-dice")
        said = self.run("journalctl -b -u NetworkManager -o short-monotonic")
        began, up = (float(re.search(rf"([\d.]+)\].*{line}", said)[1]) for line in ("Started", "wlan0.*successful"))
        assert up - began < 60, up - began
        password = re.search(r"Password: (\w+)", self.run("cat /opt/liars-dice/card.svg"))[1]
        assert '"phase"' in self.run(f"/opt/bench/phone 'Liars Dice' {password} http://{HOTSPOT}:8080/api/state")
        return f"it was up {up - began:.0f} s after NetworkManager, and a phone joined it with the card's password"

    def pair(self):
        self.tablet.sees("the table")
        assert not self.tablet.get("/api/me")["paired"]
        self.run(f"liars-dice pair {self.tablet.do('pair_code')['code']}")
        assert self.tablet.get("/api/me")["paired"]
        return "by its code"

    def plug_in_a_late_camera(self):
        self.tablet.sees("word of no camera", lambda view: lacks(view, "camera"))
        self.run("modprobe vivid")
        return f"in use after {self._camera_works():.1f} s"

    def play_a_round(self):
        self.tablet.play_until("bidding", self.chance)
        self.run(f"python3 /opt/bench/press.py 0.5 {LIAR}")
        self.tablet.sees("the challenge", lambda view: view["phase"] == "challenge")
        verdict = self.tablet.play_until("verdict", self.chance)["game"]["verdict"]
        self._camera_works()
        return f"LIAR came through the real lgpio. {verdict['sum']}"

    def unplug_the_camera(self):
        self.run(f"echo vivid.0 >{WEBCAM}/unbind")
        began = time.monotonic()
        self.tablet.sees("word of the camera", lambda view: lacks(view, "camera"))
        noticed = time.monotonic() - began
        self.run(f"echo vivid.0 >{WEBCAM}/bind")
        return f"noticed after {noticed:.1f} s, and back after {self._camera_works():.1f} s"

    def use_a_number_pad(self):
        self.tablet.play_until("bidding", self.chance)
        self.run("python3 /opt/bench/number_pad.py KP0")
        self.tablet.sees("the challenge", lambda view: view["phase"] == "challenge")
        return "it was grabbed and the keyboard was not, and its 0 called LIAR"

    def stick_a_key(self):
        self.run(f"systemd-run python3 /opt/bench/press.py 15 {UNDO}")
        self.tablet.sees("word of the key", lambda view: lacks(view, "stuck"))
        self.tablet.sees("that word to go", lambda view: not lacks(view, "stuck"))
        return "the screen said so until it came up"

    def use_the_tables_page(self):
        tablet, page = self.tablet, partial(self.tablet.get, "/api/table")
        tablet.play_until("end", self.chance)
        tablet.keep_up("doctor")
        checks = self.machine.until("the doctor", lambda: not (state := page())["busy"] and state["checks"], 120)
        passed = [check["check"] for check in checks if check["ok"]]
        assert {"keys", "camera", "disk", "network", "numpy"} <= set(passed), checks
        tablet.keep_up("keys")
        self.run(f"systemd-run python3 /opt/bench/press.py 0.5 {LIAR}")
        self.machine.until("the key", lambda: [key["key"] for key in page()["keys"] if key["presses"]] == ["liar1"])
        tablet.keep_up("stop_keys")
        download, games = tablet.fetch("/api/table/download.zip"), tablet.get("/api/history")
        tablet.play_until("end", self.chance)
        offer = json.loads(tablet.fetch("/api/table/check", download, "application/zip"))
        start = tablet.keep_up("restore", offer=offer["id"])["start"]
        tablet.sees("the table to start again", lambda _view: page()["start"] != start)
        assert tablet.get("/api/history") == games
        assert self.run("systemctl show --value -p NRestarts liars-dice") == "0"
        return f"the doctor passed {', '.join(passed)}; the key test heard LIAR; a download was restored"

    def hang_the_table(self):
        before, began = self.tablet.play_until("bidding", self.chance), time.monotonic()
        self.run("systemctl kill --kill-whom=main --signal=STOP liars-dice")
        assert self.tablet.sees("the table")["game"]["claims"] == before["game"]["claims"]
        took = time.monotonic() - began
        assert took > 25 * self.machine.patience, "the setting did not stretch the watchdog's 30 s"
        return f"back after {took:.0f} s: " + self.run("journalctl -b -u liars-dice | grep -o 'Watchdog timeout.*'")

    def switch_off(self):
        before = self.tablet.play_until("bidding", self.chance)
        self.run(f"touch /opt/bench/home && systemd-run python3 /opt/bench/press.py 4.5 {OK} {UNDO}")
        began = time.monotonic()
        self.machine.await_halt()
        took = time.monotonic() - began
        self.machine.switch_on()
        assert self.tablet.sees("the table")["game"]["claims"] == before["game"]["claims"]
        return f"off {took:.0f} s after OK and UNDO went down, and the game went on afterwards"

    def come_home(self):
        self._joins("Home")
        waiting = "systemctl is-active liars-dice-hotspot"
        self.machine.until("the hotspot to stand down", lambda: not self.machine.works(waiting))
        self._joins("Home")
        self.run("rm /opt/bench/radios /opt/bench/home")
        return "it joined the home network, and made no hotspot"

    def cut_the_power_and_boot(self):
        return self._cut(2, self.machine.switch_on)

    def cut_the_power_and_thaw(self):
        """A boot takes minutes here. So the data goes on the spare disk, and each start is of a frozen machine."""
        self.run("systemctl stop liars-dice && mkfs.ext4 -qF /dev/vdb && mount /dev/vdb /mnt")
        self.run(f"cp -a {DATA} /mnt/data && echo 'build = \"none\"' >/mnt/data/settings.toml && umount /mnt")
        self.run("systemd-run -u thaw /opt/liars-dice/current/bin/python -P /opt/bench/thaw.py")
        self.machine.until("the libraries", lambda: self.machine.works("test -e /run/loaded"), 120)
        self.run("sync && blockdev --flushbufs /dev/vdb")
        self.machine.freeze()
        self.machine.switch_on(thaw=True)
        found = self._cut(self.cuts, partial(self.machine.switch_on, thaw=True))
        # To show that the check can fail.
        self.machine.pull_the_plug()
        self.machine.switch_on(thaw=True, honest=False)
        evening = Evening(self.machine, self.tablet, self.chance)
        evening.play_until_cut()
        self.machine.switch_on(thaw=True)
        lost = evening.losses()
        assert lost, "A disk that ignores flushes lost nothing, so the cuts prove nothing"
        return f"{found}. On a disk that ignores flushes, {lost[0]}"

    def _cut(self, times, switch_on):
        evening = Evening(self.machine, self.tablet, self.chance)
        for cut in range(1, times + 1):
            evening.play_until_cut()
            switch_on()
            lost = evening.losses()
            assert not lost, f"After cut {cut}: {lost}"
            print(f"   cut {cut}: {evening.count} moves", flush=True)
        return f"{times} cuts lost none of {evening.count} moves"

    def _unpack(self, folder, archive):
        self.run(f"rm -rf {folder} && mkdir {folder} && tar -C {folder} -x", archive)

    def _camera_works(self):
        began = time.monotonic()
        self.tablet.sees("the camera", lambda view: not lacks(view, "camera"))
        took = time.monotonic() - began
        self.run("ls -l /proc/$(pgrep -u liars-dice -f cameras.capture)/fd | grep -q /dev/video")
        return took

    def _joins(self, network):
        joined = f"nmcli --terse --fields STATE,CONNECTION device | grep -qx connected:{network}"
        self.machine.until(f"the network {network}", lambda: self.machine.works(joined), 90)


STEPS = [name for name, step in vars(Builder).items() if callable(step) and not name.startswith("_")]

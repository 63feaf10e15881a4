"""The Python libraries, each loaded in another process: a bad one may crash, and lgpio leaves a pipe behind."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from companion.language import _
from companion.runtime.checks import Check

# Module, its package in apt, and the least version.
NEEDED = (
    ("numpy", "python3-numpy", (1, 24)),
    ("cv2", "python3-opencv", (4, 6)),
    ("flask", "python3-flask", (2, 2)),
    ("tornado", "python3-tornado", (6, 2)),
    ("cryptography", "python3-cryptography", (38,)),
    ("segno", "python3-segno", (1, 4)),
    ("gpiozero", "python3-gpiozero", (2, 0)),
    ("PIL", "python3-pil", (9, 4)),
    ("babel", "python3-babel", (2, 10)),
    ("filelock", "python3-filelock", (3, 9)),
    ("tomlkit", "python3-tomlkit", (0, 11)),
    ("pyuca", "python3-pyuca", (1, 2)),
)
LGPIO = ("lgpio", "python3-lgpio", (0, 1))  # pip may pick 0.0.0.2, which is an empty module.
EVDEV = ("evdev", "python3-evdev", (1, 6))
PICAMERA2 = ("picamera2", "python3-picamera2", (0, 3, 20))
LOAD_SECONDS = 60
CLASH = re.compile(r"dtype size changed|binary incompatib|multiarray failed|_ARRAY_API|compiled using NumPy")
PROBE = """
import importlib, importlib.metadata, sys
for name in sys.argv[1:]:
    try:
        module = importlib.import_module(name)
        print(name, "version", module.__version__ if name == "cv2" else importlib.metadata.version(name), flush=True)
    except importlib.metadata.PackageNotFoundError:
        print(name, "version", getattr(module, "__version__", "unknown"), flush=True)
    except BaseException as error:
        print(name, "fails", " ".join(str(error).split())[:200], flush=True)
"""


def check_software(on_pi: bool, pi_camera: bool, patience: int) -> Iterator[Check]:
    libraries = [*NEEDED, *[LGPIO, EVDEV] * on_pi, *[PICAMERA2] * pi_camera]
    answers = _load([name for name, _package, _least in libraries], LOAD_SECONDS * patience)
    faults = {}
    for name, package, least in libraries:
        outcome, detail = answers.get(name, ("fails", _("it crashed, or hung")))
        version = tuple(map(int, re.findall(r"\d+", detail)[:3]))
        if outcome == "fails":
            faults[package] = _("{name} does not load ({cause}).", name=name, cause=detail)
        elif version and version < least:
            needed = ".".join(map(str, least))
            faults[package] = _("{name} {version} is older than {needed}.", name=name, version=detail, needed=needed)
    if faults:
        cure = (
            f"sudo apt install --no-install-recommends {' '.join(faults)}"
            if on_pi
            else _("Delete the folder .venv, then start again with ./run.")
        )
        yield Check("packages", " ".join(faults.values()), cure)
    else:
        yield Check("packages", ", ".join(f"{name} {answers[name][1]}" for name, _package, _least in libraries) + ".")
    yield _numpy(answers)


def _numpy(answers: dict[str, tuple[str, str]]) -> Check:
    command = f"{sys.executable} -m pip uninstall numpy opencv-python opencv-python-headless"
    cure = _("Take pip's own out: {command}", command=command)
    if clashing := [name for name, (_outcome, detail) in answers.items() if CLASH.search(detail)]:
        return Check("numpy", _("Built for another numpy than this one: {names}.", names=", ".join(clashing)), cure)
    if answers.get("numpy", ("fails",))[0] == "fails":
        return Check("numpy", _("Cannot run: numpy does not load."), _("Put the packages right first."))
    return Check("numpy", _("No library clashes with it."))


def _load(names: list[str], seconds: int) -> dict[str, tuple[str, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            command = [sys.executable, "-P", "-c", PROBE, *names]
            said = subprocess.run(command, cwd=scratch, capture_output=True, timeout=seconds, check=False).stdout
        except subprocess.TimeoutExpired as error:
            said = error.stdout or b""
    lines = re.findall(r"^(\w+) (version|fails) (.*?)\r?$", said.decode(errors="replace"), re.MULTILINE)
    answers = {name: (outcome, detail) for name, outcome, detail in lines}
    # The first without an answer took the process with it, and the rest deserve their turn.
    rest = [name for name in names if name not in answers][1:]
    return answers | (_load(rest, seconds) if rest else {})

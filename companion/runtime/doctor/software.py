"""The Python libraries, each loaded in another process: a bad one may crash, and lgpio leaves a pipe behind."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata

from companion.language import _
from companion.runtime.checks import Check

MODULES = {"opencv-python-headless": "cv2", "pillow": "PIL"}  # where a library goes by two names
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


def _needed(on_pi: bool, pi_camera: bool) -> dict[str, str]:
    """Each module that the project declares, with its least version."""
    declared = "\n".join(metadata.requires("liars-dice-companion") or ())
    found = re.findall(r"""^([\w-]+)[^;\n]*?>=([\d.]+)[^;\n]*(; extra == ["']pi["'])?$""", declared, re.MULTILINE)
    wanted = ((name, least) for name, least, pi in found if not pi or (pi_camera if name == "picamera2" else on_pi))
    return {MODULES.get(name, name): least for name, least in wanted}


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def check_software(on_pi: bool, pi_camera: bool, patience: int) -> Iterator[Check]:
    libraries = _needed(on_pi, pi_camera)
    answers = _load(list(libraries), LOAD_SECONDS * patience)
    faults = []
    for name, least in libraries.items():
        outcome, detail = answers.get(name, ("fails", _("it crashed, or hung")))
        if outcome == "fails":
            faults.append(_("{name} does not load ({cause}).", name=name, cause=detail))
        elif () < _numbers(detail) < _numbers(least):
            faults.append(_("{name} {version} is older than {needed}.", name=name, version=detail, needed=least))
    if faults:
        cure = "sudo hardware/kit/install.sh" if on_pi else _("Delete the folder .venv, then start again with ./run.")
        yield Check("packages", " ".join(faults), cure)
    else:
        yield Check("packages", ", ".join(f"{name} {answers[name][1]}" for name in libraries) + ".")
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

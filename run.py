"""Set up shoptalk and run it. Needs Python 3.11 or newer and nothing else.

python3 run.py [OPTIONS]   collect, analyse and write reports/index.html (OPTIONS: see shoptalk run --help)
python3 run.py test        ruff, mypy and pytest
python3 run.py lab         JupyterLab
python3 run.py setup       only make .venv
"""

from __future__ import annotations  # So that an older Python gets as far as the message in `main`.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "shoptalk-setup"
OLDEST_PYTHON = (3, 11)


def fingerprint() -> str:
    """Changes with the pins, and when the checkout moves: a virtual environment cannot be moved."""
    files = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    return hashlib.sha256(os.fsencode(ROOT) + files).hexdigest()


def set_up() -> None:
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text(encoding="utf-8") == fingerprint():
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    uv = shutil.which("uv")
    if not (uv and install([uv, "venv", "--allow-existing", "--python", sys.executable], [uv, "pip"])):
        if uv:
            print("uv failed; trying pip.", file=sys.stderr, flush=True)
        if not install([sys.executable, "-m", "venv"], [str(PYTHON), "-m", "pip"]):
            sys.exit(
                "Set-up failed; the cause is above. Check your connection and run this again.\n"
                "On Debian and Ubuntu, Python also needs the python3-venv package."
            )
    STAMP.write_text(fingerprint(), encoding="utf-8")


def install(make_venv: list[str], pip: list[str]) -> bool:
    steps = (
        [*make_venv, str(VENV)],
        [*pip, "install", "-r", "requirements.txt"],
        [*pip, "install", "--no-deps", "--no-build-isolation", "--editable", "."],
        [str(PYTHON), "-m", "compileall", "-q", "lib"],
    )
    return all(subprocess.call(step, cwd=ROOT, env=environment(), stdout=sys.stderr) == 0 for step in steps)


def environment() -> dict[str, str]:
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    return {"UV_COMPILE_BYTECODE": "1", **os.environ, "VIRTUAL_ENV": str(VENV), "PATH": path}


def call(module: str, *arguments: str) -> int:
    """Run a module of .venv. Ctrl-C reaches it directly, and it decides when to stop."""
    child = subprocess.Popen([str(PYTHON), "-m", module, *arguments], cwd=ROOT, env=environment())
    signal.signal(signal.SIGTERM, lambda number, frame: child.terminate())
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"shoptalk needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    command, rest = arguments[0] if arguments else "", arguments[1:]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    set_up()
    if command == "setup":
        return 0
    if command == "lab":
        return call("jupyterlab", *rest)
    if command == "test":
        return (
            call("ruff", "check")
            or call("ruff", "format", "--check")
            or call("mypy")
            or call("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *rest)
        )
    return call("shoptalk", "run", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

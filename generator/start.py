"""`python3 -m generator.start venue --tier 3`: set up a clone's own `.venv` if need be, then run `gen` in it.

It uses the standard library alone, since nothing else is installed yet.
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent.parent
_VENV = CLONE / ".venv"
_CAUSES = (
    (
        "ensurepip",
        "This Python cannot make an environment. On Debian or Ubuntu: sudo apt install python3-venv",
    ),
    ("no space left|not enough space", "The disk is full. It needs about 300 MB."),
    (
        "permission denied|access is denied|read-only",
        "This folder cannot be written to. Copy it to your own.",
    ),
    ("certificate", "A proxy or a virus scanner is in the way of pip. Try another network."),
    (
        "connection|proxyerror|timed out|name resolution",
        "pip cannot reach the network. Check it and try again.",
    ),
    (
        "from versions: none",
        "pip was offered no packages, as behind a filter. Try another network.",
    ),
    (
        "building wheel|subprocess-exited|visual c|no matching distribution",
        "A package is not ready-made for this Python on this computer. Try the Python release before it.",
    ),
)


def ready_python(extra: str = "") -> Path:
    """The Python of an environment that holds this clone, and the optional dependencies named `extra`."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before pip can check it
        sys.exit(f"House Edge needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not (CLONE / "constraints.txt").is_file():
        sys.exit("This sets up a clone. House Edge is already installed here: run `gen`.")
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    recipe = b"".join((CLONE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = _VENV / f"ready-{extra}-{hashlib.sha256(recipe + bytes(CLONE)).hexdigest()[:12]}"
    if not (stamp.exists() and python.exists()):
        print("Setting up .venv. This happens once, and takes about a minute.", file=sys.stderr)
        _run([sys.executable, "-m", "venv", str(_VENV)])
        target = f".[{extra}]" if extra else "."
        install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt", "-e", target]
        _run([str(python), "-m", "pip", *install])
        _name_the_clone_in_ascii()
        stamp.touch()
    return python


def _name_the_clone_in_ascii() -> None:
    """Python 3.11 on Windows cannot start if pip's own note of it holds a letter such as `Ł`."""
    for path_file in _VENV.glob("Lib/site-packages/*house_edge.pth"):
        path_file.write_text(f"import sys; sys.path.append({str(CLONE)!a})\n", "ascii")


def _run(command: list[str]) -> None:
    result = subprocess.run(command, cwd=CLONE, capture_output=True, text=True, errors="replace")
    if result.returncode:
        said = result.stdout + result.stderr
        sys.exit(f"{said}\nSetting up failed. {cause_of(said)}")


def cause_of(said: str) -> str:
    """In plain words, from what pip or venv printed."""
    for signs, cause in _CAUSES:
        if re.search(signs, said, re.IGNORECASE):
            return cause
    return "The lines above say why."


if __name__ == "__main__":
    try:
        sys.exit(subprocess.call([str(ready_python()), "-m", "generator", *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)

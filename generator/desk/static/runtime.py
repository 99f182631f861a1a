"""Getting Pyodide, which is Python built for a browser."""

import shutil
import subprocess
from pathlib import Path

from generator import files
from generator.library.cache import cache_root
from generator.problems import Place, excerpt, mistake

VERSION = "314.0.8"  # as in package.json
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
IN_A_CLONE = files.BUNDLED_CONTENT.parent / "node_modules" / "pyodide"
_BY_HAND = f"Unpack the npm package pyodide {VERSION}, and name its folder with --runtime."
_LONGEST_RUN = 600  # seconds


def find_runtime(given: Path | None) -> Path:
    """The folder that was named, or else a clone's own copy, or else one that npm fetches once."""
    if given:
        if fault := _fault(given):
            raise mistake(fault, _BY_HAND, Place(str(given)), code="file")
        return given
    if not _fault(IN_A_CLONE):
        return IN_A_CLONE
    home = cache_root() / f"pyodide-{VERSION}"
    fetched = home / "node_modules" / "pyodide"
    if _fault(fetched):
        _fetch(home)
    return find_runtime(fetched)


def _fault(folder: Path) -> str:
    for name in FILES:
        if not (folder / name).is_file():
            return f"this is not a folder that holds Pyodide: it has no {name}"
    if f'"{VERSION}"'.encode() not in files.read_bytes(folder / "pyodide.mjs"):
        return f"this Pyodide is not version {VERSION}, which the desk is made for"
    return ""


def _fetch(home: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        remedy = f"Install Node.js, which has it. Or: {_BY_HAND}"
        raise mistake("the static desk needs Pyodide, and there is no npm to get it", remedy, code="system")
    shutil.rmtree(home, ignore_errors=True)  # npm would take a damaged copy for a whole one
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error"]
    run([npm, "install", "--prefix", str(home), *options, f"pyodide@{VERSION}"], "get Pyodide", _BY_HAND)


def run(command: list[str], purpose: str, remedy: str) -> None:
    """Runs npm or Node. `purpose` completes the words "could not"."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LONGEST_RUN)
    except (OSError, subprocess.TimeoutExpired) as error:
        reason = str(error)
    else:
        if not done.returncode:
            return
        reason = " ".join(done.stderr.decode(errors="replace").split())
    message = f"{Path(command[0]).stem} could not {purpose}: {excerpt(reason, 400)}"
    raise mistake(message, remedy, code="system")

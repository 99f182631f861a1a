"""Finding an installed Chrome, Edge or Chromium, and having it print one page of ours."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from generator import limits
from generator.problems import Problem, excerpt
from generator.render.setup import NoPdf

_NAMES = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge", "msedge")
_ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-extensions",
    "--use-mock-keychain",  # or macOS asks for a password
    # Or on Windows it may start a second copy of itself, which we could not stop.
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
    # The page's own policy lets it load nothing. These keep the browser itself off the network.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND",
)
_SECONDS_FOR_A_SUCCESSOR = 20  # to print, once the process that we started has ended without complaint
_SECONDS_TO_END = 2  # and let go of its profile, once it has printed
_BY_HAND = "Open the HTML in a browser and print from there."


def find_browser() -> str | None:
    if named := os.environ.get("HOUSE_EDGE_BROWSER"):
        if found := shutil.which(named):
            return found
        remedy = "Give it the path of Chrome, Edge or Chromium, or unset it."
        raise failure(f"HOUSE_EDGE_BROWSER names `{named}`, which is no program", remedy)
    places = list(_NAMES)
    for variable in "PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA":
        if folder := os.environ.get(variable):
            places += [str(Path(folder, program)) for program in _ON_WINDOWS]
    if sys.platform == "darwin":
        for applications in Path("/Applications"), Path.home() / "Applications":
            places += [f"{applications}/{name}.app/Contents/MacOS/{name}" for name in _ON_A_MAC]
    return next(filter(None, map(shutil.which, places)), None)


def print_page(program: str, html: str) -> bytes:
    """In a profile of its own, so that the GM's is neither read nor disturbed."""
    with tempfile.TemporaryDirectory(prefix="house-edge-", ignore_cleanup_errors=True) as scratch:
        page, pdf, log = (Path(scratch, name) for name in ("page.html", "page.pdf", "log.txt"))
        page.write_bytes(html.encode("utf-8", "replace"))
        command = [program, *_FLAGS, f"--user-data-dir={Path(scratch, 'profile')}", f"--print-to-pdf={pdf}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # it will not start as root otherwise
        with _running([*command, page.as_uri()], log) as process:
            data = _awaited(pdf, process)
            status = process.poll()
        if data:
            return data
        name = Path(program).name
        if status is None:
            message = f"{name} had made no PDF after {limits.BROWSER_SECONDS} seconds, so it was stopped"
            raise failure(message)
        said = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
        message = f"{name} ended with status {status} and made no PDF"
        raise failure(message + (f": {excerpt(said, 160)}" if said else ""))


@contextlib.contextmanager
def _running(command: list[str], log: Path) -> Iterator["subprocess.Popen[bytes]"]:
    """Its output goes to a file, since a pipe would stay open for as long as any child of its lived."""
    try:
        with log.open("wb") as output:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )
    except OSError as error:
        raise failure(f"cannot start {Path(command[0]).name}: {error.strerror}") from None
    try:
        yield process
    finally:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _awaited(pdf: Path, process: "subprocess.Popen[bytes]") -> bytes:
    """The whole file, or nothing.

    The end of the process is no guide. Chrome on a Mac may never end, and Edge may hand its work to another.
    """
    deadline = time.monotonic() + limits.BROWSER_SECONDS
    while True:
        status = process.poll()
        with contextlib.suppress(OSError):  # it is not there yet, or Windows has it locked
            data = pdf.read_bytes()
            if b"%%EOF" in data[-100:]:
                break
        if status or time.monotonic() > deadline:
            return b""
        if status == 0:
            deadline = min(deadline, time.monotonic() + _SECONDS_FOR_A_SUCCESSOR)
        time.sleep(0.02)
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_END)
    return data


def failure(message: str, remedy: str = _BY_HAND) -> NoPdf:
    return NoPdf([Problem(None, message, remedy, code="system")])

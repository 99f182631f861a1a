"""WeasyPrint needs the Pango library, which pip cannot install."""

import contextlib
import io
import platform
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from generator.problems import Problem
from generator.render.setup import NoPango

_HOMEBREW = ("/opt/homebrew/lib", "/usr/local/lib")
_INSTALL = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    "Darwin": "brew install pango",
    "Windows": "get MSYS2 from msys2.org, then in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango",
}


def import_weasyprint() -> ModuleType:
    try:
        # Without Pango the import prints a banner to standard output before it raises.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            _library_search(),
            _font_tools_put_off(),
        ):
            import weasyprint
    except OSError:
        remedy = (
            f"To install it: {install_line()}\nUntil then, open the HTML in a browser and print from there."
        )
        raise NoPango(
            [Problem(None, "cannot make a PDF without the Pango library", remedy, code="system")]
        ) from None
    module: ModuleType = weasyprint
    return module


@contextlib.contextmanager
def _library_search() -> Iterator[None]:
    """WeasyPrint tries each library under several names, and Python goes looking for each that is missed.

    On Linux that runs a compiler, for a fifth of a second, though the right name comes later in the list.
    On a Mac it misses Homebrew's folder, unless this Python is Homebrew's own.
    """
    import ctypes.util

    search = ctypes.util.find_library

    def with_homebrew(name: str) -> str | None:
        for folder in _HOMEBREW:
            if Path(folder, name).is_file():
                return str(Path(folder, name))
        return search(name)

    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    elif sys.platform == "darwin":
        ctypes.util.find_library = with_homebrew
    try:
        yield
    finally:
        ctypes.util.find_library = search


@contextlib.contextmanager
def _font_tools_put_off() -> Iterator[None]:
    """Two parts of fontTools are a quarter of WeasyPrint's import, and it needs them only for odd fonts.

    It is given stand-ins, which import the real thing when they are used.
    """
    names = [name for name in ("fontTools.subset", "fontTools.varLib.instancer") if name not in sys.modules]
    for name in names:
        sys.modules[name] = _PutOff(name)
    try:
        yield
    finally:
        for name in names:
            del sys.modules[name]


class _PutOff(ModuleType):
    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


def install_line() -> str:
    names = [platform.system()]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += [release["ID"], *release.get("ID_LIKE", "").split()]
    return next((_INSTALL[name] for name in names if name in _INSTALL), "add your system's `pango` package")

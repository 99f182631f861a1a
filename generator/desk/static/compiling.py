"""Runs in Pyodide, under Node, while the site is written. /app and /python hold source, and get bytecode."""

import importlib.util
import py_compile
import sys
import zipfile
from pathlib import Path

# Those that our code imports only when it needs them, and soon does.
_LATE = ("markdown_it", "chardet", "ruamel.yaml", "encodings.idna", "encodings.unicode_escape")


def compile_into(archive: str) -> None:
    """What the desk imports is compiled. Rarer modules, such as the reader of workbooks, stay as source."""
    left_out = _import_all()
    modules = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py"):
            source = spec.origin.replace(f"/lib/python3{sys.version_info.minor}.zip", "/python")
            modules[Path(source)] = spec
    with zipfile.ZipFile(archive, "w") as written:
        for path in [*Path("/app").rglob("*"), *Path("/python").rglob("*")]:
            if path in modules:
                written.writestr(f"{path}c"[1:], _bytecode(path))
            elif path in left_out or "fontTools" in path.parts:
                continue
            elif path.is_file() and path.suffix != ".pyc":
                written.writestr(str(path)[1:], path.read_bytes())


def _import_all() -> set[Path]:
    """Gives those of our modules that cannot run in a browser, for want of WeasyPrint or the like."""
    left_out = set()
    for path in sorted(Path("/app/generator").rglob("*.py")):
        try:
            importlib.import_module(".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__"))
        except ModuleNotFoundError:
            left_out.add(path)
    for name in _LATE:
        importlib.import_module(name)
    # If the desk needs one that was left out, it is better to fail now than on a GM's screen.
    importlib.import_module("generator.desk.static.in_browser").Desk(lambda *progress: None)
    importlib.import_module("generator.files").decode("é".encode(), "")
    return left_out


def _bytecode(source: Path) -> bytes:
    """Importing has left it in __pycache__, unless Python needed the module in order to start."""
    cached = Path(importlib.util.cache_from_source(str(source)))
    if not cached.exists():
        py_compile.compile(str(source), doraise=True)
    data = cached.read_bytes()
    return data[:8] + bytes(8) + data[16:]  # without the source's date and size, which nothing will check

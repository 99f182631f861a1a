"""What the web worker unpacks: our code and content, the libraries that they use, and Python's own."""

import io
import lzma
import pickle
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from generator import files
from generator.desk.static import runtime
from generator.library.cache import SHIPPED, open_cache, pickled
from generator.use_cases.choices import load

Files = dict[str, bytes]  # by path, with forward slashes

# All are pure Python, or have it beside what they compile.
LIBRARIES = (
    "blinker",
    "chardet",
    "click",
    "et_xmlfile",
    "Flask",
    "fonttools",
    "itsdangerous",
    "Jinja2",
    "markdown-it-py",
    "MarkupSafe",
    "mdurl",
    "openpyxl",
    "platformdirs",
    "ruamel.yaml",
    "tinycss2",
    "webencodings",
    "Werkzeug",
)
_OF_FONTTOOLS = ("__init__.py", "misc", "pens", "svgLib")  # with which a battle map measures its paths
_ASSETS = "generator/bundled"  # as in a wheel
_CONTENT_IN_THE_WORKER = f"/app/{_ASSETS}/content"
_FOR_A_TERMINAL = ("cli/", "api.py", "start.py", "__main__.py", "desk/serving.py")
_UNUSED_IN_PYTHON = (
    *("_pyrepl", "_pydecimal", "_pyio", "argparse", "bdb", "doctest", "ftplib", "imaplib", "mailbox"),
    *("optparse", "pdb", "pickletools", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
    *("_pydatetime", "configparser", "modulefinder", "plistlib", "profile", "pstats", "trace", "wave"),
)


def app_files() -> Files:
    package = Path(files.__file__).parent
    found = _library_files()
    for name, path in _under(package):
        if name.endswith(".py") and not name.startswith((*_FOR_A_TERMINAL, "bundled/")):
            found[f"generator/{name}"] = path.read_bytes()
    for name, path in _under(files.BUNDLED_CONTENT):
        found[f"{_ASSETS}/content/{name}"] = path.read_bytes()
    for name, path in _under(files.BUNDLED_TEMPLATES):
        is_on_the_site = path.suffix == ".ttf" or (name.startswith("desk/") and path.suffix != ".yaml")
        if not is_on_the_site:
            found[f"{_ASSETS}/templates/{name}"] = path.read_bytes()
    for name, result in _slow_results().items():
        found[f"{_ASSETS}/{SHIPPED.name}/{name}.pickle"] = _moved(result)
    return found


def _under(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.name.startswith("."):
            yield path.relative_to(folder).as_posix(), path


def _library_files() -> Files:
    found = {}
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            if file.parts[0] == "fontTools" and file.parts[1] not in _OF_FONTTOOLS:
                continue
            if file.suffix in (".py", ".bin") and file.parts[0] != "..":  # chardet's models are .bin
                found[file.as_posix()] = file.read_binary()
    return found


def _slow_results() -> Mapping[str, object]:
    """The bundled packs as parsed and checked, and their games' edges. A browser would take a minute."""
    from generator.rules.items import Game

    library = load()
    for world in library.worlds:
        view = library.in_world(world)
        for game in view.all(Game):
            if view.view_for(game, None).world.id == world:
                for name in ("edge", "fix"):
                    view.computed(game)[name]()
    # A result's name ends in the default world that it was worked out under, which may be a GM's secret.
    endings = {"items", *library.worlds}
    return {name: result for name, result in open_cache().results.items() if name.split(".")[-1] in endings}


def _moved(result: object) -> bytes:
    """Pickled, with each path in it changed from this computer's to the worker's."""
    here = str(files.BUNDLED_CONTENT)

    class Mover(pickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            if isinstance(value, str) and here in value:
                return value.replace(here, _CONTENT_IN_THE_WORKER).replace("\\", "/")
            return None

    class Reader(pickle.Unpickler):
        def persistent_load(self, path: str) -> str:
            return sys.intern(path)

    moved = io.BytesIO()
    Mover(moved).dump(result)
    return pickled(Reader(io.BytesIO(moved.getvalue())).load())


def python_files(pyodide: Path) -> Files:
    found = unzipped((pyodide / "python_stdlib.zip").read_bytes())
    return {
        name: data
        for name, data in found.items()
        if name.partition("/")[0].removesuffix(".py") not in _UNUSED_IN_PYTHON
    }


def compiled(app: Files, python: Files, pyodide: Path, node: str) -> tuple[Files, Files]:
    """Both, with bytecode in place of their modules. Only Pyodide itself can make it, so Node runs that."""
    script = files.BUNDLED_TEMPLATES / "desk" / "static" / "compile.mjs"
    with tempfile.TemporaryDirectory() as scratch:
        both = {f"app/{name}": data for name, data in app.items()}
        both |= {f"python/{name}": data for name, data in python.items()}
        archive = Path(scratch, "modules.zip")
        archive.write_bytes(zipped(both, zipfile.ZIP_STORED))
        command = [node, str(script), str(pyodide.resolve()), str(archive)]
        runtime.run(command, "compile the desk", "It needs Node.js 20 or later.")
        both = unzipped(archive.read_bytes())
    return _inside("app/", both), _inside("python/", both)


def _inside(folder: str, found: Files) -> Files:
    return {name.removeprefix(folder): data for name, data in found.items() if name.startswith(folder)}


def zipped(found: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(found):
            archive.writestr(zipfile.ZipInfo(name), found[name], method)
    return data.getvalue()


def packed(found: Files) -> bytes:
    """A zip, compressed as a whole, which makes it a third smaller than file by file."""
    return lzma.compress(zipped(found, zipfile.ZIP_STORED), preset=4)


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}

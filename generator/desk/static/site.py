"""Writing the site: the desk's own page, with a web worker where its server would be."""

import json
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path

from werkzeug.test import Client

from generator import files, limits
from generator.desk.app import create_app
from generator.desk.campaign import Campaign
from generator.desk.guard import POLICY
from generator.desk.page_files import page_files
from generator.desk.static import bundle, runtime
from generator.desk.static.bundle import Files
from generator.desk.static.in_browser import CAN
from generator.problems import ContentError, Problem
from generator.publish.folder import check_folder, publish
from generator.publish.lock import sole_use
from generator.publish.record import digest
from generator.render.setup import LETTER_COUNTRIES
from generator.use_cases.choices import Warn, load
from generator.use_cases.folders import Progress

_STATIC = files.BUNDLED_TEMPLATES / "desk" / "static"
# The scripts of the first screen.
_FIRST = re.compile(r"((?!fit)\w+|(sheet|widgets)/.+|screens/sheet|static/(?!worker|storage|offline).+)\.js")
# A first visit shows one of these while Python starts.
FIRST_SEEDS = ("lucky-heron-7", "bold-otter-12", "sly-magpie-3", "quiet-fox-21")


def write_site(
    folder: Path,
    named: Mapping[str, Path],
    given_runtime: Path | None,
    *,
    warn: Warn,
    progress: Progress,
    sources: Sequence[Path] = (),
) -> None:
    """`named` are the GM's files that each visitor's campaign starts with."""
    pyodide = runtime.find_runtime(given_runtime)
    sources = [*sources, pyodide]
    check_folder(folder, "desk", sources)
    starting = {name: files.read_bytes(path, limits.PICTURE_BYTES) for name, path in named.items()}
    with progress(3, "Writing") as advance:
        outputs = _page() | _opening(starting, named)
        advance()
        app = bundle.app_files() | {f"starting/{name}": data for name, data in starting.items()}
        advance()
        outputs |= _python(app, pyodide, warn)
        advance()
    outputs["licences.txt"] = _licences()
    outputs["offline.js"] = _service_worker(outputs)
    with sole_use(folder, warn):
        warn(publish(folder, outputs, "desk", sources=sources).warnings)


def _page() -> Files:
    found = page_files()
    found["transport.js"] = b'export * from "./static/transport.js";\n'
    # A static host sends no headers of ours, and a page cannot itself refuse to be framed.
    policy = "; ".join(rule for rule in POLICY if not rule.startswith("frame-ancestors"))
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n<title>'
    for name in ("index.html", "print.html"):
        found[name] = found[name].replace(b"<title>", head.encode())
    # Or a browser would learn of each script only from the one before, and a far host would be slow.
    first = sorted(filter(_FIRST.fullmatch, found))
    links = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in first)
    html = found["index.html"].decode().replace("</head>", f"{links}</head>")
    found["index.html"] = html.replace("</noscript>", f"</noscript>{_read('waiting.html')}").encode()
    return found


def _read(name: str) -> str:
    return files.read_text(_STATIC / name)


def _opening(starting: Files, named: Mapping[str, Path]) -> Files:
    """The answers that the page needs first, which it would otherwise have to wait for."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        for name, data in starting.items():
            files.write_atomically(folder / name, data)
        _check_alone(folder, named)
        client = Client(create_app(Campaign(folder, CAN)))
        found = {}
        for paper in ("letter", "a4"):
            for number, seed in enumerate(FIRST_SEEDS):
                page = client.post("/api/sheet/page", json={"seed": seed, "paper": paper})
                found[f"first/{paper}-{number}.json"] = page.data
        about = json.loads(client.post("/api/shell/about", json={}).data)
    facts = {
        "about": {name: value for name, value in about.items() if name not in ("name", "key", "paper")},
        "letterCountries": sorted(LETTER_COUNTRIES),
        "firstPages": len(FIRST_SEEDS),
        "fonts": sorted(path.name for path in (files.BUNDLED_TEMPLATES / "fonts").glob("*.ttf")),
    }
    return found | {"facts.json": json.dumps(facts).encode()}


def _check_alone(folder: Path, named: Mapping[str, Path]) -> None:
    """The named files may lean on others that were not. Each problem is placed in the GM's own file."""
    try:
        load(local=folder / "content")
    except ContentError as error:
        originals = {str(folder / name): str(path) for name, path in named.items()}
        problems = []
        for problem in error.problems:
            if place := problem.place:
                place = place._replace(path=originals.get(place.path, place.path))
            remedy = "The desk takes only what you name. Name what this needs too, with --pack or --content."
            problems.append(problem._replace(place=place, remedy=remedy))
        raise ContentError(problem for problem in problems if problem.severity == "error") from None


def _python(app: Files, pyodide: Path, warn: Warn) -> Files:
    python = bundle.python_files(pyodide)
    if node := shutil.which("node"):
        app, python = bundle.compiled(app, python, pyodide, node)
    else:
        message = "there is no Node.js here to compile the desk, so it will be slower to start"
        warn([Problem(None, message, "Install it, and write the desk again.", "warning", code="system")])
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "python/app.bin": bundle.packed(app),
        "python/python_stdlib.zip": bundle.zipped(python),
        # With no packages on its list, Pyodide has nothing to ask another host for.
        "python/pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        "python/pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        # Not every host knows that .mjs is a script.
        "python/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "python/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
    }


def _licences() -> bytes:
    texts = {f"Pyodide {runtime.VERSION}, and Python": _read("runtime-licences.txt")}
    for name in bundle.LIBRARIES:
        library = distribution(name)
        found = [file for file in library.files or () if re.match("LICEN[CS]E", file.name)]
        texts[f"{name} {library.version}"] = "\n".join(file.read_text(encoding="utf-8") for file in found)
    for path in sorted((files.BUNDLED_TEMPLATES / "fonts").glob("*-LICENSE.txt")):
        texts[f"The font {path.name.partition('-')[0]}"] = files.read_text(path)
    sections = [f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in texts.items()]
    # With the mark at its start, a browser knows that it is UTF-8 whatever the host says.
    return "\n".join(["This site includes the work of others.\n", *sections]).encode("utf-8-sig")


def _service_worker(outputs: Files) -> bytes:
    """It changes whenever any file does, which is how a browser learns of a new edition."""
    names = sorted(outputs)
    edition = digest(repr([(name, digest(outputs[name])) for name in names]).encode())[:16]
    site = json.dumps({"edition": edition, "files": names})
    return _read("offline.js").replace('{ edition: "", files: [] }', site).encode()

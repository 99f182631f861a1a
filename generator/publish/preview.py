"""The site as `gen serve` shows it: a WSGI app, held in memory, with PDFs made when asked for."""

import mimetypes
import posixpath
import re
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

import jinja2
from werkzeug import Request, Response

from generator import files
from generator.problems import ContentError, Problem
from generator.publish.jobs import Job
from generator.publish.server import is_for_us

# No id can start with a dot, so these hide no page of the site.
VERSION_PATH = ".preview/version"
SCRIPT_PATH = ".preview/reload.js"
_TEMPLATES = files.BUNDLED_TEMPLATES / "preview"
_MOST_SHOWN = 50
_BODY = re.compile(rb"<body\b[^>]*>", re.IGNORECASE)
# Python takes these from the Windows registry, which often has them wrong.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    # Another site open in the same browser must not load the GM's search index as a script.
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Built(NamedTuple):
    outputs: Mapping[str, bytes | Job]
    warnings: Sequence[Problem] = ()


class _State(NamedTuple):
    token: str
    outputs: Mapping[str, bytes | Job]  # of the last build that worked
    problems: Sequence[Problem]
    warnings: list[Problem]  # the content's, then those of each PDF that is opened
    rendered: dict[str, bytes]

    @property
    def version(self) -> str:
        """Open pages reload when it changes."""
        return f"{self.token}-{len(self.warnings)}"


class Preview:
    def __init__(self, build: Callable[[], Built], report: Callable[[Iterable[Problem]], None]) -> None:
        self._build, self._report = build, report
        self._state = _State("", {}, (), [], {})
        self._reported: set[Problem] = set()
        self._press = threading.Lock()  # WeasyPrint is not safe to share between threads

    def rebuild(self) -> bool:
        """Whether the content was sound. Either way, open pages reload."""
        token = secrets.token_hex(8)  # not a count, so that they also reload when the server restarts
        try:
            outputs, warnings = self._build()
            state = _State(token, outputs, (), list(dict.fromkeys(warnings)), {})
        except ContentError as error:
            problems = list(dict.fromkeys(error.problems))
            state = self._state._replace(token=token, problems=problems, warnings=[])
        found = [*state.problems, *state.warnings]
        self._reported &= set(found)  # what is mended and then comes back is told again
        self._report_once(found)
        self._state = state
        return not state.problems

    def _report_once(self, problems: Iterable[Problem]) -> None:
        fresh = [problem for problem in dict.fromkeys(problems) if problem not in self._reported]
        self._reported.update(fresh)
        self._report(fresh)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ)
        if is_for_us(request):
            response = self._reply(request.path.lstrip("/"))
        else:
            address = f"http://{environ['SERVER_NAME']}:{environ['SERVER_PORT']}/"
            response = Response(f"Open {address} instead.", HTTPStatus.FORBIDDEN)
        response.headers.update(_HEADERS)
        return response(environ, start_response)

    def _reply(self, path: str) -> Response:
        """`path` is relative to the root of the site. It is only ever looked up, never opened."""
        state = self._state
        if path == VERSION_PATH:
            return Response(state.version)
        if path == SCRIPT_PATH:
            return Response((_TEMPLATES / "reload.js").read_bytes(), mimetype="text/javascript")
        if not path or path.endswith("/"):
            path += "index.html"
        extension = posixpath.splitext(path)[1]
        if state.problems and extension in (".html", ".pdf"):
            return _notice(state.version, state.problems, HTTPStatus.OK)
        if path == "favicon.ico":  # a browser asks for it unbidden, and would log its absence as an error
            return Response(status=HTTPStatus.NO_CONTENT)
        if path not in state.outputs:
            return _notice(state.version, (), HTTPStatus.NOT_FOUND)
        try:
            body = self._contents(state, path)
        except ContentError as error:
            self._report_once(error.problems)
            return _notice(state.version, error.problems, HTTPStatus.INTERNAL_SERVER_ERROR)
        if extension == ".html":
            body = _with_reload(_with_warnings(body, state.warnings), state.version)
        kind = _TYPES.get(extension) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        return Response(body, mimetype=kind)

    def _contents(self, state: _State, path: str) -> bytes:
        output = state.outputs[path]
        if isinstance(output, bytes):
            return output
        with self._press:
            if path not in state.rendered:
                state.rendered[path], warnings = output.run()
                self._report_once(warnings)
                state.warnings[:] = dict.fromkeys([*state.warnings, *warnings])
        return state.rendered[path]


def _with_reload(page: bytes, version: str) -> bytes:
    script = f'<script src="/{SCRIPT_PATH}" data-version="{version}"></script>'.encode()
    start, end, rest = page.rpartition(b"</body>")
    return start + script + end + rest if end else page + script


def _with_warnings(page: bytes, warnings: Sequence[Problem]) -> bytes:
    """They are added as a page is served, so no written site can hold them."""
    if not warnings:
        return page
    shown = warnings[:_MOST_SHOWN]
    banner = _filled("warnings.html", problems=shown, count=len(warnings), more=len(warnings) - len(shown))
    body = _BODY.search(page)
    at = body.end() if body else len(page)
    return page[:at] + banner + page[at:]


def _filled(template: str, **values: object) -> bytes:
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(_TEMPLATES), autoescape=True)
    return environment.get_template(template).render(values).encode(errors="replace")


def _notice(version: str, problems: Sequence[Problem], status: HTTPStatus) -> Response:
    """A page of mistakes or, with none, the page that says that there is no such page."""
    shown = sorted(problems, key=lambda problem: problem.severity != "error")[:_MOST_SHOWN]
    with_lines = [(problem, _lines_round(problem)) for problem in shown]
    body = _with_reload(_filled("notice.html", problems=with_lines, more=len(problems) - len(shown)), version)
    return Response(body, status, mimetype="text/html")


def _lines_round(problem: Problem) -> list[tuple[int, str]]:
    """The faulty line and its neighbours, numbered."""
    if not problem.place or not problem.place.line:
        return []
    try:
        lines = files.read_text(Path(problem.place.path)).removesuffix("\n").split("\n")
    except ContentError:
        return []
    first = max(problem.place.line - 2, 1)
    return [
        (number, line[:300]) for number, line in enumerate(lines[first - 1 : problem.place.line + 1], first)
    ]

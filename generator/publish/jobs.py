"""Documents waiting to be rendered, and a digest of everything that shapes each one."""

import contextlib
import hashlib
import io
import pickle
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator import files
from generator.document import Document
from generator.problems import Place, Problem
from generator.render.formats import render
from generator.render.own_css import own_sheet
from generator.render.setup import PageSetup


class Rendered(NamedTuple):
    data: bytes
    warnings: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Job:
    document: Document
    setup: PageSetup
    format: str = "pdf"

    def run(self) -> Rendered:
        warnings: list[Problem] = []
        return Rendered(render(self.document, self.format, self.setup, warnings.append), tuple(warnings))


class Fingerprint(NamedTuple):
    digest: str
    weight: int  # grows with the time that the job will take


def fingerprints(jobs: Mapping[str, Job]) -> dict[str, Fingerprint]:
    """By name. They are made together, so that our code and templates are read only once."""
    setups = {setup: _setup_digest(setup) for setup in {job.setup for job in jobs.values()}}
    documents = {id(job.document): job.document for job in jobs.values()}  # one serves several formats
    described = {key: _described(replace(document, data={})) for key, document in documents.items()}
    found = {}
    for name, job in jobs.items():
        pages = described[id(job.document)]
        digest = hashlib.sha256(setups[job.setup] + _described((job.setup, job.format)) + pages)
        found[name] = Fingerprint(digest.hexdigest(), len(pages))
    return found


def _described(value: object) -> bytes:
    stream = io.BytesIO()
    _Describer(stream).dump(value)
    return stream.getvalue()


class _Describer(pickle.Pickler):
    """Equal documents give equal bytes. A picture counts by its contents, and a place not at all."""

    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self.fast = True  # the memo would tell a shared string from two equal ones

    def persistent_id(self, obj: Any) -> Any:
        if type(obj) is str:
            return None
        if isinstance(obj, Place):
            return "place"
        if isinstance(obj, Path):
            return _digest([obj])
        return sorted(map(repr, obj)) if isinstance(obj, set | frozenset) else None


def _setup_digest(setup: PageSetup) -> bytes:
    from importlib.metadata import version

    code = sorted(Path(files.__file__).parent.rglob("*.py"))
    folders = [files.BUNDLED_TEMPLATES, *([setup.templates] if setup.templates else [])]
    templates = [path for folder in folders for path in sorted(folder.rglob("*"))]
    theme = Path(setup.theme)
    own_css = own_sheet(theme, theme.parent).css if setup.theme.lower().endswith(".css") else ""
    rest = hashlib.sha256(f"{version('weasyprint')} {own_css}".encode(errors="replace")).digest()
    return _digest([*code, *templates]) + rest


def _digest(paths: Iterable[Path]) -> bytes:
    digest = hashlib.sha256()
    for path in paths:
        with contextlib.suppress(OSError):  # the renderer reports a file that it cannot read
            if path.is_file():
                with path.open("rb") as stream:
                    digest.update(bytes(Path(path.name)) + hashlib.file_digest(stream, "sha256").digest())
    return digest.digest()

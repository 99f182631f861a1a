"""Bringing a folder of output up to date, without harm to anything else in it."""

import contextlib
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from generator import files
from generator.problems import ContentError, Place, Problem, excerpt, mistake
from generator.publish import leftovers
from generator.publish.jobs import Fingerprint, Job, fingerprints
from generator.publish.record import (
    FileRecord,
    digest,
    is_plain,
    is_untouched,
    read_record,
    record_name,
    write_record,
)
from generator.publish.staging import Stage, staging
from generator.render.setup import NoPdf, is_signed

Kind = Literal["build", "site", "desk"]
_ELSEWHERE = "Choose another folder with -o."


class Published(NamedTuple):
    written: tuple[str, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    warnings: tuple[Problem, ...]

    def summary(self) -> str:
        counts = {"written": self.written, "up to date": self.unchanged, "removed": self.removed}
        return "Files: " + ", ".join(f"{len(names)} {what}" for what, names in counts.items() if names)


def publish(
    folder: Path,
    outputs: Mapping[str, bytes | Job],
    kind: Kind,
    advance: Callable[[], None] = lambda: None,
    *,
    sources: Iterable[Path] = (),
    workers: int | None = None,
    spare: Collection[str] = (),
    for_players: bool = False,
) -> Published:
    """Makes `folder` hold `outputs`, which are keyed by relative paths with forward slashes.

    `advance` is called once for each output. `sources` are the GM's content and templates. Files of an
    earlier run are removed unless they are in `spare`. `for_players` means that the whole folder may be
    shared. A ContentError means that the folder is as it was, except that NoPdf is raised after
    everything but the PDFs has been published.
    """
    try:
        check_folder(folder, kind, sources)
        update = _Update(folder, kind, advance)
        update.check_room(outputs, spare, for_players)
        outputs = {name: output for name, output in outputs.items() if name not in update.edited}
        with staging(folder) as stage:
            update.prepare(outputs, stage, workers)
            published = update.commit(stage, spare)
    except OSError as error:
        place = Place(str(error.filename2 or error.filename or folder))
        remedy = "Close it if another program has it open, or choose another folder with -o."
        raise mistake(f"cannot write here: {error.strerror}", remedy, place, code="file") from None
    if update.no_pdf:
        raise update.no_pdf
    return published


def check_folder(folder: Path, kind: Kind, sources: Iterable[Path]) -> None:
    place, real = Place(str(folder)), Path(os.path.realpath(folder))
    if folder.exists() and not folder.is_dir():
        raise mistake("this is a file, not a folder", _ELSEWHERE, place, code="file")
    ours = [files.BUNDLED_CONTENT, files.BUNDLED_TEMPLATES, Path(files.__file__).parent]
    for source in [Path("content"), *sources, *ours]:
        if source.exists() and source.resolve().is_relative_to(real):
            raise mistake(
                f"output cannot share a folder with its source, {source}", _ELSEWHERE, place, code="file"
            )
    for other in get_args(Kind):
        if other != kind and (folder / record_name(other)).exists():
            raise mistake(f"this folder holds the output of `gen {other}`", _ELSEWHERE, place, code="file")


class _Update:
    def __init__(self, folder: Path, kind: Kind, advance: Callable[[], None]) -> None:
        self.folder, self.kind, self.advance = folder, kind, advance
        self.before = read_record(folder, kind)
        self.after: dict[str, FileRecord] = {}
        self.on_disk: dict[str, str] = {}  # the digest of each wanted file that is already there
        self.prints: dict[str, Fingerprint] = {}  # of each job
        self.edited: set[str] = set()  # files of ours that were changed by hand, and so stay as they are
        self.warnings: list[Problem] = []
        self.no_pdf: NoPdf | None = None

    def check_room(
        self, outputs: Mapping[str, bytes | Job], spare: Collection[str], for_players: bool
    ) -> None:
        """Raises if anything is in the way, or if a GM's page would stay among the players'."""
        problems = [problem for name in outputs if (problem := self._obstacle(name, outputs[name]))]
        for name, entry in self.before.items():
            is_dropped = name not in outputs and name not in spare and self._is_there(name)
            if is_dropped and not is_untouched((self.folder / name).read_bytes(), entry):
                self.edited.add(name)
        accounted = {*outputs, *self.before, *spare} - self.edited
        left: list[Problem] = []
        if self.kind == "build":
            left = leftovers.in_kit(self.folder, accounted, for_players, has_record=bool(self.before))
        elif for_players:
            left = leftovers.in_player_site(self.folder, accounted)
        problems += [problem for problem in left if problem.severity == "error"]
        if problems:
            raise ContentError(dict.fromkeys(problems))
        edits = [self._edit_warning(name, name in outputs) for name in self.edited]
        told = {problem.place for problem in edits}
        self.warnings += edits + [problem for problem in left if problem.place not in told]

    def _edit_warning(self, name: str, is_wanted: bool) -> Problem:
        if is_wanted:
            message = "this file has been changed by hand, so it is kept, and no longer follows your content"
            remedy = (
                "Delete it to have it made again. Until then it may show what you have since made secret."
            )
        else:
            message = "this file is no longer needed, but it has been changed by hand, so it stays"
            remedy = "Delete it before you share the folder: it may hold the GM's material."
        return Problem(Place(str(self.folder / name)), message, remedy, "warning", code="file")

    def _obstacle(self, name: str, output: bytes | Job) -> Problem | None:
        if not is_plain(name):
            return Problem(
                None, f"`{excerpt(name)}` cannot be a file's name", "Give its item another id.", code="file"
            )
        path, remedy = self.folder / name, "Move it away, or choose another folder with -o."
        if blocker := self._blocker(name):
            return Problem(
                Place(str(blocker)), "this is in the way, and House Edge did not make it", remedy, code="file"
            )
        if not path.exists():
            return None
        data, entry = path.read_bytes(), self.before.get(name)
        self.on_disk[name] = digest(data)
        if data == output or (entry and (self.on_disk[name] in entry.contents or is_untouched(data, entry))):
            return None
        if not is_signed(data, path.suffix):
            why = "has been changed by hand" if entry else "was not made by House Edge"
            return Problem(
                Place(str(path)), f"this file {why}, so it will not be replaced", remedy, code="file"
            )
        if entry:
            self.edited.add(name)
        return None

    def _blocker(self, name: str) -> Path | None:
        """A link on the way to a file, or anything else but folders and then an ordinary file."""
        path, real = self.folder, Path(os.path.realpath(self.folder))
        *folders, _ = parts = name.split("/")
        for depth, part in enumerate(parts):
            path, real = path / part, real / part
            if not os.path.lexists(path):
                break
            expected = path.is_dir() if depth < len(folders) else path.is_file()
            if not expected or Path(os.path.realpath(real)) != real:
                return path
        return None

    def prepare(self, outputs: Mapping[str, bytes | Job], stage: Stage, workers: int | None) -> None:
        """Stages each output that differs from the file in the folder."""
        jobs = {name: output for name, output in outputs.items() if isinstance(output, Job)}
        self.prints = fingerprints(jobs)
        for name, output in outputs.items():
            if isinstance(output, bytes):
                self._accept(name, output, "", stage)
            elif self.before.get(name) == FileRecord((self.on_disk.get(name, ""),), self.prints[name].digest):
                self.after[name] = self.before[name]
                self.advance()
        stale = [name for name in jobs if name not in self.after]
        stale.sort(key=lambda name: (jobs[name].format == "pdf", self.prints[name].weight), reverse=True)
        self._render({name: jobs[name] for name in stale}, stage, workers)
        if self.no_pdf:
            rest = [name for name in stale if name not in self.after and jobs[name].format != "pdf"]
            self._render({name: jobs[name] for name in rest}, stage, workers)

    def _render(self, jobs: dict[str, Job], stage: Stage, workers: int | None) -> None:
        """It stops at the first PDF that this computer cannot make, since the others would fail too."""
        if not jobs:
            return
        from generator.publish.workers import run_jobs

        errors: list[Problem] = []
        with contextlib.closing(run_jobs(jobs, workers)) as outcomes:
            for name, outcome in outcomes:
                if isinstance(outcome, NoPdf):
                    self.no_pdf = outcome
                    break
                if isinstance(outcome, ContentError):
                    errors += outcome.problems
                    self.advance()
                else:
                    self.warnings += outcome.warnings
                    self._accept(name, outcome.data, self.prints[name].digest, stage)
        if errors:
            raise ContentError(sorted(set(errors), key=str))

    def _accept(self, name: str, data: bytes, inputs: str, stage: Stage) -> None:
        self.after[name] = FileRecord((digest(data),), inputs)
        if self.after[name].contents != (self.on_disk.get(name),):
            stage.add(name, data)
        self.advance()

    def commit(self, stage: Stage, spare: Collection[str]) -> Published:
        unchanged = tuple(name for name in self.after if name not in stage.waiting)
        left = [name for name in self.before if name not in self.after and self._is_there(name)]
        # A PDF that cannot be remade may be of the other edition, which a site must not keep.
        unmade = self.on_disk if self.kind == "build" else {}
        self.after |= {name: self.before[name] for name in left if name in spare or name in unmade}
        self.after |= {name: self.before[name] for name in self.edited}  # so that each later run knows too
        unwanted = [name for name in left if name not in self.after]
        if stage.waiting or unwanted:
            # Should the power fail half-way, the next run must know both the old files and the new for ours.
            both = {
                name: FileRecord((*self.after[name].contents, self.on_disk.get(name, "")))
                for name in stage.waiting
            }
            write_record(self.folder, self.kind, self.before | both)
            try:
                stage.commit(unwanted)
            except BaseException:
                write_record(self.folder, self.kind, self.before)
                raise
        if stage.waiting or unwanted or self.after != self.before:
            write_record(self.folder, self.kind, self.after)
        warnings = tuple(sorted(set(self.warnings), key=str))
        return Published(tuple(sorted(stage.waiting)), unchanged, tuple(unwanted), warnings)

    def _is_there(self, name: str) -> bool:
        return not self._blocker(name) and os.path.lexists(self.folder / name)

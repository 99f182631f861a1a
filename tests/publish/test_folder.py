import json
import multiprocessing
import os
from dataclasses import replace
from pathlib import Path

import pytest

from generator.blocks import Paragraph, Picture
from generator.document import Document, Part
from generator.problems import ContentError, Place, Problem, mistake
from generator.publish import staging
from generator.publish.folder import publish
from generator.publish.jobs import Job, Rendered, fingerprints
from generator.publish.record import digest
from generator.render.setup import NoPdf, PageSetup
from generator.render.typesetting.crew import usable_cores

RECORD = ".house-edge-site.json"


def document(text, place=None):
    return Document("Title", (Part("Part", (Paragraph(text),), place=place),))


class Echo(Job):
    """Stands in for typesetting, which is slow: it gives back its document's text."""

    def run(self):
        text = self.document.parts[0].blocks[0].text
        if text == "fail":
            raise mistake("it failed", "Mend it.")
        if text == "interrupt":
            raise KeyboardInterrupt
        return Rendered(text.encode(), (Problem(None, "too long", "Cut it.", "warning"),) * (text == "warn"))


def echo(text):
    return Echo(document(text), PageSetup())


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "out"


@pytest.fixture
def runs(monkeypatch):
    texts, run = [], Echo.run
    monkeypatch.setattr(
        Echo, "run", lambda job: texts.append(job.document.parts[0].blocks[0].text) or run(job)
    )
    return texts


def test_only_changed_or_missing_jobs_run_and_the_longest_goes_first(out, runs):
    outputs = {"a": echo("short"), "b/c": echo("much the longest"), "d": echo("middling"), "e": b"plain"}
    steps = []
    publish(out, outputs, "site", lambda: steps.append(1), workers=1)
    assert (runs, len(steps)) == (["much the longest", "middling", "short"], 4)
    runs.clear()
    assert (publish(out, outputs, "site", workers=1).written, runs) == ((), [])
    (out / "a").unlink()
    assert publish(out, outputs | {"d": echo("new")}, "site", workers=1).written == ("a", "d")
    assert runs == ["short", "new"]


def test_a_fingerprint_follows_every_input_but_not_a_line_number(write):
    picture, theme, font = write("a.png", b"1"), write("t.css", "p { src: url(f.ttf) }"), write("f.ttf", b"1")
    template = write("templates/blocks.html", "one")
    page = Document("Title", (Part("Part", (Picture(picture, "A die"),)),))
    job = Job(page, PageSetup("a4", str(theme), template.parent))

    def digest(job):
        return fingerprints({"a": job})["a"].digest

    seen = [digest(job), digest(replace(job, setup=PageSetup("a5"))), digest(replace(job, format="html"))]
    for path in (picture, font, theme, template):
        path.write_text("changed")
        seen.append(digest(job))
    assert len(set(seen)) == 7
    here, there = (Job(document("x", Place("a.yaml", line)), PageSetup()) for line in (1, 2))
    assert fingerprints({"a": here}) == fingerprints({"a": there})


def test_warnings_are_returned(out):
    assert [w.message for w in publish(out, {"a": echo("warn")}, "site").warnings] == ["too long"]


@pytest.mark.parametrize(("text", "error"), [("fail", ContentError), ("interrupt", KeyboardInterrupt)])
def test_a_run_that_does_not_finish_changes_nothing(out, text, error):
    publish(out, {"a": b"old", "b": echo("old"), "gone": b"old"}, "site")
    before = contents(out)
    with pytest.raises(error):
        publish(out, {"a": b"new", "b": echo("the new one"), "c": echo(text)}, "site", workers=1)
    assert contents(out) == before


def test_a_file_that_cannot_be_replaced_puts_the_others_back(out, monkeypatch):
    publish(out, {"a": b"old", "z": b"old", "gone/file": b"old"}, "site")
    before, put = contents(out), staging._put

    def locked(source, target):
        if target.name == "z":
            raise PermissionError(13, "Permission denied", str(target))
        put(source, target)

    monkeypatch.setattr(staging, "_put", locked)
    with pytest.raises(ContentError, match="z: error: cannot write here: Permission denied"):
        publish(out, {"a": b"new", "added/file": b"new", "z": b"new"}, "site")
    assert contents(out) == before
    assert not (out / "added").exists()


def test_a_later_edition_keeps_no_trace_of_an_earlier_one_and_spares_other_files(out, write):
    publish(out, {"index": b"the murderer", "murderer/page": echo("murderer")}, "site")
    write("out/CNAME", b"mine")
    write("out/.house-edge-staging-killed/0", b"murderer")
    publish(out, {"index": b"welcome"}, "site")
    assert sorted(path.name for path in out.iterdir()) == [RECORD, "CNAME", "index"]
    assert b"murderer" not in (out / RECORD).read_bytes()
    assert digest(b"the murderer").encode() not in (out / RECORD).read_bytes()


def test_other_peoples_files_are_neither_replaced_nor_removed(out, write):
    publish(out, {"edited": b"ours"}, "site")
    write("out/edited", b"theirs")
    write("out/mine", b"theirs")
    with pytest.raises(ContentError, match=r"(?s)was not made by House Edge.*changed by hand"):
        publish(out, {"mine": b"ours", "edited": b"new"}, "site")
    [warning] = publish(out, {}, "site").warnings
    assert warning.place.path == str(out / "edited")
    assert (out / "mine").read_bytes() == (out / "edited").read_bytes() == b"theirs"


@pytest.mark.parametrize("name", ["../x", "a/../../x", "a\\..\\x", "C:x", "", "a//b", RECORD, "{tmp}/x"])
def test_a_name_cannot_leave_the_folder(out, tmp_path, name):
    with pytest.raises(ContentError, match="cannot be a file's name"):
        publish(out, {name.format(tmp=tmp_path): b"x"}, "site")
    assert contents(tmp_path) == {}


def test_neither_a_link_nor_a_doctored_record_reaches_outside(links, out, write):
    victim, notes = write("elsewhere/file", b"keep"), write("out/notes", b"my notes")
    (out / "link").symlink_to(victim.parent)
    (out / "file").symlink_to(victim)
    for name in ("link/file", "link/new", "file"):
        with pytest.raises(ContentError, match="in the way"):
            publish(out, {name: b"x"}, "site")
    names = ["../elsewhere/file", str(victim), "link/file", "file", "notes"]
    write(
        f"out/{RECORD}",
        json.dumps({"files": {n: {"contents": [digest(b"keep")], "inputs": ""} for n in names}}),
    )
    assert publish(out, {}, "site").removed == ()
    assert (contents(victim.parent), notes.read_bytes()) == ({"file": b"keep"}, b"my notes")


@pytest.mark.parametrize("text", ["", "[]", '{"files": 3}', '{"files": {"a": {"contents": 1}}}'])
def test_a_damaged_record_counts_as_none(out, write, text):
    write(f"out/{RECORD}", text)
    assert publish(out, {"a": b"x"}, "site").written == ("a",)


def test_a_folder_that_holds_sources_or_the_other_kind_is_refused(out, write):
    write("content/a.yaml", "")
    source = write("out/pack/a.yaml", "")
    for folder, sources in ((Path(), []), (Path("content"), []), (out, [source])):
        with pytest.raises(ContentError, match="cannot share a folder"):
            publish(folder, {"a": b"x"}, "site", sources=sources)
    publish(out, {"a": b"x"}, "build")
    with pytest.raises(ContentError, match="output of `gen build`"):
        publish(out, {"a": b"x"}, "site")


def test_a_build_and_the_site_inside_it_leave_each_other_alone(out):
    publish(out / "site", {"index": b"site"}, "site")
    publish(out, {"old": b"x", "spared": b"x"}, "build")
    assert publish(out, {"index": b"build"}, "build", spare={"spared"}).removed == ("old",)
    assert publish(out, {"index": b"build"}, "build").removed == ("spared",)
    assert (out / "site/index").read_bytes() == b"site"


@pytest.mark.parametrize(("kind", "keeps_pdf"), [("build", True), ("site", False)])
def test_without_pango_the_rest_is_written(out, no_pango, no_browser, kind, keeps_pdf):
    publish(out, {"a.pdf": b"old"}, kind)
    with pytest.raises(NoPdf):
        publish(out, {"a.html": b"page", "a.pdf": Job(document("x"), PageSetup())}, kind)
    assert ((out / "a.html").read_bytes(), (out / "a.pdf").exists()) == (b"page", keeps_pdf)


def test_pdfs_are_made_by_spawned_processes(out):
    method = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method("spawn", force=True)
    try:
        publish(out, {f"{n}.pdf": Job(document(n), PageSetup()) for n in "ab"}, "build", workers=2)
    finally:
        multiprocessing.set_start_method(method, force=True)
    assert [(out / f"{n}.pdf").read_bytes()[:5] for n in "ab"] == [b"%PDF-"] * 2


def test_cores_that_the_process_may_not_use_are_not_counted(monkeypatch):
    monkeypatch.delenv("HOUSE_EDGE_CORES")
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {3, 5, 7}, raising=False)
    assert usable_cores() == 3

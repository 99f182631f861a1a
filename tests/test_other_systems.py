"""What Windows, macOS and newer Pythons need, as far as it can be tried on any system."""

import ctypes.util
import re
import site
import sys
from pathlib import Path, PureWindowsPath

import pytest
from fontTools.ttLib import TTFont

from generator import files, start
from generator.cli.options import quoted
from generator.library.reading import parser
from generator.problems import ContentError
from generator.render import pango


def test_no_output_takes_a_name_that_windows_keeps(gen, write, tmp_path):
    write("content/a.yaml", "packs: {aux: {}}\ntables: {con: {rows: [a]}}\nsheets: {nul: {fields: {a: b}}}")
    gen("handout", "con", "--format", "html")
    gen("build", "aux", "--format", "html", "--jobs", 1, "-o", "kit")
    gen("site", "--pack", "aux", "--no-pdf", "-o", "site")
    stems = {path.name.partition(".")[0] for path in tmp_path.rglob("*")}
    assert {"con~", "nul~", "aux~"} <= stems and not stems & {"con", "nul", "aux"}
    assert 'href="../tables/con~.html"' in (tmp_path / "site/packs/aux~.html").read_text(encoding="utf-8")


def test_on_windows_such_a_name_is_refused_and_not_written_into_thin_air(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(ContentError, match="keeps this name for a device"):
        files.write_atomically(tmp_path / "Con.pdf", b"%PDF")


def test_only_a_whole_name_is_a_device():
    assert files.portable("CON/icon/com1.tar.gz/conman/com10") == "CON~/icon/com1~.tar.gz/conman/com10"


def test_homebrews_pango_is_found_by_any_python(write, monkeypatch):
    library = write("brew/libpango-1.0.dylib", "")
    monkeypatch.setattr(pango, "_HOMEBREW", [str(library.parent)])
    monkeypatch.setattr(sys, "platform", "darwin")
    with pango._library_search():
        assert ctypes.util.find_library("libpango-1.0.dylib") == str(library)


def test_fonts_are_read_from_an_install_on_a_network_share(monkeypatch):
    pango.import_weasyprint()
    from generator.render.typesetting import fetcher

    class OnAShare(PureWindowsPath):
        def resolve(self):
            return self

        def as_uri(self):
            return f"file:{self.as_posix()}"

        def read_bytes(self):
            return str(self).encode()

    monkeypatch.setattr(fetcher, "Path", OnAShare)
    monkeypatch.setattr(fetcher, "url2pathname", str)
    monkeypatch.setattr(files, "BUNDLED_TEMPLATES", OnAShare("//club/apps/templates"))
    own = fetcher.OwnFilesOnly(None)
    assert own.fetch("file://club/apps/templates/a.ttf").read() == rb"\\club\apps\templates\a.ttf"
    for elsewhere in "file://club/apps/private.ttf", "file://other/apps/templates/a.ttf":
        with pytest.raises(ValueError, match="outside"):
            own.fetch(elsewhere)


def test_without_the_compiled_parser_yaml_is_read_alike(monkeypatch):
    pytest.importorskip("_ruamel_yaml")
    text = (files.BUNDLED_CONTENT / "high-roller" / "games.yaml").read_text(encoding="utf-8")
    text += "left_out:\n  - gm:\n  - title: # of guards\n  - a trailing tab\t\n  - a tab\tinside\n"

    def read():
        events = parser.events(text)
        return [
            (
                type(event),
                parser.shown(getattr(event, "value", "")),
                event.start_mark.line,
                event.start_mark.column,
            )
            for event in events
        ]

    compiled = read()
    monkeypatch.setitem(sys.modules, "_ruamel_yaml", None)
    assert read() == compiled


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("error: Microsoft Visual C++ 14.0 or greater is required", "not ready-made"),
        ("NewConnectionError: ...\nERROR: No matching distribution found for click", "cannot reach"),
        ("hatchling (from versions: none)\nERROR: No matching distribution found", "offered no packages"),
        ("[Errno 28] No space left on device", "disk is full"),
        ("something new", "lines above"),
    ],
)
def test_a_failed_set_up_names_its_cause(said, cause):
    assert cause in start.cause_of(said)


def test_a_clone_is_found_in_a_folder_of_any_name(write, monkeypatch, tmp_path):
    path_file = write("venv/Lib/site-packages/_editable_impl_house_edge.pth", "")
    monkeypatch.setattr(start, "_VENV", tmp_path / "venv")
    monkeypatch.setattr(start, "CLONE", tmp_path / "Łucja's games")
    monkeypatch.setattr(sys, "path", list(sys.path))
    start._name_the_clone_in_ascii()
    site.addsitedir(str(path_file.parent))
    assert path_file.read_bytes().isascii() and sys.path[-1] == str(start.CLONE)


def test_a_windows_path_is_quoted_as_both_its_shells_read_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(r"my packs\inn.yaml") == r'"my packs\inn.yaml"'
    monkeypatch.setattr(sys, "platform", "linux")
    assert quoted(r"my packs\inn.yaml") == r"'my packs\inn.yaml'"


@pytest.mark.parametrize(
    "font", sorted((files.BUNDLED_TEMPLATES / "fonts").glob("*.ttf")), ids=lambda f: f.stem
)
def test_each_licence_has_its_fonts_own_notice(font: Path):
    family = "DejaVu" if font.stem.startswith("HouseEdge") else font.stem.partition("-")[0]
    licence = " ".join(font.with_name(f"{family}-LICENSE.txt").read_text(encoding="utf-8").split())
    notice = re.split("This Font Software|Available under", TTFont(font)["name"].getDebugName(0))[0]
    assert [line for line in notice.strip().splitlines() if line.strip() not in licence] == []

"""What the static desk does in Python, with no browser. tests/browser/static_desk/ runs it in one."""

import base64
import io
import json
import zipfile
from pathlib import Path

import pytest

from generator import limits
from generator.desk.static import runtime
from generator.desk.static.in_browser import Desk
from generator.desk.static.own_packs import named_files

OMENS = "tables: {omens: {rows: [A crow]}}\n"
INN = "packs: {inn: {}}\nrules: {sign: {text: '![The sign](art/sign.png)'}}\n"


@pytest.fixture
def desk(tmp_path):
    (tmp_path / "campaign").mkdir()
    return Desk(lambda *progress: None, tmp_path / "campaign")


def ask(desk, route, **values):
    return json.loads(desk.answer(f"api/campaign/{route}", json.dumps(values)))


def zip_of(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def open_zip(desk, data):
    return ask(desk, "open", name="mine.zip", base64=base64.b64encode(data).decode())


@pytest.mark.parametrize("root", ["", "My game/", "backups/My game/", "./", "My game\\"])
def test_a_zip_opens_however_it_was_made(desk, write, tmp_path, root):
    write("campaign/content/old.yaml", OMENS)
    kept = {"content/omens.yaml": OMENS, "content/.deleted/inn.yaml": "a: b", "party.yaml": "party: []"}
    litter = dict.fromkeys(["build/venue.pdf", ".git/HEAD", "content/.DS_Store", "content/._omens.yaml"], "x")
    files = {root + name: text for name, text in (kept | litter).items()}
    assert sorted(open_zip(desk, zip_of({**files, "__MACOSX/content/._a": "x"}))["files"]) == sorted(kept)
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(ask(desk, "download")["base64"]))) as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == {"content/": "", **kept}


def test_an_empty_campaign_goes_out_and_comes_back(desk):
    assert open_zip(desk, base64.b64decode(ask(desk, "download")["base64"])) == {"files": []}


def test_a_name_from_a_mac_keeps_its_accent(desk):
    data = zip_of({"content/cafe__.yaml": OMENS}).replace(b"cafe__", "cafe\u0301".encode())
    assert open_zip(desk, data)["files"] == ["content/café.yaml"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"content/a.yaml": "", "content/../../a.yaml": ""}, "outside the campaign"),
        ({"/content/a.yaml": ""}, "outside the campaign"),
        ({"content/a?.yaml": ""}, "cannot be the name"),
        ({f"content/{'a/' * 200}a.yaml": ""}, "cannot be the name"),
        ({"content/a": "", "content/a/b.yaml": ""}, "both a file and a folder"),
        ({"notes.txt": ""}, "no campaign"),
        ({"one/content/a.yaml": "", "two/content/a.yaml": ""}, "more than one campaign"),
        ({f"content/{number}.yaml": "" for number in range(11)}, "limit of 10 files"),
        ({"content/a.yaml": " " * 1001}, "limit of 1,000 bytes"),
        (None, "not a zip"),
    ],
)
def test_a_faulty_zip_leaves_the_campaign_as_it_was(desk, write, monkeypatch, files, words):
    monkeypatch.setattr(limits, "CAMPAIGN_FILES", 10)
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", 1000)
    write("campaign/content/old.yaml", OMENS)
    (problem,) = open_zip(desk, zip_of(files) if files else zip_of({"content/a.yaml": OMENS})[:-30])[
        "refused"
    ]
    assert words in problem["message"] and problem["place"]["path"] == "mine.zip"
    assert ask(desk, "about")["files"] == ["content/old.yaml"]


def test_a_named_pack_follows_each_edition_until_the_gm_changes_it(desk, write, tmp_path):
    for name in ("edited", "deleted", "untouched", "withdrawn"):
        write(f"first/content/{name}.yaml", "first")
    for name in ("edited", "deleted", "untouched", "new", "clashing"):
        write(f"second/content/{name}.yaml", "second")
    desk.add_starting_files(tmp_path / "first")
    write("campaign/content/edited.yaml", "mine")
    write("campaign/content/clashing.yaml", "mine")
    (tmp_path / "campaign/content/deleted.yaml").unlink()
    desk.add_starting_files(tmp_path / "second")
    found = {path.stem: path.read_text(encoding="utf-8") for path in tmp_path.glob("campaign/content/*")}
    assert found == {"edited": "mine", "clashing": "mine", "untouched": "second", "new": "second"}


def test_only_what_is_named_is_taken(gen, write):
    write("content/inn/pack.yaml", INN)
    write("content/omens.yaml", OMENS)
    for name in ("sign", "secret-map"):
        write(
            f"content/inn/art/{name}.png",
            (Path(__file__).parents[2] / "docs/pictures/desk.png").read_bytes(),
        )
    gen("pit-boss", "--keep", "maud", "--format", "json")
    local, inn = Path("content"), ["content/inn/art/sign.png", "content/inn/pack.yaml"]
    assert named_files([], [], local) == {}
    assert list(named_files(["inn"], [], local)) == list(named_files([], [local / "inn"], local)) == inn
    assert list(named_files(["own"], [], local)) == ["content/omens.yaml"]
    assert list(named_files([], [local], local)) == [*inn, "content/omens.yaml"]


@pytest.fixture
def pyodide(write):
    """Enough of one to be accepted."""
    for name in runtime.FILES:
        folder = write(f"pyodide/{name}", f'"{runtime.VERSION}"').parent
    return folder


def test_a_pack_that_would_bring_or_need_something_unnamed_is_refused(gen, write, pyodide):
    write("content/omens.yaml", OMENS)
    write("content/inn/pack.yaml", "packs: {inn: {}}\ntables: {news: {rows: ['[[omens]]']}}")
    write("content/two.yaml", "packs: {a: {contents: [x]}, b: {}}\ntables: {x: {rows: [x]}}")
    desk = ("desk", "-o", "out", "--runtime", pyodide, "--pack")
    said = gen(*desk, "inn", status=1).stderr
    assert f"{Path('content/inn/pack.yaml')}:2" in said and "Name what this needs" in said
    assert "shares a file" in gen(*desk, "a", status=1).stderr
    assert "Did you mean `inn`" in gen(*desk, "in", status=1).stderr
    assert not Path("out").exists()


def test_the_runtime_must_be_the_pinned_one(gen, write, pyodide, monkeypatch):
    package = json.loads((Path(__file__).parents[2] / "package.json").read_bytes())
    assert package["devDependencies"]["pyodide"] == runtime.VERSION
    assert "it has no pyodide.mjs" in gen("desk", "-o", "out", "--runtime", "nowhere", status=1).stderr
    write("pyodide/pyodide.mjs", '"0.26.0"')
    assert "is not version" in gen("desk", "-o", "out", "--runtime", pyodide, status=1).stderr
    assert "Add -o" in gen("desk", "--runtime", pyodide, status=2).stderr
    monkeypatch.setattr(runtime, "IN_A_CLONE", pyodide)
    monkeypatch.setenv("PATH", "")
    assert "no npm" in gen("desk", "-o", "out", status=1).stderr


def test_it_writes_over_nothing_of_anyone_elses(gen, write, pyodide, monkeypatch):
    monkeypatch.setattr("generator.desk.static.site._python", lambda *arguments: {})  # the slow parts
    monkeypatch.setattr("generator.desk.static.bundle.app_files", dict)
    monkeypatch.setattr("generator.desk.static.site.FIRST_SEEDS", ())
    theirs = write("out/index.html", "My own page")
    assert "not made by House Edge" in gen("desk", "-o", "out", "--runtime", pyodide, status=1).stderr
    assert [path.name for path in theirs.parent.iterdir()] == ["index.html"]
    theirs = theirs.rename(theirs.with_name("mine.html"))
    for _ in range(2):
        assert "none of yours" in gen("desk", "-o", "out", "--runtime", pyodide).stdout
    assert theirs.read_text(encoding="utf-8") == "My own page"
    assert (
        "output of `gen desk`"
        in gen("site", "--no-pdf", "--pack", "old-school", "-o", "out", status=1).stderr
    )

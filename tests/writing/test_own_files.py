import pytest

from generator.problems import ContentError
from generator.use_cases.own_files import NO_FILE, OwnFiles


@pytest.fixture
def own(tmp_path):
    (tmp_path / "campaign" / "content").mkdir(parents=True)
    return OwnFiles(tmp_path / "campaign")


def test_a_newer_file_is_replaced_only_when_its_version_is_named(own):
    own.write("content/a.yaml", "# one\n", NO_FILE)
    first = own.read("content/a.yaml")
    (own.content / "a.yaml").write_bytes(b"# theirs\r\n")
    for text in ("# mine\n", ""):
        for stale in (first.version, NO_FILE):
            with pytest.raises(ContentError, match="changed since"):
                own.write("content/a.yaml", text, stale)
    theirs = own.read("content/a.yaml")
    assert theirs.text == "# theirs\n"
    own.write("content/a.yaml", "# mine\n", theirs.version)
    assert (own.content / "a.yaml").read_bytes() == b"# mine\r\n"


def test_empty_text_deletes_and_a_deleted_file_is_noticed(own):
    own.write("content/a.yaml", "# one\n", NO_FILE)
    first = own.read("content/a.yaml")
    own.write("content/a.yaml", "", first.version)
    assert own.names() == []
    with pytest.raises(ContentError, match="deleted"):
        own.write("content/a.yaml", "# two\n", first.version)


@pytest.mark.parametrize(
    "name",
    ["../a.yaml", "content/../../a.yaml", "..\\a.yaml", "C:a.yaml", ".github/a.yml", "a.py", "", "a\0.yaml"],
)
def test_only_yaml_inside_the_folder_is_written(own, tmp_path, name):
    for attempt in (name, str(tmp_path / "a.yaml")):
        with pytest.raises(ContentError):
            own.write(attempt, "# x\n", NO_FILE)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_no_link_leads_out(links, own, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "a.yaml").write_text("# private\n", encoding="utf-8")
    (own.content / "folder").symlink_to(outside, target_is_directory=True)
    (own.content / "file.yaml").symlink_to(outside / "a.yaml")
    (own.content / "dangling.yaml").symlink_to(outside / "new.yaml")
    assert own.names() == []
    for name in ("folder/a.yaml", "folder/new.yaml", "file.yaml", "dangling.yaml"):
        with pytest.raises(ContentError, match="not inside"):
            own.read(f"content/{name}")
        with pytest.raises(ContentError, match="not inside"):
            own.write(f"content/{name}", "# x\n", NO_FILE)
    assert [path.name for path in outside.iterdir()] == ["a.yaml"]


def test_a_free_name_is_one_that_every_system_can_make(own):
    own.write("content/a.yaml", "# one\n", NO_FILE)
    names = [own.free_name(f"content/{stem}.yaml") for stem in ("a", "b", "con")]
    assert names == ["content/a-2.yaml", "content/b.yaml", "content/con-2.yaml"]

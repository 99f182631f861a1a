import os
import random
from pathlib import Path

import pytest

from generator import files
from generator.problems import ContentError


def test_a_failed_write_leaves_the_old_file_and_no_scratch(tmp_path, monkeypatch):
    path = tmp_path / "notes.md"
    path.write_text("old")

    def full_disk(self, target):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(ContentError, match="No space left"):
        files.write_atomically(path, b"new")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("notes.md", "old")]


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    files.write_atomically(pipe, b"through")
    assert (os.read(reader, 20), pipe.is_fifo()) == (b"through", True)
    os.close(reader)


@pytest.mark.skipif(os.name == "nt", reason="needs Unix permissions")
def test_output_onto_a_private_file_keeps_it_private(gen, write):
    path = write("notes.md", "old")
    path.chmod(0o600)
    gen("roll", "d1+41", "-o", "notes.md")
    assert ("42" in path.read_text(), path.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize("exists", [True, False])
def test_output_onto_a_link_is_written_through_it(links, gen, write, tmp_path, exists):
    real = write("vault/notes.md", "old")
    if not exists:
        real.unlink()
    (tmp_path / "link.md").symlink_to("vault/notes.md")
    gen("roll", "d1+41", "-o", "link.md")
    assert ("42" in real.read_text(), (tmp_path / "link.md").is_symlink()) == (True, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_rightly_whatever_signs_it_holds(encoding):
    chance = random.Random(encoding)
    words = ["café", "—", "“x”", "½", "слухи", "你好", "שלום", "🎲", "♠♥", "───", "\u200b", "a crow"]
    for _ in range(40):
        rows = (" ".join(chance.choices(words, k=3)) for _ in range(chance.choice([1, 5, 40])))
        text = "# Tables for the Thursday game\ntables:\n  t:\n    rows:\n      - " + "\n      - ".join(rows)
        problems = []
        assert (files.decode(text.encode(encoding), "f", problems), problems) == (text, [])


@pytest.mark.parametrize("text", ["", "4dF,Result\n−4 to 4,Rat\n", "é,ü\n\u200b\n"])
def test_a_short_utf8_file_is_never_taken_for_another_encoding(text):
    assert files.decode(text.encode(), "f") == text


def test_a_short_windows_file_is_not_taken_for_utf16():
    assert files.decode(b"party:\n      - \xa35\n", "f") == "party:\n      - £5\n"


@pytest.mark.parametrize("before", [b"plain", "thé".encode()])
def test_a_file_that_is_not_unicode_is_said_to_be_so(before):
    problems = []
    text = files.decode(b"rows:\n  - " + before + b" cr\xe8me\n", "f", problems)
    [problem] = problems
    assert text.endswith(" crème\n")
    assert (problem.place.line, problem.severity, "Windows-1252" in problem.message) == (2, "warning", True)


def test_one_windows_letter_at_the_end_of_a_long_file_is_found():
    assert files.decode(b"- a row\n" * 50_000 + b"- caf\xe9\n", "f").endswith("- café\n")


def test_a_named_encoding_is_used_and_draws_no_warning():
    problems = []
    assert (files.decode("слухи".encode("cp1251"), "f", problems, "cp1251"), problems) == ("слухи", [])
    with pytest.raises(ContentError, match="not text in utf-8"):
        files.decode("слухи".encode("cp1251"), "f", problems, "utf-8")


def test_check_and_import_both_name_the_encoding(gen, write):
    write("content/menu.yaml", "tables:\n  menu:\n    rows: [crème, thé]\n".encode("cp1252"))
    write("wines.csv", "d2,Wine\n1,rosé\n2,brûlé\n".encode("cp1252"))
    assert "Windows-1252" in gen("check").output
    assert "Windows-1252" in gen("import", "wines.csv", "-o", "wines.yaml").output


def test_an_id_is_the_same_with_its_accent_composed_or_apart(gen, write):
    write("content/a.yaml", "tables:\n  cafe\u0301: {rows: [tea]}\n  order: {rows: ['[[caf\u00e9]]']}\n")
    assert gen.json("roll", "order")["results"][0]["text"] == "tea"

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator import files
from generator.cli.exchange import TARGETS
from generator.cli.main import main
from generator.exchange.exporting import FORMATS
from generator.exchange.importing import import_sources

BUNDLED = """
tables:
  tide: {roll: 2d6, rows: {2-6: Ebb, 7: Slack, 8-12: Flood}}
  guest: {rows: {tier 1: [Carter], tier 2-4: [Duke]}}
  plot: {audience: gm, rows: [Poison]}
"""
OMENS = "d6 Omens\n1-2 A *crow* {{ 7*7 }}\n3-6 [[1d1]] comet\n"


@pytest.fixture
def gen(tmp_path, monkeypatch):
    (tmp_path / "bundled").mkdir()
    (tmp_path / "bundled" / "tables.yaml").write_text(BUNDLED)
    monkeypatch.setattr(files, "BUNDLED_CONTENT", tmp_path / "bundled")
    monkeypatch.chdir(tmp_path)

    def run(line, pasted=None):
        return CliRunner().invoke(main, line.split(), input=pasted, catch_exceptions=False)

    return run


def test_pasted_text_is_ready_to_roll(gen):
    assert (
        gen("import - -o content/omens.yaml", OMENS).stdout
        == f"Wrote content{os.sep}omens.yaml\n  omens: 2 rows, d6\n"
    )
    texts = [
        json.loads(gen(f"roll omens --at {at} --format json").stdout)["results"][0]["text"] for at in (1, 3)
    ]
    assert texts == ["A *crow* {{ 7*7 }}", "1 comet"]


def test_without_a_file_name_only_yaml_goes_to_standard_output(gen):
    result = gen("import -", "1 Ale\n2 Gin\n")
    assert result.stdout.splitlines() == [
        "# Imported from <stdin>",
        "tables:",
        "  imported:",
        "    roll: d2",
        "    rows:",
        "      1: Ale",
        "      2: Gin",
    ]
    assert "d2 was worked out" in result.stderr


def test_a_faulty_source_is_written_and_fails(gen):
    Path("a.txt").write_text("d6 Omens\n1-2 Crow\n4-6 Comet\n")
    result = gen("import a.txt -o a.yaml")
    assert result.exit_code == 1
    assert "a.txt:3:1: error: nothing covers 3" in result.stderr
    assert "4-6: Comet" in Path("a.yaml").read_text()


def test_ids_keep_clear_of_other_content_but_not_of_the_file_being_replaced(gen):
    assert "my-tide" in gen("import -", "d2 Tide\n1 In\n2 Out").stdout
    gen("import - -o content/a.yaml", OMENS)
    assert "  omens:" in gen("import - -o content/a.yaml --force", OMENS).stdout
    assert "  my-omens:" in gen("import - -o content/b.yaml", OMENS).stdout


@pytest.mark.parametrize("command", ["import -", "export tide --to csv"])
def test_nothing_is_overwritten_without_force(gen, command):
    Path("mine.txt").write_text("Mine")
    result = gen(f"{command} -o mine.txt", OMENS)
    assert (result.exit_code, Path("mine.txt").read_text()) == (1, "Mine")
    assert "--force" in result.stderr
    assert gen(f"{command} -o mine.txt --force", OMENS).exit_code == 0
    assert Path("mine.txt").read_bytes() != b"Mine"


def test_from_and_encoding(gen):
    Path("a.txt").write_bytes("Table: Имя\n1: Кот\n2: Пёс".encode("cp1251"))
    assert "Inspiration Pad" in gen("import a.txt --encoding cp1251").stderr
    assert "2: Пёс" in gen("import a.txt --encoding cp1251 --from text").stdout
    assert gen("import a.txt --encoding martian").exit_code == 2


def test_an_unreadable_source_writes_nothing(gen):
    assert gen("import missing.csv -o a.yaml").exit_code == gen("import - -o a.yaml", "").exit_code == 1
    assert not Path("a.yaml").exists()


@pytest.mark.parametrize("target", FORMATS)
def test_export_then_import(gen, target):
    assert target in TARGETS
    assert gen(f"export tide --to {target} -o out").exit_code == 0
    assert gen(f"export tide --to {target} -o out").exit_code == 0
    result = gen(f"import out/tide{FORMATS[target].suffix}")
    assert result.exit_code == 0
    assert all(word in result.stdout for word in ("my-tide:", "Ebb", "Slack", "Flood"))


def test_foundry_takes_a_file_for_each_table(gen):
    assert gen("export tide guest --to foundry -o both.json").exit_code == 2
    assert gen("export tide guest --to foundry").exit_code == 0
    assert sorted(path.name for path in Path("build/foundry").iterdir()) == ["guest.json", "tide.json"]


def test_tier_and_edition(gen, monkeypatch):
    Path("bundled").rename("content")  # tiers need a world, so these go over the real packs
    monkeypatch.setattr(files, "BUNDLED_CONTENT", Path(__file__).parents[2] / "content")
    assert "has no tier 5" in gen("export guest --to csv --tier 5").stderr
    assert gen("export guest --to csv --tier 3").stdout == "d2,Guest\n1–2,Duke\n"
    refused = gen("export plot --to csv --edition player")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "Did you mean `tide`" in gen("export tyde --to csv").stderr


def test_an_import_writes_to_no_name_that_windows_keeps():
    sources = {f"{name}.txt": OMENS for name in ("con", "COM1", "lpt1", "pack", "com10")}
    names = list(import_sources(sources, pack="Vault").files)
    assert names == ["con_2.yaml", "com1_2.yaml", "lpt1_2.yaml", "pack_2.yaml", "com10.yaml", "pack.yaml"]


def test_a_closing_slash_asks_for_a_folder_that_is_not_there_yet(gen):
    assert gen("import - -o content/", OMENS).exit_code == 0
    assert gen("export omens --to csv -o v1.2/").exit_code == 0
    assert Path("content", "pasted.yaml").is_file()
    assert Path("v1.2", "omens.csv").is_file()

"""Rolls between the notes of a vault."""

import json

import pytest

from generator.problems import has_errors

FOLK = """\
| Name | Trade | Pet |
|-|-|-|
| Ann | cook | owl |
| Bo | spy | |

^folk

| dice: 1d1 | Town | Size |
|-|-|-|
| 1 | Rye | small |
^names
"""
DOGS = "\n\n| Dog |\n|-|\n| Rex |\n\n^names"


def road(cell):
    return f"| dice: 1d1 | Road |\n|-|-|\n| 1 | {cell} |\n^road{DOGS}"


@pytest.mark.parametrize(
    ("formula", "content"),
    [
        ("[[Old Folk#^folk]]", "[[folk]]"),
        ("[[old folk^FOLK]]|nodice", "[[folk]]"),
        ("[](Old%20Folk.md#^folk)", "[[folk]]"),
        ("[[people/Old Folk^folk]]\\|Trade", "{{ [[folk]].trade }}"),
        ("3[[Old Folk^folk]]\\|Name", "{{ [[folk]].name | many(3) }}"),
        ("1d4+1[[Old Folk^folk]]", "{{ [[folk]] | many([[1d4+1]]) }}"),
        ("[[Old Folk^folk]]\\|Pet", "[[folk-pet]]"),
        ("[[Old Folk^folk]]\\|xy", "[[folk-any]]"),
        ("[[Old Folk^names]]", "{{ [[old-folk-names]].town }}"),
        ("1d[3-5]", "[[d3+2]]"),
        ("[[Road^names]]", "[[road-names]]"),
    ],
)
def test_a_roller_finds_its_note_count_and_column(imported, formula, content):
    result = imported({"Road.md": road(f"`dice: {formula}`"), "people/Old Folk.md": FOLK}, pack="Vault")
    assert (result.rows(), result.said("warning")) == ({"1": content}, [])
    assert result.rolled(0)[0]


def test_a_column_with_gaps_gives_only_its_own_cells(imported):
    result = imported(
        {"Road.md": road("`dice: [[Folk^folk]]|Pet` `dice: [[Folk^folk]]|xy`"), "Folk.md": FOLK}
    )
    assert (list(result.rows(-2).values()), list(result.rows(-1).values())) == (
        ["owl"],
        ["cook", "owl", "spy"],
    )


@pytest.mark.parametrize("name", ["Road.md", "<stdin>"])
def test_a_link_to_another_note_never_binds_here(imported, name):
    result = imported(road("`dice: [[Towns#^names]]`"), name)
    assert (result.rows(), len(result.said("warning"))) == ({"1": "Towns: names"}, 1)


def test_of_two_notes_with_one_name_the_nearer_is_meant(imported):
    notes = {
        "b/Road.md": road("`dice: [[Dogs^names]]`"),
        "a/Dogs.md": DOGS,
        "b/Dogs.md": DOGS.replace("Rex", "Pip"),
    }
    assert imported(notes).rolled(0) == ["Pip"]


def test_a_plain_link_rolls_only_a_note_that_is_its_table(imported):
    notes = {
        "Road.md": road("[Act](Core_Action.md) [[Goblin]] [[Ann]]"),
        "Ann.md": "A cook.",
        "Core_Action.md": "# Action\n1. Hide\n2. Seek",
        "Goblin.md": "# Goblin\n## Pockets\n1. Lint\n2. Teeth",
    }
    result = imported(notes, pack="Vault")
    assert (result.rows(), result.said("warning")) == ({"1": "[[action]] [Goblin](item:pockets) Ann"}, [])


def test_a_button_in_a_header_is_no_title(imported):
    table = imported("| dice: 1d1 | `dice: [[Road#^a1b2c3]]` |\n|-|-|\n| 1 | fog |", "Road.md").table
    assert (table.title, table.columns) == ("Road", ())


def test_labels_beside_rolls_are_one_result(imported):
    form = "# Guard\n| | |\n|-|-|\n| Town | `dice: [[Folk^names]]` |\n| Age | `dice: 1d1` |"
    assert imported({"Guard.md": form, "Folk.md": FOLK}).rolled(0) == ["Town: Rye\nAge: 1"]


def test_foundry_files_roll_each_other(imported):
    link = {"range": [1, 1], "type": "document", "name": "X", "documentUuid": "Compendium.a.b.RollTable.gem"}
    tables = {"loot": [link], "gem": [{"range": [1, 1], "text": "Jet"}]}
    files = {
        f"{id}.json": json.dumps({"_id": id, "name": id, "formula": "d1", "results": tables[id]})
        for id in tables
    }
    assert imported(files).rolled(0) == ["Jet"]


@pytest.fixture
def vault(write):
    write("My Vault/Road.md", road("`dice: [[Folk^names]]` `dice: [[Gaps^gaps]]`"))
    write("My Vault/deep/Folk.md", FOLK)
    write("My Vault/Gaps.md", "| d6 | R |\n|-|-|\n| 1-2 | fog |\n| 4-6 | fog |\n^gaps")
    write("My Vault/Diary.md", "We met.\n\n- It rained.\n- We left.")
    write("My Vault/broken.json", '{"name": ')
    write("My Vault/map.png", b"\x89PNG")
    return write("My Vault/.obsidian/a.json", '{"words": ["no", "table"]}').parent.parent


def test_a_folder_becomes_a_pack_that_loads_whatever_its_faults(gen, vault, tmp_path):
    said = gen("import", vault, "-o", "content", status=1).stdout.splitlines()
    assert said[0].endswith("5 tables from 3 of 5 files")
    assert said[1:4] == [
        "These need a look:",
        f"  {vault / 'Gaps.md'}: 1 error, 1 warning",
        f"  {vault / 'broken.json'}: 1 error",
    ]
    report = (tmp_path / "content" / "My Vault" / "import-report.txt").read_text(encoding="utf-8")
    assert "map.png" in report and "Diary.md:1" in report and ".obsidian" not in report
    assert gen.json("roll", "road")["results"][0]["text"] == "Rye fog"
    assert "Rex" in gen("handout", "my-vault", "--format", "text").stdout


def test_a_second_import_keeps_its_ids_and_any_edits(gen, vault, tmp_path):
    for _ in range(2):
        gen("import", vault, "-o", "content/vault", status=1)
    road_file = tmp_path / "content" / "vault" / "road.yaml"
    first = road_file.read_bytes()
    road_file.write_bytes(first + b"# mine\n")
    assert "--force" in gen("import", vault, "-o", "content/vault", status=1).stderr
    assert road_file.read_bytes().endswith(b"# mine\n")
    gen("import", vault, "-o", "content/vault", "--force", status=1)
    assert road_file.read_bytes() == first


def test_a_preview_writes_nothing_and_raises_nothing(tmp_path):
    from generator.use_cases.exchange import preview_import

    preview = preview_import({"v/a.md": FOLK, "v/b.pdf": b"%PDF"}, local=tmp_path)
    assert (list(preview.files), has_errors(preview.problems)) == (["a.yaml", "pack.yaml"], True)
    assert [(table.id, len(table.rows), table.file) for table in preview.tables] == [
        ("folk", 2, "a.yaml"),
        ("names", 1, "a.yaml"),
    ]
    assert not list(tmp_path.iterdir())

import io
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator import files
from generator.library.cache import Cache, open_cache, pickled
from generator.library.load import layers, load_library
from generator.library.stand_ins import missing_values
from generator.problems import Place
from generator.rules.late import changed

CLONE = Path(__file__).parents[2]


def edge():
    library = load_library(layers(local=None))
    return library.computed(library.items["chopping-copper"])["edge"]()


def test_an_edit_to_a_bundled_file_discards_what_was_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BUNDLED_CONTENT", shutil.copytree(files.BUNDLED_CONTENT, tmp_path / "packs"))
    assert edge() == edge() == "Player 45.0%"
    games = tmp_path / "packs/high-roller/games.yaml"
    games.write_bytes(games.read_bytes().replace(b"bet_before_mark: false", b"bet_before_mark: true "))
    os.utime(games, ns=(1, 1))
    assert edge() == "House 5.0%"


def test_a_later_run_reads_the_result_until_its_sources_change(tmp_path):
    assert Cache(tmp_path, b"old").get("sum", lambda: 1) == 1
    assert Cache(tmp_path, b"old").get("sum", pytest.fail) == 1
    assert Cache(tmp_path, b"new").get("sum", lambda: 2) == 2
    assert len(list(tmp_path.iterdir())) == 1


def test_a_damaged_or_unwritable_folder_costs_only_time(tmp_path):
    Cache(tmp_path, b"mark").get("sum", lambda: 1)
    (tmp_path / "sum.pickle").write_bytes(b"mark\x80")
    assert Cache(tmp_path, b"mark").get("sum", lambda: 2) == 2
    assert Cache(tmp_path / "sum.pickle/no-folder", b"mark").get("sum", lambda: 3) == 3


def test_two_installs_keep_their_own_results(tmp_path, monkeypatch):
    monkeypatch.setenv("HOUSE_EDGE_CACHE", str(tmp_path / "cache"))
    for name in ("one", "two", "one"):
        monkeypatch.setattr(files, "BUNDLED_CONTENT", tmp_path / name)
        is_new = not files.BUNDLED_CONTENT.exists()
        files.BUNDLED_CONTENT.mkdir(exist_ok=True)
        assert open_cache().get("name", name.upper if is_new else pytest.fail) == name.upper()


def test_old_results_are_cleared_away_and_other_files_are_not(tmp_path, write):
    for name in ("house-edge-gone/a.pickle", "mine/a.pickle"):
        os.utime(write(name, "x"), (1, 1))
    write("house-edge-other/a.pickle", "x")
    Cache(tmp_path / "house-edge-this", b"mark").get("sum", lambda: 1)
    assert {path.name for path in tmp_path.iterdir()} == {"house-edge-other", "house-edge-this", "mine"}


def test_nothing_is_kept_for_a_world_of_the_gms(write):
    path = write("mine.yaml", "packs: {mine: {title: Mine, world: {like: high-roller}}}")
    library = load_library(layers([path], local=None), world="mine")
    assert [library.cached("number", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_a_setting_bypasses_what_was_kept(gen):
    assert "Player 45.0%" in str(gen.json("venue"))
    assert "Player" not in str(gen.json("venue", "--preset", "house-wins"))


def test_results_go_to_the_users_cache_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("HOUSE_EDGE_CACHE")
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name, appauthor: tmp_path / name)
    open_cache().get("sum", lambda: 1)
    assert len(list(tmp_path.glob("house-edge/*/sum.pickle"))) == 1


def test_a_gms_mistake_is_not_kept_once_it_is_fixed(gen, write, tmp_path, monkeypatch):
    monkeypatch.setenv("HOUSE_EDGE_CACHE", str(tmp_path / "cache"))
    write("content/mine.yaml", "tables: {round: {rows: ['[[round]]']}}")
    assert "endless cycle" in gen("roll", "round", status=1).stderr
    write("content/mine.yaml", "tables: {round: {rows: [Flat]}}")
    assert "Flat" in gen("roll", "round").stdout


@pytest.mark.parametrize("table", ["hr-return-barred", "ww-return-barred"])
def test_nor_is_what_a_bundled_table_lacks_when_the_gms_sheet_rolls_it(
    gen, write, tmp_path, monkeypatch, table
):
    monkeypatch.setenv("HOUSE_EDGE_CACHE", str(tmp_path / "cache"))
    write("content/mine.yaml", f"sheets: {{door: {{audience: gm, fields: {{words: '[[{table}]]'}}}}}}")
    assert "nothing is called `boss` when `door` rolls this table" in gen("list", status=1).stderr
    write("content/mine.yaml", "sheets: {door: {fields: {words: Come in.}}}")
    assert "door" in gen("list").stdout


def test_a_cached_table_is_unpacked_only_when_its_rows_are_read(bundled, tmp_path):
    table = bundled.items["cage-trouble"]
    Cache(tmp_path, b"1").get("table", lambda: table)
    cached = Cache(tmp_path, b"1").get("table", lambda: pytest.fail("it was not kept"))
    renamed = changed(cached, title="Trouble")
    assert "rows" not in vars(cached) and "rows" not in vars(renamed)
    assert (renamed.title, renamed.rows, cached.title) == ("Trouble", table.rows, table.title)
    assert changed(renamed, rows=table.rows[:1]).lookup().rows == [table.rows[0]]


def test_another_pickler_sees_inside_a_cached_table(bundled):
    """The static desk's does, to take this computer's paths out."""
    places = []

    class Looker(pickle.Pickler):
        def persistent_id(self, value):
            if isinstance(value, Place):
                places.append(value)

    table = bundled.items["cage-trouble"]
    Looker(io.BytesIO()).dump(pickle.loads(pickled(table)))
    assert table.rows[-1].place in places


def test_a_bundled_stand_in_has_every_value_of_the_table_that_it_replaces(bundled):
    """Loading takes this on trust, to leave their rows packed."""
    pairs = [(bundled.items[item.replaces[0]], item) for item in bundled.items.values() if item.replaces]
    assert len(pairs) > 50
    assert [problem for old, item in pairs for problem in missing_values(old, item)] == []


def test_a_venues_json_imports_nothing_that_only_pages_or_files_need(tmp_path):
    venue = ["venue", "--seed", "a", "--format", "json"]
    command = [sys.executable, "-X", "importtime", "-m", "generator", *venue]
    environment = {**os.environ, "PYTHONPATH": str(CLONE)}
    for _ in range(2):  # the first may have to fill the cache
        ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert "generator.rules.rolled_sheet" in imported
    assert imported.isdisjoint({"jinja2", "markdown_it", "ruamel.yaml", "chardet", "generator.blocks"})

import pytest

HOME = """
tables:
  catch: {rows: [A boot.]}
  net: {rows: ["In the net: [[catch]]"]}
"""
HARBOUR = """
packs:
  harbour:
    world:
      like: high-roller
      coins: [{name: shell, worth: 1}]
tables:
  harbour-catch: {replaces: catch, rows: [An eel.]}
  dock: {rows: ["[[catch]] for {{ 3 shell }}"]}
"""


@pytest.fixture(autouse=True)
def campaign(write):
    write("content/home.yaml", HOME)
    write("content/harbour/pack.yaml", HARBOUR)


def test_a_worlds_table_rolls_its_stand_ins(gen):
    said = gen("export", "dock", "--to", "obsidian").stdout
    assert "#^harbour-catch]]` for 3 shells" in said
    assert "An eel." in said
    assert "A boot." not in said


def test_each_table_is_exported_in_its_own_world(gen):
    said = gen("export", "net", "dock", "--to", "obsidian").stdout
    assert "In the net: `dice: [[net#^catch]]`" in said
    assert "#^harbour-catch]]` for 3 shells" in said


def test_a_note_that_cannot_be_linked_to_is_a_warning(gen):
    assert "cannot link" in gen("export", "net", "--to", "obsidian", "-o", "Casino (GM).md").stderr
    assert not gen("export", "net", "--to", "obsidian", "-o", "Casino.md").stderr

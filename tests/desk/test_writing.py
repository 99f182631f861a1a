"""Writing at the desk, as its page asks for it."""

import base64
import io
import zipfile

import pytest

from generator.use_cases.choices import load

OMENS = """
    # Thursday's
    tables:
      omens:
        rows:
          1-3: Crows  # or rooks
          4: A comet
      weather: {rows: [Rain, Fog]}
    """


@pytest.fixture
def read(tmp_path):
    return lambda name: (tmp_path / name).read_text(encoding="utf-8")


def draft_of(ask, **wanted):
    opened = ask("write/open", **wanted)
    return {"opened": opened["source"], "text": opened["source"]["text"], "form": opened["form"]}


def test_a_neighbour_changed_outside_is_kept_and_a_rival_change_is_asked_about(ask, write, read):
    write("content/mine.yaml", OMENS)
    draft = draft_of(ask, id="omens")
    draft["form"]["rows"][0]["cells"] = ["Ravens"]
    write("content/mine.yaml", OMENS.replace("Fog", "Hail"))
    before = read("content/mine.yaml")
    assert "source" in ask("write/save", **draft)
    assert read("content/mine.yaml") == before.replace("Crows", "Ravens")

    draft["form"]["rows"][0]["cells"] = ["Gulls"]  # as from a tab that has not seen that save
    changed = ask("write/save", **draft)["changed"]
    assert "Ravens" in changed["text"] and "Gulls" not in read("content/mine.yaml")
    saved = ask("write/save", **{**draft, "opened": changed})
    assert "Gulls" in read("content/mine.yaml")
    ask("write/save", **saved["undo"])
    assert "Ravens" in read("content/mine.yaml")


def test_a_gap_is_shown_at_its_row_with_true_odds_and_is_not_saved_unasked(ask, write, read):
    write("content/mine.yaml", OMENS)
    draft = draft_of(ask, id="omens")
    draft["form"]["rows"][1]["key"] = "6"
    trial = ask("write/try", **draft)
    assert [(problem["at"], problem["message"]) for problem in trial["problems"]] == [
        (1, "nothing covers 4–5")
    ]
    assert [(row["row"], row["chance"]) for row in trial["odds"]] == [(0, "50.0%"), (1, "16.7%")]
    assert "A comet" in trial["paper"]["html"]
    assert ask("write/save", **draft)["faults"] and "4: A comet" in read("content/mine.yaml")


def test_deleting_what_is_rolled_elsewhere_is_asked_about(ask, write):
    write("content/mine.yaml", OMENS)
    write("content/other.yaml", "tables:\n  day:\n    rows: ['[[omens]]']\n")
    [fault] = ask("write/save", opened=draft_of(ask, id="omens")["opened"], text="")["faults"]
    assert fault["place"]["path"] == "content/other.yaml"


def test_a_copy_of_a_secret_table_stays_secret_and_can_be_given_up(ask, bundled, tmp_path):
    table = next(
        item
        for item in bundled.items.values()
        if item.kind == "table" and item.gm_only and item.rows[0].values
    )
    draft = draft_of(ask, id=table.id)
    rows = draft["form"]["rows"]
    rows.append({**rows[-1], "cells": ["Mine"], "values": {}, "source": "", "above": ""})
    assert [problem["at"] for problem in ask("write/try", **draft)["problems"]] == [len(rows) - 1]
    rows[-1]["values"] = rows[-2]["values"]
    saved = ask("write/save", **draft)
    assert saved["problems"] == [] and "Mine" in ask("handouts/page", id=table.id)["paper"]["html"]
    assert ask.refused("handouts/page", id=table.id, edition="player")
    ask("write/save", opened=saved["source"], text="")
    assert list(tmp_path.rglob("*.yaml")) == []


@pytest.mark.parametrize(
    "title, id", [("Venue", "venue-2"), ("d20", "table-d20"), ("Погода!", "погода"), ("", "new-table")]
)
def test_a_new_table_gets_an_id_that_is_free(ask, title, id):
    draft = draft_of(ask, new="tables")
    draft["form"]["texts"]["title"] = title
    draft["form"]["rows"] = [{"cells": ["Rain"]}]
    assert ask("write/save", **draft)["source"]["id"] == id
    assert ask("tables/roll", id=id)["cells"] == ["Rain"]


def test_a_copy_of_any_kind_of_bundled_item_is_sound(ask, bundled):
    for item in {(item.kind, item.gm_only): item for item in bundled.items.values()}.values():
        problems = ask("write/try", **draft_of(ask, id=item.id))["problems"]
        assert (item.id, problems) == (item.id, [])


def test_a_copy_of_a_world_keeps_its_sample_party(ask, bundled, tmp_path):
    ask("write/save", **draft_of(ask, id=bundled.world.id))
    world = load(local=tmp_path / "content").world
    assert (world.party, world.place == bundled.world.place) == (bundled.world.party, False)


@pytest.mark.parametrize("section", ["sheets", "games"])
def test_a_starter_is_sound_each_time(ask, section):
    for _ in range(2):
        assert ask("write/save", **draft_of(ask, new=section))["problems"] == []


@pytest.mark.parametrize(
    "name, text",
    [
        ("content/a.yaml", "tables:\n  a:\n    rows: [x\n"),
        ("content/a.yaml", "settings:\n  dragons-eye.hit_sides: 0\n"),
        ("content/a.yaml", "tabels:\n  a: {rows: [x]}\n"),
        ("content/journal.yaml", "journal:\n  - nonsense: 1\n"),
        ("content/kept/inn.yaml", "kept:\n  nonsense: 1\n"),
        ("party.yaml", "party:\n  - nonsense: 1\n"),
    ],
)
def test_a_mistake_in_any_kind_of_file_is_located(ask, write, name, text):
    write(name, text)
    assert name in ask("write/list")["files"]
    problems = ask("write/try", **draft_of(ask, path=name))["problems"]
    assert any(problem["severity"] == "error" and problem["line"] for problem in problems)


def test_a_link_to_a_line_opens_the_item_that_has_it(ask, write):
    write("content/mine.yaml", OMENS)
    assert [ask("write/open", path="content/mine.yaml", line=line)["source"]["id"] for line in (1, 5, 7)] == [
        "",
        "omens",
        "weather",
    ]


def test_no_file_outside_the_folder_is_read_or_written(ask):
    assert ask.refused("write/open", path="../a.yaml")["code"] == "file"
    assert ask.refused("write/save", opened={"file": "../a.yaml"}, text="# x\n")["code"] == "file"


STANDS = "dragons-eye.dealer_stands"


@pytest.mark.parametrize(
    "stated",
    [
        "settings:\n  dragons-eye.dealer_stands: 16  # ours\n",
        "settings:\n  Dragons_Eye:\n    dealer_stands: 16  # ours\n",
        "settings: {dragons-eye: {dealer_stands: 16}}  # ours\n",
    ],
)
def test_a_setting_is_changed_where_it_is_stated(ask, write, read, stated):
    write("content/mine.yaml", stated)
    change = {"id": "dragons-eye", "changes": {STANDS: "18"}}
    assert ask("settings/save", **change, seen={STANDS: "17"}) == {"changed": {STANDS: "16"}}
    assert ask("settings/save", **change, seen={STANDS: "16"}) == {"files": ["content/mine.yaml"]}
    assert ask("settings/open", id="dragons-eye")["items"][0]["edge"]["words"] == "House 3.2%"
    ask("settings/save", id="dragons-eye", changes={STANDS: "17"}, seen={STANDS: "18"})
    assert read("content/mine.yaml") == "# ours\n"


def test_a_setting_that_cannot_be_is_shown_at_its_field_and_never_saved(ask, tmp_path):
    for name, text in ((STANDS, "many"), ("dragons-eye.hit_sides", "0")):
        [problem] = ask("settings/try", id="dragons-eye", changes={name: text})["problems"]
        assert problem["at"] == name
    assert ask.refused("settings/save", id="dragons-eye", changes={STANDS: "many"}, seen={STANDS: "17"})
    assert list(tmp_path.rglob("*.yaml")) == []


def test_a_faulty_setting_is_called_by_its_label(ask, write):
    write("content/mine.yaml", "settings:\n  Dragons_Eye:\n    hit_sides: 6\n")
    change = {"id": "dragons-eye", "changes": {"dragons-eye.hit_sides": "0"}}
    [shown] = ask("settings/try", **change)["problems"]
    refusal = ask.refused("settings/save", **change, seen={"dragons-eye.hit_sides": "6"})
    assert shown["at"] == "dragons-eye.hit_sides"
    for problem in (shown, refusal):
        assert problem["message"].startswith("“Hit sides” is `0`, but") and problem["remedy"] == ""
    effect = {"ways-to-cheat.ways.palm.effect": "luck"}
    [problem] = ask("settings/try", id="ways-to-cheat", changes=effect)["problems"]
    assert problem["message"].startswith("“Ways: palm: effect” is `luck`")


@pytest.mark.parametrize("id", ["ww-odds-starfinder", "no-changes", "Dragons-Eye"])
def test_settings_open_without_a_fault_where_there_is_none(ask, write, id):
    write("content/mine.yaml", "presets:\n  no-changes: {settings: {}}\n")
    assert ask("settings/open", id=id)["id"] == id.lower()
    trial = ask("settings/try", id=id)
    assert trial["problems"] == [] and bool(trial["paper"]) == (id == "Dragons-Eye")


def test_a_settings_file_that_cannot_be_added_to_is_named(ask, write):
    write("content/settings.yaml", 'settings: ""\n')
    refusal = ask.refused("settings/save", id="dragons-eye", changes={STANDS: "18"}, seen={STANDS: "17"})
    assert refusal["place"]["path"] == "content/settings.yaml"


def dropped(name, data):
    return {"name": name, "base64": base64.b64encode(data).decode()}


def test_a_folder_is_previewed_before_anything_is_written(ask, tmp_path):
    files = [
        dropped("My Notes/a.md", b"# Omens\n\n| d2 | Omen |\n|-|-|\n| 1 | Crows |\n| 2 | Rain |\n"),
        dropped("My Notes/b.md", b"# Ales\n\n| d2 | Ale |\n|-|-|\n| 1 | Mild |\n| 2 | Stout |\n"),
    ]
    trial = ask("importing/try", files=files, show="ales")
    assert "Stout" in trial["paper"]["html"] and list(tmp_path.rglob("*.yaml")) == []
    for _ in range(2):
        assert ask("importing/save", files=files)["is_written"]
    assert sorted(path.name for path in (tmp_path / "content").iterdir()) == ["my-notes", "my-notes-2"]
    assert ask("write/list")["problems"] == []


def test_an_encoding_can_be_named_and_a_pasted_table_titled(ask):
    files = [dropped("a.csv", "d4,Пиво\n1-2,Тёмное\n3-4,Светлое\n".encode("cp1251"))]
    assert "Тёмное" in ask("importing/try", files=files, encoding="cp1251")["paper"]["html"]
    assert (
        ask("importing/try", pasted="- a\n- b\n", title="Bob's Ales, Vol. 2")["paper"]["title"]
        == "Bob's Ales, Vol. 2"
    )


def test_the_site_and_its_zip_hold_no_secret(ask, write, monkeypatch):
    write("content/a.yaml", "rules:\n  tab:\n    text: Pay by Friday.\n    gm: He never collects.\n")
    answer = ask("site/zip", packs=["own"], title="The Inn")
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(answer["base64"]))) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert (
        answer["name"] == "the-inn.zip"
        and b"Pay by Friday" in everything
        and b"never collects" not in everything
    )
    opened = []
    monkeypatch.setattr("generator.desk.serving.open_in_browser", opened.append)
    ask("site/open")
    assert opened[0].startswith("file:") and opened[0].endswith("/build/site/index.html")


@pytest.mark.parametrize(("dice", "keys"), [("", ["x"]), ("", ["1-2", "2"]), ("2d6", ["", ""])])
def test_the_grids_problems_speak_of_no_yaml(ask, dice, keys):
    draft = draft_of(ask, new="tables")
    draft["form"]["texts"] |= {"title": "Omens", "roll": dice}
    draft["form"] |= {"is_numbered": any(keys), "rows": [{"cells": ["Crows"], "key": key} for key in keys]}
    [problem] = ask("write/try", **draft)["problems"]
    said = problem["message"] + problem["remedy"]
    assert not [words for words in (":`", "`- ", "(line") if words in said]

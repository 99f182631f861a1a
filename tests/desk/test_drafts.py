"""Changing a sheet line by line."""

import random
import re

import pytest

from generator.desk.serving import served_app

WORLDS = ["high-roller", "wild-west"]


def texts(page):
    return {path: line["text"] for path, line in page["lines"].items()}


def changed(ask, page, locks=None, **change):
    address = page["address"] if locks is None else {**page["address"], "locks": ",".join(locks)}
    return ask("sheet/page", **address, change=change)


def marked(page):
    return list(dict.fromkeys(re.findall('data-line="([^"]*)"', page["paper"]["html"])))


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("sheet", ["", "boss"])
@pytest.mark.parametrize("edition", ["gm", "player"])
def test_the_marks_change_nothing_on_the_page(ask, world, sheet, edition):
    page = ask("sheet/page", world=world, sheet=sheet, seed="amber", edition=edition)
    printed = ask("sheet/print", **page["address"], edition=edition)["paper"]
    assert len(marked(page)) > 2 and set(marked(page)) <= set(page["lines"])
    assert "data-line" not in printed["html"]
    assert re.sub("<[^>]*>", "", page["paper"]["html"]) == re.sub("<[^>]*>", "", printed["html"])


def test_a_reroll_moves_only_its_line(ask):
    page = ask("sheet/page", seed="amber", tier=2)
    after = changed(ask, page, how="reroll", line="rumours.3.talk")
    moved = {path for path, text in texts(after).items() if text != texts(page)[path]}
    assert "rumours.3.talk" in moved and moved <= {"rumours.3.talk", "rumours.3.truth"}


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("seed", [15])
def test_any_run_of_changes_holds_its_locks_and_comes_back_from_its_address(
    ask, tmp_path, monkeypatch, world, seed
):
    dice = random.Random(seed)
    monkeypatch.setattr("generator.chance.seeds.fresh_seed", lambda: f"fresh-{dice.random()}")
    page = ask("sheet/page", world=world, seed=f"owl-{seed}")
    for step in range(9):
        # Some of those on the page, and some of the groups that hold them.
        paths = [path if dice.random() < 0.7 else path.rpartition(".")[0] or path for path in marked(page)]
        paths = [path for path in paths if page["lines"][path]["roll"]]
        locks = dice.sample(paths, 2)
        page = ask("sheet/page", **{**page["address"], "locks": ",".join(locks)})
        lines, before = page["lines"], texts(page)
        line = lines[dice.choice([path for path in paths if not lines[lines[path]["roll"]]["lock"]])]["roll"]
        if step % 3 == 0:
            page = changed(ask, page, how="roll")
        elif step % 3 == 1 and (choices := ask("sheet/choices", **page["address"], line=line)["choices"]):
            key, text = dice.choice(choices)
            page = changed(ask, page, how="pick", line=line, key=key)
            assert texts(page)[line] in (text, None)
        else:
            page = changed(ask, page, how="reroll", line=line)
        for path in locks:
            if before[path] and page["lines"][path]["roll"] == path:
                # A name that it mentions follows that person, and so do the pronouns.
                assert likeness(texts(page)[path], before[path]) > 0.5, (step, path)
        ask.client = served_app(tmp_path).test_client() if step % 4 == 0 else ask.client
        again = ask("sheet/page", **page["address"])
        assert {path: line for path, line in again["lines"].items() if line != page["lines"][path]} == {}
        assert again["paper"]["html"] == page["paper"]["html"]


def likeness(one, other):
    return len(set(one.split()) & set(other.split())) / len(set(other.split()))


def test_players_are_sent_no_secret_line(ask):
    page = ask("sheet/page", seed="amber", tier=2)
    for line in ("boss.secret", "rumours.1.talk", "plot.summary", "cage"):
        page = changed(ask, page, how="write", line=line, text="Sesame")
    for part in ("", "boss"):
        seen = ask("sheet/page", **page["address"], edition="player", part=part)
        unchanged = ask("sheet/page", seed="amber", tier=2, edition="player", part=part)
        assert "Sesame" not in str(seen) and seen["paper"] == unchanged["paper"]


def test_a_sheet_of_ones_own_has_lines_too(ask, write):
    write(
        "content/inn.yaml",
        """
        tables:
          dish: {rows: [Eel pie, Brawn, Tripe, "[[2d6]] oysters"]}
        sheets:
          inn: {title: "{{ sign }}", fields: {sign: "The [[1d100]] Bells", menu: {roll: dish, count: 2}}}
        """,
    )
    page = ask("sheet/page", sheet="inn", seed="amber")
    assert marked(page) == ["sign", "menu.1", "menu.2"]
    key, oysters = ask("sheet/choices", **page["address"], line="menu.2")["choices"][3]
    page = changed(ask, page, how="pick", line="menu.2", key=key)
    assert re.fullmatch(r"\d+ oysters", oysters) and texts(page)["menu.2"] == oysters
    assert texts(changed(ask, page, ["menu.2"], how="roll"))["menu.2"] == oysters


def test_saving_a_kept_sheet_spares_its_comments_and_asks_about_a_newer_file(ask, gen, tmp_path):
    id = ask("sheet/keep", seed="amber", tier=2)["id"]
    path = tmp_path / "content" / "kept" / f"{id}.yaml"
    typed = path.read_text(encoding="utf-8").replace("    door:", "    # Ask Jo\n    door:")
    path.write_text(typed, encoding="utf-8")
    page = changed(ask, ask("sheet/page", sheet=id), how="write", line="boss.name", text="Maud Tripe")
    assert ask("sheet/save", **page["address"]) == {"isStale": False}
    assert path.read_text(encoding="utf-8") == typed.replace("Clemence Quarrie", "Maud Tripe")
    assert "Maud" in gen.json(id)["sheets"][0]["fields"]["plot"]["summary"]
    assert ask("sheet/save", **page["address"]) == {"isStale": True}

    page = changed(ask, ask("sheet/page", sheet=id), how="reroll", line="plot")
    ask("sheet/save", **page["address"])
    assert ask("sheet/page", sheet=id)["paper"] == page["paper"]


def test_a_kept_boss_can_be_rerolled_and_keeps_their_part_in_the_plot(gen):
    before = gen.json("venue", "--seed", "amber", "--tier", 2, "--keep", "goose")["sheets"][0]["fields"][
        "boss"
    ]
    after = gen.json("goose", "--reroll", "boss")["sheets"][0]["fields"]["boss"]
    assert after["name"] != before["name"] and after["proof"] == before["proof"]


def test_typed_words_stay_words_and_their_names_follow_the_people(ask):
    page = ask("sheet/page", seed="amber", tier=2)
    typed = "Gudrun has <b>[[2d6]]</b> *real* {{ coin }} geese."
    page = changed(ask, page, how="write", line="boss.secret", text=typed)
    assert texts(page)["boss.secret"] == typed and "&lt;b&gt;[[2d6]]" in page["paper"]["html"]
    page = changed(ask, page, how="write", line="patrons.1.name", text="Maud Tripe")
    assert texts(page)["boss.secret"] == typed.replace("Gudrun", "Maud")
    page = changed(ask, page, how="write", line="motto", text="GM: the cellar floods")
    assert "cellar floods" not in str(ask("sheet/page", **page["address"], edition="player"))

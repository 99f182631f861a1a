import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from generator.render import pango

TAVERN = """
tables:
  rumour:
    audience: gm
    rows: [the dice are shaved, the owner is already dead, the well is dry]
  beast:
    rows:
      - {text: owl, values: {cry: hoot, legs: 2}}
      - {text: cat, values: {cry: mew, legs: 4}}
sheets:
  tavern:
    title: "{{ name }}"
    fields:
      name: The [[1d6+1]] Lanterns
      keeper: {sheet: pit-boss}
      talk: {roll: rumour, count: 2, audience: gm}
      sign: A board reads {{ name }}.
      pet: {roll: beast}
      noise: The {{ pet }} says {{ pet.cry }} on {{ pet.legs | count('leg') }}.
"""
HOSTILE = "<script>x</script></style>{{ 7*7 }}[[d6]]*a*_b_\\"


def fields(gen, *words):
    return gen.json(*words)["sheets"][0]["fields"]


def pdf_text(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def test_a_gms_sheet_is_a_command(gen, write):
    write("content/tavern.yaml", TAVERN)
    gen("check", "--strict")
    rolled = fields(gen, "tavern", "--seed", "s")
    assert rolled == fields(gen, "sheet", "tavern", "--seed", "s")
    assert rolled["sign"] == f"A board reads {rolled['name']}."
    assert len(set(rolled["talk"])) == 2
    assert {"name", "tell", "secret"} <= set(rolled["keeper"])
    assert rolled["talk"][0] in gen("tavern", "--seed", "s", "--format", "text").stdout


def test_pinning_a_row_brings_its_values(gen, write):
    write("content/tavern.yaml", TAVERN)
    assert fields(gen, "tavern", "--set", "pet=cat")["noise"] == "The cat says mew on four legs."
    assert fields(gen, "tavern", "--set", "pet=owl")["noise"] == "The owl says hoot on two legs."


def test_what_draws_on_a_secret_is_withheld_from_players(gen, write):
    write(
        "content/tavern.yaml",
        TAVERN + "      leak: They say [[rumour]].\n      echo: '{{ keeper.secret }}'\n",
    )
    assert {"talk", "leak", "echo"}.isdisjoint(fields(gen, "tavern", "--edition", "player"))
    assert "They say" not in gen("tavern", "--edition", "player", "--format", "md").stdout


def test_the_printed_command_remakes_the_sheet(gen):
    first = gen.json("venue", "--set", "boss.name=Maud O'Hara", "--reroll", "name", "--count", 2)
    assert gen.json(*shlex.split(first["command"])[1:]) == first


def test_a_seed_means_the_same_under_any_hash_seed_and_locale(gen):
    expected = gen.json("venue", "--seed", "Dvořák")
    environment = {
        **os.environ,
        "PYTHONHASHSEED": "7",
        "LC_ALL": "C",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-m", "generator", "venue", "--seed", "Dvořák", "--format", "json"]
    assert (
        json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
        == expected
    )


def test_other_content_changes_nothing(gen, write):
    before = fields(gen, "venue", "--seed", "s")
    write("content/tavern.yaml", TAVERN)
    assert fields(gen, "venue", "--seed", "s") == before


def test_the_boss_prints_in_full_as_the_same_person(gen):
    options = ("--seed", "s", "--tier", "III")
    assert fields(gen, "venue", *options)["boss"] == fields(gen, "pit-boss", *options)
    changed = (*options, "--reroll", "boss", "--set", "boss.name=Maud")
    assert fields(gen, "venue", *changed)["boss"] == fields(gen, "venue", *changed, "--part", "boss")


def test_an_exclamation_mark_before_a_roll_is_text(gen, write):
    write("content/a.yaml", "rules: {r: {text: 'Run![[2d6]] wolves'}}")
    assert "Run!2d6 wolves" in gen("handout", "r", "--format", "text").stdout


def test_a_setting_reaches_the_sheet(gen):
    assert "DC 21" in gen("venue", "--tier", 3, "--set", "house-heat.watched_dc=5", "--format", "md").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--set", "boss.nmae=x"], "Did you mean `boss.name`"),
        (["--reroll", "nmae"], "Did you mean `name`"),
        (["--set", "boss=x"], "boss.name="),
        (["--set", "patrons=x"], "patrons.1"),
        (["--set", "security_dc=high"], "used as a number"),
        (["--set", "house-heat.strek=2"], "Did you mean `streak`"),
        (["--part", "name"], "holds no sheet"),
        (["--preset", "house-win"], "Did you mean `house-wins`"),
        (["--content", "missing.yaml"], "no such file"),
        (["--theme", "inky"], "Did you mean `ink`"),
    ],
)
def test_mistakes_in_options(gen, options, words):
    assert words in gen("venue", *options, "--format", "html", status=1).stderr


@pytest.mark.parametrize(
    "options", [["--tier", 5], ["--count", 0], ["--count", 10**6], ["--set", "x"], ["-o", "a.doc"]]
)
def test_wrong_usage(gen, options):
    assert "Usage" in gen("venue", *options, status=2).stderr


def test_users_text_stays_text(gen, tmp_path):
    options = ("venue", "--set", f"name={HOSTILE}", "--seed", HOSTILE)
    assert fields(gen, *options)["name"] == HOSTILE
    assert gen(*options, "--format", "text").stdout.startswith(HOSTILE)
    assert gen(*options, "--format", "md").stdout.startswith(r"# \<script>x\</script>\</style>{{ 7\*7 }}")
    gen(*options, "-o", "v.html")
    html = (tmp_path / "v.html").read_text(encoding="utf-8")
    assert "<script" not in html
    assert html.count("</style>") == html.count("<style")
    assert "{{ 7*7 }}[[d6]]*a*_b_" in html


def test_the_default_is_a_pdf_and_a_page_under_build(gen, tmp_path):
    summary = gen("venue", "--seed", "amber", "--set", "name=The Heron").stdout
    pdf, html = (tmp_path / f"build/venue-the-heron-amber.{kind}" for kind in ("pdf", "html"))
    assert str(pdf.relative_to(tmp_path)) in summary
    assert "--seed amber" in pdf_text(pdf)
    assert "file:" not in html.read_text(encoding="utf-8")

    html.write_text("my own notes")
    gen("venue", "--seed", "amber", "--set", "name=The Heron", "--format", "html")
    assert html.read_text() == "my own notes"
    assert html.with_stem(html.stem + "-2").exists()


def test_the_player_edition_holds_no_secret_and_no_seed(gen, tmp_path):
    options = ("venue", "--tier", 3, "--seed", "zzyzx")
    gm = fields(gen, *options)
    secrets = [
        gm["boss"]["secret"],
        gm["bolt_hole"],
        gm["back_way"],
        gm["patrons"][0]["name"],
        "zzyzx",
        "Bolt-hole",
    ]
    outputs = [
        gen(*options, "--edition", "player", "--format", format).output for format in ("json", "md", "text")
    ]
    outputs.append(gen(*options, "--edition", "player").output)
    html, pdf = sorted((tmp_path / "build").iterdir())
    outputs += [html.read_text(encoding="utf-8"), pdf_text(pdf), str(PdfReader(pdf).metadata)]
    assert gm["etiquette"][0] in outputs[0]
    assert [secret for secret in secrets if secret in " ".join(outputs).replace("’", "'")] == []


@pytest.mark.parametrize(("options", "page"), [([], "build/*.html"), (["-o", "v.pdf"], "v.html")])
def test_without_pango_the_html_is_still_written(
    gen, no_browser, monkeypatch, tmp_path, write, options, page
):
    write("stub/weasyprint.py", "print('a banner')\nraise OSError('no pango')")
    monkeypatch.syspath_prepend(tmp_path / "stub")
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    monkeypatch.setattr(pango.platform, "system", lambda: "Darwin")
    result = gen("venue", *options, status=1)
    assert "brew install pango" in result.stderr
    assert "banner" not in result.output
    assert len(list(tmp_path.glob(page))) == 1

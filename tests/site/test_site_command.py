import gzip
import io
import json
import re
from pathlib import Path

import pypdf
import pytest

from generator.compose.site.shelves import holdings
from generator.library.load import layers, load_library
from generator.publish.jobs import Job
from generator.publish.site import SiteOptions, site_outputs

CAMPAIGN = Path(__file__).with_name("campaign.yaml")
SITE = Path("build/site")
OWN = ("site", "--content", CAMPAIGN, "--pack", "own")


def snapshot(folder=SITE):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def words_of(name, data):
    if name.endswith(".pdf"):
        pdf = pypdf.PdfReader(io.BytesIO(data))
        return " ".join([name, str(pdf.metadata), *(page.extract_text() for page in pdf.pages)])
    return f"{name} {'' if name.endswith('.ttf') else data.decode()}"


def mentioning(word, folder=SITE):
    return {name for name, data in snapshot(folder).items() if word in words_of(name, data).lower()}


@pytest.fixture(scope="module")
def whole(bundled):
    return site_outputs(bundled, SiteOptions())


def test_every_rule_game_and_table_has_a_page_and_a_pdf(whole, gen):
    listed = gen.json("list", "--edition", "player")["items"]
    paged = [
        i for i in listed if i["kind"] in ("rule", "game", "table") and not re.match("hr-|ww-|os-", i["id"])
    ]
    assert len(paged) > 12
    for stem in [
        *(f"{item['kind']}s/{item['id']}" for item in paged),
        "packs/high-roller",
        "glossary",
        "credits",
    ]:
        assert whole[f"{stem}.pdf"].format == "pdf"
        assert f'{stem}.pdf"'.encode() in whole[f"{stem}.html"]
    assert b'aids/dragons-eye-strategy.pdf"' in whole["games/dragons-eye.html"]
    assert b"A Soft Plum" in whole["glossary.html"]
    assert b"High Roller\xe2\x80\x99s Handbook" in whole["credits.html"]


def test_the_default_is_the_player_edition(whole):
    assert {job.document.edition for job in whole.values() if isinstance(job, Job)} == {"player"}
    assert not [name for name in whole if name.startswith("gallery")]
    assert not [name for name, data in whole.items() if isinstance(data, bytes) and b"To mend it" in data]


def test_no_file_loads_from_another_host_or_from_the_root(whole):
    texts = [data.decode() for name, data in whole.items() if name.endswith((".html", ".css"))]
    loads = [
        m for text in texts for m in re.findall(r"""(?:src=|<link[^>]*href=|url\()["']?([^"')]+)""", text)
    ]
    assert len(loads) > 50
    assert [address for address in loads if re.match(r"/|(?!data:)\w+:", address)] == []


def test_the_script_stays_small(whole):
    assert len(gzip.compress(whole["assets/site.js"])) < 12_000  # as a host sends it


def test_a_games_page_charts_the_fractions_of_gen_odds(whole, gen):
    page = whole["games/dragons-eye.html"].decode()
    assert "A bar chart." in page
    for outcome in gen.json("odds", "dragons-eye")["outcomes"]:
        assert outcome["chance"] in page


def test_the_gm_edition_adds_a_gallery_of_what_gen_venue_rolls(bundled, gen):
    outputs = site_outputs(bundled, SiteOptions(edition="gm", pdf=False, seed="moth", packs=("high-roller",)))
    assert b"To mend it" in outputs["games/dragons-eye.html"]
    assert {f"gallery/{id}/tier-{n}.html" for id in ("venue", "pit-boss") for n in range(1, 5)} <= set(
        outputs
    )
    boss = gen.json("venue", "--tier", 3, "--seed", "moth")["sheets"][0]["fields"]["boss"]["name"]
    for id in ("venue", "pit-boss"):
        assert boss.replace("'", "’") in outputs[f"gallery/{id}/tier-3.html"].decode()


def test_a_player_site_built_over_a_gm_one_keeps_no_secret(gen):
    gen(*OWN, "--edition", "gm", "--no-pdf")
    assert {"rules/hush-plot.html", "assets/search.js", "tables/trouble.html", "glossary.html"} <= mentioning(
        "hush"
    )
    (SITE / "CNAME").write_text("rules.example")
    gen(*OWN, "--no-pdf")
    assert mentioning("hush") == set()
    assert (SITE / "CNAME").read_text() == "rules.example"


def test_the_pdfs_of_a_player_site_keep_no_secret(gen, write):
    write("content/a.yaml", "rules:\n  tab: {text: Pay up., gm: Hush.}\n  plot: {audience: gm, text: Hush.}")
    gen("site", "--pack", "own", "--edition", "gm")
    assert {"own.pdf", "rules/tab.pdf", "rules/plot.pdf"} <= mentioning("hush")
    gen("site", "--pack", "own")
    assert mentioning("hush") == set()
    assert {"own.pdf", "rules/tab.pdf"} <= mentioning("pay up")


def test_a_sum_of_rolled_values_prints_unrolled(gen):
    assert (
        "2d4 coins, half being 2d4 ÷ 2"
        in gen("handout", "purse", "--content", CAMPAIGN, "--format", "text").stdout
    )


def test_a_gm_chooses_the_title_and_the_packs(gen):
    gen(*OWN, "--no-pdf", "--title", "Ale & <Dice>", "-o", "public")
    files = snapshot(Path("public"))
    assert b"<title>Ale &amp; &lt;Dice&gt;</title>" in files["index.html"]
    assert b"Our Own Rules" in files["index.html"]
    assert not [name for name in files if re.search(r"\.pdf|games/|packs/|heat", name)]
    assert mentioning("high roller", Path("public")) == set()


def test_a_site_of_one_pack_takes_its_title_and_a_gm_pack_stays_private(gen, write):
    write("content/inn/inn.yaml", "packs: {inn: {title: The Inn}}\nrules: {tab: {text: Pay up.}}")
    write("content/den/den.yaml", "packs: {den: {audience: gm}}\nrules: {trap: {text: Hush.}}")
    library = load_library(layers())
    assert b"<title>The Inn</title>" in site_outputs(library, SiteOptions(packs=("inn",)))["index.html"]
    assert "rules/trap.html" not in site_outputs(library, SiteOptions(pdf=False))
    errors = gen("site", "--pack", "den", "--pack", "inm", status=1).stderr
    assert "`den` is for the GM alone" in errors
    assert "there is no pack `inm`" in errors


def test_nothing_of_a_gm_pack_comes_out_through_a_players_item(gen, write):
    write(
        "content/den/den.yaml",
        """
        packs: {den: {audience: gm}}
        rules: {trap: {title: Hush, text: Hush., values: {bait: hush}}}
        tables: {lurker: {title: Hush, rows: [hush]}}
        """,
    )
    write(
        "content/inn.yaml",
        """
        rules: {tab: {text: "Pay {{ trap.bait }} or meet [[lurker]].\\n\\n![[trap]]"}}
        tables: {guest: {rows: ["[[lurker]]"]}}
        """,
    )
    warnings = gen("site", "--no-pdf", "--pack", "own").stderr
    assert "`guest` is for players but draws on `lurker`" in warnings
    assert mentioning("hush") == set()


def test_a_gms_own_packs_and_rules_come_before_the_bundled_ones(write, gen):
    write("content/inn/inn.yaml", "packs: {inn: {}}\nrules: {tab: {text: Pay up.}}")
    write("content/more.yaml", "rules: {curfew: {text: Ten.}}")
    held = holdings(load_library(layers()), (), "player")
    assert [pack and pack.id for pack, _ in held[:3]] == ["inn", None, "high-roller"]


def test_a_site_of_nothing_is_refused(gen):
    assert "nothing to put" in gen("site", "--pack", "own", status=1).stderr
    assert not SITE.exists()


def test_broken_links_fail_the_build_and_leave_the_site_whole(gen, write):
    write(
        "content/a.yaml",
        "rules:\n  a:\n    text: See [b](b), [heat](item:house-heat).\n  b:\n    text: Here.",
    )
    gen("site", "--no-pdf", "--pack", "own")
    before = snapshot()
    assert b'href="../rules/b.html"' in before["rules/a.html"]
    assert b"<cite>heat</cite>" in before["rules/a.html"]
    write(
        "content/a.yaml", "rules:\n  a:\n    text: See [b](gone.html).\n  b:\n    text: Or [here](#nowhere)."
    )
    errors = gen("site", "--no-pdf", "--pack", "own", status=1).stderr
    assert re.search(r"a\.yaml:3:\d+: error: the link `gone.html` is broken", errors)
    assert re.search(r"a\.yaml:5:\d+: error: the link `#nowhere` on rules/b.html is broken", errors)
    assert snapshot() == before


def test_an_id_cannot_take_the_address_of_a_page_of_ours(gen, write):
    write(
        "content/a.yaml", "rules: {index: {text: One.}, credits: {text: Two.}, café: {text: See item:index.}}"
    )
    gen("site", "--no-pdf", "--pack", "own")
    assert {"index.html", "credits.html", "rules/index.html", "rules/credits.html", "rules/café.html"} <= set(
        snapshot()
    )


def test_the_tracker_follows_the_settings(gen):
    gen(
        "site",
        "--no-pdf",
        "--pack",
        "high-roller",
        "--set",
        "house-heat.busted_at=7",
        "--set",
        "house-heat.tip_dc=17",
    )
    page = (SITE / "heat.html").read_text(encoding="utf-8")
    assert re.findall(r'name="heat" value="(\d)"', page) == list("01234567")
    assert "DC\u00a017" in page


def test_an_expression_with_too_many_outcomes_is_rolled_in_advance(gen, write):
    write("content/a.yaml", "tables: {hoard: {rows: ['{{ ([[1d100]] * [[1d100]]) | commas }} rubies']}}")
    gen("site", "--no-pdf", "--pack", "own")
    page = (SITE / "tables/hoard.html").read_text(encoding="utf-8")
    [[piece, _]] = json.loads(re.search('id="_tables">(.*?)</script>', page)[1])["tables"]["hoard"][0]["rows"]
    values = {int(text.replace(",", "")) for _, text in piece["among"]}
    assert len(values) > 200
    assert values <= {a * b for a in range(1, 101) for b in range(1, 101)}


def test_a_term_left_empty_gets_no_heading_in_the_glossary(write):
    terms = "[{term: '', meaning: Nothing.}, {term: Vig, meaning: The cut.}]"
    path = write("slang.yaml", f"rules: {{slang: {{text: Talk., values: {{terms: {terms}}}}}}}")
    glossary = site_outputs(load_library([*layers(local=None), path]), SiteOptions())["glossary.html"]
    assert b"The cut." in glossary and b"Nothing." not in glossary

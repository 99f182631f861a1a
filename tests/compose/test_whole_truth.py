"""What passes `gen check` prints, and what does not pass is blamed on its own line."""

import re

import pytest

from generator.compose.handouts import handout_document
from generator.compose.proofs import all_problems
from generator.library.load import layers, load_library
from generator.problems import ContentError
from generator.publish.kit import EDITIONS, Composer
from generator.publish.site import SiteOptions, site_outputs
from generator.render.formats import render
from generator.render.setup import PageSetup

# Each has a slip, written «faulty¦sound». The line that is to be blamed ends in `#!`.
SLIPS = {
    "look of a pack": """
        rules: {r: {text: Hello.}}
        packs:
          p:
            look: «casnio¦casino» #!
    """,
    "two rare totals at once": """
        sheets:
          s:
            fields:
              a: "[[1d30]]"
              b: "[[1d30]]"
              share: "{{ 600 // (a + b - «60¦61») }}" #!
    """,
    "two rare rows at once, in a condition": """
        tables:
          sky: {rows: [{text: clear, weight: 500}, storm]}
          day: {rows: [{text: market, weight: 500}, feast]}
        sheets:
          s:
            fields: {sky: {roll: sky}, day: {roll: day}}
            layout:
              - when: "sky == 'storm' and day == 'feast'"
                text: "{{ «day * 2¦day» }}" #!
    """,
    "a rare row that reads a rare total": """
        tables:
          split:
            rows:
              - {text: nothing, weight: 500}
              - "{{ 90 // (crew - «30¦31») }} each" #!
        sheets:
          s:
            fields: {crew: "[[1d30]]", share: {roll: split}}
    """,
    "look of a sheet": """
        sheets:
          s:
            fields: {a: x}
            look: «neon¦vault» #!
    """,
    "look of an aid": """
        aids:
          a:
            layout: [{text: Hello.}]
            look: «neon¦zine» #!
    """,
    "look at one tier": """
        sheets:
          s:
            fields: {a: x}
            look: "{{ '«neon¦hall»' if tier.number == 3 else 'alley' }}" #!
    """,
    "look of a rare row": """
        tables: {t: {roll: d100, rows: {1-99: hall, 100: «neon¦vault»}}}
        sheets:
          s:
            fields: {a: {roll: t}}
            look: "{{ a }}" #!
    """,
    "rare row of a rare row": """
        tables:
          t: {roll: d100, rows: {1-99: "2", 100: "[[u]]"}}
          u: {roll: d100, rows: {1-99: "3", 100: "«many¦4»"}}
        sheets:
          s:
            fields: {a: {roll: t}}
            layout:
              - text: "{{ a * 2 }}" #!
    """,
    "rare row on a card": """
        tables: {t: {roll: d100, rows: {1-99: "2", 100: "«900¦9»"}}}
        sheets: {s: {fields: {a: {roll: t}}}}
        aids:
          a:
            sheet: s
            layout:
              - track: [{from: "1", to: "{{ a }}", name: Calm}] #!
    """,
    "rare total": """
        sheets:
          s:
            fields: {n: "[[3d6]]"}
            layout:
              - text: Hello.
              - {list: x, each: "«n¦[n]»", when: n == 18} #!
    """,
    "rare total inside a sum": """
        sheets:
          s:
            fields: {n: "{{ [[1d100]] - «37¦101» }}"}
            layout:
              - text: "{{ 100 / n }}" #!
    """,
    "rare count": """
        tables: {t: {rows: [a, b, c, d, e, f, g, h, i, j, k«¦, l»]}}
        sheets:
          s:
            fields:
              some: {roll: t, count: "[[3d4]]"} #!
    """,
    "link in a row's value": """
        tables:
          t: {rows: ["{{ [[u]].see }}"]}
          u: {rows: [{text: a, values: {see: "[it](item:«gone¦t»)"}}]} #!
    """,
    "block at one tier": """
        sheets:
          s:
            fields: {a: x}
            layout:
              - text: Hello.
              - {text: "{{ 12 / (tier.number - «2¦5») }}"} #!
    """,
    "embedded table that lacks a tier": """
        tables:
          t: {rows: [{text: a, tier: «1-3¦1-4»}, {text: b, tier: 1}]} #!
        sheets: {s: {fields: {a: x}, layout: [{text: "![[t]]"}]}}
    """,
    "rule at one tier": """
        rules:
          r:
            text: "{{ 12 / (tier.number - «4¦5») }}" #!
    """,
    "players' cards of a secret table": """
        tables: {t: {audience: gm, rows: [a, b]}}
        aids:
          a: {«¦audience: gm, »layout: [{cards: t}]} #!
    """,
    "players' aid with nothing for them": """
        aids:
          a: {layout: [{«secret¦note»: Hush.}]} #!
    """,
    "pack with nothing in it": """
        packs:
          p: {title: Empty} #!
        «¦rules: {r: {text: Hello.}}»
    """,
    "link in an embedded rule": """
        rules:
          outer: {text: "![[inner]]"}
          inner:
            text: |
              First.

              See [it](item:«gone¦outer»). #!
    """,
    "link in a summary": """
        packs: {p: {title: P}}
        rules:
          r:
            text: Hello.
            summary: "[it](«notes.pdf¦item:p»)" #!
    """,
    "link in a title": """
        rules:
          r:
            text: Hello.
            title: "[it](item:«gone¦r»)" #!
    """,
    "link in a layout": """
        sheets:
          s:
            fields: {a: x}
            layout:
              - heading: Hello
              - facts: {See: "[it](item:«gone¦s»)"} #!
    """,
    "link in the glossary": """
        rules:
          r:
            text: Hello.
            values:
              terms:
                - {term: Mark, meaning: "[it](item:«gone¦r»)"} #!
    """,
    "link to a heading": """
        rules:
          q: {text: "## Bets"}
          r:
            text: "[it](item:q#«best¦bets»)" #!
    """,
    "link to a heading of the GM's": """
        rules:
          r:
            «gm¦example»: "## Plot"
            text: "[it](#plot)" #!
    """,
}


def variant(name, faulty):
    return re.sub("«(.*?)¦(.*?)»", r"\1" if faulty else r"\2", SLIPS[name])


def errors_in(*paths, **options):
    return [
        problem
        for problem in all_problems(layers(paths, local=None), **options)
        if problem.severity == "error"
    ]


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_one_error_on_its_own_line_and_the_file_still_opens(write, name):
    path = write("a.yaml", variant(name, faulty=True))
    marked = [at for at, line in enumerate(path.read_text().split("\n"), 1) if line.endswith("#!")]
    assert [error.place.line for error in errors_in(path)] == marked
    assert load_library(layers([path], local=None)).items


@pytest.mark.parametrize("name", SLIPS)
def test_without_the_slip_it_passes_and_prints_everywhere(write, name):
    path = write("a.yaml", variant(name, faulty=False))
    assert errors_in(path) == []
    library = load_library(layers([path], local=None))
    items = [item for item in library.items.values() if item.place.path == str(path)]
    kit = Composer(library, "one", lambda *_: "").documents(items, EDITIONS, lambda: None)
    assert all(render(document, "md", PageSetup()) for document in kit.values())
    for item in items:
        for tier in (1, 2, 3, 4):
            assert handout_document(library, [item.id], tier=tier, seed=f"seed-{tier}").parts
    assert b"<article" in render(handout_document(library, [item.id for item in items]), "html", PageSetup())
    packs = tuple({item.pack or "own" for item in items})
    assert "index.html" in site_outputs(library, SiteOptions(packs=packs, edition="gm", pdf=False))


def test_a_look_among_the_gms_templates_is_known(gen, write):
    write("content/a.yaml", "packs: {p: {look: neon}}\nrules: {r: {text: Hello.}}")
    write("mine/looks/neon.css", ".look-neon { --accent: #f0f }")
    assert "there is no look `neon`" in gen("check", status=1).stderr
    gen("check", "--templates", "mine")


def test_cards_of_a_table_need_not_have_every_tier(write):
    content = (
        "tables: {t: {rows: [{text: a, tier: 1}, {text: b, tier: 2}]}}\naids: {a: {layout: [{cards: t}]}}"
    )
    assert errors_in(write("a.yaml", content)) == []


@pytest.mark.parametrize(("link", "lines"), [("item:gone", (3, 7, 9)), ("#gone", (3,))])
def test_the_site_names_each_line_of_a_broken_link_and_no_other_file(write, link, lines):
    write("c/outer.yaml", 'packs: {p: {title: P}}\nrules: {outer: {text: "![[inner]]"}}')
    inner = write(
        "c/inner.yaml",
        """
        rules:
          inner:
            summary: Of [this](item:gone).
            text: |
              First.

              See [it](item:gone).

              And [it](item:gone) again.
        """.replace("item:gone", link),
    )
    with pytest.raises(ContentError) as raised:
        site_outputs(load_library([inner.parent]), SiteOptions(pdf=False))
    assert [problem.place[:2] for problem in raised.value.problems] == [(str(inner), line) for line in lines]
    assert [error.place[:2] for error in errors_in(inner.parent)] == [(str(inner), n) for n in (3, 7, 9)]


def test_a_check_that_could_not_try_every_combination_says_so(write, monkeypatch):
    path = write("a.yaml", "sheets: {s: {fields: {a: '[[1d6]]', b: '[[1d6]]', c: '{{ a + b }}'}}}")
    assert all_problems([path]) == []
    monkeypatch.setattr("generator.limits.PROOF_COMBINATIONS", 35)
    assert [(problem.severity, problem.code) for problem in all_problems([path])] == [("note", "limit")]


def test_the_word_limit_hides_no_later_error(write):
    content = """
        rules:
          a: {values: {word: limit}, text: "{{ word * 2 }}"}
          b: {values: {word: other}, text: "{{ word * 2 }}"}
    """
    assert [error.place.line for error in errors_in(write("a.yaml", content))] == [2, 3]


def test_a_replacement_that_breaks_a_bundled_page_is_blamed(write):
    path = write("a.yaml", "tables:\n  spare: {rows: [a]}\nrules:\n  cage-trouble: {text: Now a rule.}")
    paths = layers([path], local=None)
    assert [error.place[:2] for error in errors_in(*paths)] == [(str(path), 4)]
    assert load_library(paths).items

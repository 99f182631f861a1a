import re

import pytest


def table(roll, *keys):
    return f"tables:\n  t:\n    roll: {roll}\n    rows:\n" + "".join(
        f"      {key}: row {key}\n" for key in keys
    )


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (table("d6", "1-2", "4-6"), 6, "nothing covers 3\n"),
        (table("d6", "1-3", "3-6"), 6, r"3 is covered twice.*`1–3` \(line 5\).*`3–6` \(line 6\)"),
        (table("d6", "1-4"), 5, "nothing covers 5–6"),
        (table("d66", "11-16", "17", "21-66"), 6, "cannot roll `17`"),
        (table("2d6", "1", "2-12"), 5, "cannot roll `1`"),
        (table("d6", "1-6", "9+"), 6, "nothing covers 7–8"),
        (table("d6", "1-3", "6-4"), 6, "backwards"),
        (table("2d", "1-6"), 3, "cannot roll `2d`"),
        ("tables:\n  t:\n    roll: d6\n    rows: [a, b, c, d]", 3, "cannot share"),
        ("tables:\n  t:\n    titel: T\n    rows: [a]", 3, "Did you mean `title`"),
        ("tables:\n  t:\n    row: [a]", 3, "Did you mean `rows`"),
        ("tabels: {}", 1, "Did you mean `tables`"),
        ("format: 2", 1, "reads format 1"),
        ("tables:\n  2d6: {rows: [a]}", 2, "reads as dice"),
        ("tables:\n  ../up: {rows: [a]}", 2, "cannot be an id"),
        ("tables:\n  t: {rows: [a]}\nrules:\n  t: {text: x}", 4, r"used twice.*:2:3.*:4:3"),
        ("tables:\n  t:\n    columns: [A, B]\n    rows:\n      - [a]", 5, "1 cell, but"),
        ("tables:\n  rumour: {rows: [a]}\n  t:\n    rows:\n      - a [[rumor]]", 5, "Did you mean `rumour`"),
        ("tables:\n  a: {rows: ['[[b]]']}\n  b: {rows: ['x [[a]]']}", 2, "a → b → a"),
        ("rules:\n  r:\n    text: |\n      One.\n\n      Two {{ nope }}.", 6, "nothing is called `nope`"),
        ("rules:\n  r:\n    text: |\n      One.\n\n      ![[nope]]", 6, "no item `nope`"),
        ("tables:\n  t: {rows: [a]}\nrules:\n  r: {text: 'See ![[t]] here'}", 4, "line of its own"),
        ("rules:\n  r:\n    text: '![[r]]'", 3, "r → r"),
        ("rules:\n  r:\n    values: {a: 0}\n    text: '{{ 1 / a }}'", 4, "divides by zero"),
        ("rules:\n  r:\n    text: a {{ 1 + }}", 3, "ends too soon"),
        ("rules:\n  r:\n    text: a [[d6", 3, "never closed"),
        ("sheets:\n  s:\n    fields:\n      a: '{{ b }}'\n      b: '{{ a }}'", 4, "a → b → a"),
        ("sheets:\n  s:\n    fields:\n      a: {sheet: s}", 4, "s → s"),
        ("sheets:\n  s:\n    fields:\n      a: hi\n      b: '{{ a * 2 }}'", 5, "used as a number"),
        ("sheets:\n  s:\n    fields:\n      my-a: hi\n      b: '{{ my_b }}'", 5, "Did you mean `my_a`"),
        (
            "tables:\n  t: {rows: [a, b]}\nsheets:\n  s:\n    fields:\n      a: {roll: t, count: 3}",
            6,
            "3 .* only 2",
        ),
        (
            "tables:\n  t: {rows: ['{{ who }}']}\nsheets:\n  s: {fields: {a: '[[t]]'}}",
            2,
            "`who` when `s` rolls",
        ),
        ("rules:\n  r: {text: x, values: {hits: 3}}\nsettings:\n  r.hit: 2", 4, "Did you mean `hits`"),
        ("rules:\n  r: {text: x, values: {hits: 3}}\nsettings:\n  r.hits: many", 4, "whole number"),
    ],
)
def test_one_mistake_gives_one_located_problem(problems, content, line, words):
    [problem] = problems(content)
    assert (problem.severity, problem.place.line) == ("error", line)
    assert re.search(words, str(problem), re.DOTALL)
    assert problem.remedy


@pytest.mark.parametrize(
    "content",
    [
        table("d100", "01-95", "96-00"),
        table("d66", "11-36", "41-66"),
        table("d12", "0 or less", "1-13", "14+"),
        table("2d6*10", "20-60", "70-120"),
        "tables:\n  t: {rows: [done, 'again: [[t]]']}",
        "tables:\n  t: {rows: ['{{ who }}']}\nsheets:\n  s: {fields: {who: Al, a: '[[t]]'}}",
    ],
)
def test_sound_content(problems, content):
    assert problems(content) == []


def test_everything_is_reported_in_one_run(gen, write):
    write("content/a.yaml", table("d6", "1-2", "4-6", "6", "9") + "    titel: x\n")
    write(
        "content/b.yaml", "tables:\n  u: {rows: ['[[nope]] {{ 1 + }}', '{{ 1/0 }}']}\n  v: {rows: ['[[v]]']}"
    )
    write("content/c.yaml", "tables: [")
    report = gen("check", status=1).stderr
    for words in ("covers 3", "twice", "roll `9`", "titel", "nope", "too soon", "by zero", "v → v", "c.yaml"):
        assert words in report
    assert len(re.findall(r"^content.\w\.yaml:\d+:\d+: error: .+\n  \S", report, re.MULTILINE)) == 9


def test_strict_fails_on_warnings_but_not_notes(gen, write):
    write("warns.yaml", "tables:\n  a: {audience: gm, rows: [x]}\n  b: {rows: ['[[a]]']}")
    assert "draws on `a`" in gen("check", "warns.yaml").stderr
    gen("check", "warns.yaml", "--strict", status=1)
    write("notes.yaml", "tables:\n  cage-trouble: {rows: [The cashier faints.]}")
    assert "note: `cage-trouble` replaces" in gen("check", "notes.yaml", "--strict").stderr


def test_the_bundled_packs_are_sound(gen):
    assert "no errors" in gen("check", "--strict").stdout


def test_layers_apply_in_order(gen, write):
    for name in ("content/a.yaml", "one.yaml", "two/a.yaml"):
        write(name, f"tables: {{t: {{rows: ['{name}']}}}}")

    def rolled(*options):
        return gen.json("roll", "t", *options)["results"][0]["text"]

    assert rolled() == "content/a.yaml"
    assert rolled("--content", "one.yaml", "--content", "two") == "two/a.yaml"
    assert rolled("--content", "two", "--content", "one.yaml") == "one.yaml"


def test_a_replaced_table_reaches_the_venue(gen, write):
    write("content/a.yaml", "tables:\n  downtime-events: {rows: [A goose gets in.]}")
    assert gen.json("venue")["sheets"][0]["fields"]["event"] == "A goose gets in."


def test_replacing_a_bundled_sheet_does_not_stop_other_work(gen, write):
    write("content/a.yaml", "sheets:\n  pit-boss: {fields: {name: Maud}}")
    result = gen("pit-boss", "--format", "text")
    assert "Maud" in result.stdout
    assert "a.yaml:2:3: warning" in result.stderr


def test_a_value_that_reads_the_tier_prints_by_name_until_there_is_one(gen, write):
    write(
        "content/a.yaml",
        """
        tables:
          limits:
            rows:
              - text: "{{ low | to(high) }}"
                values: {low: "{{ tier.min_stake }}", high: "{{ low * 4 }}"}
        rules:
          entry: {text: "From {{ fee.low }}.", values: {fee: {low: "{{ tier.min_stake }}"}}}
        aids:
          notice: {layout: [{text: "Only {{ entry.fee.low }}!"}]}
        """,
    )
    assert "‹low›" in gen("handout", "limits", "--format", "text").stdout
    assert "From ‹fee low›." in gen("handout", "entry", "--format", "text").stdout
    assert "Only ‹entry fee low›!" in gen("handout", "notice", "--format", "text").stdout
    assert "‹" not in gen("handout", "limits", "entry", "notice", "--tier", "2", "--format", "text").stdout
    gen("check")

"""The `stat_block` of a layout, and the filters that serve it."""

import pytest

from generator.rules.expression_parser import parse_expression
from generator.rules.values import show

CONTENT = """
tables:
  hounds:
    rows:
      - text: Ash Hound
        values:
          kind: Small and smoking
          lines: {Hit Dice: 2, Morale: 0}
          abilities: {Grit: d8, Wits: "+0", Brawn: 7}
          actions: [Bites twice., Howls.]
sheets:
  keeper:
    title: Old Marl
    fields:
      kind: Kennel keeper
      traits: {text: A werewolf himself, audience: gm}
      abilities: {sheet: scores}
  scores:
    fields: {str: 19, cha: {text: 3, audience: gm}}
  kennel:
    fields:
      hound: {roll: hounds}
      keeper: {sheet: keeper}
      master: {text: Baron Ottery, audience: gm}
      bane: {text: cold porridge, audience: gm}
    layout:
      - {stat_block: "{{ hound }}", kind: Large and smoking}
      - {stat_block: "{{ keeper }}", compact: true}
      - {stat_block: "{{ master }}", lines: {Title deeds: nine}}
      - stat_block: Gate <b>Goose
        lines: {Armour: 11, Bane: "{{ bane }}", Nothing: ""}
        reactions: {"Who Goes There?": Honks.}
"""


@pytest.fixture
def printed(gen, write, tmp_path):
    write("content/kennel.yaml", CONTENT)

    def printed(ending, *options):
        gen("kennel", "-o", f"out.{ending}", *options)
        return (tmp_path / f"out.{ending}").read_text(encoding="utf-8")

    return printed


def test_parts_come_from_the_field_unless_they_are_written(printed):
    text = printed("md")
    assert "### Ash Hound\n\nLarge and smoking\n\n- **Hit Dice** 2\n- **Morale** 0" in text
    assert "| GRIT | WITS | BRAWN |\n|---|---|---|\n| d8 | +0 | 7 (−2) |" in text
    assert "#### Actions\n\nBites twice.\n\nHowls." in text
    assert "#### Reactions\n\n***Who Goes There?*** Honks." in text
    assert "Nothing" not in text


@pytest.mark.parametrize("ending", ["md", "txt", "html"])
def test_players_get_no_secret_line_score_or_creature(printed, ending):
    secrets = ["werewolf", "3 (−4)", "Ottery", "Title deeds", "porridge"]
    for_gm, for_players = printed(ending), printed(ending, "--edition", "player")
    assert [secret for secret in secrets if secret not in for_gm] == []
    assert [secret for secret in secrets if secret in for_players] == []
    assert "19 (+4)" in for_players


def test_a_name_stays_text(printed):
    assert "Gate &lt;b&gt;Goose" in printed("html")


def test_a_block_with_nothing_in_it_says_what_to_add(gen, write):
    write(
        "content/a.yaml", "sheets:\n  a:\n    fields: {b: Bob}\n    layout:\n      - stat_block: '{{ b }}'\n"
    )
    message = gen("a", "--format", "text", status=1).stderr
    assert "a.yaml:5" in message
    assert "has only a name" in message


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("1 | modifier", "−5"),
        ("9 | modifier", "−1"),
        ("11 | modifier", "+0"),
        ("(9 | modifier) + (30 | modifier)", "9"),
        ("99 | reaches([100, 200])", "0"),
        ("200 | reaches([100, 200])", "2"),
        ("'Someone has twenty-one dogs and 3 cats' | first_number", "21"),
        ("'1,200 (6d8)' | first_number", "1200"),
        ("'A one-eyed porter' | first_number(4)", "4"),
        ("'A cook' | first_bold('Nobody')", "Nobody"),
    ],
)
def test_filters(source, result):
    assert show(parse_expression(source).evaluate({})) == result


@pytest.mark.parametrize("skill", ["insight", "perception", "deception", "sleight"])
def test_a_skill_in_words_is_kept_as_data_but_never_dropped_from_the_page(gen, skill):
    pinned = ("pit-boss", "--seed", "a", "--set", f"{skill}=keen")
    assert gen.json(*pinned)["sheets"][0]["fields"][skill] == "keen"
    assert "`keen` is used as a number" in gen(*pinned, "--format", "text", status=1).stderr

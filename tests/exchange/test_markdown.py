import pytest

NOTES = """---
license: CC0
---
# The Docks

## Trouble

Roll at each bell.

|         |                                   |
|---------|-----------------------------------|
| **d4**  | **Lasts 1d6 turns**               |
| **1-2** | `dice: 1d4` gulls & a [cargo](#cargo) |
| **3**   | [[Docks#^tide]] \\| *slack*        |
| **4**   | {{ 7*7 }} <script>                |
|         |                                   |

## 1d3 Cargo

1. Salt
1. Wool
1. Tar

## Water

| dice: 1d4 | Result | dice: 1d4 | Result |
|---|---|---|---|
| 1 | Ebb | 3 | Flood |
| 2 | Low | 4 | High |

^tide

## How to use these

1. Roll on Trouble.
2. Roll on Cargo.
"""


def test_many_tables_in_one_note(imported):
    result = imported(NOTES, "docks.md")
    assert [(table.id, table.title, table.dice.text, table.licence) for table in result.tables] == [
        ("trouble", "Trouble", "d4", "CC0"),
        ("cargo", "Cargo", "1d3", "CC0"),
        ("tide", "Water", "1d4", "CC0"),
    ]
    assert result.tables[0].text.source.strip() == "Roll at each bell."
    assert result.rows(0)["1–2"] == "[[1d4]] gulls & a [[cargo]]"
    assert result.rows(0)["3"] == "[[tide]] | *slack*"
    assert result.rolled(2) == ["{{ 7*7 }} <script>"]
    assert result.rows(1) == {"1": "Salt", "2": "Wool", "3": "Tar"}
    assert result.rows(2) == {"1": "Ebb", "2": "Low", "3": "Flood", "4": "High"}


def test_a_list_of_instructions_is_kept_as_a_rule(imported):
    result = imported(NOTES, "docks.md")
    assert [NOTES.splitlines()[line - 1] for line, _ in result.said("warning")] == ["1. Roll on Trouble."]
    assert result.library.find("how-to-use-these").text.source == "1. Roll on Trouble.\n2. Roll on Cargo."


@pytest.mark.parametrize(
    ("header", "numbers"),
    [("Roll", (5, 10, 15)), ("WIS", (7, 8, 9)), ("Level", (1, 2, 3)), ("Level", ("1st", "2nd"))],
)
def test_numbers_that_are_looked_up_are_kept_as_a_rule(imported, header, numbers):
    chart = f"| {header} | Feat |\n| --- | --- |\n" + "\n".join(
        f"| {number} | a \\| b |" for number in numbers
    )
    result = imported(f"# Feats\n{chart}", "a.md")
    assert (result.tables, result.library.find("feats").text.source) == ([], chart)
    assert len(result.said("warning")) == 1


@pytest.mark.parametrize("source", ["Roll 1d6 here.\n\n| # | R |\n|-|-|", "| Wurf | R |\n|-|-|"])
def test_a_die_guessed_against_the_evidence_is_a_warning(imported, source):
    result = imported(f"{source}\n| 1-3 | A |\n| 4 | B |", "a.md")
    assert (result.table.dice.text, len(result.said("warning"))) == ("d4", 1)


@pytest.mark.parametrize(
    "source",
    [
        "| Day d2 | Night d4 | Beast |\n|-|-|-|\n| | 1 | Bat |\n| 1 | 2-4 | Fox |\n| 2 | | Hen |",
        "| Beast | Day d2 | Night d4 |\n|-|-|-|\n| Bat | — | 1 |\n| Fox | 1 | 2-4 |\n| Hen | 2 | — |",
        "| d2 | Beast | d4 |\n|-|-|-|\n| - | Bat | 1 |\n| 1 | Fox | 2-4 |\n| 2 | Hen | - |",
    ],
)
def test_each_column_of_rolls_is_a_table(imported, source):
    result = imported(source, "a.md")
    assert (result.rows(0), result.rows(1)) == ({"1": "Fox", "2": "Hen"}, {"1": "Bat", "2–4": "Fox"})
    assert not result.said("warning")


@pytest.mark.parametrize("bar", [";", " | "])
def test_two_dice_as_digits(imported, bar):
    source = "| 1d6;1d6 | R |\n|-|-|\n| 1-5;1 | A |\n| 1-5;2-6 | B |\n| 6;1 | C |\n| 6;2-6 | D |"
    table = imported(source.replace(";", bar), "a.md").table
    assert (table.dice.text, table.lookup().weights()) == ("d66", [5, 25, 1, 5])


def test_a_line_between_two_lists_titles_the_second(imported):
    result = imported("# Day\nd2 Wind\n1. calm\n2. gale\n1d2 for the tide\n1. in\n2. out", "a.md")
    assert (result.rows(0), result.rows(1)) == ({"1": "calm", "2": "gale"}, {"1": "in", "2": "out"})


def test_words_over_the_columns_are_not_the_title(imported):
    table = imported("# Rivals\n| | Rank | |\n|-|-|-|\n| d1 | Kind | Size |\n| 1 | Cook | 3 |", "a.md").table
    assert (table.title, table.columns) == ("Rivals", ("Kind", "Size"))


@pytest.mark.parametrize(
    ("above", "header", "die"),
    [
        ("", "d%", "d%"),
        ("", "**D100** Roll", "d100"),
        ("## Luck (1d100)", "Roll", "1d100"),
        ("**d100 Luck**\n", "#", "d100"),
        ("Roll 1d6 a day. On a 6, roll 1d100:\n", "Roll", "1d100"),
        ("", "Roll", "d100"),
    ],
)
def test_where_the_die_is_named(imported, above, header, die):
    source = f"{above}\n| {header} | Lasts 1d4 days |\n|-|-|\n| 1-50 | Bad |\n| 51-100 | Good |"
    assert imported(source, "a.md").table.dice.text == die


def test_a_header_that_promises_modifiers_opens_the_last_row(imported):
    assert list(imported("| d6+ | R |\n|-|-|\n| 1-6 | Low |\n| 7-8 | High |").rows()) == ["1–6", "7+"]


@pytest.mark.parametrize(
    "source",
    [
        "| d2 | Job |\n|-|-|\n| 1 | Cook |\n\n\\column\n\n| d2 | Job |\n|-|-|\n| 2 | Spy |",
        "> [!note]\n> d2 | Job\n> --- | ---\n> 1 | Cook\n> 2 | Spy",
        "| d2 | 1 | 2 |\n|-|-|-|\n| Job | Cook | Spy |",
        "| d2 | Job |\n|-|-|\n| **Low** | |\n| 1 | Cook |\n| **High** | |\n| 2 | Spy |",
        "{{wide\n| d2 | Job |\n|-|-|\n| 1 | {{color:red Cook}} |\n| 2 | Spy |\n}}\n{{pageNumber,auto}}",
        "| d2 | Job |\n|-|-|\n| 1 | Co- |\n| ^| ok ^|\n| 2 | Spy |",
        "```css\n1. no\n2. no\n```\n1. Cook\n1. Spy",
        "Jobs\n====\n\n- Cook\n- Spy",
    ],
)
def test_layouts(imported, source):
    assert imported(source, "a.md").rows() == {"1": "Cook", "2": "Spy"}


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_numbered_list_under_a_row_is_a_table_that_it_rolls(imported, name):
    source = "1. Fight\n   1. rats\n   2. bats\n2. Hide\n   - low\n   - high\n3. Flee\n\n   1. up\n   2. down"
    result = imported(source, name)
    assert result.rows() == {"1": "Fight: [[fight]]", "2": "Hide: low; high", "3": "Flee: [[flee]]"}
    assert (result.rows(1), result.rows(2)) == ({"1": "rats", "2": "bats"}, {"1": "up", "2": "down"})


def test_a_list_is_counted_as_markdown_shows_it(imported):
    assert list(imported("1. A\n1. B\n1. C\n2. D", "a.md").rows()) == ["1", "2", "3", "4"]


def test_a_square_of_six_by_six_is_a_d66(imported):
    lines = [f"|{down}|" + "|".join(f"{down} by {along}" for along in "123456") for down in "123456"]
    result = imported("| |1|2|3|4|5|6|\n|-|-|\n" + "\n".join(lines), "a.md")
    assert len(result.rows()) == 36 and result.rows()["35"] == "3 by 5"


def test_a_table_with_no_rolls_is_a_list(imported):
    result = imported("| Cost | Drink |\n|-|-|\n| 5 | Ale |\n| 20 | Gin |\n| 90 | Rum |")
    assert list(result.rows().values()) == ["5 | Ale", "20 | Gin", "90 | Rum"]


def test_a_link_to_another_file_keeps_its_words(imported):
    result = imported("| d1 | R |\n|-|-|\n| 1 | See [Gems](gems.md) or [[Art]] |")
    assert result.rolled(0) == ["See Gems or Art"]
    assert len(result.said("warning")) == 2


def test_tables_that_roll_each_other_for_ever_are_a_fault(imported):
    result = imported("# Loop\n| d1 | R |\n|-|-|\n| 1 | [[Loop]] |")
    assert len(result.said("error")) == 1

import pytest


@pytest.mark.parametrize(
    ("source", "die", "rows"),
    [
        (
            "0 or less - Broke\n1 - +20%\n2-4 - Half\n5- 90% of it\n6 – 13 Most\n14+  -  Even",
            "d12",
            {
                "0 or less": "Broke",
                "1": "+20%",
                "2–4": "Half",
                "5": "90% of it",
                "6–13": "Most",
                "14+": "Even",
            },
        ),
        ("d2 Tell\n1 Taps\n3 times\n2 Hums", "d2", {"1": "Taps 3 times", "2": "Hums"}),
        ("d2 Tell\n1 Taps\n2 times\n2 Hums\n3 bars", "d2", {"1": "Taps 2 times", "2": "Hums 3 bars"}),
        ("01–50\nCalm\n51–00\nRaid", "d100", {"01–50": "Calm", "51–00": "Raid"}),
        ("1\n10 gold\n2\n3 rats\n3\nNothing", "d3", {"1": "10 gold", "2": "3 rats", "3": "Nothing"}),
        ("1 - 20 gold\n2 - 30 silver\n3 - 50 tin", "d3", {"1": "20 gold", "2": "30 silver", "3": "50 tin"}),
        ("01 - 05 Bats\n06 ‒ 00 Rats", "d100", {"01–05": "Bats", "06–00": "Rats"}),
        ("1) -2 to hit\n2) 1.5 pints", "d2", {"1": "-2 to hit", "2": "1.5 pints"}),
        ("11,12 Rats\n13-36 Bats\n41-66 Cats", "d66", {"11, 12": "Rats", "13–36": "Bats", "41–66": "Cats"}),
        ("2-6. Ebb\n7. Slack\n8-12. Flood", "2d6", {"2–6": "Ebb", "7": "Slack", "8–12": "Flood"}),
        ("6 or less: No\n7-9: But\n10+: Yes", "2d6", {"6 or less": "No", "7–9": "But", "10+": "Yes"}),
        ("1 Rain 3 Fog\n2 Sun 4 Snow", "d4", {"1": "Rain", "2": "Sun", "3": "Fog", "4": "Snow"}),
        ("1 Gain 3 gold\n2 Lose 4 gold", "d2", {"1": "Gain 3 gold", "2": "Lose 4 gold"}),
        ("d10\n1-5 Low\n6-9 High\n0 Top", "d10", {"1–5": "Low", "6–9": "High", "10": "Top"}),
        ("d10\n1-6 Low\n7,8 High\n9,0 Top", "d10", {"1–6": "Low", "7, 8": "High", "9, 10": "Top"}),
        ("d2\n1 A wed-\nding\n2 Half-\nOrc", "d2", {"1": "A wedding", "2": "Half-Orc"}),
        ("d10\n0-4 Low\n5-9 High", "d10-1", {"0–4": "Low", "5–9": "High"}),
        ("11-14 A\n21-24 B\n31-44 C", "d4*10+d4", {"11–14": "A", "21–24": "B", "31–44": "C"}),
        ("d66\n1-33 A\n34-66 B", "d066", {"1–33": "A", "34–66": "B"}),
        ("6 Top\n5 High\n1-4 Low", "d6", {"6": "Top", "5": "High", "1–4": "Low"}),
        ("d3: 1. Red 2. Green 3. Blue", "d3", {"1": "Red", "2": "Green", "3": "Blue"}),
        (
            "d2\tOmen\n1\tA crow on\nthe sill\n2\tA red\ncomet",
            "d2",
            {"1": "A crow on the sill", "2": "A red comet"},
        ),
        ("d3 Names\nAnn\nBo\nCy", "d3", {"1": "Ann", "2": "Bo", "3": "Cy"}),
        ("d3\tOmen\n1\tCrow\n2 Black cat\n3\tComet", "d3", {"1": "Crow", "2": "Black cat", "3": "Comet"}),
        ("d2  Name  Job\n1   Ann   Cook\n2   Bo    Spy", "d2", {"1": "Ann | Cook", "2": "Bo | Spy"}),
    ],
)
def test_numbered_lines(imported, source, die, rows):
    result = imported(source)
    assert (result.table.dice.text, result.rows()) == (die, rows)


def test_a_pdf_paste_loses_its_wrapping_and_repeated_titles(imported):
    result = imported(
        "Weather\nd3 Sky\n1 Rain that falls\nall day\n2 Sun\nWeather\nd3 Sky\n3 Fog\nSource: Ada"
    )
    assert result.rows() == {"1": "Rain that falls all day", "2": "Sun", "3": "Fog"}
    assert (result.table.title, result.table.credit) == ("Weather", "Ada")
    assert result.said("note") == [(4, "`all day` was read as the rest of row 1")]


def test_several_tables_in_one_paste(imported):
    result = imported("d2 Wind\n1. Calm\n2. Gale\nd2 Tide\n1. In\n2. Out\n\nCrew:\n- Cook\n- Mate")
    assert [(table.id, len(table.rows)) for table in result.tables] == [("wind", 2), ("tide", 2), ("crew", 2)]


@pytest.mark.parametrize("first", ["1d4 goblins", "Bob, the butcher", "12 angry men"])
def test_a_plain_list_keeps_lines_that_start_with_figures(imported, first):
    lines = [first, "2d6 wolves", "3 bandits", "A cat", "A dog"]
    assert list(imported("\n".join(lines)).rows().values()) == lines


def test_percentages_that_add_up_are_chances(imported):
    assert imported("60% Rain\n40% Sun").rows() == {"1–60": "Rain", "61–100": "Sun"}
    assert list(imported("60% off\n10% off").rows().values()) == ["60% off", "10% off"]


def test_faults_are_placed_in_the_source_and_no_row_is_lost(imported):
    result = imported("d4 Guest\n1. Abbot\n2. Baker\n2. Carter\n4. Dyer")
    assert [(line, message.split(":")[0]) for line, message in result.said("error")] == [
        (4, "2 is covered twice"),
        (5, "nothing covers 3"),
    ]
    from ruamel.yaml import YAML

    rows = YAML(typ="safe").load(result.yaml)["tables"]["guest"]["rows"]
    assert list(rows.values()) == ["Abbot", "Baker", "Carter", "Dyer"]


def test_ids_avoid_dice_and_bundled_content(imported):
    result = imported("d2 Heat\n1 A\n2 B\n\nd2 Дом\n1 A\n2 B\n\nd2 Café\n1 A\n2 B", taken={"heat"})
    assert [table.id for table in result.tables] == ["my-heat", "дом", "cafe"]
    assert imported("1 A\n2 B", "d20.txt").table.id == "table-d20"


@pytest.mark.parametrize(
    ("source", "title", "count"),
    [
        ("Tavern Names\nThe Eel\nThe Mug\nThe Boot", "Tavern Names", 3),
        ("OMENS\nCrow\nComet\nCalf", "OMENS", 3),
        ("In a pocket\nlint\na nail\nteeth", "In a pocket", 3),
        ("Heard at the well\nHe lied.\nShe left.\nIt burnt.", "Heard at the well", 3),
        ("More finds\n\nI ran out.\n\nTry these.\n\nA key.\nA bone.\nA map.\nA cup.", "More finds", 4),
        ("Rain\nSun\nFog\nHail", "Imported", 4),
        ("Guards: Ann, Bo, Cy", "Guards", 3),
        ("Finds (d4): 1) key, 2-3) bone, 4) map", "Finds", 3),
        ("2d6 Mood 2 Hostile for 3 days 3-9 Wary 10-12 Warm", "Mood", 3),
    ],
)
def test_a_title_is_told_from_the_rows(imported, source, title, count):
    table = imported(source).table
    assert (table.title, len(table.rows)) == (title, count)


@pytest.mark.parametrize(
    "rows", [["10 gold coins", "2 daggers", "3 rats", "50 feet of rope"], ["2,5 gp", "3,5 sp", "a ring"]]
)
def test_amounts_in_no_order_are_not_rolls(imported, rows):
    table = imported("Loot:\n" + "".join(f"• {row}\n" for row in rows), "a.txt").table
    assert [row.plain_words for row in table.rows] == rows


def test_small_letters_after_rolls_that_rise_from_one_are_still_rows(imported):
    result = imported("Weather\n1 rain\n3 fog\n5 sun\n6 snow", "a.txt")
    assert "roll: d6" in result.yaml and "3: fog" in result.yaml

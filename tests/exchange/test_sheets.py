import io
from datetime import datetime

import pytest
from openpyxl import Workbook

CLEAN = "d6,Find,Worth\n1-3,Café token,2 cp\n4-5,Bent die,1 sp\n6,Ring,5 gp\n"
ROWS = {"1–3": "Café token | 2 cp", "4–5": "Bent die | 1 sp", "6": "Ring | 5 gp"}


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("name", ["finds.csv", "FINDS.CSV", "<stdin>"])
@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n,,\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("6,Ring", "6.0,Ring").replace("d6", "D6"),
        CLEAN.replace("4-5", "d6,Find,Worth\n4-5"),
        "Finds,,\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    ],
)
def test_a_sheet_however_it_was_saved(imported, saved, name):
    result = imported(saved, name)
    assert (result.rows(), result.table.columns) == (ROWS, ("Find", "Worth"))


@pytest.mark.parametrize(
    "source",
    [
        "Min,Max,Result\n1,3,Low\n4,6,High",
        "Result,d6\nLow,1-3\nHigh,4-6",
        "1-3,Low,4-6,High",
        "1,3,Low\n4,6,High",
        '="1-3",Low\n="4-6",High',
        "45294,Low\n4-6,High",
        "```csv\n1-3,Low\n4-6,High\n```\n",
        "d6,Result\n1-3,Low\nRare,\n4-6,High\nTotal,6",
        "d6,1-3,4-6\nResult,Low,High",
        "03-Jan,Low\n06-Apr,High",
        "1/3/2024,Low\n2024-06-04,High",
    ],
)
def test_layouts(imported, source):
    assert imported(source, "a.csv").rows() == {"1–3": "Low", "4–6": "High"}


def test_dates_are_read_as_ranges_with_a_warning(imported):
    result = imported("d20,Result\n10-Jan,Low\nNov-20,High", "a.csv")
    assert result.rows() == {"1–10": "Low", "11–20": "High"}
    assert [line for line, message in result.said("warning") if "date" in message] == [2, 3]


def test_weights(imported):
    table = imported("Name,Chance\nAle,62.5%\nGin,37.5%", "a.csv").table
    assert [row.weight for row in table.rows] == [5, 3]


@pytest.mark.parametrize(
    ("other", "weights", "warnings"), [("500", [3, 1], 1), ("0,5", [3, 1], 0), ("4,50", [1, 3], 0)]
)
def test_a_comma_in_a_weight_marks_thousands_unless_others_are_decimal(imported, other, weights, warnings):
    result = imported(f"Name;Weight\nAle;1,500\nGin;{other}", "a.csv")
    assert [row.weight for row in result.table.rows] == weights
    assert len(result.said("warning")) == warnings


def test_weights_may_come_first(imported):
    assert [row.weight for row in imported("Weight,Name\n1.5,Ale\n3,Gin\n2,Rum", "a.csv").table.rows] == [
        3,
        6,
        4,
    ]


def test_an_unreadable_weight_is_a_fault(imported):
    result = imported("Name,Weight\nAle,3\nGin,#DIV/0!\nRum,2", "a.csv")
    assert [line for line, _ in result.said("error")] == [3]


def test_a_wider_table_under_a_narrow_one_keeps_its_columns(imported):
    result = imported("d1,Wind\n1,Calm\n\nd1,Drink,Price\n1,Ale,2 cp", "a.csv")
    assert result.rows(1) == {"1": "Ale | 2 cp"}


def test_tables_under_and_beside_each_other(imported):
    result = imported("d2,Wind,,d1,Tide\n1,Calm,,1,In\n2,Gale\n\nCrew\nd2,Result\n1,Cook\n2,Mate", "a.csv")
    assert [(table.id, len(table.rows)) for table in result.tables] == [("wind", 2), ("tide", 1), ("crew", 2)]


def test_stray_quotation_marks_and_commas_lose_nothing(imported):
    result = imported('d3,Result\n1,"Halt\n2,Run, now\n3,A 6" nail', "a.csv")
    assert list(result.rows().values()) == ['"Halt', "Run, now", 'A 6" nail']


def test_an_unreadable_roll_is_an_error_and_its_row_is_kept(imported):
    result = imported("d3,Result\n1,Ale\n2,Gin\nthree,Rum", "a.csv")
    assert (4, "`three` is not a roll or a range of rolls") in result.said("error")
    assert '"three": Rum' in result.yaml


def test_a_workbook_gives_a_table_a_sheet(imported):
    data = workbook(
        Finds=[["d6", "Find"], [datetime(2024, 1, 3), "Token"], ["4-5", 0.5], [6.0, 12]],
        Empty=[],
        Crew=[["Cook"], ["Mate"]],
    )
    result = imported(data, "a.xlsx")
    assert [table.id for table in result.tables] == ["finds", "crew"]
    assert result.rows() == {"1–3": "Token", "4–5": "0.5", "6": "12"}


def test_formatting_far_below_the_rows_costs_nothing(imported):
    book = Workbook()
    for row in [["d2", "Find"], [1, "Token"], [2, "Ring"]]:
        book.active.append(row)
    book.active.row_dimensions[1_048_576].height = 12
    stream = io.BytesIO()
    book.save(stream)
    assert imported(stream.getvalue(), "a.xlsx").rows() == {"1": "Token", "2": "Ring"}


def test_a_formula_with_no_saved_result_is_named(imported):
    result = imported(workbook(Finds=[["d2", "Find"], [1, "Token"], [2, "=B2"]]), "a.xlsx")
    assert [line for line, message in result.said("error") if "formula" in message] == [3]

"""Which format a source is in, and which reader reads it. What it holds counts for more than its name."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from generator import limits
from generator.exchange.draft import Cell, Draft, Report, within
from generator.exchange.grammars import perchance, tracery
from generator.exchange.grammars.perchance_outline import is_perchance
from generator.exchange.readers import datasworn, delimited, five_tools, foundry, markdown, roll20
from generator.exchange.readers.outline import tables_in
from generator.exchange.readers.page import Page, lines_of
from generator.exchange.readers.tree import Branch, Values, read_json, read_yaml
from generator.exchange.readers.web_page import read_html
from generator.exchange.readers.workbook import read_workbook
from generator.exchange.unread import refuse_unread
from generator.files import decode
from generator.problems import Place, Problem

_NAME_IT = "If that is wrong, name its encoding, as in `--encoding cp1251`."
_TREES = ("tree", "foundry", "datasworn", "tracery", "5etools")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
_YAML = re.compile(r"^(?:datasworn_version|oracles|results):(?: *$| ['\"\d])", re.M)
_HTML = re.compile(r"\s*<(?:!doctype html|html|head|body|meta|table|div|p|h[1-6]|[ou]l)[\s>]", re.I)
_TABLE = re.compile(r"^ *<table[\s>]|\n(?=[^|\n]*\|)(?=[^-\n]*-)[-|: \t>]+$", re.I | re.M)
_NUMBERED = re.compile(r"^[| *]{0,9}\d", re.M)
_FENCED = re.compile(r"(\s*+)```\w* *\n((?:(?!```).*+\n)*+)```\s*")


def drafts_in(data: bytes, name: str, format: str, encoding: str, alone: bool, report: Report) -> list[Draft]:
    """`format` and `encoding` may be empty. A file that is not `alone` may well hold no table."""
    refuse_unread(data, name, is_told=bool(format))
    if format == "xlsx" or data.startswith(b"PK\x03\x04"):
        return [draft for page in read_workbook(data, name, report) for draft in tables_in(page, report)]
    doubts: list[Problem] = []
    text = decode(data, name, doubts, encoding or None).lstrip("\ufeff")
    report.problems += [doubt._replace(remedy=_NAME_IT) for doubt in doubts]
    if fenced := _FENCED.fullmatch(text):  # as a chat window hands it over
        text = fenced[1] + "\n" + fenced[2]
    kind = format or _recognised(text, name)
    if kind in _TREES:
        is_json = _JSON.match(text) or name.lower().endswith(".json")
        documents = read_json(text, name, report) if is_json else read_yaml(text, name, report)
        return list(_read_trees(foundry.latest(documents), format, report))
    within(text.count("\n"), limits.IMPORT_LINES, "lines", Place(name))
    within(len(_NUMBERED.findall(text)), limits.ROWS, "numbered rows", Place(name))
    if kind == "roll20":
        return roll20.read_commands(lines_of(text, name), report)
    if kind == "perchance":
        return perchance.read_lists(text, name, report)
    attempt = Report()
    drafts = tables_in(_page(text, name, kind, attempt), attempt, eager=alone)
    if not drafts and kind == "markdown" and alone and not format:  # it may be bare lines under a heading
        return tables_in(_page(text, name, "text", report), report)
    report.problems += attempt.problems
    return drafts


def _recognised(text: str, name: str) -> str:
    suffix = PurePath(name).suffix.lower()
    is_markdown, is_sheet = suffix in (".md", ".markdown"), suffix in (".csv", ".tsv", ".tab")
    if _JSON.match(text) or suffix in (".json", ".yaml", ".yml") or (not suffix and _YAML.search(text)):
        return "tree"
    if suffix in (".html", ".htm") or (not is_markdown and _HTML.match(text)):
        return "html"
    if re.match(rf"(?:.*\n){{0,5}}? *{roll20.COMMAND}", text):
        return "roll20"
    if suffix == ".perchance" or (not is_sheet and is_perchance(text)):
        return "perchance"
    if is_markdown or _TABLE.search(text) or (not suffix and re.search("^##? ", text, re.M)):
        return "markdown"
    return "csv" if is_sheet or delimited.find_separator(delimited.with_tabs(text), False) else "text"


def _page(text: str, name: str, kind: str, report: Report) -> Page:
    if kind == "html":
        return read_html(text, Place(name, 1, 1), Page("markdown"))
    if kind == "csv":
        return delimited.read_delimited(delimited.with_tabs(text), name, report)
    within(text.count("|"), 2 * limits.IMPORT_CELLS, "bars between cells", Place(name))
    if kind == "markdown":
        return markdown.read_markdown(text, name)
    page = Page("plain")
    page.blocks += lines_of(markdown.without_secrets(text, name, page), name)
    return page


def _read_trees(values: Values, format: str, report: Report) -> Iterator[Draft]:
    for value in values:
        if isinstance(value, list):
            yield from _read_trees(value, format, report)
        elif not isinstance(value, Branch):
            continue
        elif format in ("", "foundry") and foundry.is_roll_table(value):
            yield foundry.read_roll_table(value, report)
        elif format == "tracery" or (not format and tracery.is_grammar(value)):
            yield from tracery.read_grammar(value, report)
        elif format in ("", "5etools") and (page := five_tools.read_tables(value, report)).blocks:
            yield from tables_in(page, report)
        elif format in ("", "datasworn") and (oracles := datasworn.read_oracles(value, report)):
            yield from oracles
        else:  # an adventure or a compendium holds its RollTables under some key
            lists = [inner for inner in value.values() if isinstance(inner, list)]
            yield from _read_trees(lists, format or "foundry", report)
            report.tell(Cell(value.text("name", "title") or "{…}", value.place), "is not itself a table")

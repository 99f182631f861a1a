"""Foundry VTT RollTables. Files mix the shapes of several versions, so each row is read on its own."""

import re
from bisect import bisect_left
from html import escape, unescape
from itertools import pairwise

from generator import limits
from generator.exchange.draft import Draft, DraftRow, Reference, Report, within, within_rows
from generator.exchange.readers.headings import take_credit, take_title
from generator.exchange.readers.tree import Branch, Values

_PARAGRAPH = re.compile(r"<p>([^<>]{1,300})</p>")
_WHOLE = re.compile(r"(-?\d{1,18})(?:\.0*)?", re.ASCII)
_NOT_DICE = re.compile(r"floor(?=\()|^/r(?:oll)? |\[[^\[\]]*\]")
_ATTRIBUTE = re.compile(r" ?[-+] ?@[\w.]+")


def latest(documents: Values) -> Values:
    """A `.db` pack adds a line for each change to a document, so the last with its id stands."""
    by_id = {(isinstance(one, Branch) and one.text("_id")) or at: one for at, one in enumerate(documents)}
    return list(by_id.values())


def is_roll_table(entry: Branch) -> bool:
    return isinstance(entry.get("results"), list) and ("name" in entry or "formula" in entry)


def read_roll_table(table: Branch, report: Report) -> Draft:
    results = list(table.entries("results"))
    within_rows(len(results), table.place)
    if len(results) < len(table.list("results")):
        message = "some results are only ids, so their rows are not in this file"
        report.error(table.place, message, "In Foundry, right-click the table and choose Export Data.")
    formula, modifiers = _ATTRIBUTE.subn("", _NOT_DICE.sub("", table.text("formula")))
    rows = [_row(result, bool(formula)) for result in results]
    draft = Draft(table.place, rows, "html", title=table.text("name"), roll=formula, modified=bool(modifiers))
    description = _PARAGRAPH.sub(
        lambda found: "" if take_credit(draft, unescape(found[1])) else found[0], table.text("description")
    )
    draft.paragraphs = [description]
    draft.anchors = [table.text("_id"), table.text("name")]
    take_title(draft, draft.title if formula else "")
    draft.rerolls_gaps, spans = True, list(map(_ends, results))
    if table.get("replacement") in (False, "false"):
        report.note(table.place, "Foundry draws each of these rows only once; here they can come up again")
    if draft.keyed and all(span and span[0] <= span[-1] for span in spans):
        draft.rows = _with_overlaps_joined(rows, spans, report)
    elif results and not draft.keyed:
        draft.roll = ""
        report.note(table.place, "this table has no formula or no ranges, so its weights set the odds")
    return draft


def _ends(result: Branch) -> list[int]:
    ends = result.list("range") or [result.get("rangeL"), result.get("rangeH")]
    return [int(found[1]) for end in ends if isinstance(end, str) and (found := _WHOLE.fullmatch(end))]


def _row(result: Branch, ranged: bool) -> DraftRow:
    name, text = escape(result.text("name")), result.text("description", "text")
    has_both = name and text and name != text
    row = DraftRow(result.place, [f"<b>{name}</b>: {text}" if has_both else text or name])
    if ranged and (ends := _ends(result)):
        row.key = str(ends[0]) if ends[0] == ends[-1] else f"{ends[0]}-{ends[-1]}"
    elif weight := _WHOLE.fullmatch(result.text("weight")):
        row.weight = int(weight[1])
    if link := _link(result):
        row.cells, row.rolls = [text if has_both else ""], [link]
    if count := result.entry("flags").entry("better-rolltables").entry("brt-result-formula").text("formula"):
        row.cells[0] = f"[[{count}]] × {row.cells[0]}".strip()
    return row


def _link(result: Branch) -> Reference | None:
    """A pack's name need not say that it holds tables, so any document may turn out to be one."""
    where = result.text("documentUuid", "documentCollection", "collection")
    id = result.text("documentUuid", "documentId", "resultId", "text").rpartition(".")[2]
    if result.text("type") in ("0", "text", "") or not id:
        return None
    return Reference(id, result.text("name", "text"), bool(re.search("table|oracle", where, re.I)))


def _with_overlaps_joined(rows: list[DraftRow], spans: list[list[int]], report: Report) -> list[DraftRow]:
    """Foundry returns every row that covers a total, which is how its authors write "roll twice"."""
    edges = sorted({edge for span in spans for edge in (span[0], span[-1] + 1)})
    covering: list[list[DraftRow]] = [[] for _ in edges[1:]]
    work = 0
    for row, span in zip(rows, spans, strict=True):
        for matches in covering[bisect_left(edges, span[0]) : bisect_left(edges, span[-1] + 1)]:
            matches.append(row)
            work += 1 + len(row.cells[0]) // 10
        within(work, limits.IMPORT_CELLS, "overlapping results", row.place)
    joined = []
    for (low, after), matches in zip(pairwise(edges), covering, strict=True):
        key = str(low) if after == low + 1 else f"{low}-{after - 1}"
        rolls, texts = [roll for row in matches for roll in row.rolls], [row.cells[0] for row in matches]
        text = "; ".join(filter(None, dict.fromkeys(texts) if rolls else texts))
        if matches:
            joined.append(DraftRow(matches[0].place, [text], key, rolls=rolls))
        if len(matches) > 1:
            message = f"{len(matches)} results cover {key}. Foundry gives them all, so they are now one row"
            say = report.note if len({row.key for row in matches}) == 1 else report.warn
            say(matches[1].place, message, "If only one was meant, remove the other.")
    return joined

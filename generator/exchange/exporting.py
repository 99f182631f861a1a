"""From the library's tables to other tools' files."""

import re
from collections.abc import Callable
from math import lcm
from pathlib import PurePath
from typing import NamedTuple

from generator import limits, markup
from generator.exchange.draft import Report
from generator.exchange.outgoing import ROLLED, Outgoing, OutgoingRow, Text, table_of
from generator.exchange.writers import foundry, obsidian, roll20, spreadsheet
from generator.problems import Problem, mistake
from generator.rules.chances import row_chances
from generator.rules.scope import Content, Frame, StatedRecord
from generator.rules.table import Row, Table
from generator.rules.template import EMBED
from generator.rules.terms import Member, OneOf, Rolled, Several, Term, parts_of
from generator.rules.unrolled import Unrolled
from generator.rules.values import Value


class Format(NamedTuple):
    suffix: str
    write: Callable[[list[Outgoing], str], str]  # given the tables and the name of their file
    holds_many: bool = True
    encoding: str = "utf-8"
    follows_links: bool = True
    keeps_modifiers: bool = True
    name_warnings: Callable[[list[Outgoing], PurePath], list[Problem]] = lambda tables, path: []


FORMATS = {
    "foundry": Format(".json", foundry.write, holds_many=False, follows_links=False),
    "roll20": Format(".txt", roll20.write, keeps_modifiers=False),
    "obsidian": Format(".md", obsidian.write, name_warnings=obsidian.name_warnings),
    # Without a byte-order mark, Excel reads a CSV file in the local code page.
    "csv": Format(".csv", spreadsheet.write, encoding="utf-8-sig", follows_links=False),
}


class _Reader(Unrolled):
    """Marks the tables that a row rolls, which a target may be able to roll too."""

    def roll(self, target: str, frame: Frame) -> Value:
        shown = str(super().roll(target, frame))
        item = self.content.find(target)  # it may be a stand-in, with an id of its own
        return shown.replace(f"](item:{item.id})", f"]({ROLLED}{item.id})") if item else shown


def _is_only_words(term: Term) -> bool:
    return isinstance(term, OneOf | Several) or (isinstance(term, Member) and isinstance(term.owner, Rolled))


class Exporter:
    def __init__(
        self, content: Content, target: str, tier: int | None = None, for_players: bool = False
    ) -> None:
        self.content, self.target, self.format = content, target, FORMATS[target]
        self.tier, self.for_players = tier, for_players
        self.report = Report()

    def prepare(self, tables: list[Table]) -> list[Outgoing]:
        """The tables asked for, then those that they roll if the target can roll them too."""
        waiting, prepared = list(tables), {}
        for table in waiting:
            if table.id in prepared:
                continue
            prepared[table.id] = outgoing = self._outgoing(table)
            for name in dict.fromkeys(table_of(span) for row in outgoing.rows for span in row.text):
                nested = self.content.find(name)
                if not isinstance(nested, Table):
                    continue
                if self.format.follows_links:
                    waiting.append(nested)
                elif self.target == "foundry" or nested not in tables:
                    message = f"`{table.id}` rolls `{name}`, which the export names but does not roll"
                    self.report.note(
                        table.place, message, f"Export `{name}` too, and roll it when it is named."
                    )
        return list(prepared.values())

    def _outgoing(self, table: Table) -> Outgoing:
        if table.gm_only and self.for_players:
            raise mistake(
                f"`{table.id}` is for the GM alone",
                "Leave it out, or export with --edition gm.",
                code="secret",
            )
        lookup = table.lookup(self.tier)
        reader = _Reader(self.content, self.tier, for_players=self.for_players)
        frame = reader.frame(table)
        rows = [
            OutgoingRow(key.spans, key.label, weight, self._cells(row, reader, frame))
            for row, key, weight in zip(lookup.rows, lookup.keys, lookup.weights(), strict=True)
        ]
        self._report_losses(table, lookup.rows, rows)
        reweighed = self._with_conditions(table, rows)
        templates = [table.summary, table.text] + ([] if self.for_players else [table.gm])
        prose = "\n\n".join(EMBED.sub("", reader.text(template, frame)) for template in templates)
        paragraphs = [markup.spans(part.strip()) for part in re.split(r"\n\s*\n", prose) if part.strip()]
        columns = [markup.plain(column) for column in table.columns]
        outgoing = Outgoing(
            table.id,
            markup.plain(table.title),
            paragraphs,
            table.credit,
            table.licence,
            lookup.dice,
            columns,
            reweighed or rows,
            table.gm_only,
        )
        # No target knows what to do on a spare face.
        return outgoing.on_one_die() if lookup.spare or reweighed else outgoing

    def _with_conditions(self, table: Table, rows: list[OutgoingRow]) -> list[OutgoingRow] | None:
        """No target keeps a `when`. These are the rows at their true weights, if conditions change those."""
        conditional = next((row for row in table.lookup(self.tier).rows if row.when), None)
        if conditional is None:
            return None
        chances = row_chances(self.content, table, self.tier, for_players=self.for_players)
        faces = lcm(*(chance.denominator for chance in chances.rows))
        message = f"rows of `{table.id}` have a `when`, which no export keeps"
        if chances.doubt or (chances.are_conditional and faces > limits.DICE_SIDES):
            message += f", so they always apply ({chances.doubt or 'no one die has their true chances'})"
            self.report.warn(conditional.place, message, "Roll again when such a row does not fit.")
            return None
        message += ", so each row has the chance that it has now, and one that cannot apply is left out"
        self.report.warn(conditional.place, message, "Export it again if what the conditions read changes.")
        if not chances.are_conditional:
            return None
        weights = [int(chance * faces) for chance in chances.rows]
        return [row._replace(weight=weight) for row, weight in zip(rows, weights, strict=True)]

    def _cells(self, row: Row, reader: Unrolled, frame: Frame) -> list[Text]:
        reader.budget.next_result()
        if row.values:
            frame = StatedRecord(row.values, frame).frame
        cells = [reader.text(cell, frame) for cell in row.cells]
        reader.budget.spend_text(sum(map(len, cells)))
        return [markup.spans(cell) for cell in cells]

    def _report_losses(self, table: Table, rows: list[Row], outgoing: list[OutgoingRow]) -> None:
        if table.tiered and self.tier is None:
            self.report.note(
                table.place, f"`{table.id}` holds the rows of every tier", "Choose one with --tier."
            )
        for row, written in zip(rows, outgoing, strict=True):
            if any(_is_only_words(term) for slot in row.slots() for term in parts_of(slot.expression.term)):
                message = "no export rolls a choice, a count or one column, so this row says it in words"
                self.report.note(row.place, message)
            if not written.weight and not self.format.keeps_modifiers:
                message = (
                    f"only a modified roll reaches `{written.label}`, and {self.target} tables take none"
                )
                self.report.warn(row.place, f"{message}, so the row was left out", "Keep it in your notes.")

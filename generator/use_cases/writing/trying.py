"""Trying text before it is saved: its page, its odds and its problems."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd
from pathlib import Path
from typing import NamedTuple

from generator import files
from generator.compose.proof_reading import ProofReader
from generator.document import Document, Edition
from generator.library.checks.trials import trial_problems
from generator.library.game_edge import describe_edge, player_edge
from generator.library.library import Library
from generator.library.merge import merge
from generator.library.shapes.content_file import read_content
from generator.library.shapes.party import party_problems
from generator.problems import ContentError, Problem, has_errors, in_file_order
from generator.rules import english
from generator.rules.chances import row_chances
from generator.rules.items import Game, Item, Pack
from generator.rules.table import Table
from generator.use_cases.handouts import handout
from generator.use_cases.own_files import OwnFiles
from generator.use_cases.writing.drafts import Edit
from generator.use_cases.writing.shelves import tiers_of, view_of


class RowOdds(NamedTuple):
    line: int  # of the file
    roll: str
    chance: Fraction | None
    weight: int  # that it would have in a list


@dataclass
class Trial:
    problems: list[Problem] = field(default_factory=list)
    document: Document | None = None
    tiers: Sequence[int] = ()  # at which its page may differ
    dice: str = ""
    rows: list[RowOdds] = field(default_factory=list)
    edge: str = ""


def try_edit(
    own: OwnFiles, edit: Edit, seed: str, *, line: int = 0, tier: int | None = None, edition: Edition = "gm"
) -> Trial:
    """Only what was edited is checked. Of several items, the page shows the one at `line` of the file."""
    path, new = own.path(edit.new.file), edit.new
    last = new.line + new.text.count("\n") - bool(new.section)

    def is_edited(item: Item) -> bool:
        return item.place.path == str(path) and new.line <= item.place.line <= last

    trial = Trial()
    try:
        library = own.preview({new.file: edit.file_text}, is_edited)
        items = sorted(filter(is_edited, library.items.values()), key=lambda item: item.place.line)
        for problem in library.problems:
            # A neighbour's mistake is no concern of this item's, unless it keeps the file from being read.
            if problem.place is None or problem.place.path != str(path):
                continue
            if not items or not problem.place.line or new.line <= problem.place.line <= last:
                trial.problems.append(problem)
        if not new.section:
            trial.problems += _other_problems(library, path, edit.file_text)
        above = [item for item in items if item.place.line <= line]
        for item in above[-1:] or items[:1]:
            if can_print(item, trial.problems):
                _show(trial, view_of(library, item), item.id, seed, tier, edition)
    except ContentError as error:
        trial.problems += error.problems
    trial.problems = in_file_order(trial.problems)
    if new.id == edit.now.id:  # a copy is meant to replace the bundled item
        trial.problems = [problem for problem in trial.problems if problem.code != "override"]
    return trial


def can_print(item: Item, problems: Iterable[Problem]) -> bool:
    """A numbered table has gaps until its last row is typed, and is worth seeing meanwhile."""
    codes = {problem.code for problem in problems if problem.severity == "error"}
    if not codes or not isinstance(item, Table):
        return not codes
    width = len(item.columns or item.rows[0].cells)
    is_whole = all(bool(row.key) == bool(item.dice) and len(row.cells) == width for row in item.rows)
    return is_whole and codes <= {"missing", "overlap", "invalid"}


def _other_problems(library: Library, path: Path, text: str) -> list[Problem]:
    """Loading only skims a journal, a kept sheet and a party."""
    if library.journal_file and library.journal_file.path == path:
        return library.journal_file.problems
    if kept := {id: file for id, file in library.kept.items() if file.path == path}:
        from generator.use_cases.check_kept import kept_problems

        alone = library.changed({}, keep_cache=True)
        alone.kept, alone.journal_file = kept, None
        return kept_problems(alone)
    content = read_content(text, str(path), path.parent)
    return [*content.problems, *(p for party in content.parties for p in party_problems(library, party))]


def _show(trial: Trial, library: Library, id: str, seed: str, tier: int | None, edition: Edition) -> None:
    item = library.get(id, Item)
    trial.tiers = tiers_of(library, item)
    tier = tier if tier in trial.tiers else None
    trial.problems += trial_problems(library, [item])
    if isinstance(item, Table):
        trial.problems += _missing_values(item)
        _count(trial, library, item, tier)
    if isinstance(item, Game):
        trial.edge = describe_edge(player_edge(library, item))
    if item.has_page and not isinstance(item, Pack) and item.is_for(edition):
        trial.document = handout(library, [item.id], seed, tier=tier, edition=edition)
        trial.problems += ProofReader(library, None).in_parts(item, trial.document.parts)


def _count(trial: Trial, library: Library, table: Table, chosen: int | None) -> None:
    """A row that is not in the chosen tier has the odds of its first."""
    tiers: list[int | None] = [*table.tiers_among(library.world.tiers)] if table.tiered else [chosen]
    odds: dict[int, RowOdds] = {}
    for tier in sorted(tiers, key=lambda tier: tier != chosen):
        lookup, chances = table.lookup(tier), row_chances(library, table, tier).rows
        weights = lookup.weights()
        if table.dice and has_errors(trial.problems):  # a gap would be counted as the row before it
            weights = [0] * len(weights)
            for total, ways in lookup.totals().items():
                at = lookup.position(total)
                weights[at] += ways if lookup.keys[at].covers(total) else 0
            chances = [Fraction(weight, table.dice.distribution.total) for weight in weights]
        if any(problem.code == "overlap" for problem in trial.problems):
            chances = []
        unit = gcd(*weights) or 1
        for at, row in enumerate(lookup.rows):
            chance = chances[at] if chances else None
            odds.setdefault(
                row.place.line, RowOdds(row.place.line, lookup.keys[at].label, chance, weights[at] // unit)
            )
        if not table.tiered or tier == chosen:
            trial.dice = lookup.dice.text
    trial.rows = list(odds.values())


def _missing_values(table: Table) -> Iterator[Problem]:
    """The bundled sheets count on a value that every row of the bundled table has."""
    bundled = merge([files.BUNDLED_CONTENT]).items.get(table.id)
    if not isinstance(bundled, Table):
        return
    needed = [
        name
        for name in bundled.rows[0].values or ()
        if all(name in (row.values or ()) for row in bundled.rows)
    ]
    for row in table.rows:
        if missing := [f"`{name}`" for name in needed if name not in (row.values or ())]:
            message = f"this row has no {english.listed(missing, 'or')}"
            yield Problem(
                row.place, message, "Fill that in: the pages that roll this table read it.", code="missing"
            )

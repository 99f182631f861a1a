"""A sheet that is being changed line by line.

A draft is a kept sheet with no file. So a change costs the same however many came before it, and moves only
what is made from that line.
"""

import copy
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from generator import limits
from generator.chance import seeds
from generator.chance.draws import Draws
from generator.library.kept_file import InUse
from generator.library.kept_sheets import kept_sheet
from generator.library.library import Library
from generator.library.load import in_chosen_world, with_settings
from generator.markup import plain
from generator.problems import excerpt, mistake
from generator.rules.kept import ROW_TEXT, Lines
from generator.rules.pins import ChosenRow, seated_sheet
from generator.rules.plan_field import RolledPlan
from generator.rules.plot import Path, Plot
from generator.rules.recall import Visit
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.rules.sheet_lines import Line, SheetLines
from generator.rules.sheet_passes import roll_sheet
from generator.rules.template_parser import parse_template
from generator.rules.unrolled import Unrolled
from generator.rules.values import show
from generator.use_cases.keeping import kept_data, unwritten_file

Data = dict[str, Any]  # what stands under `kept:` in a file
_MENTION = re.compile(r"(?<!\\)\{\{ [\w.]+ \}\}")
_TRIES = 5  # at a reroll that gives what was there


class Draft:
    def __init__(self, library: Library, rolled: RolledSheet, seed: str, data: Data | None = None) -> None:
        """`library` is as the sheet's own world sees it."""
        self.library, self.rolled, self.seed, self._data = library, rolled, seed, data

    @staticmethod
    def read(library: Library, data: Data) -> "Draft":
        library, sheet = read_sheet(library, data)
        assert sheet.kept is not None
        return Draft(library, roll_sheet(library, sheet, sheet.kept.seed), sheet.kept.seed, data)

    @cached_property
    def data(self) -> Data:
        return self._data or kept_data(self.library, self.rolled, self.seed)

    @cached_property
    def lines(self) -> SheetLines:
        return SheetLines(self.rolled)

    def line(self, path: Path) -> Line:
        if path not in self.lines:
            raise mistake(
                f"this sheet has no line `{excerpt('.'.join(path))}`", "Choose another.", code="unknown"
            )
        return self.lines[path]

    @cached_property
    def _sheet(self) -> Sheet:
        return self.rolled.sheet if self._data else read_sheet(self.library, self.data)[1]

    # ---- Changes. Each gives a new draft.

    def rerolled(self, path: Path, locks: Sequence[Path]) -> "Draft":
        self.line(path)
        path, held = self.lines.to_reroll(path), self.lines.held_by(locks)
        if not path:
            raise mistake("this line is not rolled", "Write your own in its place.")
        if path in held:
            raise mistake("this line is locked", "Unlock it first.")
        for _ in range(_TRIES):
            draft = self._changed(seeds.fresh_seed(), [path], {}, held)
            if _at(draft.data, path) != _at(self.data, path):
                break
        return draft

    def written(self, path: Path, text: str, locks: Sequence[Path]) -> "Draft":
        if not self.line(path).is_text:
            raise mistake("this is made of several lines", "Change one of them.")
        # Mending a word of the building must not draw another plan.
        plans = [other for other, line in self.lines.items() if isinstance(line.value, RolledPlan)]
        held = {*self.lines.held_by(locks), *plans} - {path, self.lines.plot_of(path)}
        data = self._changed(self.seed, [], {path: text}, held).data
        if isinstance(typed := _at(data, path), dict):
            path, typed = (*path, ROW_TEXT), typed.get(ROW_TEXT)
        if isinstance(typed, str):
            _put(data, path, self._with_mentions(typed, str(_at(self.data, path))))
        # Read back, since a line that is marked as the GM's is withheld only as it is read.
        return Draft.read(self.library, data)

    def _with_mentions(self, typed: str, old: str) -> str:
        """Names that the old line mentioned go on following their people."""
        frame = self.rolled.frame(Unrolled(self.library, self.rolled.tier))
        names = {parse_template(mention).text(frame): mention for mention in _MENTION.findall(old)}
        words = sorted((re.escape(name) for name in names if name[:1].isupper()), key=len, reverse=True)
        if not words:
            return typed
        return re.sub(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)", lambda found: names[found[0]], typed)

    def choices(self, path: Path) -> dict[str, str]:
        """What else could stand there, by a key for `picked`: a table's rows, plots, or people."""
        if not self.line(path).table:
            return choices_for(self.library, self.lines, path)
        # As `picked` will find it, so that each row reads here as it will on the page.
        rerolled = roll_sheet(self.library, self._sheet, self.seed, rerolls=[".".join(path)], is_whole=True)
        return choices_for(self.library, SheetLines(rerolled), path)

    def picked(self, path: Path, key: str, locks: Sequence[Path]) -> "Draft":
        text = picked_from(self.choices(path), key)
        held = self.lines.held_by(lock for lock in locks if path not in self.lines.held_by([lock]))
        if self.lines[path].table:
            return self._changed(self.seed, [path], {path: ChosenRow(text, int(key))}, held)
        # Read back, or a written person's lines could not be rerolled until the page was reloaded.
        return Draft.read(self.library, self._changed(self.seed, [], {path: key}, held).data)

    def rolled_afresh(self, locks: Sequence[Path]) -> "Draft":
        """A new seed for all that the locks do not hold."""
        held, seed = self.lines.held_by(locks), seeds.fresh_seed()
        counted = {read for path in held for read in self.lines[path].reads}
        rerolls: list[Path] = []

        def pruned(stored: Any, path: Path) -> Any:
            """None, if nothing of it is wanted."""
            if path in held:
                return stored
            if not any(other[: len(path)] == path for other in (*held, *counted)):
                return None
            if isinstance(stored, dict) and not (path and self.lines[self.lines.nearest(path)].is_text):
                parts = {name: pruned(part, (*path, name)) for name, part in stored.items()}
                return {name: part for name, part in parts.items() if part is not None}
            if not isinstance(stored, list):
                return None
            entries = []
            for number, entry in enumerate(stored, 1):
                inner = (*path, str(number))
                # A list can have no gap, so an unwanted line of one is rerolled.
                if inner not in held and self.lines[inner].is_text:
                    rerolls.append(inner)
                    entries.append(entry)
                else:
                    entries.append(pruned(entry, inner) or {})
            return entries

        data = {**self.data, "seed": seed, "fields": pruned(self.data["fields"], ()) or {}}
        for name in ("from_plot", "gm_only"):
            data[name] = [text for text in data.get(name, ()) if tuple(text.split(".")) in held]
        sheet = read_sheet(self.library, data)[1]
        needs_plot = any(plot not in held for plot in self.lines.plots)
        visit = Visit(1, self._fresh_plot(seed, held) if needs_plot else None)
        rolled = roll_sheet(self.library, sheet, seed, rerolls=list(map(".".join, rerolls)), visit=visit)
        return self._with_held(Draft(self.library, rolled, seed), held)

    def _fresh_plot(self, seed: str, held: Collection[Path]) -> Plot | None:
        """Best is one that has nothing to say about a locked line, and that no kept house has."""
        own = [_at(self.data, (*plot, "id")) for plot in self.lines.plots]
        used = InUse(self.library.kept.values()).plots.union(own)
        texts = [path for path in held if self.lines[path].is_text]

        def faults(plot: Plot) -> tuple[int, bool]:
            return sum(Lines(plot.parts).at(path) is not None for path in texts), plot.id in used

        plots = Draws(seed).shuffled(plot for plot in self.library.plots(self.rolled.tier) if not plot.boss)
        return min(plots, key=faults, default=None)

    def _changed(
        self, seed: str, rerolls: Sequence[Path], pins: Mapping[Path, str], held: Collection[Path]
    ) -> "Draft":
        """`seed` serves only the rerolls: the draft keeps its own."""
        named = {".".join(path): text for path, text in pins.items()}
        names = list(map(".".join, rerolls))
        rolled = roll_sheet(self.library, self._sheet, seed, rerolls=names, pins=named, is_whole=True)
        return self._with_held(Draft(self.library, rolled, self.seed), held)

    def _with_held(self, changed: "Draft", held: Collection[Path]) -> "Draft":
        """Puts back any held line that the change has moved."""
        if not held:
            return changed
        data = copy.deepcopy(changed.data)
        from_plot = set(data.get("from_plot", ()))
        for path in held:
            line, old = self.lines[path], _at(self.data, path)
            holds_lines = isinstance(line.value, RolledSheet | tuple)
            if holds_lines or self.lines.plot_of(path) not in ((), path) or _at(data, path) == old:
                continue
            _put(data, path, old)
            if path not in self.lines.from_plot:
                from_plot.discard(".".join(path))
        if data == changed.data:
            return changed
        return Draft.read(self.library, {**data, "from_plot": sorted(from_plot)})


def choices_for(library: Library, lines: SheetLines, path: Path) -> dict[str, str]:
    if path in lines.plots:
        return {plot.id: plain(plot.title) for plot in library.plots(lines.root.tier) if not plot.boss}
    line = lines.get(path)
    if line and isinstance(line.value, RolledSheet):
        return {sheet.id: plain(sheet.title) for sheet in _who_could_sit(library, line)}
    if line and line.table:
        rows = line.owner.rows_for(line.table, path, limits.DESK_ROWS)
        return {str(row.index): plain(show(row)) for row in rows}
    return {}


def picked_from(choices: Mapping[str, str], key: str) -> str:
    if key not in choices:
        raise mistake("that is no longer among the choices", "Choose again.", code="unknown")
    return choices[key]


def _who_could_sit(library: Library, line: Line) -> Iterable[Sheet]:
    """Written and kept people. A kept file is read only if it names the right sheet."""
    usual = library.get(line.field.sheet, Sheet)
    words = [id.encode() for id in (line.field.sheet, usual.id, *usual.bases)]
    kept = [id for id, file in library.kept.items() if any(word in file.data for word in words)]
    for id in (*kept, *(sheet.id for sheet in library.all(Sheet))):
        sheet = seated_sheet(library, line.field, id)
        if sheet is None or sheet.id == usual.id or library.home_of(sheet).world.id != library.world.id:
            continue
        if sheet.kept or sheet.tier in (None, line.owner.tier):
            yield sheet


def read_sheet(library: Library, data: Data) -> tuple[Library, Sheet]:
    """A draft's data as a kept sheet, and the content as its own world sees it."""
    file = unwritten_file("draft", data)
    library = in_chosen_world(library, file.keys.get("world", ("",))[0])
    presets = [id for id in file.keys.get("presets", ()) if id not in library.world_presets]
    library = with_settings(library, presets)
    return library, kept_sheet(file, library)


def _at(data: Data, path: Path) -> Any:
    """None, if nothing is stored there."""
    found = data["fields"]
    for name in path:
        if isinstance(found, list):
            found = found[int(name) - 1] if int(name) <= len(found) else None
        else:
            found = found.get(name) if isinstance(found, dict) else None
    return found


def _put(data: Data, path: Path, value: Any) -> None:
    """None takes the line out, so that it is worked out again."""
    parent, name = _at(data, path[:-1]), path[-1]
    if isinstance(parent, list) and int(name) <= len(parent):
        parent[int(name) - 1] = value
    elif isinstance(parent, dict) and value is None:
        parent.pop(name, None)
    elif isinstance(parent, dict):
        parent[name] = value

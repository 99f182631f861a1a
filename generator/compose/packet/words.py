"""The packet's sentences and page layouts, which are content, filled in for one night."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle

from generator.chance.draws import Draws
from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.compose.line_reader import LineReader
from generator.compose.play_words import drawn
from generator.document import Block, Edition
from generator.games.record import Amount
from generator.library.library import Library
from generator.problems import mistake
from generator.rules.items import Narration
from generator.rules.money import Money
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import Budget, Frame
from generator.rules.sheet import Layout
from generator.rules.sheet_lines import SheetLines
from generator.rules.template import Template
from generator.rules.values import Names, Record, Value


class Words:
    """The sentences of the role `narration`. They read the fields of `sheet`, and facts given by name.

    A line `won` may have variants `won/2` and `won/3`. Each is used before any is repeated.
    """

    def __init__(
        self,
        library: Library,
        sheet: RolledSheet | None,
        narration: str,
        edition: Edition,
        draws: Draws,
        lines: SheetLines | None = None,
    ) -> None:
        """With `lines`, the texts of its pages are Lined."""
        self._sheet_lines = lines
        self._printer = ItemPrinter(library, edition, sheet.tier if sheet else None)
        self._sheet, self._narration = sheet, library.role(narration, Narration)
        variants = defaultdict[str, list[Template]](list)
        for name, line in self._narration.lines.items():
            variants[name.partition("/")[0]].append(line)
        self._variants = variants
        self._lines = {key: cycle(draws.at(key).shuffled(lines)) for key, lines in variants.items()}

    def __call__(self, key: str, /, **facts: object) -> str:
        return self.reworded(key, 0, **facts)

    def reworded(self, key: str, times: int, /, **facts: object) -> str:
        """A line that has been rerolled takes another variant, and leaves those after it as they were."""
        if key not in self._lines:
            message = f"`{self._narration.id}` has no line `{key}`"
            raise mistake(message, f"Add `{key}:` to its `lines`.", self._narration.place)
        line = next(self._lines[key])
        if times and (others := [other for other in self._variants[key] if other is not line]):
            line = others[times % len(others)]
        return filler_for(self._printer, self._narration, self._frame(facts)).text(line)

    def blocks(self, page: str, /, **facts: object) -> tuple[Block, ...]:
        layout = self._printer.library.role(f"pages.{page}", Layout)
        library, lines = self._printer.library, self._sheet_lines
        frame = self._frame(facts, LineReader(library, lines, Budget()) if lines else None)
        return filler_for(self._printer, layout, frame.within(layout)).blocks(layout.layout)

    def money(self, amount: int) -> Money:
        return self._printer.library.world.coinage.money(amount)

    def at_tier(self, stem: str) -> str:
        """The key of tonight's tier's line, as the world that wrote that line numbers its tiers."""
        assert self._sheet is not None
        library, narration, tier = self._printer.library, self._narration, self._sheet.tier
        while True:
            key = f"{stem}-{library.world.borrowed_tiers.get(narration.pack, {}).get(tier, tier)}"
            older = library.items.get(narration.replaces[0]) if narration.replaces else None
            if not isinstance(older, Narration) or narration.lines.get(key) is not older.lines.get(key):
                return key
            narration = older

    def _frame(self, facts: Mapping[str, object], line_reader: LineReader | None = None) -> Frame:
        names = Names({name: self._value(fact) for name, fact in facts.items()})
        reader = line_reader or self._printer.reader()
        frame = self._sheet.frame(reader) if self._sheet else reader.frame(self._narration)
        return frame.inner(names)

    def _value(self, fact: object) -> Value:
        if isinstance(fact, Amount):
            return self.money(fact)
        if isinstance(fact, int | str | Record):
            return fact
        if isinstance(fact, Mapping):
            return Names({name: self._value(inner) for name, inner in fact.items()})
        if isinstance(fact, list):
            return tuple(map(self._value, fact))
        return drawn(fact) if isinstance(fact, tuple) else ""

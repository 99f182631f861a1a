"""Which of a kept sheet's lines stand in one roll: all but those of another night, and those rerolled."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.problems import Place, mistake
from generator.rules.kept import NIGHT, Kept, Lines, children, is_within
from generator.rules.plot import Path, Plot, Written, texts_in
from generator.rules.scope import Content
from generator.rules.sheet import Sheet
from generator.rules.template import Template


class Visit(NamedTuple):
    """Which of a kept house's nights it is, and its plot if that is not in the file."""

    night: int = 1
    plot: Plot | None = None


FIRST_VISIT = Visit()


class Recall:
    """Paths are counted from the kept sheet itself."""

    def __init__(self, sheet: Sheet, visit: Visit = FIRST_VISIT, replaced: Iterable[Path] = ()) -> None:
        """`replaced` are the fields that are rerolled, or given to another person or plot."""
        assert sheet.kept is not None
        self.kept: Kept = sheet.kept
        self.visit, self.night = visit, visit.night
        self.tonight = self.kept.nights.get(self.night, Lines())
        self._plots = [(name,) for name, field in sheet.fields.items() if field.plot is not None]
        self.nightly = {(NIGHT,), *self._plots, *_parts_of(self.kept.lines.from_plot)}
        self.nightly |= {(name,) for name, field in sheet.fields.items() if field.nightly}
        self.from_plot = self.kept.lines.from_plot if self.night == 1 else self.tonight.from_plot

        # A line of the plot cannot be rolled by itself.
        self.replaced = {path for path in replaced if len(path) == 1 or path[:1] not in self._plots}
        self._spared: set[Path] = set()
        if self.replaced.intersection(self._plots):
            self.replaced |= _parts_of(self.from_plot)
        else:
            self._spared = set(filter(self._outlasts_its_person, self.from_plot))
        self.changed = set(self.replaced)  # whatever is made from one of these is made again

    def find(self, path: Path) -> "Written | None":
        if is_within(path, self.replaced) and path not in self._spared:
            return None
        return self.stored(path)

    def stored(self, path: Path) -> "Written | None":
        """The file's line for tonight, even if it is being replaced."""
        found = self.tonight.at(path)
        if found is None and not self.is_new_tonight(path):
            return self.kept.lines.at(path)
        return found

    def is_new_tonight(self, path: Path) -> bool:
        return self.night > 1 and is_within(path, self.nightly)

    def is_secret(self, path: Path) -> bool:
        return is_within(path, self.kept.lines.secrets | self.tonight.secrets)

    def draws(self, path: Path) -> Draws:
        """For a field that the file lacks. It comes out the same every time."""
        return night_draws(self.kept.seed, self.night if self.is_new_tonight(path) else 1)

    def mentions(self, words: str) -> bool:
        """Whether a row with these words is in use, so that a fresh roll should pass it by."""
        if words not in self._all_text:
            return False
        return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", self._all_text) is not None

    @cached_property
    def _all_text(self) -> str:
        texts = [*texts_in(self.kept.lines.fields), *texts_in(self.tonight.fields)]
        return "\n".join(text.source for text in texts).casefold()

    def _outlasts_its_person(self, path: Path) -> bool:
        """Someone new takes over a part in the plot, unless the plot's lines were all that there was."""
        if path in self.replaced:
            return False
        owner = path[:-1]
        return any((*owner, name) not in self.from_plot for name, _ in children(self.stored(owner)))

    def is_outdated(self, sheet: Sheet, at: Path, texts: Iterable[Template], seen: Path = ()) -> bool:
        """Whether these texts, of the sheet at `at`, read a changed field or one that is made from it."""
        if not self.changed:
            return False
        for text in texts:
            for read in text.paths:
                if is_within((*at, *read), self._spared):
                    continue
                if is_within((*at, *read), self.changed):
                    return True
                field = sheet.fields.get(read[0])
                if field is None or field.sheet or field.plot is not None or read[0] in seen:
                    continue
                if self.is_outdated(sheet, at, field.templates(), (*seen, read[0])):
                    return True
        return False


def guest(content: Content, sheet: Sheet, tier: int) -> tuple[Sheet, Recall | None]:
    """A written or kept person, as they sit in a house of this tier."""
    if sheet.kept is None:
        if sheet.tier not in (None, tier):
            raise mistake(f"`{sheet.id}` belongs to tier {sheet.tier}", "Leave out --tier.", Place("--set"))
        return sheet, None
    if sheet.pack != content.world.id:
        message = f"`{sheet.id}` was kept in the world `{sheet.pack}`"
        raise mistake(message, f"Add --world {sheet.pack}.", Place("--set"))
    recall = Recall(sheet)
    if sheet.tier != tier:
        recall.changed.add(("tier",))  # their numbers suit the house, and the rest is their own
    return replace(sheet, tier=None), recall


def night_draws(seed: str, night: int) -> Draws:
    return Draws(seed) if night == 1 else Draws(seed).at(NIGHT, night)


def _parts_of(from_plot: Iterable[Path]) -> set[Path]:
    """What leaves with a plot: its lines, and the whole of each entry of a list that it has cast."""
    return {path[:-1] if path[-2:-1] and path[-2].isdecimal() else path for path in from_plot}

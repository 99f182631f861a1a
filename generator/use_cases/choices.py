"""What every use case settles first: the content, the world and tier, and what each `--set` means."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.library.library import Library
from generator.library.load import layers, load_library, with_settings
from generator.library.settings import is_setting, qualified
from generator.problems import Place, Problem, misuse
from generator.rules.items import Item, Preset, Setting
from generator.rules.sheet import Sheet

# Names and values as they were typed. Each changes a setting or pins a field.
Assignments = Sequence[tuple[str, str]]
# Hears of problems that do not stop the work.
Warn = Callable[[Iterable[Problem]], None]


class Keep(NamedTuple):
    id: str
    folder: Path  # the campaign's content
    force: bool = False  # may replace another kept sheet of this id
    taken: tuple[str, ...] = ()  # words that mean something else, such as the commands


def load(
    paths: Iterable[Path] = (),
    presets: Sequence[str] = (),
    settings: Sequence[Setting] = (),
    world: str = "",
    local: Path | None = None,
) -> Library:
    """The bundled packs, under the campaign's folder `local` and then `paths`, as the world sees them."""
    return load_library(layers(paths, local), presets, settings, world=world)


def warnings_of(library: Library) -> list[Problem]:
    return [problem for problem in library.problems if problem.severity == "warning"]


def belongs_in(library: Library, item: Item) -> bool:
    """Whether it is this world's own, or inherited, or of no world."""
    return item.pack in library.world.lineage or item.pack not in library.worlds


def view_at_tier(library: Library, item: Item, tier: int | None) -> Library:
    """The view in which to roll an item that was asked for by name. Its world must have the tier."""
    view = library.view_for(item, tier)
    view.check_tier(tier)
    return view


def at_home(library: Library, sheet: Sheet, tier: int | None) -> tuple[Library, Sheet]:
    """The view in which to roll a sheet. A kept one remembers its world, and the coin that it was kept in."""
    if sheet.tier and tier not in (None, sheet.tier):
        raise misuse(f"`{sheet.id}` belongs to tier {sheet.tier}. Leave out --tier.")
    if sheet.kept and library.world.id not in (library.default_world.id, sheet.pack):
        raise misuse(f"`{sheet.id}` was kept in the world `{sheet.pack}`. Leave out --world or --preset.")
    library = view_at_tier(library, sheet, tier)
    if sheet.kept:
        for id in library.world_presets:
            if id not in sheet.kept.presets and library.get(id, Preset).coinage:
                raise misuse(f"`{sheet.id}` was kept in other coin than that of `{id}`. Leave out --preset.")
        library = with_settings(library, [id for id in sheet.kept.presets if id not in library.world_presets])
    return library, library.get(sheet.id, Sheet)


def with_assignments(library: Library, assignments: Assignments, about: Sequence[str] = ()) -> Library:
    """Takes each as a setting. A plain name goes to whichever item in `about` has that setting."""
    settings = []
    for name, text in assignments:
        for full_name in qualified(library.seen, name, about):
            settings.append(Setting(full_name, text, Place("--set")))
    return with_settings(library, settings=settings)


def settings_and_pins(
    library: Library, assignments: Assignments, sheet: Sheet
) -> tuple[Library, dict[str, str]]:
    """The library with the settings among `assignments`, and the rest as pins on the sheet."""
    sheet_id = sheet.kept.sheet_id if sheet.kept else sheet.id
    settings, pins = [], {}
    for name, text in assignments:
        if is_setting(library.seen, name, sheet_id):
            settings.append((name, text))
        else:
            pins[name] = text
    return with_assignments(library, settings, [sheet_id]), pins

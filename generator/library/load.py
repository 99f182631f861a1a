"""Layers of content files in, a checked Library out."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator import files, limits
from generator.library.game_members import LibraryWithGames
from generator.library.inherit import inherit
from generator.library.library import Library
from generator.library.merge import Merged, Unsaved, merge
from generator.library.settings import apply_setting
from generator.library.stand_ins import complete_stand_ins
from generator.library.worlds import read_worlds
from generator.problems import ContentError, Place, Problem, has_errors, in_file_order, mistake, no_such
from generator.rules.items import Game, Item, Pack, Preset, Setting
from generator.rules.money import Coinage
from generator.rules.rolled_sheet import rolled_table
from generator.rules.sheet import Sheet
from generator.rules.values import name_of
from generator.rules.world import HOUSE_ROLES, NO_WORLD


def layers(content: Iterable[Path] = (), local: Path | None = Path("content")) -> list[Path]:
    """The bundled packs, then `local` if it exists, then each of `content`. A repeat keeps its last place."""
    paths = [*([local] if local and local.is_dir() else []), *content]
    by_target = {files.BUNDLED_CONTENT.resolve(): files.BUNDLED_CONTENT}
    for path in paths:
        if (target := Path(os.path.realpath(path))) != files.BUNDLED_CONTENT.resolve():
            by_target.pop(target, None)
            by_target[target] = path
    return list(by_target.values())


def load_library(
    paths: Sequence[Path],
    presets: Sequence[str] = (),
    settings: Sequence[Setting] = (),
    thorough: bool = False,
    world: str = "",
    unsaved: Unsaved | None = None,
) -> Library:
    """Raises ContentError with every problem found, if any is an error.

    `thorough` adds the slow checks of `gen check`: trial rolls and each game's edge.
    """
    merged = merge(list(paths), unsaved)
    library = _assembled(merged)
    problems = merged.problems + _quick_problems(library, merged, thorough)
    unplayable = _game_problems(library, merged.settings)
    known = _spare_bundled(problems, merged) + unplayable
    if not has_errors(known):
        library = with_settings(in_chosen_world(library, world, presets), presets, settings)
    if thorough:
        known = _spare_bundled(problems + _slow_problems(library, merged, known), merged) + unplayable
    known = in_file_order(known)
    if has_errors(known):
        raise ContentError(problem for problem in known if thorough or problem.severity != "note")
    library.problems = tuple(known)
    return library


def load_draft(paths: Sequence[Path], unsaved: Unsaved, is_edited: Callable[[Item], bool]) -> Library:
    """For a preview, which cannot wait for everything to be checked. Only the edited items are.

    This Library may not be valid, so its `problems` can hold errors.
    """
    merged = merge(list(paths), unsaved)
    library = _assembled(merged)
    problems = list(merged.problems)
    newly_set = {_owner(setting) for setting in merged.settings if Path(setting.place.path) in unsaved}
    edited = [item for item in library.items.values() if is_edited(item) or name_of(item.id) in newly_set]
    for view, items in library.by_world(edited):
        problems += _check_content(merged, view, items)
        problems += _check_games(False, merged.settings, view, items)
    library.problems = tuple(in_file_order(problems))
    return library


def _assembled(merged: Merged) -> Library:
    """The items with their settings and all that they inherit. Problems join those of `merged`."""
    items, problems, unreadable = merged.items, merged.problems, merged.unreadable
    # A stand-in inherits what is set on the item that it replaces, and can then be set itself.
    stand_ins = {name_of(id) for id, item in items.items() if item.replaces}
    _apply(items, [s for s in merged.settings if _owner(s) not in stand_ins], problems, unreadable)
    complete_stand_ins(items, merged.originals, problems, unreadable)
    _apply(items, [s for s in merged.settings if _owner(s) in stand_ins], problems, unreadable)
    inherit(items, merged.originals, problems, unreadable)

    lacks: list[Problem] = []
    worlds = read_worlds(items, lacks)
    id, place = merged.default_world or ("", None)
    if id and id not in worlds and not lacks:
        lacks.append(no_such("world", id, worlds, place))
    if lacks:  # every further check needs a world to read by
        raise ContentError(p for p in in_file_order(problems + lacks) if p.severity != "note")
    cache = None if merged.replacers or merged.settings else merged.cache
    library = LibraryWithGames(items, worlds, worlds.get(id, NO_WORLD), merged.originals, cache)
    library.journal_file = next(iter(merged.journals), None)
    library.kept, library.folders = merged.kept, merged.folders
    return library


def _owner(setting: Setting) -> str:
    return name_of(setting.name.partition(".")[0].strip().lower())


def _check_content(merged: Merged, view: Library, items: list[Item]) -> list[Problem]:
    from generator.library.checks.content import check_content

    return check_content(view, items, merged.unreadable, merged.has_unreadable_file)


def _quick_problems(library: Library, merged: Merged, thorough: bool) -> list[Problem]:
    problems = []
    for view, items in library.by_world():
        own = [item for item in items if not files.is_bundled(item.place.path)]
        bundled = [item for item in items if files.is_bundled(item.place.path)]
        if not library.bundled_is_unchanged:
            problems += _check_content(merged, view, items)
            continue
        if own:
            problems += _check_content(merged, view, own)
        if bundled and (thorough or not own):
            problems += view.cached_problems("check", partial(_check_content, merged, view, bundled))
    return problems


def _game_problems(library: Library, settings: Sequence[Setting]) -> list[Problem]:
    """Mechanics are slow to import, so a bundled item is checked here only if a setting has touched it."""
    touched = set(map(_owner, settings))
    doubtful = []
    for item in library.items.values():
        if name_of(item.id) in touched or not files.is_bundled(item.place.path):
            doubtful.append(item)
    problems = []
    for view, items in library.by_world(doubtful):
        problems += _check_games(False, settings, view, items)
    return problems


def _check_games(
    thorough: bool, settings: Sequence[Setting], library: Library, items: list[Item]
) -> list[Problem]:
    house_ids = [library.world.roles.get(role) for role in (*HOUSE_ROLES, "events", "skills")]
    tricks = [sheet.fields["trick"] for sheet in library.all(Sheet) if "trick" in sheet.fields]
    house_ids += [table.id for field in tricks if (table := rolled_table(library, field))]
    played = [item for item in items if isinstance(item, Game) or item.id in house_ids]
    if not played:
        return []
    from generator.library.checks.games import problems_of

    return [problem for item in played for problem in problems_of(library, item, thorough, settings)]


def _slow_problems(library: Library, merged: Merged, known: list[Problem]) -> list[Problem]:
    from generator.library.checks.displaced import displaced_tables
    from generator.library.checks.trials import constant_problems, trial_problems
    from generator.library.shapes.party import party_problems

    def of_parties(is_bundled: bool) -> list[Problem]:
        parties = [party for party in merged.parties if files.is_bundled(party.source.path) == is_bundled]
        return [problem for party in parties for problem in party_problems(library, party)]

    problems = [*library.cached_problems("parties", partial(of_parties, True)), *of_parties(False)]
    problems += displaced_tables(library, merged.replacers)
    for preset in library.all(Preset):
        _apply(dict(library.items), preset.settings, problems, merged.unreadable)
    if has_errors(known):  # a trial roll could lead into a broken table
        return problems + constant_problems(library)
    problems += library.findings("games", partial(_check_games, True, merged.settings))
    return problems + library.findings("trials", trial_problems)


def _spare_bundled(problems: list[Problem], merged: Merged) -> list[Problem]:
    """A GM's replacement can leave bundled items wanting. That must not stop work that does not use them."""
    replacers = merged.replacers
    ours = [p for p in problems if p.severity != "note" and p.place and files.is_bundled(p.place.path)]
    if not ours:
        return problems
    theirs = [problem for problem in problems if problem not in ours]
    if not replacers:  # a slip in a GM's own world shows again in every line that it inherits
        return theirs if has_errors(theirs) else problems
    first = next((problem for problem in ours if problem.severity == "error"), None)
    if first is None:
        return theirs
    blamed = _to_blame(replacers, first.place)
    message = (
        f"bundled content relies on the `{blamed.id}` that this replaces ({first.place}: {first.message})"
    )
    remedy = "Give your item another id, or what the bundled content reads from it."
    return [*theirs, Problem(blamed.place, message, remedy, "warning", "replacement")]


def _to_blame(replacers: Sequence[Item], place: Place | None) -> Item:
    """The replacement that the faulty bundled line names. Failing that, a table is the least likely."""
    if place and place.line:
        line = files.read_text(Path(place.path)).split("\n")[place.line - 1]
        # From the fault onwards first, since a line may name several items.
        for word in re.findall(r"[\w-]+", f"{line[max(place.column - 1, 0) :]} {line}"):
            for item in replacers:
                if word in (item.id, name_of(item.id)):
                    return item
    return next((item for item in replacers if item.kind != "table"), replacers[0])


def in_chosen_world(library: Library, world: str, presets: Sequence[str] = ()) -> Library:
    """As `world` sees it. With none named, that is a preset's world, or else the campaign's."""
    if world:
        library = library.in_world(world.strip().lower(), Place("--world"))
    for name in presets:
        preset = library.get(name, Preset, Place("--preset"))
        if preset.world is None or preset.world[0] in library.world.lineage:
            continue
        if world:
            message = f"`{preset.id}` is for `{preset.world[0]}`, and not for `{library.world.id}`"
            raise mistake(message, "Leave out --world, or the preset.", Place("--preset"))
        library = library.in_world(*preset.world)
    return library


def with_settings(library: Library, presets: Sequence[str] = (), settings: Sequence[Setting] = ()) -> Library:
    """A copy of the library with presets and then settings applied."""
    if not presets and not settings:
        return library
    before = library.with_originals()
    items, problems = dict(before), list[Problem]()
    applied: list[Setting] = []
    for name in presets:
        preset = library.get(name, Preset, Place("--preset"))
        applied += preset.settings
        if preset.world and preset.coinage:
            items[preset.world[0]] = _recoined(items[preset.world[0]], preset.coinage)
    applied = [_for_stand_in(library, setting) for setting in (*applied, *settings)]
    _apply(items, applied, problems)
    touched = {id: item for id, item in items.items() if item is not before[id]}
    changed = library.changed(touched, read_worlds(items, problems))
    for_worlds = [preset.id for name in presets if (preset := library.get(name, Preset)).world]
    changed.world_presets = tuple(dict.fromkeys([*library.world_presets, *for_worlds]))
    if has_errors(problems := problems or _game_problems(changed, applied)):
        raise ContentError(problems)
    return changed


def _recoined(pack: Item, coinage: Coinage) -> Item:
    """Sums that are written in the world's own coins are then exchanged for these."""
    assert isinstance(pack, Pack) and pack.world
    return replace(pack, world=pack.world._replace(coinage=coinage.after(pack.world.coinage)))


def _for_stand_in(library: Library, setting: Setting) -> Setting:
    """In a world that has replaced an item, to set that item is to set its stand-in."""
    item = library.named(_owner(setting))
    if item is None or name_of(item.id) == _owner(setting):
        return setting
    return setting._replace(name=f"{item.id}.{setting.name.partition('.')[2]}")


def _apply(
    items: dict[str, Item],
    settings: Iterable[Setting],
    problems: list[Problem],
    unreadable: Iterable[str] = (),
) -> None:
    for setting in settings:
        if len(problems) > limits.PROBLEMS and has_errors(problems):
            return
        try:
            apply_setting(items, setting)
        except ContentError as error:
            if setting.name.partition(".")[0] not in unreadable:
                problems += error.problems

"""Keep a rolled sheet, or change one that is kept."""

import json
import re
from collections.abc import Callable
from pathlib import Path as FilePath
from typing import Any

from generator.chance.dice_notation import reads_as_dice
from generator.files import portable
from generator.library.kept_file import KeptFile
from generator.library.kept_sheets import kept_sheet
from generator.library.library import Library
from generator.problems import Place, excerpt, mistake
from generator.publish import kept_yaml
from generator.publish.rewrite import rewrite_yaml
from generator.rules import plot_choice
from generator.rules.keeping import Keeper
from generator.rules.kept import NIGHT, is_within
from generator.rules.plot import Path
from generator.rules.recall import Recall, Visit
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.throws import NO_THROWS, Throws, throw_path
from generator.use_cases.choices import Keep

_KEEP = Place("--keep")
_ID = re.compile(r"[^\W_][\w-]{0,59}")


def keep(
    library: Library, rolled: RolledSheet, seed: str, request: Keep, throws: Throws | None = None
) -> FilePath:
    """Writes the sheet to its file in one step, and gives the file's path.

    `throws` are its packet's. With none, as for a map, the dice that are kept for the night stay as they are.
    """
    id = request.id.strip().lower()
    _check_id(library, id, request.taken)
    known = library.kept.get(id)
    path = known.path if known else request.folder / "kept" / f"{id}.yaml"
    is_change = known is not None and rolled.recall is not None and rolled.sheet.id == id and not rolled.path
    if not known and path.exists() and not KeptFile.at(path):
        raise mistake("this file is not a kept sheet, so it stays", "Choose another id.", Place(str(path)))

    def change(file: Any) -> Any:
        if is_change:
            if file is None:
                raise mistake("this file has just gone", "Put it back, and try again.", Place(str(path)))
            _update(kept_yaml.group_in(file, "kept"), rolled, seed, throws)
            return file
        kept = kept_data(library, rolled, seed, throws or NO_THROWS)
        if file is None:
            return kept_yaml.new_file(id, kept)
        # Asked only now, under the lock, since another command may have taken the id a moment ago.
        if not isinstance(file, dict) or file.get("kept") != kept:
            remedy = "Choose another id, or add --force to replace it."
            raise mistake(f"`{id}` is kept already, in {path}", remedy, _KEEP, code="duplicate")
        return file

    def check(text: str) -> None:
        trial = library.with_kept(KeptFile(path, text.encode(errors="replace")))
        sheet, night = trial.get(id, Sheet), rolled.night.sheet if rolled.night else None
        visit = rolled.recall.visit if rolled.recall and is_change else Visit()
        roll_sheet(trial, sheet, seed, beside=night, visit=visit)

    is_replaced = request.force and not is_change
    rewrite_yaml(path, change, check, read_as=lambda text: "" if is_replaced else text)
    return path


def as_if_kept(library: Library, rolled: RolledSheet, seed: str) -> Sheet:
    """The sheet as it would be read back, with no file written."""
    return kept_sheet(unwritten_file(f"{rolled.sheet.id}.yaml", kept_data(library, rolled, seed)), library)


def unwritten_file(name: str, kept: dict[str, Any]) -> KeptFile:
    """One that would hold this under `kept:`. JSON is YAML too, and far quicker to write."""
    text = json.dumps({"kept": kept}, ensure_ascii=False)
    return KeptFile(FilePath(name), text.encode(errors="replace"))


def can_be_an_id(word: str) -> bool:
    return bool(_ID.fullmatch(word)) and not reads_as_dice(word) and portable(word) == word


def _check_id(library: Library, id: str, taken: tuple[str, ...]) -> None:
    if not can_be_an_id(id):
        better = re.sub(r"[\W_]+", "-", id[:40]).strip("-")
        better = f"my-{better or 'house'}" if better in ("", id) else better
        raise mistake(f"`{excerpt(id)}` cannot be an id", f"Use a word such as `{better}`.", _KEEP)
    if id in library.items or id in taken:
        kind = library.items[id].kind if id in library.items else "command"
        message = f"`{id}` is the name of a {kind}, which not even --force replaces"
        raise mistake(message, "Choose another id.", _KEEP, code="duplicate")


def kept_data(library: Library, rolled: RolledSheet, seed: str, throws: Throws = NO_THROWS) -> dict[str, Any]:
    """What stands under `kept:` in a new file."""
    sheet = library.items[rolled.sheet.kept.sheet_id if rolled.sheet.kept else rolled.sheet.id]
    while sheet.replaces:  # the world finds its own stand-in again, whatever that is called by then
        sheet = library.items[sheet.replaces[0]]
    kept: dict[str, Any] = {"sheet": sheet.id, "world": library.world.id, "tier": rolled.tier}
    if library.world_presets:
        kept["presets"] = list(library.world_presets)
    kept["seed"] = rolled.sheet.kept.seed if rolled.sheet.kept else seed
    for deck, _, _, plot in rolled.state.memory.cards.values():
        if deck == plot_choice.DECK and rolled.path:
            kept["plot_id"] = plot
    if rolled.sheet.gm_only and not sheet.gm_only:
        kept["audience"] = "gm"
    _write_lines(kept, rolled, lambda path: path[0] != NIGHT)
    if rolled.night:
        night = kept.setdefault("nights", {}).setdefault(1, {})
        _write_lines(night, rolled, lambda path: path[0] == NIGHT)
        _write_dice(night, throws, None if seed == kept["seed"] else seed)
    return kept


def _update(kept: Any, rolled: RolledSheet, seed: str, throws: Throws | None) -> None:
    """What belongs to one night goes under that night, and the rest changes the house for good."""
    recall = rolled.recall
    assert recall is not None
    tonights = tonights_paths(recall, rolled)

    def is_tonights(path: Path) -> bool:
        return is_within(path, tonights)

    _write_lines(kept, rolled, lambda path: not is_tonights(path), recall)
    if rolled.night:
        night = kept_yaml.group_in(kept_yaml.group_in(kept, "nights"), recall.night)
        _write_lines(night, rolled, is_tonights, recall)
        if throws is not None:
            _write_dice(night, throws, None if seed == recall.kept.seed else seed)


def _write_dice(night: Any, throws: Throws, seed: str | None) -> None:
    """A night's dice follow from a seed, so only what the GM has done to them is stored."""
    pinned = {path: pin.text for path, pin in throws.pinned.items()}
    for name, lines in (("rerolled", throws.rerolled), ("pinned", pinned)):
        if not lines and kept_yaml.key_in(night, name) not in night:
            continue
        group = kept_yaml.group_in(night, name)
        spelt = {throw_path(str(key)): key for key in group}
        wanted = {spelt.get(path, ".".join(path)): value for path, value in lines.items()}
        kept_yaml.Merge((), lambda path: True).into(group, wanted)
    if seed is None:
        night.pop(kept_yaml.key_in(night, "seed"), None)
    else:
        night[kept_yaml.key_in(night, "seed")] = seed


def tonights_paths(recall: Recall, rolled: RolledSheet) -> set[Path]:
    if recall.night == 1:
        return {(NIGHT,)}
    return recall.nightly | recall.from_plot | rolled.state.from_plot


def _write_lines(
    lines: Any, rolled: RolledSheet, covers: Callable[[Path], bool], recall: Recall | None = None
) -> None:
    keeper = Keeper(rolled, covers)
    fields = keeper.fields()
    if recall:
        kept_yaml.Merge(rolled.state.recalled, covers).into(kept_yaml.group_in(lines, "fields"), fields)
    else:
        lines["fields"] = fields
    for name, paths in (("from_plot", keeper.from_plot()), ("gm_only", keeper.secrets)):
        key = kept_yaml.key_in(lines, name)
        # The house's list also speaks for the first night's lines, which a later night has not read.
        stated = [tuple(str(text).split(".")) for text in lines.get(key) or ()]
        wanted = sorted({*paths, *(path for path in stated if not covers(path) or name == "gm_only")})
        if set(wanted) != set(stated):
            lines[key] = kept_yaml.on_one_line(wanted)

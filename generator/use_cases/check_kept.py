"""What `gen check` tries besides the items: every kept sheet and its nights, and the journal."""

from collections.abc import Callable, Iterator
from functools import partial

from generator import files
from generator.compose.packet import Packet
from generator.compose.packet.evening import Evening
from generator.compose.packet.occasion import Occasion
from generator.compose.sheet_pages import sheet_part
from generator.library.kept_file import KeptFile
from generator.library.library import Library
from generator.problems import ContentError, Problem
from generator.rules.journal import Journal
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.use_cases.choices import at_home
from generator.use_cases.houses import House, is_a_house
from generator.use_cases.journal import facts_of, reckon, whole_entries


def kept_problems(library: Library) -> list[Problem]:
    library = library.in_world(library.default_world.id)
    problems: list[Problem] = []
    for file in library.kept.values():
        if item := library.items.get(file.id):
            message = (
                f"`{file.id}` is also the id of the {item.kind} at {item.place}, so this file is not used"
            )
            problems.append(Problem(file.place, message, "Rename the file.", "warning", "duplicate"))
        else:
            problems += [*_failures(partial(_try_kept, library, file), file), *file.warnings]
    if library.journal_file:
        problems += library.journal_file.problems
        problems += _failures(lambda: reckon(library, whole_entries(library, library.journal)))
    return list(dict.fromkeys(problems))


def _failures(trial: Callable[[], object], file: KeptFile | None = None) -> Iterator[Problem]:
    try:
        trial()
    except ContentError as error:
        for problem in error.problems:
            # A kept line that a bundled layout cannot use is the file's to mend.
            if file and problem.place is None:
                problem = problem._replace(place=file.place)
            elif file and problem.place and files.is_bundled(problem.place.path):
                message = f"{problem.message} (at {problem.place})"
                problem = problem._replace(place=file.place, message=message)
            yield problem


def _try_kept(library: Library, file: KeptFile) -> None:
    library, sheet = at_home(library, library.get(file.id, Sheet), None)
    assert sheet.kept is not None
    rolled = roll_sheet(library, sheet, sheet.kept.seed)
    sheet_part(library, rolled, "gm")
    if not sheet.gm_only:
        sheet_part(library, rolled, "player")
    if not is_a_house(library, sheet):
        return
    house = House(library, sheet, None)
    facts_of(house, rolled)
    for night in sorted({1, *sheet.kept.nights}):
        visit = house.on_night(night, Journal())[1]
        venue = roll_sheet(library, sheet, house.seed, beside=library.role("night", Sheet), visit=visit)
        throws, seed = house.kept_for(night).throws, house.kept_for(night).seed or house.seed
        packet = Packet(Evening(library, venue, seed, occasion=Occasion(night=night, throws=throws)))
        packet.document("gm", rounds=None if throws.pinned else 1)

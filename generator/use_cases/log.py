"""Write to the journal: record a night, or take an entry back."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.library.game_rules import heat_rules
from generator.library.journal_file import JOURNAL_NAME, JournalFile
from generator.library.library import Library
from generator.library.shapes.plots import STAFF, THROWN_OUT
from generator.markup import plain
from generator.problems import ContentError, Place, Problem, excerpt, has_errors, mistake, suggest
from generator.publish import journal_yaml
from generator.publish.rewrite import rewrite_yaml
from generator.rules import plot_choice
from generator.rules.english import short_name
from generator.rules.journal import Entry, Journal, Line
from generator.rules.kept import Lines, paths_in
from generator.rules.standing import Standing
from generator.use_cases.houses import House
from generator.use_cases.journal import completed, facts_of, reckon, standing_in, whole_entries
from generator.use_cases.since import ending_called, endings_of, kept_name, plot_of, text_of

NEXT_NIGHT = LAST_DAY = -1  # in an entry that is to be logged, for the journal to settle


class Logged(NamedTuple):
    path: Path
    entry: Entry
    standing: Standing  # after it
    notes: list[Problem]


def log_night(house: House, folder: Path, asked: Entry) -> Logged:
    """`asked` holds what the GM has said. Its `plot` and `ending` may be any of their names."""
    path, logged = journal_path(house.library, folder), list[Logged]()

    def change(file: Any) -> Any:
        # Read again now, under the lock, since another command may have logged a night a moment ago.
        journal = _journal_at(path)
        entry, notes = _filled_in(house, journal, asked)
        earlier = whole_entries(house.library, journal)
        reckon(house.library, [*earlier, entry])
        notes += _doubtful_names(entry, standing_in(house.library, earlier, journal.last_day))
        standing = standing_in(house.library, [*earlier, entry], max(entry.day, journal.last_day))
        logged.append(Logged(path, entry, standing, notes))
        return journal_yaml.with_entry(file, entry)

    def check(text: str) -> None:
        written = JournalFile(path, text.encode(errors="replace"))
        if has_errors(written.problems):
            raise ContentError(
                p._replace(place=asked.place) for p in written.problems if p.severity == "error"
            )

    rewrite_yaml(path, change, check)
    return logged[0]


def take_back(library: Library, folder: Path, venue: str, night: int | None = None) -> tuple[Path, Entry]:
    """Removes a house's last entry, or the last for one of its nights. The house need not exist any more."""
    path, removed = journal_path(library, folder), list[Entry]()

    def change(file: Any) -> Any:
        entries = list(_journal_at(path).entries)
        found = [at for at, e in enumerate(entries) if e.venue == venue and night in (None, e.night)]
        if not found:
            which = f"night {night} of " if night else ""
            known = {entry.venue for entry in entries} - {venue}
            remedy = suggest(venue, sorted(known), f"{path} has all that is.")
            raise mistake(f"nothing is logged for {which}`{excerpt(venue)}`", remedy, code="unknown")
        removed.append(entries.pop(found[-1]))
        try:
            reckon(library, whole_entries(library, Journal(tuple(entries))))
        except ContentError as error:
            first = error.problems[0]
            message = f"a later entry counts on this one: without it, {first.message}"
            raise mistake(message, "Take the later one back first.", first.place, code=first.code) from None
        return journal_yaml.without_entry(file, found[-1])

    rewrite_yaml(path, change, lambda text: JournalFile(path, text.encode(errors="replace")).journal)
    return path, removed[0]


def journal_path(library: Library, folder: Path) -> Path:
    return library.journal_file.path if library.journal_file else folder / JOURNAL_NAME


def _journal_at(path: Path) -> Journal:
    if not path.exists():
        return Journal()
    file = JournalFile.at(path)
    if file is None and journal_yaml.has_content(path):
        raise mistake("this file is not a journal, so it stays", "Give it another name.", Place(str(path)))
    return file.journal if file else Journal()


def _filled_in(house: House, journal: Journal, asked: Entry) -> tuple[Entry, list[Problem]]:
    night = journal.next_night(house.id) if asked.night == NEXT_NIGHT else asked.night
    if asked.downtime and night in journal.nights(house.id):
        remedy = (
            f"Leave out --night or --log, or take it back with `gen log {house.id} --undo --night {night}`."
        )
        raise mistake(
            f"night {night} of `{house.id}` is logged already", remedy, asked.place, code="duplicate"
        )
    day = asked.day
    if day == LAST_DAY:  # an entry that amends a night belongs to that night's day
        day = journal.day_of(house.id, night) if night else journal.last_day
    entry = replace(asked, night=night, day=day)
    entry = completed(entry, facts_of(house, house.rolled(1, journal)))

    heat = heat_rules(house.library)
    if (entry.heat or 0) > heat.busted_at:
        message = f"the Heat track ends at {heat.busted_at}"
        raise mistake(message, f"Give 0 to {heat.busted_at}.", Place("--heat"))
    purses, owes, paid = (_in_coin(house, lines) for lines in (entry.purses, entry.owes, entry.paid))
    entry = replace(entry, purses=purses, owes=owes, paid=paid)
    if not night:
        return entry, []
    return _with_its_plot(house, journal, entry, is_bust=entry.heat == heat.busted_at)


def _in_coin(house: House, lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """Each sum with its coin written out. One that cannot be read is left for the reckoning to report."""
    written = []
    for line in lines:
        money = house.library.world.coinage.read_typed(line.text)
        written.append(line if money is None else line._replace(text=str(money)))
    return tuple(written)


def _with_its_plot(
    house: House, journal: Journal, entry: Entry, is_bust: bool
) -> tuple[Entry, list[Problem]]:
    if entry.plot:  # another was played than the one that the night would have had
        try:
            entry = replace(entry, plot=plot_choice.asked_for(house.library, entry.plot, entry.tier)[0].id)
        except ContentError as error:
            raise ContentError(p._replace(place=Place("--plot")) for p in error.problems) from None
    pins = {"plot": entry.plot} if entry.plot else {}
    plot, notes = plot_of(house.rolled(entry.night, journal, pins)), []
    if plot is None:
        return entry, []
    entry = replace(entry, plot=text_of(plot, "id"), plot_title=plain(text_of(plot, "title")))

    ids = [text_of(ending, "id") for ending in endings_of(plot)]
    earlier = [e for e in journal.entries if (e.venue, e.night) == (entry.venue, entry.night) and e.ending]
    if is_bust and not (entry.ending or entry.next_time or earlier) and THROWN_OUT in ids:
        entry = replace(entry, ending=THROWN_OUT)
        remedy = (
            f"If it ended otherwise, log it with --night {entry.night} --ending and one of: {', '.join(ids)}."
        )
        notes.append(
            Problem(
                None,
                "after a bust, the plot is taken to have ended with the party thrown out",
                remedy,
                "note",
            )
        )
    if ending := ending_called(plot, entry.ending):
        next_time = entry.next_time or plain(text_of(ending, "next_time"))
        entry = replace(entry, ending=plain(text_of(ending, "title")), next_time=next_time)
    elif entry.ending and " " not in entry.ending:
        remedy = f"Use one of: {', '.join(ids)}. Or tell it in a few words of your own."
        message = f"“{entry.plot_title}” has no ending `{excerpt(entry.ending)}`"
        raise mistake(message, remedy, Place("--ending"), code="unknown")

    coming = house.on_night(entry.night + 1, Journal((*journal.entries, entry)))[1].plot
    return replace(entry, next_plot=coming.id if coming else "", people=_people_in(house, entry)), notes


def _people_in(house: House, entry: Entry) -> dict[str, str]:
    """The kept people whom the entry's `next_time` names, by their fields."""
    kept, people = house.sheet.kept, {}
    for lines in (kept.lines, kept.nights.get(entry.night, Lines())) if kept else ():
        for path in paths_in(lines.fields):
            name = kept_name(house.sheet, entry.night, ".".join(path)) if _holds_a_name(path) else ""
            if name and re.search(rf"(?<!\w){re.escape(short_name(name))}(?!\w)", entry.next_time):
                people[".".join(path)] = name
    return people


def _holds_a_name(path: tuple[str, ...]) -> bool:
    return path[-1] in STAFF or (path[-1] == "name" and path[0] in ("boss", "patrons") and len(path) <= 3)


def _doubtful_names(entry: Entry, earlier: Standing) -> list[Problem]:
    """A new name that is very like a known one is more often a slip than a new character."""
    notes = []
    for line in (*entry.purses, *entry.owes, *entry.barred):
        remedy = suggest(line.who, earlier.names, "-")
        if earlier.known_as(line.who) not in earlier.names and remedy != "-":
            remedy += f" `gen log {entry.venue} --undo` takes this entry back."
            notes.append(
                Problem(line.place, f"`{line.who}` is new to the journal", remedy, "warning", "unknown")
            )
    return notes

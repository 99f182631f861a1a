"""Ids for imported tables, and the links between them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath
from urllib.parse import unquote

from generator.chance.dice_notation import reads_as_dice
from generator.exchange.draft import Draft, DraftRow, Report
from generator.problems import Place, excerpt

_ID_LENGTH = 48


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text[:300].casefold())
    # Accents come off Latin letters only: other scripts need their marks.
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+|['’]", "", letters)
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare).lower()))


def assign_ids(drafts: list[Draft], taken: Collection[str], report: Report) -> None:
    """Ids come from titles. A clash takes the name of the file or section as a prefix, or else a number."""
    wanted = [
        _id_for(_own_id(draft) or draft.title) or _id_for(stem_of(draft.source)) or "imported"
        for draft in drafts
    ]
    counts, numbers = Counter(wanted), Counter[str]()
    in_source = Counter(zip(wanted, (draft.source for draft in drafts), strict=True))
    used: set[str] = set()
    for draft, name in zip(drafts, wanted, strict=True):
        prefix = ""
        if in_source[name, draft.source] > 1:
            prefix = slug(draft.group)
        elif counts[name] > 1:
            path = PurePath(draft.source)
            prefix = slug(path.parent.name if slug(path.stem) == name else path.stem)
        draft.id = base = _id_for(f"{prefix} {name}") if prefix and prefix != name else name
        if base in taken:
            draft.id = base = f"my-{base}"
            message = f"the id `{name}` is already in use, so this table is `{base}`"
            report.note(draft.place, message, f"To replace the other, rename it `{name}`.")
        while draft.id in used or draft.id in taken:
            numbers[base] += 1
            draft.id = f"{base}-{numbers[base] + 1}"
        used.add(draft.id)


def stem_of(source: str) -> str:
    return "" if source == "<stdin>" else PurePath(source).stem


def _own_id(draft: Draft) -> str:
    """An Obsidian block id that a person chose; the ones that Obsidian makes up are six characters."""
    block = draft.anchors[0] if draft.anchors else ""
    return block if block.startswith("^") and not re.search(r"[-^](?=[a-z]*\d)\w{6}$", block) else ""


def _id_for(title: str) -> str:
    name = slug(title)
    if len(name) > _ID_LENGTH:
        name = name[: _ID_LENGTH + 1].rpartition("-")[0] or name[:_ID_LENGTH]
    return f"table-{name}" if name and reads_as_dice(name) else name


def _note_key(path: str) -> str:
    bare = re.sub(r"(?i)\.(?:md|markdown|html?|txt|[ct]sv|xlsx|json|ya?ml)$", "", path)
    return "/".join(map(slug, re.split(r"[/\\]", bare)))


def _anchor_key(name: str) -> str:
    """A block id is not a heading of the same words."""
    return name.lower() if name.startswith("^") else slug(name)


class Links:
    """Finds the table that a link means, in its own source or in another of the same import."""

    def __init__(
        self, drafts: list[Draft], sources: Iterable[str], taken: Collection[str], report: Report
    ) -> None:
        self.report = report
        self._used = {*taken, *(draft.id for draft in drafts)}
        self._missed: set[tuple[str, str]] = set()
        self._sources: defaultdict[str, list[Draft]] = defaultdict(list)
        self._named: dict[tuple[str, str], Draft] = {}  # by source and name; any source is ""
        self._columns: dict[tuple[str, tuple[int, ...]], tuple[Draft, Draft]] = {}
        for draft in drafts:
            self._sources[draft.source].append(draft)
        names = [(anchor, draft) for draft in drafts for anchor in draft.anchors]
        names += [(name, draft) for draft in drafts for name in (draft.title, draft.id)]
        for name, draft in names:
            key = name if draft.dialect == "content" else _anchor_key(name)
            for source in (draft.source, "") if key else ():
                self._named.setdefault((source, key), draft)
        self._notes = defaultdict(list)
        for source in sources:
            self._notes[_note_key(source).rpartition("/")[2]].append(source)

    def symbol(self, source: str, name: str) -> str:
        """The id for a name in a grammar, where case matters."""
        return self._named[source, name].id if (source, name) in self._named else _id_for(name)

    def find(self, source: str, *names: str) -> Draft | None:
        """By a title or by the source's own id, in that source before any other."""
        keys = [(where, _anchor_key(name)) for name in names for where in (source, "")]
        return next((self._named[key] for key in keys if key in self._named), None)

    def follow(self, source: str, link: str) -> Draft | None:
        """A link in a note: `Note#^block`, `Note^block`, `folder/Note.md#Heading`, `#heading` or `Note`."""
        note, _, anchor = re.sub(r"#?\^", "#^", unquote(link).strip()).partition("#")
        home = self._note(source, note) if note else source
        if anchor:
            return self._named.get((home, _anchor_key(anchor.rpartition("#")[2]))) if home else None
        tables = [draft for draft in self._sources.get(home, ()) if draft.kind == "table"]
        return tables[0] if len(tables) == 1 else self._named.get((home or source, slug(note)))

    def holds_note(self, source: str, link: str) -> bool:
        return self._note(source, re.split("[#^]", unquote(link))[0]) not in ("", source)

    def _note(self, source: str, note: str) -> str:
        """Of notes with one name, Obsidian takes the one on the path given, or else the nearest."""
        key, folder = _note_key(note).lstrip("/"), _note_key(source).rpartition("/")[0]
        found = self._notes.get(key.rpartition("/")[2], [])
        found = [one for one in found if f"/{_note_key(one)}".endswith(f"/{key}")]
        if not found and not PurePath(source).suffix:  # pasted text has no name, but may be headed by it
            first = self._sources[source][0]
            return source if key in (slug(first.title), slug(first.group), _own_id(first)[1:]) else ""
        return min(found, key=lambda one: (not _note_key(one).startswith(f"{folder}/"), len(one)), default="")

    def columns_of(self, table: Draft, columns: tuple[int, ...]) -> Draft:
        """A table of the cells in some of another's columns. `column_tables` fills it."""
        if (table.id, columns) not in self._columns:
            label = table.columns[columns[0]] if len(columns) == 1 else "any"
            id = _id_for(f"{table.id[:30]} {label}")
            while id in self._used:
                id += "-2"
            self._used.add(id)
            own = replace(
                table, id=id, title=f"{table.title}: {label}", rows=[], columns=[], paragraphs=[], gm=[]
            )
            self._columns[table.id, columns] = table, own
        return self._columns[table.id, columns][1]

    def column_tables(self) -> Iterator[Draft]:
        """For when every row has been reworded."""
        for (_, columns), (table, own) in self._columns.items():
            is_keyed = table.keyed and len(columns) == 1
            own.roll = table.roll if is_keyed else ""
            for row in table.rows:
                texts = [row.cells[at] or "–" for at in columns if row.cells[at] or is_keyed]
                key = row.key if is_keyed else ""
                own.rows += [DraftRow(row.place, [text], key, row.weight) for text in texts]
            yield own

    def missing(self, label: str, place: Place) -> None:
        if (label, place.path) not in self._missed:
            self._missed.add((label, place.path))
            self.report.warn(
                place,
                f"`{excerpt(label)}` links to no table in this import, so only its name was kept",
                "If it is a table in another file, import the folder that holds both.",
            )

"""An import as the desk shows it: the files that it would add, and their tables as they would print."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from generator import limits
from generator.document import Document
from generator.markup import literal
from generator.problems import ContentError, has_errors
from generator.rules.items import Item
from generator.rules.table import Table
from generator.use_cases.handouts import handout
from generator.use_cases.own_files import OwnFiles
from generator.use_cases.writing import outline
from generator.use_cases.writing.drafts import slug
from generator.use_cases.writing.trying import can_print
from generator.use_cases.writing.values import prose


def placed(own: OwnFiles, texts: Mapping[str, str], first_source: str) -> dict[str, str]:
    """The files under their names in the campaign. Several share a new folder, since they may be a pack."""
    if len(texts) == 1:
        return {own.free_name(f"content/tables/{name}"): text for name, text in texts.items()}
    dropped_folder = PurePosixPath(first_source).parts[0] if "/" in first_source else ""
    folder = own.free_name(f"content/{slug(dropped_folder) or 'imported'}")
    return {f"{folder}/{name}": text for name, text in texts.items()}


def with_title(text: str, id: str, title: str) -> str:
    """A pasted table has only the id that is made from its name, which drops the punctuation."""
    lines = outline.lines_of(text)
    if table := outline.find(lines, "tables", id):
        outline.add(lines, table, prose("title", literal(title)), before=outline.entries(lines, table)[0])
    return outline.text_of(lines)


def page_of(own: OwnFiles, texts: Mapping[str, str], id: str) -> Document | None:
    """None if that table is too faulty to print. The import has already said why."""
    try:
        library = own.preview(texts, lambda item: item.id == id)
        item = library.get(id, Item)  # a chart is kept as a rule
        last = item.rows[-1].place if isinstance(item, Table) else item.place
        end = last._replace(column=limits.FILE_BYTES)
        problems = [
            problem for problem in library.problems if problem.place and item.place <= problem.place <= end
        ]
        if not can_print(item, problems):
            return None
        return handout(library, [id], "", chances=not has_errors(problems))
    except ContentError:
        return None

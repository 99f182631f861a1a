"""A pack as a book: its covers, its contents, and the order of its pages."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.blocks import (
    Column,
    Figure,
    Grid,
    Group,
    Heading,
    Illustrated,
    Items,
    Masthead,
    Paragraph,
    Picture,
)
from generator.compose.book_index import with_index
from generator.compose.book_odds import odds_blocks
from generator.compose.book_pages import PageSetter
from generator.compose.chapters import Chapters, flows, printed_ids
from generator.compose.cover_art import cover_art
from generator.compose.items import ItemPrinter, credit_line
from generator.compose.ornaments import flourish, medallion
from generator.document import Block, Document, Part, for_edition
from generator.markup import literal, plain
from generator.problems import mistake
from generator.rules.items import BookEntry, Game, Item, Pack
from generator.rules.sheet import Sheet

# Gives an aid or a sheet its own pages, from a seed.
OwnPages = Callable[[ItemPrinter, Item, str], list[Part]]

_EDITIONS = {"gm": "Game Master's Edition", "player": "Players' Edition"}
_LONG_CONTENTS = 14  # entries; more than this are set in two columns
_GAMES_FOR_A_PAGE_OF_ODDS = 3  # fewer keep their odds in their own fine print
_RULED_LINES = 20  # on a page for notes


class _Run(NamedTuple):
    """What starts on a new page."""

    kind: str  # flow, page, sample, or apart for an aid or a sheet
    chapter: str
    items: list[Item]
    entry: BookEntry


class _Listed(NamedTuple):
    """A line of the contents."""

    chapter: str
    title: str
    anchor: str
    gloss: str = ""


def book_parts(
    printer: ItemPrinter, pack: Pack, items: Sequence[Item], seed: str, own_pages: OwnPages
) -> list[Part]:
    """`items` are those that this edition prints."""
    book = _Book(printer, pack, _runs(printer, pack, items), seed, own_pages)
    parts = book.parts
    if pack.index:
        parts = with_index(parts, pack, {line.title: line.anchor for line in book.listed})
        last_chapter = book.listed[-1].chapter if book.listed else ""
        book.listed.append(_Listed(last_chapter, "Index", parts[-1].anchor))
    return [*_front(printer, pack, book.listed), *parts, *_back(printer, pack, items)]


def notes_page(pack: Pack) -> Part:
    """What a booklet fills its last sheet with."""
    lines = Grid((Column(),), (("",),) * _RULED_LINES, style="ruled")
    return Part(plain(pack.title), (Paragraph("Notes", "page-title"), lines), pack.look, "book notes")


def _runs(printer: ItemPrinter, pack: Pack, items: Sequence[Item]) -> list[_Run]:
    home, entries = printer.library.home_of(pack), pack.entries
    if not pack.contents:
        entries = (*(BookEntry("item", ((item.id, item.place),)) for item in items), *entries)
    unplaced, chapter, runs = {item.id: item for item in items}, "", list[_Run]()
    for entry in entries:
        named = [home.get(id, Item, place) for id, place in entry.ids]
        if entry.kind == "chapter":
            chapter = entry.title
        elif entry.kind == "sample":
            if entry.edition in ("", printer.edition) and named[0].is_for(printer.edition):
                runs.append(_Run("sample", chapter, named, entry))
        else:
            found = [unplaced.pop(item.id) for item in named if item.id in unplaced]
            texts = list(filter(flows, found))
            if texts and (entry.kind == "page" or isinstance(texts[0], Game)):
                runs.append(_Run("page", chapter, texts, entry))
            elif texts and runs and (runs[-1].kind, runs[-1].chapter) == ("flow", chapter):
                runs[-1].items.extend(texts)
            elif texts:
                runs.append(_Run("flow", chapter, texts, entry))
            runs += [_Run("apart", chapter, [item], entry) for item in found if not flows(item)]
    return runs


class _Book:
    """The pages between the contents and the index, and the lines that list them."""

    def __init__(
        self, printer: ItemPrinter, pack: Pack, runs: Sequence[_Run], seed: str, own_pages: OwnPages
    ) -> None:
        self.printer, self.pack, self.own_pages = printer, pack, own_pages
        self.parts: list[Part] = []
        self.listed: list[_Listed] = []
        self._times_shown = Counter[str]()
        games = [item for run in runs if run.kind == "page" for item in run.items if isinstance(item, Game)]
        has_odds = printer.edition == "gm" and len(games) >= _GAMES_FOR_A_PAGE_OF_ODDS
        setter = PageSetter(printer, pack, f"{pack.id}--odds" if has_odds else "")
        pages = {at: setter.page(run.items, run.chapter) for at, run in enumerate(runs) if run.kind == "page"}
        flowing = [item for run in runs if run.kind == "flow" for item in run.items]
        elsewhere = {id for page in pages.values() for id in printed_ids(page.blocks)}
        chapters = Chapters(printer, flowing, pack, elsewhere)
        for at, run in enumerate(runs):
            if run.kind in ("sample", "apart"):
                self._add_apart(run, seed)
                continue
            part = pages[at] if run.kind == "page" else chapters.part(run.items, run.chapter)
            self.parts += [part] if part.blocks else []
            self.listed += [self._line(run.chapter, item, item.title, item.id) for item in run.items]
            if has_odds and games[-1] in run.items:
                gloss = "Whom each game favours, by how much, and how to mend it."
                head = setter.head(Heading("The Odds", 1, setter.odds), gloss, run.chapter, "scales")
                self.parts.append(setter.part("The Odds", [head, *odds_blocks(printer, games)], pack.place))
                self.listed.append(_Listed(run.chapter, "The Odds", setter.odds, gloss))

    def _add_apart(self, run: _Run, seed: str) -> None:
        [item], printer = run.items, self.printer
        if run.kind == "sample":
            if run.entry.tier and run.entry.tier not in printer.library.world.tiers:
                message = f"this book's world has no tier {run.entry.tier}"
                remedy = f"Give 1 to {printer.library.world.tiers[-1]}."
                raise mistake(message, remedy, run.entry.ids[0][1], code="unknown")
            printer, seed = replace(printer, tier=run.entry.tier or printer.tier), run.entry.seed
        pages = Document("", tuple(self.own_pages(printer, item, seed)))
        parts = list(for_edition(pages, printer.edition).parts)
        if not parts:  # all of it is for the GM, so there is no page to list
            return
        self._times_shown[item.id] += 1
        anchor = item.id if self._times_shown[item.id] == 1 else f"{item.id}--{self._times_shown[item.id]}"
        parts = [replace(part, style=f"{part.style} bound in-a-book") for part in parts]
        self.parts += [replace(parts[0], anchor=anchor), *parts[1:]]
        title = literal(parts[0].title) if isinstance(item, Sheet) else item.title
        self.listed.append(self._line(run.chapter, item, title, anchor))

    def _line(self, chapter: str, item: Item, title: str, anchor: str) -> _Listed:
        return _Listed(chapter, title, anchor, self.printer.text(item, item.summary))


def _front(printer: ItemPrinter, pack: Pack, listed: Sequence[_Listed]) -> list[Part]:
    """A picture that opens the pack's text goes on the cover, and the rest introduces the contents."""
    introduction = printer.body(pack, 2)
    has_picture = introduction and isinstance(introduction[0], Picture)
    art = introduction.pop(0) if has_picture else Figure(cover_art(_cover(printer, pack)))
    cover = [Masthead(pack.title, _EDITIONS[printer.edition], printer.text(pack, pack.summary)), art]
    cover += [Paragraph(credit, "imprint")] if (credit := credit_line(pack)) else []
    contents = [Heading("Contents", 1), _entries(listed)]
    if introduction:
        contents.append(Group((Illustrated((), flourish(), "flourish"), *introduction), "introduction"))
    title = plain(pack.title)
    credit = "" if pack.back_cover else credit  # the back gives it in full
    return [
        Part(title, tuple(cover), pack.look, "cover", one_page=True, place=pack.place),
        Part(
            title,
            tuple(contents),
            pack.look,
            "book contents",
            place=pack.place,
            credit=credit,
            may_squeeze=True,
        ),
    ]


def _entries(listed: Sequence[_Listed]) -> Block:
    lines, chapter = [], ""
    for line in listed:
        blocks = [Paragraph(line.chapter, "chapter-name")] if line.chapter not in ("", chapter) else []
        blocks.append(Paragraph(f"[{literal(plain(line.title))}](page:{line.anchor})", "entry"))
        blocks += [Paragraph(line.gloss, "gloss")] if line.gloss else []
        lines.append(Group(tuple(blocks)))
        chapter = line.chapter
    style = "entries flow flow-2" if len(lines) > _LONG_CONTENTS else "entries"
    return Group((Items(tuple(lines), "none"),), style)


def _back(printer: ItemPrinter, pack: Pack, items: Sequence[Item]) -> list[Part]:
    blurb = printer.prose(pack, pack.back_cover, 3)
    if not blurb:
        return []
    names = list(dict.fromkeys(item.ornament for item in items if item.ornament))
    games = list(dict.fromkeys(item.ornament for item in items if item.ornament and isinstance(item, Game)))
    row = tuple(Illustrated((), medallion(name), "medallion") for name in (games or names)[:6])
    blocks: list[Block] = [Paragraph(pack.title, "page-title"), Illustrated((), flourish(), "flourish")]
    blocks += [Group(tuple(blurb), "blurb"), *([Group(row, "medallions")] if row else [])]
    blocks += [Paragraph(credit, "imprint")] if (credit := credit_line(pack)) else []
    style = "cover back-cover"
    return [Part(plain(pack.title), tuple(blocks), pack.look, style, one_page=True, place=pack.place)]


def _cover(printer: ItemPrinter, pack: Pack) -> str:
    """A pack that names no picture takes that of another with the same look."""
    for other in [pack, *printer.library.all(Pack)]:
        if other.cover and other.look == pack.look:
            return other.cover
    return "sunburst"

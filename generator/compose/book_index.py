"""A book's index: its titles, and the pages that explain each of its pack's `index` terms."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from generator import files
from generator.blocks import Grid, Group, Heading, Paragraph
from generator.document import Block, Container, Part, walk
from generator.markup import literal, plain
from generator.problems import Problem, excerpt
from generator.rules.items import Pack

_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_INITIAL = re.compile(r"^\[(.)\]\(initial:\)")
_MOST_MENTIONS = 3  # that are listed for a term which no page sets in bold
_LONG = 50  # entries; more than this are set in three columns


class _Passage:
    """A heading, paragraph or table that an entry can point at."""

    def __init__(self, block: Heading | Paragraph | Grid, title: str, anchor: str) -> None:
        self.block, self.title = block, title  # of the rule that it is part of
        self.anchor = block.anchor or getattr(block, "table_id", "") or anchor
        if isinstance(block, Grid):
            text = "\n".join([f"**{block.caption or ' '}**", *(cell for row in block.rows for cell in row)])
        else:
            text = f"**{block.text}**" if isinstance(block, Heading) else block.text
        text = _INITIAL.sub(r"\1", text)
        self.words, self.stressed = _folded(text), _folded("\n".join(_BOLD.findall(text)))


def with_index(parts: Sequence[Part], pack: Pack, titles: Mapping[str, str]) -> list[Part]:
    """The parts, with anchors where the index points, and then the index. `titles` give their own anchors."""
    passages = _passages(parts, pack)
    entries = {_filed(plain(title), pack): [(title, anchor)] for title, anchor in titles.items()}
    anchors: dict[int, str] = {}  # by each block's identity
    for term in pack.index:
        if found := _places(plain(term), passages):
            entries.setdefault(plain(term), [(one.title, one.anchor) for one in found])
            anchors |= {id(one.block): one.anchor for one in found}
    marked = [replace(part, blocks=_anchored(part.blocks, anchors)) for part in parts]
    listed = Group(tuple(_lines(entries)), f"terms flow flow-{3 if len(entries) > _LONG else 2}")
    blocks = (Heading("Index", 1), listed)
    anchor = f"{pack.id}--index"
    index = Part("Index", blocks, pack.look, "book index", anchor, place=pack.place, may_squeeze=True)
    return [*marked, index]


def unfound_terms(pack: Pack, parts: Sequence[Part]) -> Iterator[Problem]:
    """`parts` are the pack's book, in the GM edition."""
    passages = _passages(parts, pack)
    for term in pack.index:
        if not _places(plain(term), passages):
            place = files.locate(files.locate(pack.place, "index:"), term)
            message = f"the index has `{excerpt(term)}`, which is in none of the book's rules or tables"
            yield Problem(
                place, message, "Spell it as the text does, or remove it.", "warning", code="unknown"
            )


def _passages(parts: Sequence[Part], pack: Pack) -> list[list[_Passage]]:
    """For each part of running text. A sheet or an aid is indexed by its title alone."""
    by_part = []
    for number, part in enumerate(parts):
        passages, title = list[_Passage](), part.title
        for block in walk(part.blocks) if "chapters" in part.style.split() else ():
            if isinstance(block, Heading) and block.level == 1:
                title = block.text
            is_label = isinstance(block, Paragraph) and block.style in ("kicker", "source", "label", "edge")
            if isinstance(block, Heading | Paragraph | Grid) and not is_label:
                passages.append(_Passage(block, title, f"{pack.id}--{number}-{len(passages)}"))
        by_part.append(passages)
    return by_part


def _places(term: str, by_part: Sequence[Sequence[_Passage]]) -> list[_Passage]:
    """The first passage in each part that sets the term in bold or in a heading; else its first mentions."""
    sought = _folded(term.partition(",")[0].strip())
    whole = re.compile(rf"(?<!\w){re.escape(sought)}(?:e?s)?(?!\w)")
    stressed, mentions = [], []
    for passages in by_part if sought else ():
        found = [one for one in passages if sought in one.words and whole.search(one.words)]
        stressed += [one for one in found if whole.search(one.stressed)][:1]
        mentions += found[:1]
    return stressed or mentions[:_MOST_MENTIONS]


def _anchored(blocks: Iterable[Block], anchors: Mapping[int, str]) -> tuple[Block, ...]:
    result = []
    for block in blocks:
        if isinstance(block, Container):
            block = replace(block, blocks=_anchored(block.blocks, anchors))
        elif isinstance(block, Heading | Paragraph | Grid) and id(block) in anchors:
            block = block if getattr(block, "table_id", "") else replace(block, anchor=anchors[id(block)])
        result.append(block)
    return tuple(result)


def _lines(entries: Mapping[str, Sequence[tuple[str, str]]]) -> Iterator[Block]:
    """A link shows its page's number on paper, and its rule's title where there are no pages."""
    for letter, terms in groupby(sorted(entries, key=_sort_key), lambda term: _sort_key(term)[:1]):
        yield Paragraph(literal(letter.upper()), "letter")
        for term in terms:
            links = (f"[*{literal(plain(title))}*](page:{anchor})" for title, anchor in entries[term])
            yield Paragraph(f"{literal(term)}, {', '.join(links)}")


def _filed(title: str, pack: Pack) -> str:
    found = re.fullmatch(r"(The|An?) (.+)", title)
    is_english = pack.language.lower().startswith("en")
    return f"{found[2]}, {found[1].lower()}" if found and is_english else title


def _sort_key(term: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", term))).casefold()


def _folded(text: str) -> str:
    return re.sub(r"[^\S\n]+|(?<=[^\W_])\n(?=[a-z])", " ", text).replace("’", "'").casefold()

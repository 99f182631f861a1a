"""Leaves from any number of presses, bound as one PDF with its tags, links and bookmarks.

No library does this: pypdf's `append` drops the tags.
"""

import io
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import pydyf
from pydyf import Array, Dictionary, String

from generator.document import Document
from generator.render import booklet, pdf_labels
from generator.render.setup import MAKER, PageSetup
from generator.render.typesetting.leaves import Blank, Leaf, Link, Supplies, Tag


class _Written(pydyf.Object):  # type: ignore[misc]
    """An object that we write out ourselves, which is far quicker for the many small tags."""

    data = b""


class _Page(NamedTuple):
    leaf: Leaf
    side: Any  # the PDF's page, which in a booklet holds two of these
    holder: Any  # whatever holds its content: the side, or a form that is drawn on it


class Ranks:
    """Levels of heading with their gaps closed, since a reader expects no third level under a first."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def of(self, level: int) -> int:
        self._open = [above for above in self._open if above < level] + [level]
        return len(self._open)


class Binder:
    def __init__(self, document: Document, setup: PageSetup, supplies: Sequence[Supplies]) -> None:
        self._document, self._setup, self._supplies = document, setup, supplies
        self._pdf = pydyf.PDF()
        self._images: dict[bytes, int] = {}  # the number of each, by its data
        self._resources = [self._take(one) for one in supplies]
        self._anchors: dict[str, Any] = {}
        self._parents: list[Any] = []  # the tags of each page's content, and the tag of each link
        self._headings = Ranks()

    def bind(self, leaves: Sequence[tuple[int, Leaf]]) -> bytes:
        """Each leaf comes with the number of its press."""
        pages = self._imposed(leaves) if self._setup.booklet else [self._alone(*pair) for pair in leaves]
        for page in reversed(pages):
            self._anchors.update({name: self._view(page, at) for name, at in page.leaf.anchors.items()})
        self._add_tags(pages)
        self._add_bookmarks(pages)
        self._add_labels()
        output = io.BytesIO()
        self._pdf.write(output, compress=True)
        return pdf_labels.signed(output.getvalue())

    def _add(self, made: Any) -> Any:
        self._pdf.add_object(made)
        return made

    def _take(self, supplies: Supplies) -> bytes:
        """Their objects, renumbered. A picture that another press has brought is held once."""
        originals = supplies.objects[3:]  # before those come an empty PDF's own
        first = len(self._pdf.objects)
        numbers = [0, 0, 0, *range(first, first + len(originals))]
        images = [at for at, one in enumerate(supplies.objects) if _extra(one).get("Subtype") == "/Image"]
        # Masks go first, since a picture that has one holds its number.
        for at in sorted(images, key=lambda at: "SMask" in supplies.objects[at].extra):
            data = _renumbered(supplies.objects[at], numbers).data
            numbers[at] = self._images.setdefault(data, numbers[at])
        for original, number in zip(originals, numbers[3:], strict=True):
            is_repeat = number != len(self._pdf.objects)
            self._add(Dictionary() if is_repeat else _renumbered(original, numbers))
        return b"%d 0 R" % numbers[supplies.resources]

    def _content(self, press: int, leaf: Leaf, **extra: object) -> Any:
        numbers = self._supplies[press].numbers
        pieces = [numbers.get(one.number, b"") if isinstance(one, Blank) else one for one in leaf.content]
        data = zlib.compress(b"\n".join(pieces), 4)
        return self._add(pydyf.Stream([data], {"Filter": "/FlateDecode", **extra}))

    def _side(self, width: float, height: float, content: Any, resources: object) -> Any:
        side = Dictionary({"Type": "/Page", "Parent": self._pdf.pages.reference, "Tabs": "/S"})
        side.update(MediaBox=Array([0, 0, width, height]), Contents=content.reference, Resources=resources)
        self._pdf.add_page(side)
        return side

    def _alone(self, press: int, leaf: Leaf) -> _Page:
        side = self._side(leaf.width, leaf.height, self._content(press, leaf), self._resources[press])
        return _Page(leaf, side, side)

    def _imposed(self, leaves: Sequence[tuple[int, Leaf]]) -> list[_Page]:
        pages = {}
        for pair in booklet.sides(len(leaves)):
            drawing, forms = self._add(pydyf.Stream()), Dictionary()
            side = self._side(*booklet.side_size(self._setup), drawing, Dictionary({"XObject": forms}))
            for half, at in enumerate(pair):
                if at < len(leaves):
                    press, leaf = leaves[at]
                    form = self._content(press, leaf, Type="/XObject", Subtype="/Form")
                    form.extra["BBox"] = Array([0, 0, leaf.width, leaf.height])
                    form.extra["Resources"] = self._resources[press]
                    forms[f"half{half}"] = form.reference
                    drawing.push_state()
                    drawing.set_matrix(*booklet.placing(self._setup, half, leaf.width, leaf.height))
                    drawing.draw_x_object(f"half{half}")
                    drawing.pop_state()
                    pages[at] = _Page(leaf, side, form)
        return [pages[at] for at in sorted(pages)]

    def _view(self, page: _Page, at: tuple[float, float]) -> Any:
        return Array([page.side.reference, *(["/Fit"] if self._setup.booklet else ["/XYZ", *at, 0])])

    def _add_tags(self, pages: Sequence[_Page]) -> None:
        root = self._add(Dictionary({"Type": "/StructTreeRoot"}))
        top = self._add(Dictionary({"Type": "/StructElem", "S": "/Document", "P": root.reference}))
        top["K"] = Array()
        for page in pages:
            owners: dict[int, bytes] = {}
            for tag in page.leaf.tags:
                top["K"].append(self._tag(tag, top.reference, page, owners))
            entries = page.holder if page.holder is page.side else page.holder.extra
            entries["StructParents"] = len(self._parents)
            self._parents.append(Array(owners[mark] for mark in range(len(owners))))
        numbered = Array(entry for pair in enumerate(self._parents) for entry in pair)
        root.update(K=Array([top.reference]), ParentTree=self._add(Dictionary({"Nums": numbered})).reference)
        self._pdf.catalog.update(StructTreeRoot=root.reference, MarkInfo=Dictionary({"Marked": "true"}))

    def _tag(self, tag: Tag, parent: bytes, page: _Page, owners: dict[int, bytes]) -> bytes:
        element = self._add(_Written())
        reference: bytes = element.reference
        kind = tag.kind
        if kind[0] == "H":
            kind = f"H{self._headings.of(int(kind[1]))}"
        kids = []
        for kid in tag.kids:
            if isinstance(kid, Tag):
                kids.append(self._tag(kid, reference, page, owners))
            elif isinstance(kid, Link):
                kids.append(self._link(kid, reference, page))
            else:
                owners[kid] = reference
                in_a_form = b"<</Type/MCR/Stm %s/MCID %d>>" % (page.holder.reference, kid)
                kids.append(in_a_form if self._setup.booklet else b"%d" % kid)
        described = b"/Alt" + String(tag.description).data if tag.description else b""
        entries = (kind.encode(), parent, page.side.reference, b" ".join(kids), tag.attributes.encode())
        element.data = b"<</Type/StructElem/S/%s/P %s/Pg %s/K[%s]%s" % entries + described + b">>"
        return reference

    def _link(self, link: Link, owner: bytes, page: _Page) -> bytes:
        """Paper has no use for links, so a booklet has none."""
        anchor = link.target[1:] if link.target.startswith("#") else None
        if self._setup.booklet or (anchor is not None and anchor not in self._anchors):
            return b""
        note = self._add(Dictionary({"Type": "/Annot", "Subtype": "/Link", "Rect": Array(link.box)}))
        note.update(BS=Dictionary({"W": 0}), Contents=String(anchor or link.target))
        if anchor is None:
            note["A"] = Dictionary({"S": "/URI", "URI": String(link.target)})
        else:
            note["Dest"] = String(anchor)
        note["StructParent"] = len(self._parents)
        self._parents.append(owner)
        page.side.setdefault("Annots", Array()).append(note.reference)
        return b"<</Type/OBJR/Obj %s>>" % note.reference

    def _add_bookmarks(self, pages: Sequence[_Page]) -> None:
        root, ranks = self._add(Dictionary({"Count": 0})), Ranks()
        latest = [root]  # at each depth
        for page in pages:
            for level, title, at in page.leaf.bookmarks:
                depth = ranks.of(level)
                parent = latest[depth - 1]
                entry = self._add(Dictionary({"Title": String(title), "Dest": self._view(page, at)}))
                entry.update(Parent=parent.reference, Count=0)
                if depth < len(latest):
                    latest[depth]["Next"], entry["Prev"] = entry.reference, latest[depth].reference
                parent.setdefault("First", entry.reference)
                parent["Last"] = entry.reference
                for above in latest[:depth]:
                    above["Count"] += 1
                latest[depth:] = [entry]
        if root["Count"]:
            self._pdf.catalog["Outlines"] = root.reference

    def _add_labels(self) -> None:
        document, catalog = self._document, self._pdf.catalog
        self._pdf.info.update(Title=String(document.title), Creator=String(MAKER))
        xmp = pydyf.Stream([pdf_labels.metadata(document, True)], {"Type": "/Metadata", "Subtype": "/XML"})
        catalog.update(Lang=String(document.language), Metadata=self._add(xmp).reference)
        hints = pdf_labels.print_hints(document, self._setup)
        catalog["ViewerPreferences"] = Dictionary({"DisplayDocTitle": "true", **hints})
        # A reader finds a name by halving the list, which must be in the order of their bytes.
        names = sorted(self._anchors, key=lambda name: name.encode("ascii" if name.isascii() else "utf-16"))
        listed = Array(entry for name in names for entry in (String(name), self._anchors[name]))
        catalog["Names"] = Dictionary({"Dests": Dictionary({"Names": listed})})


def _extra(one: Any) -> Any:
    return getattr(one, "extra", {})


def _renumbered(value: Any, numbers: Sequence[int]) -> Any:
    """A copy that refers to objects by their `numbers` in the bound file."""
    if isinstance(value, bytes) and value.endswith(b" 0 R"):  # a reference; text is a pydyf.String
        return b"%d 0 R" % numbers[int(value.split()[0])]
    if isinstance(value, dict):
        return Dictionary({key: _renumbered(entry, numbers) for key, entry in value.items()})
    if isinstance(value, list):
        return Array([_renumbered(entry, numbers) for entry in value])
    if isinstance(value, pydyf.Stream):
        return pydyf.Stream(value.stream, _renumbered(value.extra, numbers))
    return value

"""A browser's pages imposed as a booklet, with their tags and bookmarks.

pypdf's own merging would run two pages' content together, and the numbers by which tags find it would clash.
So each page becomes a form, which numbers its content apart.
"""

from typing import Any, NamedTuple

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, NameObject

from generator.render import booklet
from generator.render.browser_tags import dictionary, kids_of, tags_under
from generator.render.setup import PageSetup


class _Placed(NamedTuple):
    side: Any
    form: Any


def impose(pdf: PdfWriter, setup: PageSetup) -> None:
    pages = list(pdf.pages)
    placed: dict[Any, _Placed] = {}  # by each page's reference
    for pair in booklet.sides(len(pages)):
        side = pdf.add_blank_page(*booklet.side_size(setup))
        forms, drawing = {}, ""
        for half, at in enumerate(pair):
            if at < len(pages):
                page = pages[at]
                forms[f"half{half}"] = _as_a_form(pdf, page)
                placed[page.indirect_reference] = _Placed(side.indirect_reference, forms[f"half{half}"])
                matrix = booklet.placing(setup, half, float(page.mediabox.width), float(page.mediabox.height))
                drawing += f"q {' '.join(f'{number:.4f}' for number in matrix)} cm /half{half} Do Q\n"
        resources = dictionary(XObject=dictionary(**forms))
        side.update(dictionary(Contents=_stream(pdf, drawing.encode()), Resources=resources))

    root: Any = pdf.root_object
    if "/StructTreeRoot" in root:
        for tag in list(tags_under(root["/StructTreeRoot"])):
            _move_tag(tag, placed)
    if "/Outlines" in root:
        _move_bookmarks(root["/Outlines"], placed)
    root.pop("/Dests", None)  # paper has no use for links
    for _ in pages:
        pdf.remove_page(0)


def _stream(pdf: PdfWriter, data: bytes, **entries: Any) -> Any:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(dictionary(**entries))
    return pdf._add_object(stream.flate_encode(level=4))


def _as_a_form(pdf: PdfWriter, page: Any) -> Any:
    entries = {
        name: page.raw_get(f"/{name}") for name in ("Resources", "StructParents") if f"/{name}" in page
    }
    content = page.get_contents()
    data = b"" if content is None else content.get_data()
    page.replace_contents(None)
    return _stream(
        pdf, data, Type=NameObject("/XObject"), Subtype=NameObject("/Form"), BBox=page.mediabox, **entries
    )


def _move_tag(tag: Any, placed: dict[Any, _Placed]) -> None:
    """A kid is another tag, a link, or a piece of content: a bare number, if on the tag's own page."""
    own_page = tag.pop("/Pg", None)
    kids = ArrayObject()
    for kid in kids_of(tag):
        held = kid.get_object()
        if isinstance(held, int):
            held = dictionary(MCID=held)
        if "/S" in held:
            kids.append(kid)
        elif "/MCID" in held:
            side, form = placed[held.get("/Pg", own_page)]
            kids.append(
                dictionary(Type=NameObject("/MCR"), Pg=side, Stm=held.get("/Stm", form), MCID=held["/MCID"])
            )
    tag.update(dictionary(K=kids))


def _move_bookmarks(parent: Any, placed: dict[Any, _Placed]) -> None:
    following = parent.get("/First")
    while following is not None:
        entry = following.get_object()
        side = placed[entry["/Dest"][0]].side
        entry.update(dictionary(Dest=ArrayObject([side, NameObject("/Fit")])))
        _move_bookmarks(entry, placed)
        following = entry.get("/Next")

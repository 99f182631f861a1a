"""What a browser's tagged PDF lacks for PDF/UA, added to it."""

import re
from collections.abc import Iterator
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from generator.render.typesetting.binder import Ranks

_STARTS_A_DRAWING = (b"m", b"re", b"Do", b"sh", b"Tj", b"TJ")
_ENDS_A_DRAWING = (b"S", b"s", b"f", b"f*", b"F", b"B", b"B*", b"b", b"b*", b"n", b"Do", b"sh", b"Tj", b"TJ")


def dictionary(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def complete_tags(pdf: PdfWriter) -> None:
    root: Any = pdf.root_object["/StructTreeRoot"]
    root[NameObject("/RoleMap")] = dictionary(
        Em=NameObject("/Span"), Strong=NameObject("/Span")
    )  # newer kinds
    ranks = Ranks()
    for tag in list(tags_under(root)):
        kind = tag["/S"]
        if kind == "/Figure" and not tag.get("/Alt"):  # it only holds the picture, which has its own tag
            kind = "/Div"
        elif kind == "/LI":
            _give_a_body(pdf, tag)
        elif kind == "/Table":
            _even_out_rows(pdf, tag)
        elif re.fullmatch("/H[1-6]", kind):
            kind = f"/H{ranks.of(int(kind[2]))}"
        tag[NameObject("/S")] = NameObject(kind)
    for page in pdf.pages:
        for note in page.annotations or ():
            link = note.get_object()
            target = link["/A"].get("/URI", "A link") if "/A" in link else str(link.get("/Dest")).lstrip("/")
            link[NameObject("/Contents")] = TextStringObject(target)
        if (content := page.get_contents()) is not None:
            content.operations = list(_with_ornaments_marked(content.operations))
            page.replace_contents(content)
            page.compress_content_streams(level=4)


def kids_of(holder: Any) -> list[Any]:
    if "/K" not in holder:
        return []
    return list(holder["/K"]) if isinstance(holder["/K"], list) else [holder.raw_get("/K")]


def _kind(kid: Any) -> str:
    """Nothing, for a piece of the content."""
    tag = kid.get_object()
    return str(tag.get("/S", "")) if isinstance(tag, dict) else ""


def tags_under(holder: Any) -> Iterator[Any]:
    for kid in filter(_kind, kids_of(holder)):
        yield kid.get_object()
        yield from tags_under(kid.get_object())


def _give_a_body(pdf: PdfWriter, item: Any) -> None:
    """A list's item may hold only its label and one body."""
    staying, moving = ArrayObject(), ArrayObject()
    for kid in kids_of(item):
        (staying if _kind(kid) in ("", "/Lbl") else moving).append(kid)
    body = _new_tag(pdf, "/LBody", item)
    body.get_object()[NameObject("/K")] = moving
    for kid in moving:
        kid.get_object()[NameObject("/P")] = body
    item[NameObject("/K")] = ArrayObject([*staying, body])


def _even_out_rows(pdf: PdfWriter, table: Any) -> None:
    """An empty cell gets no tag. In our tables that is nearly always one at the start of its row."""
    rows = [tag for tag in tags_under(table) if tag["/S"] == "/TR"]
    widths = [sum(map(_span, kids_of(row))) for row in rows]
    for row, width in zip(rows, widths, strict=True):
        lacking = [_new_tag(pdf, "/TD", row) for _ in range(max(widths) - width)]
        row[NameObject("/K")] = ArrayObject([*lacking, *kids_of(row)])


def _span(kid: Any) -> int:
    if _kind(kid) not in ("/TD", "/TH"):
        return 0
    attributes = kid.get_object().get("/A", [])
    listed = attributes if isinstance(attributes, list) else [attributes]
    return max([1, *(one.get("/ColSpan", 1) for one in listed)])


def _new_tag(pdf: PdfWriter, kind: str, parent: Any) -> Any:
    tag = dictionary(Type=NameObject("/StructElem"), S=NameObject(kind), P=parent.indirect_reference)
    return pdf._add_object(tag)


def _with_ornaments_marked(operations: list[tuple[Any, bytes]]) -> Iterator[tuple[Any, bytes]]:
    """Whatever is drawn outside every tag, such as a rule or a tint, is for a screen reader to skip."""
    open_marks: list[bool] = []  # whether each is a tag's
    is_marking = False
    for operands, operator in operations:
        if operator in (b"BDC", b"BMC"):
            open_marks.append("/MCID" in operands[-1])
        elif operator == b"EMC":
            open_marks.pop()
        elif operator in _STARTS_A_DRAWING and not any(open_marks) and not is_marking:
            yield [NameObject("/Artifact")], b"BMC"
            is_marking = True
        yield operands, operator
        if is_marking and operator in _ENDS_A_DRAWING:
            yield [], b"EMC"
            is_marking = False

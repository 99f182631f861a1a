"""A laid-out page's tags, by which a screen reader finds its way.

WeasyPrint's own are an object for every box, several thousand a page, and do not pass PDF/UA.
"""

from collections.abc import Mapping
from typing import Any

from generator.render.typesetting import boxes
from generator.render.typesetting.leaves import Link, Tag

_KINDS = {
    "p": "P",
    "pre": "P",
    "ul": "L",
    "ol": "L",
    "li": "LI",
    "table": "Table",
    "caption": "Caption",
    "tr": "TR",
    "th": "TH",
    "td": "TD",
    **{f"h{level}": f"H{level}" for level in range(1, 7)},
}
_HOLD_NO_TEXT = ("Part", "L", "LI", "Table", "TR")


def page_tags(root: Any, marks: Mapping[Any, int], links: Mapping[Any, Link]) -> list[Tag]:
    """`marks` numbers each box that was painted as content."""
    page = Tag("Part", [])
    _Tagger(marks, links).add(root, [page], None)
    return [kid for kid in page.kids if isinstance(kid, Tag)]


def description(box: Any) -> str:
    """What a picture shows. One with no description is an ornament."""
    title = box.element.find("{http://www.w3.org/2000/svg}title")
    return boxes.attribute(box, "alt") if title is None else title.text or ""


class _Tagger:
    def __init__(self, marks: Mapping[Any, int], links: Mapping[Any, Link]) -> None:
        self._marks, self._links = marks, links

    def add(self, box: Any, open_tags: list[Tag], tagged_element: Any) -> None:
        """An element has several boxes, one inside another. The outermost gets its tag."""
        holder = open_tags[-1]
        if box in self._marks:
            mark = self._marks[box]
            is_text = boxes.kind(box) == "TextBox"
            holder.kids.append(mark if is_text else Tag("Figure", [mark], description=description(box)))
            return
        tag = None
        if box.element is not tagged_element and box.element_tag in _KINDS:
            tag = Tag(_KINDS[box.element_tag], [], _attributes(box))
            tagged_element = box.element
        elif box in self._links and holder.kind != "Link":
            tag = Tag("Link", [self._links[box]])
        elif box.element_tag == "li::marker" and holder.kind != "Lbl":
            tag = Tag("Lbl", [])
            holder = next((item for item in reversed(open_tags) if item.kind == "LI"), holder)
        elif holder.kind in _HOLD_NO_TEXT and any(map(_is_a_line, boxes.children(box))):
            tag = Tag("P", [])

        inner = [*open_tags, tag] if tag else open_tags
        if tag and tag.kind == "LI":
            tag.kids.append(body := Tag("LBody", []))
            inner.append(body)
        for child in boxes.children(box):
            self.add(child, inner, tagged_element)
        if tag and (tag.kids or tag.kind in ("TD", "TH")):
            holder.kids.insert(0 if tag.kind == "Lbl" else len(holder.kids), tag)


def _is_a_line(box: Any) -> bool:
    return boxes.kind(box) == "LineBox"


def _attributes(box: Any) -> str:
    found = ""
    if box.element_tag == "th":
        found += "/Scope/Row" if boxes.attribute(box, "scope") == "row" else "/Scope/Column"
    for name, key in ("colspan", "ColSpan"), ("rowspan", "RowSpan"):
        if getattr(box, name, 1) > 1:
            found += f"/{key} {getattr(box, name)}"
    return f"/A<</O/Table{found}>>" if found else ""

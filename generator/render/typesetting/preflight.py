"""What WeasyPrint does without a word: text clipped or overprinted, and one font swapped for another."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator import files
from generator.blocks import Heading
from generator.document import Part, walk
from generator.problems import Place, Problem, excerpt
from generator.render.own_css import OwnSheet
from generator.render.styles import FAMILIES
from generator.render.typesetting import boxes
from generator.render.typesetting.boxes import Edges

_SLACK = 2.5  # pixels, for rounding and for letters that stand proud of their line
_UNPRINTABLE = 15  # pixels (4 mm) at the paper's edge that a home printer cannot reach
_FAR = 1e9
_MOST = 8  # warnings for one part
_BREAK_IT = "Shorten it, or give it a space or hyphen to break at."
_GENERIC_FONTS = ("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui")


class _Bound(NamedTuple):
    edges: Edges
    name: str
    remedy: str = _BREAK_IT
    whole: bool = False  # one warning serves for everything that spills from it


def overflows(part: Part, pages: Sequence[Any]) -> list[Problem]:
    inspection = _Inspection(part)
    for page in pages:
        inspection.page(page)
    found = list(inspection.found.values())
    if len(found) <= _MOST:
        return found
    message = f"“{part.title}” overflows in {len(found) - _MOST} more places"
    return [
        *found[:_MOST],
        Problem(part.place, message, "Fix those above, and print again.", "warning", code="typesetting"),
    ]


def fonts_asked_for(pages: Sequence[Any]) -> Iterator[str]:
    for page in pages:
        for box in boxes.descendants(boxes.page_box(page)):
            if boxes.kind(box) == "TextBox":
                yield box.style["font_family"][0]


def absent_fonts(sheets: Sequence[OwnSheet], asked: Sequence[str], drawn: Sequence[str]) -> Iterator[Problem]:
    """The fonts that a GM's style sheets put first, and that this computer does not have."""
    known = {family.lower() for family in (*drawn, *FAMILIES, *_GENERIC_FONTS)}
    declared = " ".join(
        face for sheet in sheets for face in re.findall(r"@font-face[^}]*", sheet.css)
    ).lower()
    for family in asked:
        sheet = next((sheet for sheet in sheets if family in sheet.css), None)
        if sheet and family.lower() not in known and family.lower() not in declared:
            remedy = f"Install it, load it with `@font-face`, or use one of: {', '.join(FAMILIES)}."
            place = files.locate(Place(str(sheet.path), 1), family)
            yield Problem(
                place,
                f"this computer has no font `{family}`, so another is used",
                remedy,
                "warning",
                code="typesetting",
            )


class _Inspection:
    def __init__(self, part: Part) -> None:
        self.found: dict[str, Problem] = {}
        self._places = {b.anchor: b.place for b in walk(part.blocks) if isinstance(b, Heading) and b.place}
        self._place: Place | None = part.place
        self._title = part.title

    def page(self, page: Any) -> None:
        edge = _UNPRINTABLE
        paper = Edges(edge, edge, page.width - edge, page.height - edge)
        area = boxes.content_edges(boxes.page_box(page))
        for box in boxes.children(boxes.page_box(page)):
            if boxes.kind(box) == "MarginBox":
                self._box(box, [_Bound(paper, "the page's margin", "Shorten it.")])
            else:
                # Bullets may hang in the left margin, and a last line may dip into the bottom one.
                edges = paper._replace(right=area.right + _SLACK, bottom=area.bottom + 3 * _SLACK)
                self._box(box, [_Bound(edges, f"the page of “{self._title}”")])

    def _box(self, box: Any, bounds: list[_Bound]) -> None:
        if self._places:
            self._place = self._places.get(boxes.attribute(box, "id"), self._place)
        kind = boxes.kind(box)
        if kind == "TextBox":
            self._mark(box.text.strip(), _ink(box), bounds)
        elif "Replaced" in kind:
            self._mark(boxes.attribute(box, "alt") or "a picture", boxes.content_edges(box), bounds)
        else:
            inner = [*self._bounds_of(box), *([] if box.style["transform"] else bounds)]
            for child in boxes.children(box):
                self._box(child, inner)

    def _bounds_of(self, box: Any) -> Iterator[_Bound]:
        if _is_fixed(box):
            name = f"“{boxes.attribute(box, 'data-name') or self._title}”"
            bound = _Bound(boxes.border_edges(box), name, "Shorten its text, or split it in two.", True)
            if lost := _lost_text(box):
                self._report(lost, bound)
            yield bound
        elif box.is_column or boxes.kind(box) == "TableCellBox":
            right = boxes.border_edges(box).right + _SLACK
            yield _Bound(Edges(-_FAR, -_FAR, right, _FAR), "its column" if box.is_column else "its cell")

    def _mark(self, text: str, ink: Edges, bounds: list[_Bound]) -> None:
        spilt = [bound for bound in bounds if text and _outside(ink, bound.edges)]
        if spilt:
            self._report(text, next((bound for bound in spilt if bound.whole), spilt[-1]))

    def _report(self, text: str, bound: _Bound) -> None:
        key = bound.name if bound.whole else text
        if key not in self.found:
            quoted = f"“{excerpt(text, 40)}”"
            message = f"{quoted} runs out of {bound.name}"
            message = f"the text of {bound.name} does not fit, from {quoted}" if bound.whole else message
            place = files.locate(self._place, text[:20]) if len(text) > 8 else self._place
            self.found[key] = Problem(place, message, bound.remedy, "warning", code="typesetting")


def _ink(text: Any) -> Edges:
    """A font's own line is taller than its letters."""
    x, middle, half = text.position_x, text.position_y + text.margin_height() / 2, text.style["font_size"] / 2
    return Edges(x, middle - half, x + text.width, middle + half)


def _outside(inner: Edges, outer: Edges) -> bool:
    beyond = (
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
    )
    return max(beyond) > _SLACK


def _is_fixed(box: Any) -> bool:
    """Anonymous boxes and pseudo-elements share their parent's element, but not its height."""
    return (
        "fixed" in boxes.attribute(box, "class").split()
        and "::" not in box.element_tag
        and box.style["height"] != "auto"
    )


def _lost_text(box: Any) -> str:
    """A fixed box that ends at the foot of the page drops its last lines instead of spilling them."""
    printed = _letters("".join(b.text for b in boxes.descendants(box) if boxes.kind(b) == "TextBox"))
    words = " ".join(_written(box.element)).split()
    count = 0
    for at, word in enumerate(words):
        count += _letters(word)
        if count > printed:
            return " ".join(words[at : at + 8])
    return ""


def _written(element: Any) -> Iterator[str]:
    if not element.tag.endswith("svg"):
        yield element.text or ""
        for child in element:
            yield from _written(child) if isinstance(child.tag, str) else ()
            yield child.tail or ""


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))

"""Laid-out pages painted as leaves, one at a time, so that none has to be kept.

WeasyPrint would paint only a whole document, so this uses its private parts. A page number is left
blank, and is painted last. That lets each part be set once, in any order and on any core.
"""

import contextlib
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.draw.text import draw_text
from weasyprint.pdf import _use_references
from weasyprint.pdf.fonts import Font, build_fonts_dictionary
from weasyprint.pdf.stream import Stream
from weasyprint.text.ffi import harfbuzz, pango
from weasyprint.text.fonts import get_pango_font_key
from weasyprint.text.line_break import line_size

from generator.render.typesetting import boxes, tags
from generator.render.typesetting.leaves import Blank, Bookmark, Leaf, Link, Supplies

_POINTS_IN_A_PIXEL = 0.75
_OWN_NUMBER = ("counter()", ("page", "decimal"))  # as WeasyPrint holds `counter(page)`


class _Number(NamedTuple):
    box: Any
    guess: str  # the figures that it was laid out with
    anchor: str
    page_width: float


class Painter:
    def __init__(self) -> None:
        self.fonts: dict[Any, Any] = {}
        self._images: dict[str, Any] = {}
        self._numbers: list[_Number] = []
        kinds = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")
        self._resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in kinds})

    def leaf(self, page: Any, laid_out_as: int) -> Leaf:
        """`laid_out_as` is the number that the page has within its job."""
        scale, height = _POINTS_IN_A_PIXEL, page.height * _POINTS_IN_A_PIXEL

        def point(x: float, y: float) -> tuple[float, float]:
            return round(x * scale, 2), round(height - y * scale, 2)

        root, *margins = boxes.children(boxes.page_box(page))
        stream = self._stream(page.width, page.height)
        for margin in margins:
            stream.furniture.update(boxes.descendants(margin))
        for number in _numbers_on(page, margins, laid_out_as):
            stream.blanks[number.box] = Blank(len(self._numbers), number.anchor)
            self._numbers.append(number)
        stream.transform(d=-1, f=height)
        page.paint(stream, scale)

        links = {}
        for kind, target, (left, top, right, bottom), box in page.links:
            address = f"#{target}" if kind == "internal" else target
            links[box] = Link(address, (*point(left, bottom), *point(right, top)))
        return Leaf(
            page.width * scale,
            height,
            _content(stream),
            tags.page_tags(root, stream.marks, links),
            {name: point(x, y) for name, (x, y, *_) in page.anchors.items()},
            [Bookmark(level, title, point(*at)) for level, title, at, _ in page.bookmarks],
        )

    def supplies(self, page_numbers: Mapping[int, int]) -> Supplies:
        """`page_numbers` has one for each blank that is to be filled."""
        painted = {index: self._painted(self._numbers[index], page) for index, page in page_numbers.items()}
        pdf = pydyf.PDF()
        fonts = build_fonts_dictionary(pdf, self.fonts, True, True, DEFAULT_OPTIONS)
        pdf.add_object(fonts)
        pdf.add_object(self._resources)
        self._resources["Font"] = fonts.reference
        _use_references(pdf, self._resources, self._images, {})
        return Supplies([_plain(one) for one in pdf.objects], self._resources.number, painted, [])

    def _stream(self, width: float, height: float) -> "_PageStream":
        return _PageStream(self.fonts, (0, 0, width, height), self._resources, self._images)

    def _painted(self, number: _Number, page: int) -> bytes:
        """It ends where the guess did. Among words, it is narrowed if it needs more room than that had."""
        box, layout = number.box, number.box.pango_layout
        before, _, after = box.text.rpartition(number.guess)
        box.text = layout.text = f"{before}{page}{after}"
        layout.reactivate(box.style)
        width = line_size(layout.get_first_line()[0], box.style)[0]
        stream = self._stream(0, 0)
        if width > box.width and (before + after).strip():
            stream.transform(a=box.width / width, e=box.position_x * (1 - box.width / width))
        elif number.anchor or box.position_x > number.page_width / 2:
            box.position_x += box.width - width
        draw_text(stream, box, 0, "clip", "none")
        return _joined(stream.stream)


class _PageStream(Stream):  # type: ignore[misc]
    def __init__(self, fonts: Any, area: Any, resources: Any, images: Any) -> None:
        super().__init__(fonts, area, resources, images, {}, {}, None)
        self.marks: dict[Any, int] = {}
        self.furniture: set[Any] = set()  # running heads and feet, which a screen reader skips
        self.blanks: dict[Any, Blank] = {}

    def add_font(self, pango_font: Any) -> tuple[Any, float]:
        """WeasyPrint knows a font by its name, but Pango gives a slanted upright the name of the true italic.

        The two files number their glyphs differently, so Arabic in italics would print as other letters.
        """
        font, size = super().add_font(pango_font)
        face = harfbuzz.hb_font_get_face(pango.pango_font_get_hb_font(pango_font))
        glyphs = harfbuzz.hb_face_get_glyph_count(face)
        if glyphs == harfbuzz.hb_face_get_glyph_count(font.hb_face):
            return font, size
        key = f"{font.hash}{glyphs}"
        if key not in self._fonts:
            self._fonts[key] = Font(pango_font, get_pango_font_key(pango_font)[1], size)
            self._fonts[key].hash = key
        return self._fonts[key], size

    def clone(self, **changes: Any) -> Any:
        """Text that is seen through is painted apart, where it can have no tag."""
        return super().clone(**changes, tags=None)

    @contextlib.contextmanager
    def marked(self, box: Any, tag: str) -> Iterator[None]:
        if box in self.furniture or (tag == "Figure" and not tags.description(box)):
            self.stream.append(b"/Artifact BMC")
        else:
            self.stream.append(f"/{tag}<</MCID {len(self.marks)}>>BDC".encode())
            self.marks[box] = len(self.marks)
        if box in self.blanks:
            with self.stacked():
                start = len(self.stream)
                yield
                self.stream[start:] = [self.blanks[box]]
        else:
            yield
        self.stream.append(b"EMC")


def _numbers_on(page: Any, margins: list[Any], laid_out_as: int) -> Iterator[_Number]:
    for margin in margins:
        if boxes.kind(margin) == "MarginBox" and _OWN_NUMBER in margin.style["content"]:
            yield from _texts_with(margin, str(laid_out_as), "", page.width)
    for kind, target, _, box in page.links:
        guess = boxes.attribute(box, "data-page")
        if kind == "internal" and guess and box.element_tag.endswith("::after"):
            yield from _texts_with(box, guess, target, page.width)


def _texts_with(holder: Any, guess: str, anchor: str, page_width: float) -> Iterator[_Number]:
    for box in boxes.descendants(holder):
        if boxes.kind(box) == "TextBox" and guess in box.text:
            yield _Number(box, guess, anchor, page_width)


def _content(stream: Any) -> list[bytes | Blank]:
    content: list[bytes | Blank] = []
    start = 0
    for at, piece in enumerate(stream.stream):
        if isinstance(piece, Blank):
            content += [_joined(stream.stream[start:at]), piece]
            start = at + 1
    return [*content, _joined(stream.stream[start:])]


def _joined(pieces: list[Any]) -> bytes:
    return b"\n".join(map(pydyf._to_bytes, pieces))


def _plain(original: Any) -> Any:
    """Without WeasyPrint's own classes, which cannot be sent to another process."""
    if not isinstance(original, pydyf.Stream):
        return original
    data, extra = _joined(original.stream), dict(original.extra)
    if "Filter" not in extra:
        data, extra["Filter"] = zlib.compress(data), "/FlateDecode"
    return pydyf.Stream([data], extra)

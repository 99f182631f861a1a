"""The layout blocks `emblem`, `face` and `signature`."""

import re
from collections.abc import Iterator

from generator.blocks import Group, Illustrated, Paragraph, Picture
from generator.chance.draws import Draws
from generator.compose.aids.lettering import printed
from generator.compose.art.emblems import House, draw_emblem
from generator.compose.art.faces import Sitter, draw_face
from generator.compose.art.figures import Inks, art_file, inked
from generator.compose.filler import Builder, Filler
from generator.compose.pictures import campaign_picture
from generator.document import Block
from generator.drawing import Drawing
from generator.lined import first_line
from generator.markup import plain
from generator.rules.sheet import LayoutBlock
from generator.rules.template import BLANK, Template

_HEIGHTS = {"small": 54, "medium": 108, "large": 216}  # points
_LONG_NAME = 17  # letters
_FILE_NAME = re.compile(r"\.[A-Za-z]{3,4}$")
_FLOURISH_WIDTH, _FLOURISH_HEIGHT, _FLOURISH_UNIT = 500, 60, 0.3


def house_of(fill: Filler, stated: LayoutBlock) -> House | None:
    """Whose emblem a block shows, if anyone's."""
    subject = stated.options.get("emblem", BLANK)
    name = printed(fill.text(subject))
    return House(name, _open_words(fill, subject, stated.options.get("design", BLANK))) if name else None


def _emblem(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    if house := house_of(fill, stated):
        drawing = draw_emblem(house, _HEIGHTS[stated.options.get("size", "medium")])
        yield Illustrated(
            (), drawing, "emblem", line=first_line(fill.text(stated.options.get("design", BLANK)))
        )


def _face(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    subject, size = stated.options["face"], stated.options.get("size", "medium")
    name = printed(fill.text(subject))
    if not name:
        return
    pronoun = _open_words(fill, subject, stated.options.get("pronoun", BLANK))
    portrait = _open_words(fill, subject, stated.options.get("portrait", BLANK))
    face: Block
    if _FILE_NAME.search(portrait):
        face = Picture(campaign_picture(portrait, fill.printer.library.folders), f"A portrait of {name}")
    else:
        about = " ".join(_open_words(fill, subject, text) for text in stated.options.get("about", ()))
        drawing = draw_face(Sitter(name, pronoun, about, portrait), _HEIGHTS[size])
        face = Illustrated((), drawing, line=first_line(fill.text(stated.options.get("portrait", BLANK))))
    yield Group((face,), f"face {size}-face")


def _open_words(fill: Filler, subject: Template, template: Template) -> str:
    """Nothing, in either edition, if the text is a secret and its subject is not: a picture would tell it."""
    fill.texts(subject)
    subject_is_secret = fill.frame.reader.secret
    text = fill.text(template)
    return "" if fill.frame.reader.secret and not subject_is_secret else plain(text).strip()


def _signature(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    name, label = (fill.text(stated.options.get(key, BLANK)) for key in ("signature", "label"))
    hand: list[Block] = []
    if name:
        flourish = Draws(name).choice(list(art_file("flourishes").values()))
        marks = tuple(inked(flourish["marks"], Inks("ink")))
        drawing = Drawing(_FLOURISH_WIDTH, _FLOURISH_HEIGHT, marks, "A flourish", unit=_FLOURISH_UNIT)
        hand = [Paragraph(name, "hand long" if len(name) > _LONG_NAME else "hand"), Illustrated((), drawing)]
    yield Group((*hand, Paragraph(label, "signed-as")), "signature")


BUILDERS: dict[str, Builder] = {"emblem": _emblem, "face": _face, "signature": _signature}

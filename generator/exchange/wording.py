"""Other people's words as the inline Markdown of content, so that they print as they were typed."""

import re
from html import escape, unescape
from itertools import zip_longest

from generator import markup
from generator.chance.dice import Dice
from generator.chance.dice_notation import parse_dice
from generator.exchange.draft import Report
from generator.problems import ContentError, Place

LINE_BREAK = "\\\n"
JOINER = "\u2060"  # unseen; an export puts it inside marks that the other tool would otherwise obey
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\t\x0b\x0c\r\x85\xa0\u2007\u202f\u2028\u2029]")
OPENERS = re.compile(r"\[\[|\{\{")
BRACKETED = re.compile(r"\[\[(?:/r(?:oll)? )?([^\[\]\n]{1,200})\]\]")
TAG = re.compile(r"<(/?)([a-z][a-z0-9]{0,20})(?:\s[^<>]{0,2000})?/?>", re.I)
ROLL_COMMAND = re.compile(r"/(?:r|roll|gmr|gmroll|br|blindroll|pr|publicroll|sr|selfroll) ")
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
BLOCKS = {"p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "ul", "ol", "hr"}
_LONGEST_TRIED = 2_000


def clean(text: str) -> str:
    return text if text.isprintable() else _ODD_SPACE.sub(" ", _UNPRINTABLE.sub("", text))


def escaped(text: str) -> str:
    """Content that prints exactly `text`, with a backslash only where one is needed."""
    text = text.replace(JOINER, "")
    if len(text) > _LONGEST_TRIED or "\\" in text or markup.plain(text) != text:
        text = markup.literal(text)
    return OPENERS.sub(r"\\\g<0>", text)


def dice_in(text: str) -> Dice | None:
    """For other tools' text, where it is no mistake to be something else."""
    try:
        return parse_dice(text)
    except ContentError:
        return None


def as_roll(formula: str) -> str:
    """`[[formula]]`, or nothing if it is not dice that can be rolled."""
    dice = dice_in(formula)
    return f"[[{formula.strip()}]]" if dice and dice.pools else ""


def one_of_range(first: int, last: int) -> str:
    """Dice for a whole number from one to the other."""
    low, faces = min(first, last), abs(last - first) + 1
    die = f"d0{faces}" if faces in (66, 666) else f"d{faces}"  # the zero makes it one die
    return die if low == 1 else f"{die}{low - 1:+}"


def as_markdown(html: str) -> str:
    """Imported Markdown may hold tags, so words that only look like one stay encoded."""
    parts = BRACKETED.split(html)
    text = "".join(f"[[{part}]]" if at % 2 else from_html(part) for at, part in enumerate(parts))
    return re.sub(r"&(?=#?\w+;)|<(?=/?[a-zA-Z])", lambda found: escape(found[0]), text)


def as_content(text: str, place: Place, report: Report) -> str:
    """A generator's own words, which it shows as HTML."""
    result, pieces = "", TAG.split(text.replace("\n", "<br>"))
    for words, closing, tag in zip_longest(pieces[::3], pieces[1::3], pieces[2::3]):
        result += wholly_escaped(unescaped(words))
        if tag and (tag.lower() == "br" or (tag.lower() in BLOCKS and closing)):
            result += LINE_BREAK
        elif tag and tag.lower() in EMPHASIS:
            result += EMPHASIS[tag.lower()]
        elif tag and not closing:
            report.note(place, f"the tag `<{tag}>` was left out")
    return result


def wholly_escaped(text: str) -> str:
    return OPENERS.sub(r"\\\g<0>", markup.literal(text.replace(JOINER, "")))


def unescaped(html: str) -> str:
    return clean(unescape(re.sub(r"&#(?=\w{9})", "&amp;#", html))).replace("\n", " ")


def from_html(text: str) -> str:
    """Words from between HTML tags, where a lone mark could pair with one in the next stretch."""
    words = unescaped(text)
    return wholly_escaped(words) if re.search(r"(?<!\w)[*_]|[*_](?!\w)|`", words) else escaped(words)


def tidy_breaks(text: str) -> str:
    return LINE_BREAK.join(filter(None, (line.strip() for line in text.split(LINE_BREAK))))

"""A source's text, whether plain, Markdown or Foundry's HTML, as the inline Markdown of content."""

import re
from html import escape, unescape
from itertools import zip_longest
from urllib.parse import unquote

from generator import markup
from generator.chance.dice_notation import parse_dice
from generator.exchange.draft import Draft, Reference, Report
from generator.exchange.links import Links, slug
from generator.problems import ContentError, Place, excerpt, suggest
from generator.rules.values import name_of

LINE_BREAK = "\\\n"
JOINER = "\u2060"  # unseen; an export puts it inside marks that the other tool would otherwise obey
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\t\x0b\x0c\r\x85\xa0\u2007\u202f\u2028\u2029]")
_OPENERS = re.compile(r"\[\[|\{\{")
BRACKETED = re.compile(r"\[\[(?:/r(?:oll)? )?([^\[\]\n]{1,200})\]\]")
_MARKDOWN = re.compile(
    r"\\[^\n]"
    r"|`dice(?:[-+]|-mod)?: *(?P<roller>[^`]{1,200})`"
    r"|!?\[\[(?P<wiki>[^\[\]\n]{1,200})\]\]"
    r"|(?P<picture>!)?\[(?P<label>[^\[\]]{0,300})\]\((?P<target>(?:[^()]|\([^()]{0,99}\)){0,500})\)"
    r"|<(?P<tag>/?(?:br|b|strong|i|em|p|u|span|sup|sub|small|a))(?: [^<>]{0,300})?/?>"
    r"|(?P<entity>&#?\w{1,8};)"
    r"|(?P<opener>\[\[|\{\{)",
    re.I,
)
_TABLE_ROLLER = re.compile(
    r"(?P<count>[^\[\]]*)(?:\[\[(?P<wiki>[^\[\]|]+)[^\[\]]*\]\]|\[[^\[\]]*\]\((?P<path>[^|]+)\))(?P<rest>.*)"
)
_ROLLER_FLAG = re.compile(
    r"\\?|(?:no)?(?:dice|render|form|paren|round)|avg|exp|none|ceil|floor|signed|line|text\(.*"
)
_STYLED = re.compile(r"""\{\{([\w#-](?:[^\s{}"]|"[^"{}]{0,99}"){0,200}+) ([^{}]{1,2000})\}\}""")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg)(?:$|\\?\|)", re.I)
_SYMBOL = re.compile("\0([^\0]*)\0")
_SECRET = re.compile(
    r"""<(section|div|p|span)\b[^<>]{0,200}class=["']secret["'][^<>]{0,200}>(?P<text>.*?)(?:</\1>|\Z)"""
    r"|<!--(?P<comment>.*?)(?:-->|\Z)",
    re.S,
)
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]{0,20})(?:\s[^<>]{0,2000})?/?>", re.I)
_ENRICHER = re.compile(
    r"(?:\[\[(?P<inline>(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,200})\]\]"
    r"|(?:@|&amp;|&)(?P<kind>[A-Z]\w{1,20})\[(?P<target>[^\[\]]{1,300})\])(?:\{(?P<label>[^{}]{0,300})\})?"
)
_ROLL_COMMAND = re.compile(r"/(?:r|roll|gmr|gmroll|br|blindroll|pr|publicroll|sr|selfroll) ")
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_BLOCKS = {"p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "ul", "ol", "hr"}
_LONGEST_TRIED = 2_000


def clean(text: str) -> str:
    return text if text.isprintable() else _ODD_SPACE.sub(" ", _UNPRINTABLE.sub("", text))


def escaped(text: str) -> str:
    """Content that prints exactly `text`, with a backslash only where one is needed."""
    text = text.replace(JOINER, "")
    if len(text) > _LONGEST_TRIED or "\\" in text or markup.plain(text) != text:
        text = markup.literal(text)
    return _OPENERS.sub(r"\\\g<0>", text)


def as_roll(formula: str) -> str:
    """`[[formula]]`, or nothing if it is not dice that can be rolled."""
    try:
        return f"[[{formula.strip()}]]" if parse_dice(formula).pools else ""
    except ContentError:
        return ""


def one_of_range(first: int, last: int) -> str:
    """Dice for a whole number from one to the other."""
    low, faces = min(first, last), abs(last - first) + 1
    return f"d{'0' * (faces in (66, 666))}{faces}" + (f"{low - 1:+}" if low != 1 else "")


def as_markdown(html: str) -> str:
    """Imported Markdown may hold tags, so words that only look like one stay encoded."""
    parts = BRACKETED.split(html)
    text = "".join(f"[[{part}]]" if at % 2 else from_html(part) for at, part in enumerate(parts))
    return re.sub(r"&(?=#?\w+;)|<(?=/?[a-zA-Z])", lambda found: escape(found[0]), text)


def as_content(text: str, place: Place, report: Report) -> str:
    """A generator's own words, which it shows as HTML."""
    result, pieces = "", _TAG.split(text.replace("\n", "<br>"))
    for words, closing, tag in zip_longest(pieces[::3], pieces[1::3], pieces[2::3]):
        result += _wholly_escaped(_unescaped(words))
        if tag and (tag.lower() == "br" or (tag.lower() in _BLOCKS and closing)):
            result += LINE_BREAK
        elif tag and tag.lower() in EMPHASIS:
            result += EMPHASIS[tag.lower()]
        elif tag and not closing:
            report.note(place, f"the tag `<{tag}>` was left out")
    return result


class Wording:
    """In a row a link to a table rolls it; in the text above a table it is a cross-reference."""

    def __init__(self, draft: Draft, links: Links, place: Place, in_row: bool) -> None:
        self.draft, self.links, self.place, self.in_row = draft, links, place, in_row
        self.source, self.report = draft.source, links.report

    def convert(self, text: str) -> str:
        if self.draft.dialect == "content":
            return _SYMBOL.sub(lambda found: self.links.symbol(self.source, found[1]), text)
        text = clean(text).strip()
        if self.draft.dialect == "html":
            return self._html(_SECRET.sub(self._secret, text))
        if self.draft.dialect == "plain":
            return self._plain(text)
        if self.in_row:
            text = " ".join(filter(None, map(str.strip, text.split("\n"))))
        return _tidy_breaks(_MARKDOWN.sub(self._markdown, _STYLED.sub(self._unstyled, text)))

    def reference(self, reference: Reference) -> str:
        label = escaped(clean(reference.label))
        table = self.links.find(self.source, reference.target, reference.label if reference.is_table else "")
        return self._link(table, label) if table or reference.is_table else label

    def _link(self, table: Draft | None, label: str, rolls: bool = True) -> str:
        if table and self.in_row and rolls and table.kind == "table":
            return f"[[{table.id}]]"
        if table:
            return f"[{label or escaped(table.title)}](item:{table.id})"
        if self.in_row:
            self.links.missing(label, self.place)
        return label

    def _plain(self, text: str) -> str:
        pieces, done = [], 0
        for found in BRACKETED.finditer(text):
            table = self.links.find(self.source, found[1]) if self.in_row else None
            if roll := as_roll(found[1]) or (table and self._link(table, "")):
                pieces += [text[done : found.start()], roll]
                done = found.end()
            elif self.in_row:
                self.links.missing(found[1], self.place)
        pieces.append(text[done:])
        lines = [line.strip() for line in text.split("\n")]
        if len(pieces) == 1 and len(lines) == 1:
            return escaped(text)
        # A mark in one piece can pair with a mark in another, so the whole is what counts.
        whole = " ".join(lines)
        convert = escaped if escaped(whole).count("\\") == len(_OPENERS.findall(whole)) else _wholly_escaped
        joined = "".join(piece if at % 2 else convert(piece) for at, piece in enumerate(pieces))
        return LINE_BREAK.join(line.strip() for line in joined.split("\n"))

    def _unstyled(self, found: re.Match[str]) -> str:
        self.report.note(self.place, f"the Homebrewery style `{excerpt(found[1])}` was left out")
        return found[2]

    def _markdown(self, found: re.Match[str]) -> str:
        if found["roller"]:
            return self._roller(found["roller"].strip())
        if found["wiki"] and _PICTURE.search(found["wiki"]):
            self.report.note(self.place, "a picture was left out")
            return ""
        if found["wiki"]:
            target, _, label = found["wiki"].replace("\\|", "|").partition("|")
            return as_roll(_ROLL_COMMAND.sub("", target)) or self._followed(target, escaped(label))
        if found["target"] is not None:
            label = _MARKDOWN.sub(self._markdown, found["label"])
            if found["picture"]:
                self.report.note(self.place, "a picture was left out")
                return label
            if re.match(r"https?://[^\s{\[]*$", found["target"]):
                return f"[{label}]({found['target']})"
            if found["target"].startswith("table:"):  # from a format whose tables have names of their own
                return self._link(self.links.find(self.source, unquote(found["target"][6:])), label)
            return self._followed(found["target"].strip("<>"), label)
        if found["tag"]:
            tag = found["tag"].lower().lstrip("/")
            return LINE_BREAK if tag == "br" else " " if tag == "p" else EMPHASIS.get(tag, "")
        if found["entity"]:
            return _wholly_escaped(_unescaped(found[0]))
        return f"\\{found[0]}" if found["opener"] else found[0]

    def _followed(self, target: str, label: str) -> str:
        """A plain link to another note rolls only a table of its name, with a die or one column."""
        table, name = self.links.follow(self.source, target), _name_in(target)
        label, rolls = label or escaped(name), True
        if not table and "^" not in target and self.links.holds_note(self.source, target):
            self.report.note(self.place, f"`{excerpt(name)}` is no table, so its link is now only words")
            return label
        if table and table.source != self.source and "^" not in target:
            is_named = set(slug(f"{table.title} table").split("-")) <= set(slug(f"{name} table").split("-"))
            rolls = (is_named or "#" in target) and (table.keyed or len(table.columns) < 2)
        return self._link(table, label, rolls)

    def _roller(self, formula: str) -> str:
        """What Obsidian's Dice Roller rolls: dice, or a table so many times, perhaps for one column."""
        found = _TABLE_ROLLER.fullmatch(formula)
        if not found:
            roll = as_roll(_roller_dice(formula.partition("|")[0]))
            if not roll and self.in_row:
                message = f"`{excerpt(formula)}` cannot be rolled here, so it was kept as text"
                self.report.warn(self.place, message, "Write dice or a table's id between `[[` and `]]`.")
            return roll or escaped(formula.partition("|")[0])
        target = found["wiki"] or found["path"]
        table, count = self.links.follow(self.source, target), found["count"].strip().rstrip("dD")
        if not table or not self.in_row or table.kind != "table":
            return f"{escaped(count)} {self._link(table, escaped(_name_in(target)))}".strip()
        picks = [
            part.strip() for part in found["rest"].split("|") if not _ROLLER_FLAG.fullmatch(part.strip())
        ]
        roll = self._column(table, picks[0] if picks else "")
        if count not in ("", "1"):
            times = count if re.fullmatch("[0-9]{1,3}", count) else as_roll(count)
            if not times:
                self.report.warn(
                    self.place, f"`{excerpt(count)}` is no count, so one roll is made", "Mend it."
                )
            roll += f" | many({times})" if times else ""
        return roll if roll.endswith("]]") else f"{{{{ {roll} }}}}"

    def _column(self, table: Draft, header: str) -> str:
        headers = [slug(column) for column in table.columns]
        if len(headers) < 2 or not (header or table.roll_label.startswith("dice:")):
            return f"[[{table.id}]]"
        if header == "xy" and header not in headers:  # any cell but those that head the rows
            return f"[[{self.links.columns_of(table, tuple(range(not table.keyed, len(headers)))).id}]]"
        if header and slug(header) not in headers:
            message = f"`{table.id}` has no column `{excerpt(header)}`, so its whole row is given"
            self.report.warn(self.place, message, suggest(header, table.columns))
            return f"[[{table.id}]]"
        at = headers.index(slug(header)) if header else 0  # a lookup gives its first column only
        member = name_of(table.columns[at].lower())
        if member.isidentifier() and all(row.cells[at] for row in table.rows):
            return f"[[{table.id}]].{member}"
        return f"[[{self.links.columns_of(table, (at,)).id}]]"

    def _secret(self, found: re.Match[str]) -> str:
        self.draft.gm.append(found["text"] or found["comment"] or "")
        self.report.note(self.place, "a secret block is now in the table's text for the GM alone")
        return ""

    def _html(self, text: str) -> str:
        pieces = _TAG.split(text)
        result = [self._enriched(pieces[0])]
        for closing, tag, following in zip(
            pieces[1::3], map(str.lower, pieces[2::3]), pieces[3::3], strict=True
        ):
            words = "" if tag in ("script", "style") and not closing else self._enriched(following)
            if (mark := EMPHASIS.get(tag)) and closing:
                # Markdown allows no space just inside emphasis.
                before = result.pop()
                is_empty = before.strip() == mark
                result.append(
                    before.replace(mark, "")
                    if is_empty
                    else before.rstrip() + mark + " " * before.endswith(" ")
                )
            elif mark:
                words = " " * words.startswith(" ") + mark + words.lstrip()
            elif tag == "br" or (tag in ("li", "tr") and self.in_row and not closing):
                result.append(LINE_BREAK)
            elif tag in _BLOCKS or tag in ("td", "th"):
                result.append("\n\n" if tag in _BLOCKS and not self.in_row else " ")
            result.append(words)
        paragraphs = re.sub(" {2,}", " ", "".join(result)).split("\n\n")
        return "\n\n".join(filter(None, (_tidy_breaks(paragraph) for paragraph in paragraphs)))

    def _enriched(self, text: str) -> str:
        text = text.replace("\n", " ")
        result, done = "", 0
        for found in _ENRICHER.finditer(text):
            result += from_html(text[done : found.start()]) + self._enricher(found)
            done = found.end()
        return result + from_html(text[done:])

    def _enricher(self, found: re.Match[str]) -> str:
        label = from_html(found["label"] or "")
        if found["kind"]:
            *kinds, id = found["target"].partition("#")[0].split(".")
            if table := self.links.find(self.source, id):
                return self._link(table, label, rolls=False)
            if not label and re.fullmatch(r"(?=.*\d|.*[A-Z].*[A-Z])\w{16}", id):
                message = f"the link `{excerpt(found[0])}` has no label, and this file does not hold its name"
                self.report.warn(self.place, message, "Look it up in Foundry, and write its name in the row.")
                return f"(unnamed {escaped(kinds[-1] if kinds else found['kind'])})"
            return label or from_html(id.rpartition("=")[2])
        inside = _unescaped(found["inline"]).strip()
        if inside.startswith("/") and not _ROLL_COMMAND.match(inside):
            return label or escaped(_spoken_command(inside))
        formula = (
            re.sub(r"\[[^\[\]]*\]|#.*", "", _ROLL_COMMAND.sub("", inside)).replace("floor(", "(").strip()
        )
        if label and not label.startswith(formula):
            return label
        return (as_roll(formula) or escaped(formula)) + label.removeprefix(formula)


def _wholly_escaped(text: str) -> str:
    return _OPENERS.sub(r"\\\g<0>", markup.literal(text.replace(JOINER, "")))


def _unescaped(html: str) -> str:
    return clean(unescape(re.sub(r"&#(?=\w{9})", "&amp;#", html))).replace("\n", " ")


def _name_in(link: str) -> str:
    """What to call a link that has no label."""
    note, _, anchor = re.sub(r"#?\^", "#", unquote(link)).partition("#")
    note = re.sub(r"^.*/|\.md$", "", note)
    return clean(f"{note}: {anchor}" if note and anchor else note or anchor)


def from_html(text: str) -> str:
    """Words from between HTML tags, where a lone mark could pair with one in the next stretch."""
    words = _unescaped(text)
    return _wholly_escaped(words) if re.search(r"(?<!\w)[*_]|[*_](?!\w)|`", words) else escaped(words)


def _tidy_breaks(text: str) -> str:
    return LINE_BREAK.join(filter(None, (line.strip() for line in text.split(LINE_BREAK))))


def _roller_dice(formula: str) -> str:
    """Dice Roller's `1d66%`, and its `1d[25-45]` for a number in a range."""
    if span := re.fullmatch(r"1?d\[(\d{1,6}) ?[-,] ?(\d{1,6})\]", formula):
        return one_of_range(int(span[1]), int(span[2]))
    return re.sub(r"\b1?(d666?)%", r"\1", formula)


def _spoken_command(command: str) -> str:
    """`/save poison dc=15` as `DC 15 Poison`, and `/damage 2d6 fire` as `2d6 fire`."""
    name, *parts = command[1:].split() or [""]
    difficulty = [f"DC {part[3:]}" for part in parts if part.startswith("dc=")]
    rest = [part.rpartition("=")[2] for part in parts if not part.startswith(("dc=", "format=", "average"))]
    if name in ("save", "check", "skill", "tool", "concentration"):
        difficulty += [f"DC {part}" for part in rest if part.isdigit()]
        rest = [part.capitalize() for part in rest if not part.isdigit()]
    return " ".join(difficulty + rest)

"""Markdown, with Obsidian's links and rollers and the Homebrewery's styles."""

import re
from urllib.parse import unquote

from generator.exchange.dialects.plain import Wording
from generator.exchange.draft import Draft
from generator.exchange.links import slug
from generator.exchange.wording import (
    EMPHASIS,
    LINE_BREAK,
    ROLL_COMMAND,
    as_roll,
    clean,
    escaped,
    one_of_range,
    tidy_breaks,
    unescaped,
    wholly_escaped,
)
from generator.problems import excerpt, suggest
from generator.rules.values import name_of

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
_INJECTED = re.compile(r"(?<=[*_)`])\{([a-z-]{1,30}:[^\s{}]{1,200})\}()")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg)(?:$|\\?\|)", re.I)


class MarkdownWording(Wording):
    def convert(self, text: str) -> str:
        text = clean(text).strip()
        if self.in_row:
            text = " ".join(filter(None, map(str.strip, text.split("\n"))))
        for style in (_INJECTED, _STYLED, _STYLED):  # one style may lie within another
            text = style.sub(self._unstyled, text)
        return tidy_breaks(_MARKDOWN.sub(self._markdown, text))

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
            return as_roll(ROLL_COMMAND.sub("", target)) or self._followed(target, escaped(label))
        if found["target"] is not None:
            label = _MARKDOWN.sub(self._markdown, found["label"])
            if found["picture"]:
                self.report.note(self.place, "a picture was left out")
                return label
            if re.match(r"https?://[^\s{\[]*$", found["target"]):
                return f"[{label}]({found['target']})"
            if found["target"].startswith("table:"):  # from a format whose tables have names of their own
                return self.link(self.links.find(self.source, unquote(found["target"][6:])), label)
            return self._followed(found["target"].strip("<>"), label)
        if found["tag"]:
            tag = found["tag"].lower().lstrip("/")
            return LINE_BREAK if tag == "br" else " " if tag == "p" else EMPHASIS.get(tag, "")
        if found["entity"]:
            return wholly_escaped(unescaped(found[0]))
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
        return self.link(table, label, rolls)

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
            return f"{escaped(count)} {self.link(table, escaped(_name_in(target)))}".strip()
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
            columns = range(0 if table.keyed else 1, len(headers))
            return f"[[{self.links.columns_of(table, tuple(columns)).id}]]"
        if header and slug(header) not in headers:
            message = f"`{table.id}` has no column `{excerpt(header)}`, so its whole row is given"
            self.report.warn(self.place, message, suggest(header, table.columns))
            return f"[[{table.id}]]"
        at = headers.index(slug(header)) if header else 0  # a lookup gives its first column only
        member = name_of(table.columns[at].lower())
        if member.isidentifier() and all(row.cells[at] for row in table.rows):
            return f"[[{table.id}]].{member}"
        return f"[[{self.links.columns_of(table, (at,)).id}]]"


def _name_in(link: str) -> str:
    """What to call a link that has no label."""
    note, _, anchor = re.sub(r"#?\^", "#", unquote(link)).partition("#")
    note = re.sub(r"^.*/|\.md$", "", note)
    return clean(f"{note}: {anchor}" if note and anchor else note or anchor)


def _roller_dice(formula: str) -> str:
    """Dice Roller's `1d66%`, and its `1d[25-45]` for a number in a range."""
    if span := re.fullmatch(r"1?d\[(\d{1,6}) ?[-,] ?(\d{1,6})\]", formula):
        return one_of_range(int(span[1]), int(span[2]))
    return re.sub(r"\b1?(d666?)%", r"\1", formula)

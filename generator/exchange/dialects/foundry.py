"""Foundry's HTML, with its inline rolls, links and secret blocks."""

import re

from generator.exchange.dialects.plain import Wording
from generator.exchange.hidden import hidden_parts
from generator.exchange.wording import (
    BLOCKS,
    EMPHASIS,
    LINE_BREAK,
    ROLL_COMMAND,
    TAG,
    as_roll,
    clean,
    escaped,
    from_html,
    tidy_breaks,
    unescaped,
)
from generator.problems import excerpt

_ENRICHER = re.compile(
    r"(?:\[\[(?P<inline>(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,200})\]\]"
    r"|(?:@|&amp;|&)(?P<kind>[A-Z]\w{1,20})\[(?P<target>(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,300})\])"
    r"(?:\{(?P<label>[^{}]{0,300})\})?"
)
_LINKS = ("UUID", "Compendium", "Embed", "RollTable", "Actor", "Item", "JournalEntry")


class FoundryWording(Wording):
    def convert(self, text: str) -> str:
        pieces = TAG.split(self._without_secrets(clean(text).strip()))
        result = [self._enriched(pieces[0])]
        for closing, tag, following in zip(
            pieces[1::3], map(str.lower, pieces[2::3]), pieces[3::3], strict=True
        ):
            words = "" if tag in ("script", "style") and not closing else self._enriched(following)
            if (mark := EMPHASIS.get(tag)) and closing:
                # Markdown allows no space just inside emphasis.
                before = result[-1]
                if before.strip() == mark:
                    result[-1] = before.replace(mark, "")
                else:
                    result[-1] = before.rstrip() + mark + (" " if before.endswith(" ") else "")
            elif mark:
                words = " " * words.startswith(" ") + mark + words.lstrip()
            elif tag == "br" or (tag in ("li", "tr") and self.in_row and not closing):
                result.append(LINE_BREAK)
            elif tag in BLOCKS or tag in ("td", "th"):
                result.append("\n\n" if tag in BLOCKS and not self.in_row else " ")
            result.append(words)
        paragraphs = re.sub(" {2,}", " ", "".join(result)).split("\n\n")
        return "\n\n".join(filter(None, (tidy_breaks(paragraph) for paragraph in paragraphs)))

    def _without_secrets(self, text: str) -> str:
        shown, done = "", 0
        for start, end, words in hidden_parts(text):
            self.draft.gm.append(words)
            self.report.note(self.place, "a secret block is now in the table's text for the GM alone")
            shown, done = shown + text[done:start], end
        return shown + text[done:]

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
            if found["kind"] not in _LINKS and not label and re.search(r"[|:\[]", found["target"]):
                return self._unread(found[0])
            address = found["target"].split(" ")[0] if found["kind"] == "Embed" else found["target"]
            *kinds, id = address.partition("#")[0].split(".")
            if table := self.links.find(self.source, id):
                return self.link(table, label, rolls=False)
            if not label and re.fullmatch(r"(?=.*\d|.*[A-Z].*[A-Z])\w{16}", id):
                message = f"the link `{excerpt(found[0])}` has no label, and this file does not hold its name"
                self.report.warn(self.place, message, "Look it up in Foundry, and write its name in the row.")
                return f"(unnamed {escaped(kinds[-1] if kinds else found['kind'])})"
            return label or from_html(id.rpartition("=")[2])
        inside = unescaped(found["inline"]).strip()
        if inside.startswith("/") and not ROLL_COMMAND.match(inside):
            return label or escaped(_spoken_command(inside))
        formula = re.sub(r"\[[^\[\]]*\]|#.*", "", ROLL_COMMAND.sub("", inside)).replace("floor(", "(").strip()
        if label and not label.startswith(formula):
            return label
        if "@" in formula:
            return self._unread(formula) + label.removeprefix(formula)
        return (as_roll(formula) or escaped(formula)) + label.removeprefix(formula)

    def _unread(self, text: str) -> str:
        message = f"`{excerpt(text)}` needs Foundry's game system, so it was kept as text"
        self.report.warn(self.place, message, "Put it in words.")
        return escaped(text)


def _spoken_command(command: str) -> str:
    """`/save poison dc=15` as `DC 15 Poison`, and `/damage 2d6 fire` as `2d6 fire`."""
    name, *parts = command[1:].split() or [""]
    difficulty = [f"DC {part[3:]}" for part in parts if part.startswith("dc=")]
    rest = [part.rpartition("=")[2] for part in parts if not part.startswith(("dc=", "format=", "average"))]
    if name in ("save", "check", "skill", "tool", "concentration"):
        difficulty += [f"DC {part}" for part in rest if part.isdigit()]
        rest = [part.capitalize() for part in rest if not part.isdigit()]
    return " ".join(difficulty + rest)

"""Finding `gm:` or `audience: gm` inside a text, where YAML takes it for words to print."""

import re
import textwrap
from functools import lru_cache
from typing import NamedTuple

from generator.library.reading.nodes import Node, Source
from generator.problems import Place

_FOR = r"(?:(?:notes? )?(?:for|to) (?:the )?)?"
_ONLY = r"(?:[-_ ]only|(?:['’]s)?[-_ ](?:notes?|secrets?))?"
# In some games a DM is a modifier to the dice, so `DM: +2` is no secret, and nor is a key called `dm`.
_MODIFIER = r"[*_ ]*:[*_ ]*(?:[-+−–][\d{\[]|\d+ *(?:[.,;)]|$))"
_GM = rf"{_FOR}(?:gm|dm(?!{_MODIFIER})){_ONLY}"
_AUDIENCE = r"aud[a-z]{2,6}"  # however it is spelt
_ONLY_THE_GM = (
    r"(?:the )?(?:[gd]m[a-z]?|gn|mg|(?:game|dungeon)[- ]?master|referee|keeper|secret|private|hidden)\b"
)
GM_KEY = re.compile(f"{_FOR}gm{_ONLY}", re.IGNORECASE)
_AUDIENCE_KEY = re.compile(_AUDIENCE, re.IGNORECASE)
_LABEL = re.compile(
    rf"""(?<![\w`/\\])[*_]{{0,2}}
    (?:(?-x:{_GM})[*_"')\]]{{0,2}}\ ?[:：][*_]{{0,2}}
    | (?P<audience>{_AUDIENCE}["']?\ ?[:：]\s*["']?(?-x:{_ONLY_THE_GM})(?:[-\ ]only)?["']?))
    (?=\ *(?P<next_word>\w*))""",
    re.IGNORECASE | re.VERBOSE,
)
_LINE_LEAD = re.compile(r"""[\s>*_+#"'“(\[{|•\d.)-]*""")  # a bullet, a number or a quotation mark
_ENDS_A_THOUGHT = (*'.!?;,:()[{|—–-"”',)
_ITEM_KEY = re.compile(r"\s*(?:\Z|#|[a-z]+:\s)")


class Secret(NamedTuple):
    place: Place
    label: str  # as typed
    public: str  # the text before it
    hidden: str  # the text after it
    covers_all: bool  # it is a bare `audience: gm`, which speaks of all that it belongs to


@lru_cache(maxsize=1)
def may_hold_labels(source: Source) -> bool:
    """Every label has one of these in it, and with a backslash YAML can spell any letter."""
    text = "\n".join(source.lines).lower()
    return "gm" in text or "dm" in text or "aud" in text or "\\" in text


def says_gm_only(key: str, node: Node) -> bool:
    """Whether this key and its value are `audience: gm`, however that is spelt."""
    if not isinstance(node.value, str) or not _AUDIENCE_KEY.fullmatch(key.strip()):
        return False
    return re.match(_ONLY_THE_GM, node.value, re.IGNORECASE) is not None


def find_secret(node: Node, text: str) -> Secret | None:
    """The first secret in `text`, which is what `node` prints. `Ask the GM: who?` holds none."""
    if ":" not in text and "：" not in text:
        return None
    typed = None
    for label in _LABEL.finditer(text):
        typed = _labels_in_file(node) if typed is None else typed
        # YAML may have joined the lines, so only the file shows which labels start one.
        found = typed.get((label[0], label["next_word"])) or typed.get((label[0], ""))
        place, starts_line = found or (node.place, False)
        before = text[max(0, label.start() - 200) : label.start()].rpartition("\n")[2]
        has_only_lead = bool(_LINE_LEAD.fullmatch(before))
        is_key = label[0].startswith(("gm:", "audience:"))
        if starts_line or has_only_lead or is_key or before.rstrip().endswith(_ENDS_A_THOUGHT):
            return _split(text, label, label.start() - len(before) if has_only_lead else label.start(), place)
    return None


def _split(text: str, label: re.Match[str], cut: int, place: Place) -> Secret:
    public, hidden = text[:cut], text[label.end() :]
    for opener, closer in (("{{", "}}"), ("[[", "]]")):
        if public.rfind(opener) > public.rfind(closer):  # half of an expression could not be read
            cut = public.rfind(opener)
            public, hidden = text[:cut], text[cut:]
    if public.endswith("(") and hidden.count(")") > hidden.count("("):
        hidden = "".join(hidden.rsplit(")", 1))
    first, _, rest = hidden.partition("\n")
    first = re.sub(r"^ *[|>][-+]? *$", "", first)
    covers_all = bool(label["audience"] and _ITEM_KEY.match(hidden))
    hidden = f"{first}\n{textwrap.dedent(rest)}".strip()
    return Secret(place, label[0].strip("*_"), public.rstrip(" \n([{,;—–-"), hidden, covers_all)


def _labels_in_file(node: Node) -> dict[tuple[str, str], tuple[Place, bool]]:
    """Each label in the node's lines, by itself and its next word: its place, and if it starts its line."""
    found: dict[tuple[str, str], tuple[Place, bool]] = {}
    for number in range(node.line, node.last_line + 1):
        line = node.source.line(number)
        start = node.column - 1 if number == node.line else 0
        lead = _LINE_LEAD.match(line)
        for label in _LABEL.finditer(line, start, start + 4000):
            starts_line = lead is not None and label.start() <= lead.end()
            key = label[0], label["next_word"]
            if key not in found or (starts_line and not found[key][1]):
                found[key] = Place(node.source.path, number, label.start() + 1), starts_line
    return found

"""The one place that chooses a YAML parser, and the marks that are hidden from it."""

import re
from collections.abc import Iterator
from string import ascii_letters
from typing import Any

# libyaml refuses some text that YAML allows, such as `[2:1, what?]`. While it reads, each such mark is
# swapped for one of the code points that Unicode sets aside for a program's own use.
HIDDEN_COLON = "\ufdd0"
_HIDDEN_QUESTION = "\ufdd1"
_HIDDEN_TAB = "\ufdd2"
_SHOWN = str.maketrans({HIDDEN_COLON: ":", _HIDDEN_QUESTION: "?", _HIDDEN_TAB: "\t"})
# A colon after a closing mark ends a key, as in JSON's `"a":1`, unless that mark is the inches of `6":1`.
_COLON_IN_TEXT = re.compile(r"""(?:(?<!["'\]}])|(?<=[ \[]\d["'])):(?=[^\s\[{])""")
_ANCHOR = re.compile(
    r"(?m)^[ -]*(?:[^\s:#][^:#\n]{0,80}: )?&([\w-]{0,80}(?:[./]|[^\W\x00-\x7f])[\w./-]{0,80})(?!\S)"
)
_QUESTION_IN_TEXT = re.compile(r"^( *\? )|\?", re.MULTILINE)
_SPACE_IN_TEXT = re.compile(r"(?<=[^\s:,\[{-]) *+\t[ \t]*+(?=[^\s#:,\]}])")  # with a tab in it
_TAB_THAT_STARTS_A_TEXT = re.compile(r"([|>][-+]?\n +)\t")


def events(text: str) -> Iterator[Any]:
    """The parser's events. Raises ruamel.yaml's YAMLError at the first thing that is not YAML."""
    try:
        from _ruamel_yaml import CParser
    except ImportError:  # it has no wheel for this computer, or this is a browser
        from generator.library.reading import pure_parser

        hidden = _SPACE_IN_TEXT.sub(lambda space: space[0].replace("\t", _HIDDEN_TAB), text)
        return pure_parser.events(hidden)
    return iter(CParser(text).get_event, None)


def with_marks_hidden(text: str) -> str:
    """The same text, column for column, in a form that the parser accepts. `shown` undoes it."""
    text = _with_plain_labels(text)
    text = _COLON_IN_TEXT.sub(HIDDEN_COLON, text)
    text = _QUESTION_IN_TEXT.sub(lambda match: match[1] or _HIDDEN_QUESTION, text)
    return _TAB_THAT_STARTS_A_TEXT.sub(rf"\1{_HIDDEN_TAB}", text)


def _with_plain_labels(text: str) -> str:
    """libyaml takes only plain letters, figures, `-` and `_` in `&label` and `*label`."""
    used = set(re.findall(r"(?<=[\s\[,]&)[\w./-]+", text)) & set(re.findall(r"(?<=\*)[\w./-]+", text))
    labels = used | set(_ANCHOR.findall(text))

    def plain(label: re.Match[str]) -> str:
        if label[0] not in labels:
            return label[0]
        return re.sub(r"[^0-9A-Za-z_-]", lambda odd: ascii_letters[ord(odd[0]) % 52], label[0])

    return re.sub(r"(?<=[\s\[,][&*])[\w./-]++(?!\*)", plain, text)


def shown(text: str) -> str:
    """Text with its hidden marks put back."""
    return text if text.isascii() else text.translate(_SHOWN)

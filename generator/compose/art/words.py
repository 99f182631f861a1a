"""Finding the words that choose a shape in a name or a description."""

import re
from functools import cache, lru_cache

_WORD = re.compile(r"\w+")
_POSSESSIVE = re.compile(r"['’]s\b")


def spaced(text: str) -> str:
    """Lower-case words with one space round each, so that only a whole word or phrase is found."""
    return f" {' '.join(_WORD.findall(_POSSESSIVE.sub('', text.casefold())))} "


@lru_cache(maxsize=4000)  # a house's emblem is chosen again for each chip and seal
def last_place(listed: str, text: str) -> int:
    """Where the last of these words ends in a `spaced` text, or 0. A plural counts as the word."""
    ends = [0]
    for phrase in _phrases(listed):
        for form in (f" {phrase} ", f" {phrase}s "):
            if form in text:
                ends.append(text.rindex(form) + len(form))
    return max(ends)


@cache
def _phrases(listed: str) -> list[str]:
    """Words are listed with spaces between them, and a phrase has hyphens for its own spaces."""
    return [phrase.replace("-", " ") for phrase in listed.split()]

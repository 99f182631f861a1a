"""Tracery grammars: symbols, modifiers and the actions that store a result."""

import re

from generator.exchange.draft import Cell, Draft, Report
from generator.exchange.grammars.grammar import Grammar, Piece, Roll, Rule, Store, closing, split_outside
from generator.exchange.readers.tree import Branch, listed

_FILTERS = {
    "a": "a",
    "s": "plural",
    "firstS": "plural",
    "ed": "past",
    "capitalize": "cap",
    "capitalizeAll": "title",
    "uppercase": "upper",
    "lowercase": "lower",
}
_MARK = re.compile(r"\\.|[#\[]", re.S)
_BOT_COMMAND = re.compile(r"\{(?:img|svg|vid|cw|alt|hide|unlisted|public)\b")
_TAG = re.compile(r"([^#\[\]]*)#")


def is_grammar(root: Branch) -> bool:
    """With no `origin`, it is one only if it holds nothing but words, and some list of them."""
    wordy = [all(isinstance(text, str) for text in listed(value)) for value in root.values()]
    if "_id" in root:  # a Foundry document, which may have an `origin` too
        return False
    if "origin" in root:
        return 2 * sum(wordy) > len(wordy)
    return all(wordy) and any(isinstance(value, list) and value for value in root.values())


def read_grammar(root: Branch, report: Report) -> list[Draft]:
    grammar = Grammar(report)
    if "origin" not in root and "#" not in str(root):
        message = "this has no `origin` and rolls nothing, so each of its keys was taken for a list of rows"
        report.warn(root.place, message, "Remove any table that is not one.")
    for name, value in root.items():
        texts, rules = listed(value), []
        for text in texts:
            if isinstance(text, str):
                rules.append(Rule(getattr(text, "place", root.place), []))
                rules[-1].pieces = _pieces(text, rules[-1], report)
                if command := _BOT_COMMAND.search(text):
                    what = "is a command for a bot, and was kept as text"
                    report.tell(Cell(command[0], rules[-1].place), what, "Remove it from the row.")
        if len(rules) < len(texts) or not rules:
            what = "is empty, or holds something other than text, which was left out"
            report.tell(Cell(name, root.place), what, "Give it a list of texts.")
        if rules:
            grammar.add(name, rules)
    return grammar.drafts()


def _pieces(text: str, rule: Rule, report: Report) -> list[Piece]:
    pieces: list[Piece] = []
    at = 0
    while found := _MARK.search(text, at):
        pieces.append(text[at : found.start()])
        # A tag may begin with actions: `#[hero:#name#]story#`.
        start, actions = found.start() + (found[0] == "#"), []
        while text.startswith("[", start) and (end := closing(text, start, rule.place)):
            actions.append(text[start + 1 : end])
            start = end + 1
        tag = _TAG.match(text, start) if found[0] == "#" else None
        for action in actions:
            pieces += _action(action, rule, report)
        if tag and tag[1]:
            pieces.append(_roll(tag[1], rule, report))
        if tag or actions:
            at = tag.end() if tag else start
            continue
        if len(found[0]) == 1:
            what = f"has a `{found[0]}` that is never closed, which was kept as text"
            report.tell(Cell(text, rule.place), what, "Close it, if it is meant to roll.")
        pieces.append(found[0][-1])
        at = found.end()
    return [*pieces, text[at:]]


def _action(text: str, rule: Rule, report: Report) -> list[Piece]:
    name, *rest = split_outside(text, ":")
    if rest == ["POP"]:
        rule.forgets.add(name)
        return []
    if rest:
        options = split_outside(":".join(rest), ",")
        return [Store(name, [_pieces(option, rule, report) for option in options])]
    if "#" not in name:
        what = "is an action that does nothing in Tracery, and was left out"
        report.tell(Cell(f"[{text}]", rule.place), what, "If it is text, add it to the row.")
        return []
    return [Store("", [_pieces(name, rule, report)])]


def _roll(tag: str, rule: Rule, report: Report) -> Roll:
    name, *modifiers = tag.split(".")
    for unknown in (modifier for modifier in modifiers if modifier not in _FILTERS):
        what = "is a modifier that needs JavaScript, and was left out"
        report.tell(Cell(f".{unknown}", rule.place), what, "Reword the row to do without it.")
    return Roll(name, "".join(f" | {_FILTERS[modifier]}" for modifier in modifiers if modifier in _FILTERS))

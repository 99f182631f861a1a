"""Remedies are written for the commands and for YAML. At the desk they speak of screens and boxes."""

import re

from generator.problems import Problem

_FOR_A_SHELL = re.compile(r"(?<![\w<!])--[a-z]|`gen ")
# What stands at the desk for a sentence that names one of these. The first that it names is taken.
_AT_THE_DESK = {
    "--unbarred": "To lift a ban, go to Ledger and press Record a payment or favour.",
    "--undo": "The journal, under Ledger, can take the entry back.",
    "--owes": "Record the debt first.",
    "--ending": "If it ended otherwise, take the entry back under Ledger, and log the night again.",
    "--keep": "Roll a house, and press Keep.",
    "--from": "Say what the source is under Read it as.",
    "--encoding": "If that is wrong, choose its Encoding.",
    "`gen import -`": "Copy the table from it, and paste it here.",
    "lower --tier": "Give them a larger purse, or play a house of a lower tier.",
    "another with --tier": "Add rows for that tier, or choose another.",
    "--edition player": "Choose the GM's edition.",
}
_IN_A_FORM = (
    (r"^Add `\w+:`\.", "Fill it in."),
    (r"^Write row keys like (.*), or make the rows a list.*", r"Write a roll like \1."),
    (r"under a `gm:` key that lines up with the item's other keys", "in the box called For the GM"),
    (r"remove `roll:`", "clear the dice"),
)


def at_the_desk(remedy: str) -> str:
    sentences = re.split(r"(?<=[.?]) (?=[A-Z`])", remedy)
    return " ".join(filter(None, map(_without_options, sentences)))


def _without_options(sentence: str) -> str:
    if not _FOR_A_SHELL.search(sentence):
        return sentence
    return next((words for option, words in _AT_THE_DESK.items() if option in sentence), "")


def in_a_form(problem: Problem) -> Problem:
    """For someone who sees boxes, and no keys or numbered lines."""
    remedy = problem.remedy
    for pattern, words in _IN_A_FORM:
        remedy = re.sub(pattern, words, remedy)
    message = re.sub(r" \(line \d+\)", "", problem.message)
    return problem._replace(message=message, remedy=remedy)

"""The journal's file. `gen log` reads its options with the same functions, so both are spelt alike."""

import re
from collections.abc import Callable
from typing import Any

from generator import limits
from generator.library.reading.hidden_notes import read_without_notes
from generator.library.reading.nodes import Node
from generator.library.reading.secret_labels import find_secret
from generator.library.shapes import basic
from generator.library.shapes.basic import FLAG, TEXT, Custom, Keys, MapOf, Scalar
from generator.problems import ContentError, Findings, Overload, Place, Problem, excerpt, mistake
from generator.rules.journal import Entry, Journal, Line, Terms

_LONGEST_NAME = 60
_PERIODS = {"day": 1, "night": 1, "week": 7, "wk": 7, "tenday": 10, "fortnight": 14, "month": 30, "year": 365}
_ADVERBS = {"daily": "day", "nightly": "day", "annually": "year", "annum": "year"}
_RATE = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?%")
_PERIOD = re.compile(r"(?:(?:a|per|each|every|/) ?)??(?:([0-9]{1,4}) ?)?([a-z]+)")
_NO_INTEREST = ("none", "no", "no interest", "nil", "0", "0%", "false", "interest-free", "interest free")
# `Nessa=200`, `Nessa: 200` or `Nessa 200`
_NAME_AND_SUM = re.compile(r"([^=:]+?) ?[=:] ?(.*)|(.+?) ([^\w\s]{0,2}[0-9].*)")


def read_terms(text: str) -> Terms:
    """Interest as people write it: `10% a week`, `10% weekly`, `5% every 10 days`, `none`."""
    words = " ".join(text[:100].lower().replace("interest ", "").split()).rstrip(".")
    if words in _NO_INTEREST or text.lower().strip() in _NO_INTEREST:
        return Terms()
    remedy = "Write a rate and a period, as in `10% a week` or `5% every 10 days`, or `none`."
    rate = _RATE.search(words)
    period = _PERIOD.fullmatch(words.replace(rate[0], "", 1).strip(" ,")) if rate else None
    if rate and period:
        for word in (period[2], re.sub("^(a|per|each|every)", "", period[2])):
            unit = _ADVERBS.get(word, word).removesuffix("ly").removesuffix("s")
            days = int(period[1] or 1) * _PERIODS.get(unit, 0)
            if days:
                return Terms(rate[1].replace(",", "."), days)
    raise mistake(f"`{excerpt(text)}` cannot be read as interest", remedy)


def write_terms(terms: Terms) -> str:
    """As `read_terms` reads it back."""
    if not float(terms.percent):
        return "no interest"
    for unit in ("day", "week", "fortnight", "month", "year"):
        if _PERIODS[unit] == terms.days:
            return f"{terms.percent}% a {unit}"
    return f"{terms.percent}% every {terms.days} days"


def read_words(text: str) -> str:
    if len(text) > limits.JOURNAL_TEXT:
        raise mistake(
            f"this is over the limit of {limits.JOURNAL_TEXT:,} characters", "Shorten it.", code="limit"
        )
    return " ".join(text.split())


def _name(text: str) -> str:
    if not 0 < len(text.strip()) <= _LONGEST_NAME:
        raise mistake(f"`{excerpt(text)}` will not do as a name", f"Give 1 to {_LONGEST_NAME} characters.")
    return read_words(text)


def read_sum(text: str, place: Place) -> Line:
    """`Nessa=50`. What the sum means is left until its world is known."""
    match = _NAME_AND_SUM.fullmatch(read_words(text))
    if not match or not (match[2] or match[4]):
        raise mistake(f"`{excerpt(text)}` is not a name and a sum", "Write it as `NAME=SUM`.", place)
    return Line(_name(match[1] or match[3]), match[2] or match[4], place)


def read_debt(text: str, place: Place) -> Line:
    """A name and a sum, which may go on `to HOLDER` and `at 10% a week`."""
    line = read_sum(text, place)
    sum_and_holder, terms = line.text, None
    if rate := re.search(r"(?:,? at|,|) \(?(?=[0-9.]+ ?%|no interest)", line.text, re.IGNORECASE):
        sum_and_holder, terms = line.text[: rate.start()], read_terms(line.text[rate.end() :].rstrip(")"))
    amount, _, holder = sum_and_holder.partition(" to ")
    return line._replace(text=amount.rstrip(","), to=holder, terms=terms)


def read_ban(text: str, place: Place) -> Line:
    """A name, which may go on `=` and the reason."""
    who, *reason = re.split("[=:]", read_words(text), maxsplit=1)
    return Line(_name(who), "".join(reason).strip(), place)


def _texts(node: Node) -> list[tuple[str, Place]]:
    """One text, a list of them, or `name: text` lines. All three are how people list things."""
    if isinstance(node.value, dict):
        return [(f"{key}: {basic.text_of(child)}", child.key_place) for key, child in node.value.items()]
    if isinstance(node.value, list):
        return [found for child in node.value for found in _texts(child)]
    return [(node.value, node.place)] if node.value.strip() else []


def _several(read: Callable[[str, Place], object], commas: bool = False) -> basic.Shape:
    def read_all(node: Node, problems: list[Problem]) -> tuple[object, ...]:
        found = []
        for text, place in _texts(node):
            for piece in names_in(text) if commas else [text]:
                try:
                    found.append(read(piece, place))
                except ContentError as error:
                    problems += error.at(place).problems
        return tuple(found)

    return Custom(read_all, lambda: {"type": ["array", "object", "string", "number", "null"]})


def names_in(text: str) -> list[str]:
    """`Nessa, Brannoch` is two people. After a colon come reasons, which may have commas of their own."""
    return [text] if re.search("[=:]", text) else [name for name in text.split(",") if name.strip()]


def _night(text: str) -> int:
    if text.lower() == "none":
        return 0
    if not re.fullmatch("[0-9]{1,9}", text) or not 0 < int(text) <= limits.JOURNAL_ENTRIES:
        remedy = f"Give 1 to {limits.JOURNAL_ENTRIES:,}, or `none` for something between visits."
        raise mistake(f"`{excerpt(text)}` is not the number of a night", remedy)
    return int(text)


_WORDS = Scalar(read_words)
_ID = Scalar(lambda text: _name(text).lower())
_REMARKS = _several(lambda text, place: read_words(text))
_BANS = _several(read_ban, commas=True)
_ENTRY = Keys(
    {
        "venue": (_ID, "The id of the kept house."),
        "night": (Scalar(_night), "Which of its nights this was, or `none`. Left out, it is the next."),
        "day": (basic.whole_number(0, limits.DAYS), "The campaign's day. Left out, it is that of the last."),
        "heat": (basic.whole_number(0, 20), "The highest Heat reached."),
        "ending": (_WORDS, "How the plot ended."),
        "next_time": (_WORDS, "What the party finds on coming back."),
        "purses": (_several(read_sum), "What each left with, as `Nessa: 40`."),
        "owes": (_several(read_debt), "New debts, as `Nessa: 200 to House Vane at 10% a week`."),
        "interest": (Scalar(read_terms), "For the debts here that state none of their own."),
        "paid": (_several(read_sum), "Payments, as `Nessa: 50`."),
        "barred": (_BANS, "Who was barred, with a reason if you like."),
        "unbarred": (_BANS, "Whose ban was lifted."),
        "favours": (_REMARKS, "Favours that the party has earned or owes."),
        "grudges": (_REMARKS, "Grudges that the party knows of."),
        "secret_grudges": (_REMARKS, "Grudges for the GM alone."),
        "notes": (_REMARKS, "For the GM alone."),
        "house": (_WORDS, "The house's name, in case its kept file is removed."),
        "world": (_ID, "The house's world."),
        "tier": (basic.whole_number(1, limits.TIERS), "The house's tier."),
        "presets": (basic.ListOf(_ID), "Presets that its sums are written for."),
        "plot": (_ID, "The id of the plot that was played."),
        "plot_title": (_WORDS, "Its title."),
        "next_plot": (_ID, "The id of the plot that is set aside for the house's next night."),
        "people": (MapOf(TEXT), "What the people named here were then called, so that a rename is followed."),
        "downtime": (FLAG, "True if `gen packet --party --log` played it."),
    },
    required=["venue"],
)
_OTHER_SPELLINGS = {"note": "notes", "purse": "purses", "favour": "favours", "favor": "favours"}
_OTHER_SPELLINGS |= {"favors": "favours", "grudge": "grudges", "secret_grudge": "secret_grudges"}


def _entry_keys(node: Node, problems: list[Problem]) -> dict[str, Any]:
    """A key may be spelt as its option of `gen log` is."""
    pairs = basic.distinct_keys(node, _usual_spelling, problems)
    keys = _ENTRY.read(node.holding(pairs), problems) | {"place": node.place}
    _withhold_secrets(keys, node, problems)
    return keys


def _withhold_secrets(keys: dict[str, Any], node: Node, problems: list[Problem]) -> None:
    """Favours, grudges and the reason for a ban are in the players' ledger, unless marked as the GM's."""
    texts = [
        *keys.get("favours", ()),
        *keys.get("grudges", ()),
        *(ban.text for ban in keys.get("barred", ())),
    ]
    secrets = [text for text in texts if find_secret(node.holding(text), text)]
    if not secrets:
        return
    for name in ("favours", "grudges"):
        keys[name] = tuple(text for text in keys.get(name, ()) if text not in secrets)
    keys["barred"] = tuple(
        ban._replace(text="") if ban.text in secrets else ban for ban in keys.get("barred", ())
    )
    keys["notes"] = (*keys.get("notes", ()), *secrets)
    message = f"`{excerpt(secrets[0])}` is marked as the GM's, so it is withheld from players"
    remedy = "Move it to `notes` or `secret_grudges`."
    problems.append(Problem(node.place, message, remedy, "warning", "secret"))


def _usual_spelling(key: str) -> str:
    key = re.sub("[- ]", "_", key.lower())
    return _OTHER_SPELLINGS.get(key, key)


_ENTRIES = basic.ListOf(Custom(_entry_keys, _ENTRY.schema))


def _entries(node: Node, problems: list[Problem]) -> tuple[Entry, ...]:
    """With the nights and days that were left out filled in from the entries above."""
    if node.value == "":
        return ()
    if len(node.value) > limits.JOURNAL_ENTRIES:
        message = f"the journal is over the limit of {limits.JOURNAL_ENTRIES:,} entries"
        raise mistake(message, "Move the oldest out of the content.", node.key_place, code="limit")
    entries = []
    day = 1
    nights: dict[str, set[int]] = {}
    for keys in _ENTRIES.read(node, problems):
        logged = nights.setdefault(keys["venue"], {0})
        if "night" not in keys:
            keys["night"] = min(set(range(len(logged) + 1)) - logged)
        logged.add(keys["night"])
        day = keys.setdefault("day", day)
        terms = keys.pop("interest", None)
        keys["owes"] = tuple(debt._replace(terms=debt.terms or terms) for debt in keys.get("owes", ()))
        entries.append(Entry(**keys))
    return tuple(entries)


def _schema() -> basic.Schema:
    return _ENTRIES.schema() | {"type": ["array", "null"]}


def _misplaced(node: Node, problems: list[Problem]) -> None:
    remedy = "Move it to content/journal.yaml."
    raise mistake("a journal is read only from a file called journal.yaml", remedy, node.key_place)


_HELP = "The nights that `gen log` has recorded. It belongs in content/journal.yaml, by itself."
JOURNAL_KEY = {"journal": (Custom(_misplaced, _schema), _HELP)}
_FILE = Keys({"format": (basic.FORMAT_VERSION, ""), "journal": (Custom(_entries, _schema), _HELP)})


def read_journal(text: str, path: str, problems: list[Problem]) -> Journal:
    """As much as can be read. What cannot be joins `problems`."""
    entries: list[Entry] = []
    found = Findings()
    try:
        for document in read_without_notes(text, path, found):
            keys = _FILE.attempt(document, found) or {}
            entries += keys.get("journal", ())
    except ContentError as error:
        problems += error.problems
    except Overload as stop:
        problems.append(stop.problem)
    problems += found
    return Journal(tuple(entries))

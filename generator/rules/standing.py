"""Where the party stands on a given day, reckoned from the journal of one world."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.problems import excerpt, mistake, suggest
from generator.rules.journal import Entry, Line, Terms, name_key
from generator.rules.money import Coinage, Money


@dataclass
class Debt:
    who: str
    to: str
    entry: Entry  # in which it was run up
    terms: Terms
    borrowed: int
    owed: int
    reckoned_to: int  # the day on which interest was last added
    paid: int = 0

    @property
    def grows_on(self) -> int:
        return self.reckoned_to + self.terms.days


class Ban(NamedTuple):
    who: str
    reason: str
    entry: Entry


class Standing:
    """Each entry must have its house's name, and each debt its holder and terms."""

    def __init__(self, entries: Iterable[Entry], coinage: Coinage, day: int, recoined: bool = False) -> None:
        """Entries of a later day are left out. Raises ContentError at a line that cannot be true.

        If a preset has `recoined` the world, sums in its old coin are exchanged.
        """
        self.coinage, self.day, self._recoined = coinage, day, recoined
        self.entries = sorted((entry for entry in entries if entry.day <= day), key=lambda entry: entry.day)
        self.debts: list[Debt] = []  # oldest first, and only those that are still open
        self.bans: list[Ban] = []
        self.purses: dict[str, tuple[Money, int]] = {}  # by name: the last sum logged, and its day
        self._names: dict[str, str] = {}
        self._steps = 0
        for entry in self.entries:
            self._enter(entry)
        for debt in self.debts:
            self._add_interest(debt, day)

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    def known_as(self, name: str) -> str:
        """As it was first typed."""
        return self._names.get(name_key(name), name)

    def _enter(self, entry: Entry) -> None:
        for line in entry.purses:
            self.purses[self._name(line)] = self._sum(line, least=0), entry.day
        for line in entry.owes:
            amount = self._sum(line, least=1)
            terms = line.terms or Terms()
            self.debts.append(Debt(self._name(line), line.to, entry, terms, amount, amount, entry.day))
        for line in entry.paid:
            self._pay(line, entry)
        for line in entry.unbarred:
            self._lift_ban(line, entry)
        for line in entry.barred:
            who = self._name(line)
            self.bans = [ban for ban in self.bans if (ban.who, ban.entry.venue) != (who, entry.venue)]
            self.bans.append(Ban(who, line.text, entry))

    def _name(self, line: Line) -> str:
        return self._names.setdefault(name_key(line.who), line.who)

    def _sum(self, line: Line, least: int) -> Money:
        found = self.coinage.read_typed(line.text)
        if found is None and self._recoined:
            found = self.coinage.read_content(line.text)
        if found is None or not least <= found <= limits.PURSE:
            remedy = f"Write a sum such as `{self.coinage.money(40 * self.coinage.main.worth)}`."
            raise mistake(f"`{excerpt(line.text)}` is not a sum that will do here", remedy, line.place)
        return found

    def _pay(self, line: Line, entry: Entry) -> None:
        """A payment goes first to the house where it is made, and there to the oldest debt."""
        left = int(self._sum(line, least=1))
        debts = [debt for debt in self.debts if debt.who == self.known_as(line.who)]
        if not debts:
            debtors = list(dict.fromkeys(debt.who for debt in self.debts))
            remedy = suggest(line.who, debtors) if debtors else "Log the debt first, with --owes."
            raise mistake(f"`{line.who}` owes nothing on day {entry.day}", remedy, line.place, code="unknown")
        for debt in debts:
            self._add_interest(debt, entry.day)
        if left > (owed := sum(debt.owed for debt in debts)):
            message = f"{debts[0].who} owes only {self.coinage.money(owed)} on day {entry.day}"
            raise mistake(message, "Pay that much, or less.", line.place)
        for debt in sorted(debts, key=lambda debt: debt.entry.venue != entry.venue):
            share = min(left, debt.owed)
            debt.owed -= share
            debt.paid += share
            left -= share
        self.debts = [debt for debt in self.debts if debt.owed]

    def _lift_ban(self, line: Line, entry: Entry) -> None:
        here = {ban.who: ban for ban in self.bans if ban.entry.venue == entry.venue}
        who = self.known_as(line.who)
        if who not in here:
            remedy = suggest(line.who, here) if here else "Nobody is, so leave this out."
            raise mistake(
                f"`{line.who}` is not barred from `{entry.venue}`", remedy, line.place, code="unknown"
            )
        self.bans.remove(here[who])

    def _add_interest(self, debt: Debt, day: int) -> None:
        """At the end of each whole period, on what is then owed, rounding down."""
        rate = Fraction(debt.terms.percent) / 100
        periods = (day - debt.reckoned_to) // debt.terms.days
        debt.reckoned_to += periods * debt.terms.days
        for _ in range(periods):
            interest = debt.owed * rate.numerator // rate.denominator
            if not interest or debt.owed == limits.NUMBER:
                break
            debt.owed = min(debt.owed + interest, limits.NUMBER)
            self._steps += 1
        if self._steps > limits.INTEREST_STEPS:
            message = f"the debts are over the limit of {limits.INTEREST_STEPS:,} periods of interest"
            raise mistake(message, "Check the days, or settle some.", debt.entry.place, code="limit")

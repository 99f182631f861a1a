"""The numbers and the cast of a contest of skills, as in dramatic gambling."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from generator.chance.dice import Dice
from generator.games.record import Outcome
from generator.games.values import Values

BOOST_KINDS = ("feature", "feat", "trait", "spell", "item")
CHEATING_BOOSTS = ("spell", "item")


class Boost(NamedTuple):
    bonus: Dice
    kind: str


class Participant(NamedTuple):
    name: str
    skills: Mapping[str, int]  # ranks plus ability
    ranks: Mapping[str, int]
    boosts: Mapping[str, Boost]

    def bonus(self, skill: str) -> int:
        return self.skills.get(skill, 0)


@dataclass(frozen=True)
class ContestRules:
    die: int
    skills: tuple[str, ...]  # those that may be declared
    never_spent: tuple[str, ...]
    read_skill: str
    resist_skill: str
    cheat_skill: str
    hide_skill: str
    watch_skill: str
    watch_penalty: int
    fold_percent: int
    final_order: str
    difference: int  # for the odds: the player's bonus less the rival's
    cast: tuple[Participant, ...] = ()

    @classmethod
    def read(cls, values: Values) -> "ContestRules":
        skills = values.words("skills", 1)
        rules = cls(
            die=values.whole("die", 2, 100),
            skills=skills,
            never_spent=values.words("never_spent", 1),
            read_skill=values.text("read_skill"),
            resist_skill=values.text("resist_skill"),
            cheat_skill=values.text("cheat_skill"),
            hide_skill=values.text("hide_skill"),
            watch_skill=values.text("watch_skill"),
            watch_penalty=values.whole("watch_penalty", 0, 100),
            fold_percent=values.whole("fold_percent", 0, 100),
            final_order=values.word("final_order", ("reverse", "lowest-total")),
            difference=values.whole("difference", -1000, 1000),
        )
        if not set(rules.never_spent) <= set(skills):
            values.fault("never_spent", "a list of skills from `skills`")
        cast = [rules.participant(name, sheet) for name, sheet in values.each("cast", 2).items()]
        players = values.whole("players", 2, max(2, len(cast)))
        values.finish()
        return replace(rules, cast=tuple(cast[:players]))

    @property
    def all_skills(self) -> list[str]:
        return [*self.skills, self.read_skill, self.resist_skill, self.hide_skill, self.watch_skill]

    def participant(self, name: str, sheet: Values) -> Participant:
        """Reads `skills`, `ranks` and `boosts`, each of which may be left out."""
        sheet.allow_only("skills", "ranks", "boosts")
        skills, ranks = self._numbers(sheet, "skills"), self._numbers(sheet, "ranks")
        boosts = sheet.each("boosts", 0) if "boosts" in sheet.values else {}
        return Participant(name, skills, ranks, {boost: _boost(values) for boost, values in boosts.items()})

    def _numbers(self, sheet: Values, part: str) -> dict[str, int]:
        if part not in sheet.values:
            return {}
        listed = sheet.within(part, spoken=True)
        listed.allow_only(*self.all_skills)
        return {skill: listed.whole(skill, -100, 100) for skill in listed.values}

    def with_rivals(self, bonuses: Sequence[int]) -> "ContestRules":
        """Each has their bonus in an honest skill that is never spent, and half as much in the rest."""
        steady = next((skill for skill in self.never_spent if skill != self.cheat_skill), self.never_spent[0])
        cast = []
        for seat, bonus in enumerate(bonuses, 1):
            skills = {**dict.fromkeys(self.all_skills, min(bonus // 2, bonus - 1)), steady: bonus}
            # Their dice go by this name, so it is not one that a GM can change.
            cast.append(Participant(f"seat {seat}", skills, {steady: bonus}, {}))
        return replace(self, cast=tuple(cast))

    def skill_named(self, typed: str) -> str:
        """Allows for letter case, and for a speciality such as `Profession (gambler)`."""
        spellings = (typed.lower(), typed.partition(" (")[0].lower())
        return next((one for one in (*self.skills, self.read_skill) if one.lower() in spellings), typed)

    def reveal(self, difference: int, extra_die: bool = False) -> tuple[Fraction, Fraction]:
        """The chances that one caller beats another outright, and that they tie, before any die is seen."""
        faces = range(1, self.die + 1)
        # The better of two dice shows `face` in 2 × face − 1 ways.
        ways = {face: 2 * face - 1 if extra_die else 1 for face in faces}
        total = sum(ways.values()) * self.die
        wins = sum(count * min(self.die, max(0, face + difference - 1)) for face, count in ways.items())
        ties = sum(count for face, count in ways.items() if face + difference in faces)
        return Fraction(wins, total), Fraction(ties, total)

    def win_chance(self, difference: int, extra_die: bool = False) -> Fraction:
        """For two callers with equal ranks, so that a roll-off halves the ties."""
        win, tie = self.reveal(difference, extra_die)
        return win + tie / 2

    def outcomes(self) -> tuple[Outcome, ...]:
        win = self.win_chance(self.difference)
        return Outcome("win", win, Fraction(1)), Outcome("lose", 1 - win, Fraction(-1))


def _boost(values: Values) -> Boost:
    values.allow_only("bonus", "kind")
    kind = values.word("kind", BOOST_KINDS) if "kind" in values.values else BOOST_KINDS[0]
    return Boost(values.dice("bonus"), kind)

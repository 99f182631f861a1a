"""Gambling for a week's living on one roll, as in casual gambling."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.record import Amount, Chart, Log, Outcome, by_sign, expectation, thrown
from generator.games.values import Values


class Week(NamedTuple):
    face: int
    net: int
    log: Log


@dataclass(frozen=True)
class LivingRules:
    bonus: int
    bet_base: int
    pay_multiple: int
    wait_weeks: int
    weeks: int
    settlements: int
    chart: Chart

    @classmethod
    def read(cls, values: Values, chart: Chart) -> "LivingRules":
        bet_base = values.whole("bet_base", 0, 1000)
        rules = cls(
            bonus=values.whole("bonus", -bet_base, 1000),
            bet_base=bet_base,
            pay_multiple=values.whole("pay_multiple", 0, 1000),
            wait_weeks=values.whole("wait_weeks", 0, 520),
            weeks=values.whole("weeks", 1, 520),
            settlements=values.whole("settlements", 1, 100),
            chart=chart,
        )
        values.finish()
        return rules

    @property
    def bet(self) -> int:
        return self.bonus + self.bet_base

    def pay(self, face: int) -> int:
        return self.pay_multiple * max(0, face + self.bonus)

    def net(self, face: int) -> int:
        numbers = self.chart.row(face).numbers
        return numbers["pay"] * self.pay(face) - numbers["bets"] * self.bet

    def outcomes(self) -> tuple[Outcome, ...]:
        """One for each row of the chart, with its mean net in credits."""
        outcomes = []
        for _, run in groupby(range(1, self.chart.sides + 1), lambda face: self.chart.row(face).label):
            faces = list(run)
            row, mean = self.chart.row(faces[0]), Fraction(sum(map(self.net, faces)), len(faces))
            chance = Fraction(len(faces), self.chart.sides)
            outcomes.append(Outcome("row", chance, mean, f"{row.label}: {row.text}"))
        return tuple(outcomes)

    def weekly_mean(self) -> Fraction:
        return expectation(self.outcomes())

    def honest_mean(self) -> Fraction:
        return Fraction(sum(map(self.pay, range(1, self.chart.sides + 1))), self.chart.sides)

    def play_weeks(self, name: str, weeks: int, draws: Draws) -> list[Week]:
        """Gamble wherever is open. With every settlement closed, the week goes on plain work."""
        reopens, played = [0] * self.settlements, []
        for week in range(1, weeks + 1):
            face = draws.at("week", week).die(self.chart.sides)
            town = next((town for town, opens in enumerate(reopens) if opens <= week), None)
            net = self.pay(face) if town is None else self.net(face)
            dice, log = thrown(self.chart.sides, face), Log()
            facts = {"who": name, "week": week, "dice": dice, "sum": Amount(abs(net))}
            if town is None:
                log.add("works", **facts)
            else:
                kind = by_sign(net, "week-up", "week-down", "week-even")
                log.add(kind, **facts, bet=Amount(self.bet), town=town + 1, result=self.chart.row(face).text)
                if net > 0 and self.wait_weeks:
                    reopens[town] = week + self.wait_weeks + 1
                    log.add("closed", week=week, town=town + 1, until=reopens[town])
            played.append(Week(face, net, log))
        return played

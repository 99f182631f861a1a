"""The referee of a contest: it takes moves from any source, refuses illegal ones and settles the money."""

from collections.abc import Sequence

from generator.chance.draws import Draws
from generator.games.contest_table import Player, Settlement, Table, illegal
from generator.games.record import Amount, thrown


class Contest(Table):
    """Phases run: deal, raise, between (the second Read), final, calls, over."""

    def first_deal(self, dice: Draws) -> None:
        self.log.add("stage-deal")
        for player in self.players:
            player.hidden = dice.die(self.rules.die)
            self.log.add("first-deal", who=player.name, dice=thrown(self.rules.die, player.hidden))

    def read(self, player: Player, rival: Player, dice: Draws) -> None:
        rules, refused = self.rules, f"{player.name} cannot Read {rival.name}"
        self._still_in(player)
        if self.phase not in ("deal", "between") or self.phase in player.tried_reads:
            raise illegal(
                refused, "each may try one Read after the First Deal and one after the Raise Round."
            )
        if rival is player or not rival.live:
            raise illegal(refused, "a Read shows the die of a rival who is still in.")
        if rules.read_skill in player.spent:
            raise illegal(refused, f"a reader may use {rules.read_skill} for nothing else.")
        player.tried_reads.add(self.phase)
        mine, theirs = dice.faces(2, rules.die)
        total, against = (
            mine + player.sheet.bonus(rules.read_skill),
            theirs + rival.sheet.bonus(rules.resist_skill),
        )
        facts = {"who": player.name, "rival": rival.name, "total": total, "against": against}
        facts |= {"dice": thrown(rules.die, mine), "rival_dice": thrown(rules.die, theirs)}
        if total > against:
            player.has_read.add(rival.name)
            self.log.add("reads", **facts, seen=thrown(rules.die, rival.hidden))
        else:
            self.log.add("misreads", **facts)

    def open_raise(self, dice: Draws) -> None:
        self.phase = "raise"
        self.log.add("stage-raise")
        for player in self.live:
            player.raise_die = dice.die(self.rules.die)
            self.log.add("raise-die", who=player.name, dice=thrown(self.rules.die, player.raise_die))
        self.order = sorted(self.live, key=lambda player: player.raise_die)

    def refusal(self, player: Player, skill: str) -> str:
        """The rule that bars this skill now, if any."""
        rules = self.rules
        if skill == rules.read_skill and player.tried_reads:
            return f"a reader may use {skill} for nothing else."
        if skill not in (*rules.skills, rules.read_skill):
            return (
                f"the skills are {', '.join(rules.skills)} and, for one who has not Read, {rules.read_skill}."
            )
        if skill in player.spent and skill not in rules.never_spent:
            return "each skill serves once in the event, and is spent even if swapped away."
        return ""

    def declare(self, player: Player, skill: str, boosts: Sequence[str], dice: Draws) -> None:
        """Name a skill or swap to one, or with no `skill` only add boosts. Boosts outlast a swap."""
        self._still_in(player)
        if self.phase not in ("raise", "final"):
            raise illegal(
                f"{player.name} cannot declare now",
                "skills are declared in the Raise Round, and in the Final Round before anyone calls.",
            )
        if not player.skill:
            waiting = next(other for other in self.order if other.live and not other.skill)
            if waiting is not player or not skill:
                raise illegal(
                    f"{player.name} cannot do that yet: {waiting.name} must name a skill", self._order_rule()
                )
        elif not self.all_declared():
            raise illegal(f"{player.name} cannot declare again yet", self._order_rule())
        fresh = "" if skill == player.skill else skill
        if fresh and (rule := self.refusal(player, fresh)):
            raise illegal(f"{player.name} cannot use {fresh}", rule)
        kind = "adds" if not fresh else "swaps" if player.skill else "declares"
        before = player.bonus if player.skill else None
        player.skill = fresh or player.skill
        player.spent.add(player.skill)
        player.boosted += sum(self._boost(player, boost, dice) for boost in boosts)
        if player.bonus != before:
            self._clock += 1
            player.reached = self._clock
        total = {"total": player.raise_total} if self.phase == "raise" else {}
        self.log.add(f"{self.phase}-{kind}", who=player.name, skill=player.skill, bonus=player.bonus, **total)
        if fresh == self.rules.cheat_skill:
            self._cheat(player, fresh, self.rules.watch_penalty, dice)
        self._hide_boosts(player, boosts, dice)

    def hinder(self, player: Player, rival: Player, boosts: Sequence[str], dice: Draws) -> None:
        """Spend abilities to lower a rival's First Deal."""
        self._still_in(player)
        if rival.name not in player.has_read:
            raise illegal(
                f"{player.name} cannot touch {rival.name}'s die",
                "only someone who has Read a rival's First Deal may use an ability on it.",
            )
        amount = sum(abs(self._boost(player, boost, dice)) for boost in boosts)
        self._hide_boosts(player, boosts, dice)
        if player.live:
            rival.shift -= amount
            self.log.add("hinders", who=player.name, rival=rival.name, amount=amount)

    def fold(self, player: Player) -> None:
        self._still_in(player)
        if self.phase == "final" and not self.all_declared():
            raise illegal(
                f"{player.name} cannot fold yet",
                "in the Final Round, folds come after a whole turn of the table.",
            )
        self._leave(player, "folded")

    def call(self, player: Player) -> None:
        self._still_in(player)
        if self.phase not in ("final", "calls") or not self.all_declared():
            raise illegal(
                f"{player.name} cannot call yet", "calls come once all have declared in the Final Round."
            )
        self.phase, player.status = "calls", "called"
        self.log.add("calls", who=player.name)

    def standings(self) -> list[Player]:
        """The Raise Round's totals, lowest first. Of equal totals, the one reached first stands higher."""
        return sorted(self.live, key=lambda player: (player.raise_total, -player.reached))

    def close_raise(self, dice: Draws) -> None:
        self._require_declarations()
        standings = self.standings()
        leader = standings[-1]
        leader.extra = dice.die(self.rules.die)
        total, extra = leader.raise_total, thrown(self.rules.die, leader.extra)
        tied = standings[-2].raise_total == total
        self.log.add("raise-won-first" if tied else "raise-won", who=leader.name, total=total, dice=extra)
        self.order = self.order[::-1] if self.rules.final_order == "reverse" else standings
        self.phase = "between"
        for player in self.players:
            player.skill, player.boosted = "", 0

    def open_final(self) -> None:
        self.phase = "final"
        self.log.add("stage-final")

    def showdown(self, dice: Draws) -> None:
        """Whoever has not folded calls. The extra die is taken whenever it is the better one."""
        self._require_declarations()
        for player in self.order:
            if player.status == "in":
                self.call(player)
        for player in self.live:
            dice_held = {"dice": thrown(self.rules.die, player.hidden)}
            kind = "reveals"
            if player.extra:
                dice_held["extra"] = thrown(self.rules.die, player.extra)
                if player.extra > player.hidden + player.shift:
                    kind = "takes-extra"
            self.log.add(kind, who=player.name, bonus=player.bonus, total=player.reveal(), **dice_held)
        tied = _best({player.name: player.reveal() for player in self.live})
        if len(tied) > 1:
            ranks = {name: self.player(name).sheet.ranks.get(self.player(name).skill, 0) for name in tied}
            if len(tied := _best(ranks)) == 1:
                self.log.add("more-ranks", who=tied[0], skill=self.player(tied[0]).skill)
        while len(tied) > 1:
            faces = {name: dice.die(self.rules.die) for name in tied}
            for name, face in faces.items():
                self.log.add("rolls-off", who=name, dice=thrown(self.rules.die, face))
            tied = _best(faces)
        self.winner, self.phase = self.player(tied[0]), "over"

    def settle(self, stake: int, plot: dict[str, str] | None = None) -> Settlement:
        """With `plot`, the stakes are its `win`, `lose` and `fold`, and no money moves."""
        assert self.winner
        self.log.add("stage-settle")
        nets = {}
        for player in self.players:
            end = "win" if player is self.winner else "fold" if player.status == "folded" else "lose"
            net = {"win": stake, "lose": -stake, "fold": -(stake * self.rules.fold_percent // 100)}[end]
            nets[player.name] = 0 if plot else net
            if plot:
                self.log.add(f"plot-{end}", who=player.name, result=plot[end])
            else:
                self.log.add(f"stake-{end}", who=player.name, sum=Amount(abs(net)))
        if house := -sum(nets.values()):
            self.log.add("house-takes" if house > 0 else "house-covers", sum=Amount(abs(house)))
        return Settlement(self.winner.name, nets, house)


def _best(scores: dict[str, int]) -> list[str]:
    return [name for name, score in scores.items() if score == max(scores.values())]

"""One character's night as a short story: the rounds that mattered, with their dice, and how it ended."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.compose.packet.evening import Evening, Seating
from generator.compose.packet.scenes import round_scene
from generator.games.night.closing import Closing
from generator.games.night.play import Night, Player, Turn
from generator.games.record import Event, by_sign
from generator.rules.items import Game

_SCENES = 4  # rounds told in full, shared among the tables
_MOST_CHEATS = 2  # the first and the last
_PENALTIES = ("seized", "fined", "watch", "beaten", "marker", "bound")
_DEALINGS = {  # kinds of event, and the line that sums up their repeats
    ("greases-felt",): "greases-in-all",
    ("heat-streak",): "",
    ("walks",): "walks-in-all",
    ("throws",): "throws-in-all",
    ("tip-works", "tip-fails"): "tips-in-all",
}


class Storyteller:
    """One teller serves the whole party, so that their slips seldom share a turn of phrase."""

    def __init__(self, evening: Evening, night: Night, closing: Closing, ending: Sequence[Event]) -> None:
        self.evening, self.night = evening, night
        self.closing, self.ending = closing, ending
        self.say = evening.for_players("story")
        self.say_spared = evening.for_players("spared")

    def story(self, player: Player) -> list[str]:
        """Its paragraphs."""
        turns = [turn for turn in self.night.turns if turn.who == player.guest.name]
        paragraphs = [self._arrival(player, turns), *self._sittings(turns), self._ending(player, turns)]
        return [" ".join(filter(None, sentences)) for sentences in paragraphs]

    def _arrival(self, player: Player, turns: list[Turn]) -> Iterator[str]:
        key = self.say.at_tier("arrive") if player.start else "arrive-empty"
        yield self.say(key, purse=self.evening.money(player.start))
        favourites = [id for id, _ in player.character.style.games]
        if turns:
            first, sits = self.evening.table_games[turns[0].game], "sits"
            if favourites and favourites[0] != first.game.id:
                sits = "too-dear" if favourites[0] in self.evening.table_games else "not-dealt"
            wanted = self.evening.library.get(favourites[0], Game).title if favourites else ""
            yield self.say(sits, game=first.game.title, dealer=first.dealer, wanted=wanted)
        if player.character.style.doubles != "never" and len({turn.stake for turn in turns}) > 1:
            yield self.say(f"doubles-{player.character.style.doubles}")

    def _sittings(self, turns: list[Turn]) -> Iterator[Iterator[str]]:
        sittings = [list(run) for _, run in groupby(turns, lambda turn: turn.game)]
        if len(sittings) > _SCENES:  # one who keeps changing tables is told a table at a time
            games = dict.fromkeys(turn.game for turn in turns)
            sittings = [[turn for turn in turns if turn.game == game] for game in games]
        cheats = [turn for turn in turns if turn.cheat]
        if len(cheats) > _MOST_CHEATS:
            cheats = [cheats[0], cheats[-1]]
        for here in sittings:
            scenes = [turn for turn in cheats if turn in here]
            room = _SCENES // len(sittings) - len(scenes)
            scenes += _highlights([turn for turn in here if not turn.cheat])[: max(0, room)]
            scenes.sort(key=lambda turn: turn.number)
            yield self._sitting(self.evening.table_games[here[0].game], here, scenes, turns)

    def _sitting(
        self, seating: Seating, here: list[Turn], scenes: list[Turn], turns: list[Turn]
    ) -> Iterator[str]:
        facts = {"game": seating.game.title, "dealer": seating.dealer}
        if here[0] is not turns[0]:
            again = any(turn.game == here[0].game and turn.number < here[0].number for turn in turns)
            yield self.say("returns" if again else "moves", **facts)
        moments = [
            (turn.number, round_scene(self.say, seating, turn, self._when(turn, here, scenes)))
            for turn in scenes
        ]
        moments += self._heat(here, turns)
        yield from (text for _, text in sorted(moments, key=lambda moment: moment[0]))
        if any(turn.net for turn in here if turn not in scenes):
            net, wins = sum(turn.net for turn in here), sum(turn.net > 0 for turn in here)
            kind = by_sign(net, "table-up", "table-down", "table-level")
            yield self.say(kind, **facts, rounds=len(here), wins=wins, sum=self.evening.money(abs(net)))

    def _when(self, turn: Turn, here: list[Turn], scenes: list[Turn]) -> str:
        hour, minute = self.evening.clock(turn.number)
        if turn is here[0]:
            return self.say("when-first" if len(here) > 1 else "when-only")
        if any(other.number == turn.number - 1 for other in scenes):
            return self.say("when-next")
        if minute >= 40:
            return self.say("when-late", hour=self.say(f"hour-{hour + 1}"))
        return self.say("when-early" if minute < 20 else "when-half", hour=self.say(f"hour-{hour}"))

    def _heat(self, here: list[Turn], turns: list[Turn]) -> Iterator[tuple[int, str]]:
        """The first of each kind of dealing with the staff, if it was here."""
        for kinds in _DEALINGS:
            # The sentence counts the wins, and a count that the boss's trick has changed is a secret.
            if "heat-streak" in kinds and self.evening.heat.streak != self.evening.floor_house.heat.streak:
                continue
            for turn, event in _dealings(turns, kinds)[:1]:
                if turn in here:
                    yield turn.number, self.say(event.kind, **event.facts)

    def _heat_in_all(self, turns: list[Turn]) -> Iterator[str]:
        for kinds, line in _DEALINGS.items():
            sums = [event.facts.get("sum") for _, event in _dealings(turns, kinds)]
            if line and len(sums) > 1:
                total = sum(amount for amount in sums if isinstance(amount, int))
                yield self.say(line, times=len(sums), sum=self.evening.money(total))

    def _ending(self, player: Player, turns: list[Turn]) -> Iterator[str]:
        yield from self._heat_in_all(turns)
        if player.guest.tricks_tried > _MOST_CHEATS:
            yield self.say("cheats-in-all", attempts=player.guest.tricks_tried)
        if player.stopped != "busted":
            yield self.say(f"stops-{player.stopped}" if turns else "priced-out")
        elif not turns:
            yield self.say("no-time")
        if self.night.busted(player):
            yield from self._bust(player)
        told = self._after_the_tables(player) if turns and not player.guest.penalised else []
        yield from (self.say(event.kind, **event.facts) for event in told)
        way = _way_out(player, any(map(self.closing.is_left_open, told)))
        yield self.say(
            f"ends-{way}",
            purse=self.evening.money(player.guest.purse),
            sum=self.evening.money(abs(player.net)),
        )

    def _after_the_tables(self, player: Player) -> list[Event]:
        """What a character hears of the trouble at the cage and the night's event."""
        told = []
        for event in self.ending:
            if event.facts["who"] == player.guest.name or self.closing.scene_of(event).for_everyone:
                told.append(event)
        return sorted(told, key=lambda event: self.closing.scene_of(event).told_last)

    def _bust(self, player: Player) -> Iterator[str]:
        name = player.guest.name
        # With a track each there may be several busts in a night, and a character's own is the one told.
        busts = [turn for turn in self.night.turns if turn.heat >= self.night.house.heat.busted_at]
        turn = next((turn for turn in busts if turn.who == name), busts[0])
        cause = "caught" if turn.cheat and turn.net <= 0 else "lucky"
        if turn.who == name:
            yield self.say(f"bust-{cause}")
        elif player.guest.penalised:
            yield self.say(f"bust-friend-{cause}", friend=turn.who)
        else:
            yield self.say_spared(cause, friend=turn.who)
        for event in turn.events:
            if event.kind in _PENALTIES and event.facts["who"] == name:
                yield self.say(event.kind, **event.facts)


def _way_out(player: Player, left_open: bool) -> str:
    """Which kind of last line fits a character's night."""
    if player.guest.penalised:
        return "busted"
    if left_open:
        return "open"
    if player.rounds and not player.guest.purse:
        return "empty"
    return by_sign(player.net, "up", "down", "level")


def _dealings(turns: list[Turn], kinds: Sequence[str]) -> list[tuple[Turn, Event]]:
    return [(turn, event) for turn in turns for event in turn.events if event.kind in kinds]


def _highlights(turns: list[Turn]) -> list[Turn]:
    """The best win and the worst loss, whichever fits the whole result first, and then the opening round."""
    if not turns:
        return []
    # Among equals the two are kept apart, and the one that fits the result comes later in the night.
    ahead = sum(turn.net for turn in turns) >= 0
    early, late = turns[len(turns) // 3].number, turns[2 * len(turns) // 3].number
    win_near, loss_near = (late, early) if ahead else (early, late)
    best = max(turns, key=lambda turn: (turn.net, -abs(turn.number - win_near)))
    worst = min(turns, key=lambda turn: (turn.net, abs(turn.number - loss_near)))
    first, second = (best, worst) if ahead else (worst, best)
    ranked = [first]
    for turn in (second, turns[0]):
        if turn.net and turn not in ranked:
            ranked.append(turn)
    return ranked

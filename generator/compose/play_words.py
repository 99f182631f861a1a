"""Events as sentences, from the content's narration, and as JSON."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from generator.blocks import Heading, Items, Paragraph
from generator.chance.cards import Card
from generator.document import Block
from generator.games.record import Amount, Event, Thrown
from generator.library.game_rules import values_of
from generator.library.game_sentences import sentences_of
from generator.library.library import Library
from generator.markup import card_face, die_face, plain
from generator.problems import mistake
from generator.rules.english import capital
from generator.rules.items import Game
from generator.rules.money import Coinage, one_coin
from generator.rules.template import Template
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names, Value, show


class Teller:
    """Tells one game. With `in_coin`, as in a venue, sums are coin whatever the game's own currency."""

    def __init__(self, library: Library, game: Game, in_coin: bool = False) -> None:
        self.library, self.game = library, game
        self.coinage = library.world.coinage if in_coin else _own_coinage(library, game)
        self.has_own_currency = self.coinage != library.world.coinage
        self._frame = Unrolled(library).frame(game)
        self._lines: dict[str, Template] = sentences_of(library, game) | game.spec.get("says", {})

    def money(self, amount: int | Fraction) -> str:
        """An average keeps its fraction, unless there is small change to round it to."""
        if amount.denominator == 1 or len(self.coinage.coins) > 1:
            return str(self.coinage.money(round(amount)))
        return self.coinage.main.write(show(amount).replace("-", "−"))

    def phrase(self, kind: str, /, **facts: object) -> str:
        if kind not in self._lines:
            remedy = f"Add `{kind}` to its `says`, or to the narration of its mechanic."
            raise mistake(
                f"`{self.game.id}` has no sentence for `{kind}`", remedy, self.game.place, code="missing"
            )
        spoken = Names({name: self._spoken(fact) for name, fact in facts.items()})
        return self._lines[kind].text(self._frame.inner(spoken))

    def say(self, kind: str, /, **facts: object) -> str:
        return capital(self.phrase(kind, **facts))

    def sentence(self, event: Event) -> str:
        return self.say(event.kind, **event.facts)

    def blocks(self, events: Iterable[Event]) -> tuple[Block, ...]:
        """A line for each event; a new stage of the game is a heading."""
        blocks: list[Block] = []
        for is_stage, run in groupby(events, lambda event: event.kind.startswith("stage-")):
            lines = list(map(self.sentence, run))
            blocks += map(Heading, lines) if is_stage else [Items(tuple(map(Paragraph, lines)))]
        return tuple(blocks)

    def data(self, events: Iterable[Event]) -> list[dict[str, object]]:
        return [
            {"kind": event.kind, "text": plain(self.sentence(event)), **facts_data(event)} for event in events
        ]

    def _spoken(self, fact: object) -> Value:
        if isinstance(fact, Amount):
            return self.coinage.money(fact)
        return fact if isinstance(fact, int | str) else drawn(fact)


def _own_coinage(library: Library, game: Game) -> Coinage:
    """That of the world, unless the game's `currency` is no coin of this world or of one that it is like."""
    currency = str(values_of(library, game).values.get("currency", ""))
    if not currency or library.world.coinage.counted(1, currency) is not None:
        return library.world.coinage
    at_home = library.home_of(game).world.coinage.coin_called(currency)
    return one_coin(currency, at_home.spellings() if at_home else ())


def drawn(things: object) -> str:
    """Dice or cards, or a tuple of either, as inline Markdown."""
    if isinstance(things, Thrown):
        return " ".join(die_face(face, things.sides) for face in things.faces)
    if isinstance(things, Card):
        return card_face(str(things))
    return " ".join(map(drawn, things)) if isinstance(things, tuple) else str(things)


def facts_data(event: Event) -> dict[str, object]:
    """Sums are whole numbers of the smallest coin. Dice are a list of sides and faces."""
    return {name: _data(fact) for name, fact in event.facts.items()}


def _data(fact: object) -> object:
    if isinstance(fact, Thrown):
        return [{"sides": fact.sides, "face": face} for face in fact.faces]
    if isinstance(fact, Card):
        return [str(fact)]
    if isinstance(fact, tuple):
        parts = (_data(part) for part in fact)
        return [entry for part in parts for entry in (part if isinstance(part, list) else [part])]
    if isinstance(fact, Amount):
        return int(fact)
    return plain(fact) if isinstance(fact, str) else fact

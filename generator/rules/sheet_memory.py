"""What keeps a sheet from repeating a row, and keeps one field still while another is rerolled or pinned.

A sheet is rolled in passes: plain, then once for each --reroll, then with its pins. In each later
pass a roll keeps its earlier row if it can, and a fresh roll avoids every row that the last pass showed.

Each pass has two stages. The first rolls all that is public, and puts off any field that touches a secret.
The second rolls the rest. So a secret avoids the public rows, and no public row depends on a secret.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.markup import plain
from generator.rules.roller import Pick, Roller, too_few_rows
from generator.rules.scope import Budget, Content, Frame, Reader
from generator.rules.table import Table
from generator.rules.template import Template

Address = tuple[object, ...]
_Key = tuple[Address, int, str]  # of one roll: its field, its number there and its table
_SPENT = 3  # staler than any card
_TELLING_RUN = 12  # characters


class PutOff(Exception):
    """A field has touched a secret in the public stage."""


class _Throw(NamedTuple):
    total: int
    is_repeat: bool  # its table had run dry


class Card(NamedTuple):
    deck: str  # a table's id, or the plots
    tier: int
    face: object  # a row's index, or a plot's id


class Dealt:
    """What the earlier sheets of a batch have drawn: rows of `dealt` tables, and plots.

    Public draws are kept apart as well, so that they never avoid a secret one.
    """

    def __init__(self) -> None:
        self._dealt: dict[tuple[str, int, bool], set[object]] = {}
        self.stale: Mapping[Card, int] = {}
        self._left: dict[Card, int] = {}

    def put_last(self, stale: Mapping[Card, int]) -> None:
        """`stale` ranks the cards by how a campaign has used them. The lowest are dealt first."""
        self.stale, self._left = stale, dict(stale)

    def freshest_tiers(self) -> list[int]:
        """Those whose next house would have the least that is stale in it."""
        best = dict.fromkeys(((card.tier, card.deck) for card in self.stale), _SPENT)
        for card, level in self._left.items():
            best[card.tier, card.deck] = min(level, best[card.tier, card.deck])
        totals: Counter[int] = Counter()
        for (tier, _), level in best.items():
            totals[tier] += level**2  # anything that is kept outweighs all that is only logged
        return [tier for tier, total in totals.items() if total == min(totals.values())]

    def of(self, id: str, tier: int, in_public: bool) -> set[object]:
        return self._dealt.setdefault((id, tier, in_public), set())

    def add(self, id: str, tier: int, in_public: bool, card: object) -> None:
        self._left.pop(Card(id, tier, card), None)
        for stage in {in_public, False}:
            dealt = self.of(id, tier, stage)
            if card in dealt and stage == in_public:  # only a spent deck repeats, so it is shuffled anew
                dealt.clear()
            dealt.add(card)


class _Drawn:
    """The rolls that one stage knows of."""

    def __init__(self, pinned_texts: Iterable[str]) -> None:
        self.used: defaultdict[str, set[int]] = defaultdict(set)
        self.throws: dict[_Key, _Throw] = {}
        self.pinned_texts = {text.casefold() for text in pinned_texts}

    def is_pinned(self, content: Content, table: Table, index: int) -> bool:
        return bool(self.pinned_texts) and row_text(content, table, index) in self.pinned_texts

    def add_rows(self, other: "_Drawn") -> None:
        for id, indexes in other.used.items():
            self.used[id] |= indexes


class Memory:
    def __init__(
        self,
        deck: Dealt,
        earlier: "Memory | None" = None,
        public_pins: Iterable[str] = (),
        all_pins: Iterable[str] = (),
    ) -> None:
        self.deck, self.earlier = deck, earlier
        self.cards: dict[object, tuple[str, int, bool, object]] = {}  # by roll: what is to join the deck
        self.in_public = True  # which stage it is
        self.ruled_out: tuple[str, ...] = ()  # by the plot
        self._public, self._all = _Drawn(public_pins), _Drawn(all_pins)

    def drawn(self, in_public: bool) -> _Drawn:
        return self._public if in_public else self._all

    def add(self, key: _Key, throw: _Throw, table: Table, index: int) -> None:
        for drawn in (self.drawn(self.in_public), self._all):
            drawn.throws[key] = throw
            drawn.used[table.id].add(index)

    def apart(self) -> "Memory":
        """For a sheet that must come out as it would alone. `take_in` then learns of its rolls."""
        return Memory(self.deck, self.earlier, self._public.pinned_texts, self._all.pinned_texts)

    def beside(self, earlier: "Memory | None", pins: Iterable[str]) -> "Memory":
        """For a further sheet, which avoids this one's rows and cannot move them."""
        other = Memory(self.deck, earlier, self._public.pinned_texts, [*self._all.pinned_texts, *pins])
        other.ruled_out = self.ruled_out
        other._public.add_rows(self._public)
        other._all.add_rows(self._all)
        return other

    def take_in(self, other: "Memory") -> None:
        self.cards |= other.cards
        self._public.throws |= other._public.throws
        self._all.throws |= other._all.throws
        self._all.add_rows(other._all)
        if self.in_public:
            self._public.add_rows(other._public)


def row_text(content: Content, table: Table, index: int) -> str:
    """As a GM would type it. A row that only holds a game goes by that game's title."""
    row = table.rows[index]
    value = (row.values or {}).get(_only_name(row.cells[0]))
    item = content.named(_only_name(value)) if isinstance(value, Template) else None
    return plain(item.title if item else row.cells[0].source).casefold()


def _only_name(text: Template) -> str:
    slot = text.lone_slot
    return slot.expression.source.strip() if slot else ""


def row_words(content: Content, table: Table, index: int) -> str:
    """The longest run of a row that is the same however it is filled in. Nothing, if that tells little."""
    text = table.rows[index].cells[0]
    runs = [part.strip() for part in text.parts if isinstance(part, str)]
    if not runs:
        return row_text(content, table, index)
    longest = max(runs, key=len)
    return longest.casefold() if len(text.parts) == 1 or len(longest) >= _TELLING_RUN else ""


class SheetRoller(Roller):
    """Rolls one field, or one entry of a list. Every roll in it has an address of its own."""

    traces = True

    def __init__(
        self,
        content: Content,
        seed: Draws,
        address: Address,
        tier: int,
        budget: Budget,
        memory: Memory,
        readers: list[Reader],
    ) -> None:
        super().__init__(content, seed.at(*address), tier, budget)
        self.address = address
        self.memory = memory
        self.listed: list[int] | None = None  # rows that this field's list already holds
        self.is_kept: Callable[[str], bool] | None = None  # whether a kept sheet has a row with these words
        self._readers = readers
        self._rolls = 0
        self._secret = False

    @property
    def _listener(self) -> Reader:
        """A value that this roller left unread may be read later by another, who must hear of its secrets."""
        return self._readers[-1] if self._readers else self

    @property
    def secret(self) -> bool:
        return self._secret if self._listener is self else self._listener.secret

    @secret.setter
    def secret(self, value: bool) -> None:
        if self._listener is not self:
            self._listener.secret = value
        elif value and self.memory.in_public:
            raise PutOff
        else:
            self._secret = value

    @property
    def has_rolled(self) -> bool:
        return self._rolls > 0

    def next_draws(self) -> Draws:
        self._rolls += 1
        return self.draws.at(self._rolls)

    def pick(self, table: Table, frame: Frame) -> Pick:
        if table.gm_only:
            self.secret = True
        listed, self.listed = self.listed, None  # it binds the list's own table, not those that its rows roll
        if table.values:
            frame = frame.within(table)
        draws = self.next_draws()
        key = (self.address, self._rolls, table.id)
        # A field that was put off keeps the rows that it had drawn by then.
        throw = self.memory.drawn(self.memory.in_public).throws.get(key)
        if throw is None:
            throw = self._throw_aside(table, frame, key, draws, listed or [])
        index = table.lookup(self.tier).index(throw.total)
        self.memory.add(key, throw, table, index)
        if self.tier and (table.dealt or Card(table.id, self.tier, index) in self.memory.deck.stale):
            self.memory.cards[key] = (table.id, self.tier, self.memory.in_public, index)
        if listed is not None:
            listed.append(index)
        return self.read_row(table, index, throw.total, frame)

    def _throw_aside(self, table: Table, frame: Frame, key: _Key, draws: Draws, listed: list[int]) -> _Throw:
        """The rolls that conditions make have addresses apart, so that their number moves no later roll."""
        before = self.address, self.draws, self._rolls
        self.address, self.draws, self._rolls = key, draws, 0
        try:
            return self._throw(table, frame, key, draws, listed)
        finally:
            self.address, self.draws, self._rolls = before

    def _throw(self, table: Table, frame: Frame, key: _Key, draws: Draws, listed: list[int]) -> _Throw:
        lookup, memory = table.lookup(self.tier), self.memory
        drawn = memory.drawn(memory.in_public)
        used = set(listed) if table.repeats else drawn.used[table.id]

        def taken(index: int) -> bool:
            return index in used or drawn.is_pinned(self.content, table, index) or self._clashes(table, index)

        # From most to least choosy. A table that has run dry repeats itself, except within one list.
        refusals: list[Callable[[int], bool]] = [taken, listed.__contains__]
        if memory.earlier:
            earlier = memory.earlier.drawn(memory.in_public)
            if kept := earlier.throws.get(key):
                index = lookup.index(kept.total)
                row = table.rows[index]
                is_free = index not in listed if kept.is_repeat else not taken(index)
                is_pure_chance = row.when is not None and not row.when.paths
                if is_free and (is_pure_chance or self.applies(row, frame)):
                    return kept
            refusals.insert(0, lambda index: index in earlier.used[table.id] or taken(index))
        dealt = memory.deck.of(table.id, self.tier or 0, memory.in_public)
        if dealt or (self.is_kept and not table.repeats):
            choosiest = refusals[0]
            refusals.insert(0, lambda index: index in dealt or choosiest(index) or self._kept(table, index))
        if stale := memory.deck.stale:
            fresh_or_not, tier = refusals[0], self.tier or 0
            refusals.insert(
                0, lambda index: bool(stale.get(Card(table.id, tier, index))) or fresh_or_not(index)
            )
        for refusal in refusals:
            total = self.throw(lookup, draws, frame, taken=refusal)
            if total is not None:
                return _Throw(total, lookup.index(total) in used)
        raise too_few_rows(table, len(listed) + 1, len(listed)) if listed else self.nothing_applies(table)

    def _clashes(self, table: Table, index: int) -> bool:
        """With the plot. That is a secret, so it has no say in a public roll."""
        if not self.memory.ruled_out or self.memory.in_public or not table.dealt:
            return False
        text = row_text(self.content, table, index)
        return any(re.search(rf"\b{re.escape(words.casefold())}\b", text) for words in self.memory.ruled_out)

    def _kept(self, table: Table, index: int) -> bool:
        if self.is_kept is None:
            return False
        words = row_words(self.content, table, index)
        return bool(words) and self.is_kept(words)

"""Where names are found: a row's values, then its table's, the sheet's fields, the tier and other items."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

from generator import limits
from generator.problems import ContentError, mistake
from generator.rules.items import Item, Stated, stated_templates
from generator.rules.money import Coinage
from generator.rules.plot import Plot
from generator.rules.template import Template
from generator.rules.values import Names, Record, UnknownName, Value
from generator.rules.world import World, numeral

ITEM_MEMBERS = ("id", "title", "summary")
TIER_MEMBERS = ("number", "numeral")
SECRET_MEMBERS = ("edge", "fix", "mend")  # of a game: who it favours is for the GM alone


class Content(Protocol):
    """What rolling and printing need from a library."""

    @property
    def items(self) -> Mapping[str, Item]: ...

    @property
    def world(self) -> World: ...

    def find(self, id: str) -> Item | None:
        """An item, or the one that stands in for it in this world."""

    def plots(self, tier: int) -> Sequence[Plot]:
        """Those that this world can deal at a tier."""

    def named(self, name: str) -> Item | None:
        """An item by its id with underscores."""

    def computed(self, item: Item) -> Mapping[str, Callable[[], Value]]:
        """Members that are worked out on demand, such as a game's edge."""

    def has_secret_chart(self, item: Item) -> bool:
        """Whether a game's `chart` would give away something that is for the GM alone."""


class Budget:
    """Ends every roll, whatever the content asks for."""

    def __init__(self) -> None:
        self.depth = 0
        self.steps = limits.ROLL_STEPS
        self._searches = 0
        self._run_steps = limits.RUN_STEPS
        self._run_text = limits.RUN_TEXT

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.depth >= limits.ROLL_DEPTH:
            raise self.too_deep()
        if self.steps < 0:
            message = f"one result takes more than the limit of {limits.ROLL_STEPS:,} rolls"
            remedy = "Look for rows that each roll several more, or for a very large count."
            raise mistake(message, remedy, code="limit")

    def deeper(self, steps: int = 1) -> "Budget":
        """For `with budget.deeper():`, round whatever may roll or read something else."""
        self.spend(steps)
        return self

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *error: object) -> None:
        self.depth -= 1

    def search(self, throws: int) -> None:
        """For throws that found no row to use."""
        self._searches += throws
        self._run_steps -= throws
        if self._searches > limits.SEARCH_STEPS:
            message = f"one result passes the limit of {limits.SEARCH_STEPS:,} throws that find no free row"
            raise mistake(message, "Roll the table less often, or give it `repeats: true`.", code="limit")

    @property
    def spent(self) -> int:
        return limits.RUN_STEPS - self._run_steps + limits.ROLL_STEPS - self.steps

    @staticmethod
    def too_deep() -> ContentError:
        message = f"rolls and values nest past the limit of {limits.ROLL_DEPTH} deep"
        return mistake(message, "Give the tables that roll each other a likelier way out.", code="limit")

    def spend_text(self, length: int) -> None:
        self._run_text -= length
        if self._run_text < 0:
            raise _too_much(f"the results pass the limit of {limits.RUN_TEXT:,} characters")

    def project(self, done: int, wanted: int) -> None:
        """Refuse early when the first results of a batch show that the whole would pass a limit."""
        steps, text = self.spent, limits.RUN_TEXT - self._run_text
        if steps > limits.ROLL_STEPS and steps * wanted > limits.RUN_STEPS * done:
            raise _too_much(f"{wanted:,} results would pass the limit of {limits.RUN_STEPS:,} rolls")
        if text > limits.TEXT_LENGTH and text * wanted > limits.RUN_TEXT * done:
            self.spend_text(limits.RUN_TEXT)

    def next_result(self) -> None:
        self._run_steps -= limits.ROLL_STEPS - self.steps
        self.depth, self.steps, self._searches = 0, limits.ROLL_STEPS, 0
        if self._run_steps < 0:
            raise _too_much(f"the results pass the limit of {limits.RUN_STEPS:,} rolls in all")


def _too_much(message: str) -> ContentError:
    return mistake(message, "Ask for fewer.", code="limit")


class Reader:
    """The root of every scope. It reads the tier and items; subclasses say what a roll gives."""

    secret = False  # set when something for the GM alone has been read
    traces = False  # whether the texts that it fills in remember how they were made

    def __init__(self, content: Content, tier: int | None = None, budget: Budget | None = None) -> None:
        self.content = content
        self.tier = tier
        self.budget = budget or Budget()

    def roll(self, target: str, frame: "Frame") -> Value:
        raise NotImplementedError

    def roll_different(self, target: str, count: int, frame: "Frame") -> tuple[Value, ...]:
        """A reader that does not roll has only the table to show."""
        return (self.roll(target, frame),)

    def expand(self, template: Template, frame: "Frame") -> Value:
        """The value of text that content states."""
        with self.budget.deeper():
            return template.value(frame)

    def for_values(self) -> "Reader":
        """The reader of items' values, in which dice show as dice."""
        return self

    def find(self, name: str) -> "Value | None":
        if name == "tier":
            return TierRecord(self, self.tier) if self.tier else None
        item = self.content.named(name)
        if item is None:
            return None
        self.secret |= item.gm_only
        return ItemRecord(self, item)

    def frame(self, item: Item | None = None) -> "Frame":
        """The scope of an item's own text."""
        root = Frame(self, ())
        return root.within(item) if item else root


class Frame:
    """The records in which a name is looked for, the innermost first, and then the reader."""

    __slots__ = ("_records", "reader")

    def __init__(self, reader: Reader, records: tuple[Record, ...]) -> None:
        self.reader, self._records = reader, records

    def __getitem__(self, name: str) -> Value:
        for record in self._records:
            if (found := record.member(name)) is not None:
                return found
        if (found := self.reader.find(name)) is not None:
            return found
        raise UnknownName(name, [known for record in self._records for known in record.names()])

    def records(self) -> tuple[Record, ...]:
        return self._records

    def holder(self, name: str) -> Record | None:
        """The record in which a name is found, if it is not the reader's."""
        return next((record for record in self._records if record.member(name) is not None), None)

    @property
    def traces(self) -> bool:
        return self.reader.traces

    @property
    def coinage(self) -> Coinage:
        return self.reader.content.world.coinage

    def roll(self, target: str) -> Value:
        return self.reader.roll(target, self)

    def roll_different(self, target: str, count: int) -> tuple[Value, ...]:
        return self.reader.roll_different(target, count, self)

    def spend(self, steps: int) -> None:
        self.reader.budget.spend(steps)

    def inner(self, record: Record) -> "Frame":
        return Frame(self.reader, (record, *self._records))

    def with_values(self, values: Mapping[str, Stated]) -> "Frame":
        return StatedRecord(values, self).frame

    def within(self, item: Item) -> "Frame":
        return self.inner(ItemRecord(self.reader, item, bare=True))


class StatedRecord(Record):
    """Values from content. Text among them can read its neighbours, and is expanded once."""

    def __init__(self, values: Mapping[str, Stated], outer: Frame) -> None:
        self.values = values
        self.frame = outer.inner(self)
        self._known: dict[str, Value] = {}
        self._reading: set[str] = set()
        self._secrets: set[str] = set()

    def member(self, name: str) -> "Value | None":
        # While a value is being expanded its name means the next one out, as in `name: "{{ name }}"`.
        if name in self.values and name not in self._known and name not in self._reading:
            self._expand(name)
        if name in self._secrets:  # at every reading, not only the first
            self.frame.reader.secret = True
        return self._known.get(name)

    def make_rolls(self) -> None:
        """Reads each value that rolls, so that no roll waits on whether and when somebody asks for it."""
        for name, stated in self.values.items():
            if any(text.rolls for text in stated_templates([stated])):
                _make_rolls(self.member(name))

    def _expand(self, name: str) -> None:
        reader = self.frame.reader
        was_secret, reader.secret = reader.secret, False
        self._reading.add(name)
        try:
            self._known[name] = self._value(self.values[name])
            if reader.secret:
                self._secrets.add(name)
        finally:
            self._reading.remove(name)
            reader.secret |= was_secret

    def _value(self, stated: Stated) -> Value:
        if isinstance(stated, Template):
            if (money := self.frame.coinage.read_content(stated.source)) is not None:
                return money
            return self.frame.reader.expand(stated, self.frame)
        if isinstance(stated, list):
            return tuple(map(self._value, stated))
        return StatedRecord(stated, self.frame) if isinstance(stated, dict) else stated

    def names(self) -> Iterable[str]:
        return self.values

    def own(self) -> Value:
        name = self.member("name")
        return "" if name is None else name


def _make_rolls(value: "Value | None") -> None:
    if isinstance(value, StatedRecord):
        value.make_rolls()
    elif isinstance(value, tuple):
        for entry in value:
            _make_rolls(entry)


class ItemRecord(Record):
    """An item's values. Read by its id, it also offers its title and summary."""

    def __init__(self, reader: Reader, item: Item, bare: bool = False) -> None:
        self.item = item
        self._reader = reader
        self._bare = bare

    @cached_property
    def _values(self) -> StatedRecord:
        """Made late, since every field is read within its sheet and few read the sheet's values."""
        return StatedRecord(self.item.values, self._reader.for_values().frame())

    def member(self, name: str) -> "Value | None":
        item, reader = self.item, self._reader
        if name in item.secret_values:
            reader.secret = True
        if name in item.values and (found := self._values.member(name)) is not None:
            return found
        if compute := reader.content.computed(item).get(name):
            if name in SECRET_MEMBERS or reader.content.has_secret_chart(item):
                reader.secret = True
            return compute()
        if self._bare or name not in ITEM_MEMBERS:
            return None
        if name == "summary":
            return reader.for_values().expand(item.summary, reader.for_values().frame(item))
        return item.id if name == "id" else item.title

    def of(self, item: Item) -> "ItemRecord":
        """Another item, for the same reader."""
        return ItemRecord(self._reader, item)

    def names(self) -> Iterable[str]:
        return [*self.item.values, *self._reader.content.computed(self.item), *ITEM_MEMBERS]

    def own(self) -> Value:
        return self.item.title


class TierRecord(Record):
    """`tier` prints and compares as its number, and carries that tier's values."""

    def __init__(self, reader: Reader, tier: int) -> None:
        tiers = reader.content.find(reader.content.world.roles.get("tiers", ""))
        self._tiers = ItemRecord(reader, tiers) if tiers else None
        self._reader, self._tier = reader, tier

    def _values(self) -> Record:
        if self._tiers is None:
            return Names({})
        if self._tiers.item.gm_only:
            self._reader.secret = True
        values = self._tiers.member(str(self._tier))
        return values if isinstance(values, Record) else Names({})

    def member(self, name: str) -> "Value | None":
        if name in TIER_MEMBERS:
            return self._tier if name == "number" else numeral(self._tier)
        return self._values().member(name)

    def names(self) -> Iterable[str]:
        return [*TIER_MEMBERS, *self._values().names()]

    def own(self) -> Value:
        return self._tier

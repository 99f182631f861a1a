"""What all the sheets of one pass share, and what they note as they are rolled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.chance.draws import Draws
from generator.rules.plot import Path
from generator.rules.scope import Budget, Content, Reader
from generator.rules.sheet_memory import Memory
from generator.rules.template import Traced
from generator.rules.values import Record, Value


@dataclass(frozen=True, eq=False, repr=False)
class Pass:
    """What a sheet and all those inside it share, during one roll."""

    content: Content
    draws: Draws
    number: int
    tier: int
    budget: Budget
    memory: Memory
    rerolls: Mapping[Path, int]
    pins: Mapping[Path, str]
    paths: set[Path] = field(default_factory=set)  # of every field and list entry rolled
    secret_paths: set[Path] = field(default_factory=set)  # those that were rolled in the secret stage
    readers: list[Reader] = field(default_factory=list)  # the last is reading now, and hears of any secret

    # The rest is for keeping the sheet.
    settled: set[Path] = field(default_factory=set)  # rolled or given, and not worked out from other fields
    from_plot: set[Path] = field(default_factory=set)
    recalled: set[Path] = field(default_factory=set)  # read from the kept file, and left as they were
    origins: dict[int, tuple[Path, Value]] = field(default_factory=dict)  # by identity: its first field

    def note_origin(self, value: Value, path: Path) -> None:
        if isinstance(value, Record | Traced):
            self.origins.setdefault(id(value), (path, value))

    def generation(self, path: Path) -> int:
        """How often it has been rerolled, by itself or with all that it is part of."""
        if not self.rerolls:
            return 0
        return sum(self.rerolls.get(path[:end], 0) for end in range(1, len(path) + 1))

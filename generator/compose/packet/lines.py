"""The lines of a packet that are dice. Each has a name, by which it is pinned, rerolled and kept."""

from generator.chance.draws import Draws
from generator.chance.loaded import Load, LoadedDraws
from generator.lined import whole_line
from generator.markup import literal, plain
from generator.problems import Place, excerpt, mistake, suggest
from generator.rules.throws import Path, Throws


class DiceLines:
    def __init__(self, throws: Throws, is_lined: bool = False) -> None:
        self.throws, self._is_lined = throws, is_lined
        self.labels: dict[Path, str] = {}  # of those that are marked
        # Each line that has been made, and the pin that would make it again. Some take none.
        self.made: dict[Path, str | None] = {}
        self._loads: dict[Path, Load] = {}

    def rerolled(self, path: Path, draws: Draws) -> Draws:
        self.made[path] = None
        times = self.throws.times(path)
        return draws.at("again", times) if times else draws

    def draws(self, path: Path, draws: Draws) -> Draws:
        """For one line, with any faces that are pinned."""
        pin = self.throws.pinned.get(path)
        self._loads[path] = Load(pin.text, ".".join(path), pin.place) if pin else Load()
        return LoadedDraws(self.rerolled(path, draws), self._loads[path])

    def worded(self, path: Path, text: str) -> str:
        if pin := self.throws.pinned.get(path):
            text = literal(pin.text)
        self.made[path] = plain(text)
        return text

    def marked(self, path: Path, label: str, text: str) -> str:
        """The text by which the line is touched on the desk."""
        if not self._is_lined:
            return text
        self.labels[path] = plain(label)
        return whole_line(".".join(path), text)

    def finish(self) -> None:
        """Once every line has been rolled."""
        for path, load in self._loads.items():
            load.check_all_used()
            self.made[path] = " ".join(load.shown)

    def check_names(self, asked: Throws) -> None:
        """Of those that were typed. A kept line that tonight has no use for is no mistake."""
        for path in [*asked.rerolled, *asked.pinned]:
            name, pin = ".".join(path), asked.pinned.get(path)
            inside = self._inside(path)
            if not inside:
                message = f"this packet has no line `{excerpt(name)}`"
                raise mistake(message, self._nearest(path), pin.place if pin else Place("--reroll"))
            if pin and self.made.get(path) is None:
                remedy = f"Use --reroll {name}."
                if example := self.made[inside[0]]:
                    remedy = f'Pin one, as in `--set {".".join(inside[0])}="{excerpt(example)}"`.'
                raise mistake(f"`{name}` is made of several lines", remedy, pin.place)

    def _inside(self, path: Path) -> list[Path]:
        return [line for line in self.made if line[: len(path)] == path]

    def _nearest(self, path: Path) -> str:
        while path and not self._inside(path[:-1]):
            path = path[:-1]
        depth = max(1, len(path))
        beside = list(dict.fromkeys(".".join(line[:depth]) for line in self._inside(path[:-1])))
        if len(beside) > 1 and beside[0][-1].isdecimal():
            return f"They run from `{beside[0]}` to `{beside[-1]}`."
        return suggest(".".join(path), beside)

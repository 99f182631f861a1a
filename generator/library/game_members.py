"""What content can read of a game besides its values: its charts, its edge and the fix for that."""

from collections.abc import Callable, Mapping
from functools import partial

from generator.library.library import Library
from generator.rules.items import Game, Item
from generator.rules.values import Value


class LibraryWithGames(Library):
    """The games' rules are read from a Library, so working them out is a layer above it.

    They are slow to import, and most commands never need them.
    """

    def computed(self, item: Item) -> Mapping[str, Callable[[], Value]]:
        if not isinstance(item, Game):
            return {}
        members: dict[str, Callable[[], Value]] = {"chart": partial(self._charts, item)}
        for name in ("edge", "mend", "fix"):
            members[name] = partial(self.remembered, name, item, partial(self._about_edge, item, name))
        return members

    def has_secret_chart(self, item: Item) -> bool:
        """Whether a game's `chart` would give away something that is for the GM alone."""
        from generator.library.checks.secret_rules import has_secret_chart

        return isinstance(item, Game) and has_secret_chart(self, item)

    def _charts(self, game: Game) -> Value:
        from generator.library.game_rules import charts_of

        return charts_of(self, game)

    def _about_edge(self, game: Game, name: str) -> Value:
        """If the player has the `edge`, `mend` is the setting that ends it, and `fix` that as a rule."""
        from generator.library.game_edge import as_rule, as_setting, edge_text, fixes

        if name == "edge":
            return edge_text(self, game)
        found = fixes(self, game)
        if not found:
            return ""
        if name == "mend":
            return as_setting(game, found[0]).partition(".")[2]
        return as_rule(self, game, found[0])

"""What `gen handout` may ask of aids and cards. Every handout imports this, so it stays light."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator import files, limits
from generator.blocks import Card, CardMode, Deck
from generator.compose.items import ItemPrinter
from generator.compose.sheets import sheet_data, visible_fields
from generator.document import Part
from generator.library.library import Library
from generator.library.settings import is_setting
from generator.markup import plain
from generator.problems import Place, Problem, mistake, suggest
from generator.rules.aid import Aid
from generator.rules.items import Game, Item
from generator.rules.recall import FIRST_VISIT, Visit
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.scope import Budget
from generator.rules.sheet import Sheet
from generator.rules.sheet_memory import Dealt
from generator.rules.sheet_passes import roll_sheet
from generator.rules.values import show

REFERENCE = "-reference"


class Kit(NamedTuple):
    cards: CardMode | None = None  # prints tables and sheets as cards
    copies: int = 1  # how many of each sheet to roll
    pins: Mapping[str, str] | None = None
    house: Sheet | None = None  # in place of a rolled venue
    logged: Mapping[str, Sequence[Mapping[str, str]]] = {}  # by aid: the pins for each debt or ban
    visit: Visit = FIRST_VISIT  # which of the house's nights it is

    def rolls(self, printer: ItemPrinter, item: Item, seed: str) -> Iterator[list[RolledSheet]]:
        """The sheets behind each copy of an item."""
        budget, deck, ids = Budget(), Dealt(), self.sheet_ids(item)
        if self == Kit():
            yield printer.once((*ids, seed), partial(roll_for, printer.library, ids, seed, printer.tier))
            return
        copies = self.logged.get(item.id) or [{}] * (self.copies if ids else 1)
        for number, logged in enumerate(copies, 1):
            pins = {**logged, **(self.pins or {})}
            yield roll_for(
                printer.library, ids, seed, printer.tier, pins, number, budget, deck, self.house, self.visit
            )

    def sheet_ids(self, item: Item) -> list[str]:
        """The sheets that `copies` and `pins` apply to."""
        if isinstance(item, Aid):
            return [id for id, _ in item.sheets]
        return [item.id] if self.cards and isinstance(item, Sheet) else []


def implied_reference(library: Library, id: str) -> Aid | None:
    """Every game answers to `<id>-reference`, whether or not the content has such an aid."""
    id = id.strip().lower()
    game = library.items.get(id.removesuffix(REFERENCE))
    if id in library.items or not isinstance(game, Game):
        return None
    about, title = (game.id, game.place), f"{plain(game.title)} Reference"
    return Aid(
        id=id, title=title, place=game.place, pack=game.pack, gm_only=game.gm_only, layout=(), about=about
    )


def suits(aid: Aid, item: Item) -> bool:
    """A bundled reference or card is for the bundled item, and not for a GM's own of the same id."""
    return files.is_bundled(item.place.path) or not files.is_bundled(aid.place.path)


def unmet(library: Library, items: Iterable[Item]) -> dict[str, list[Problem]]:
    """By id, what bundled aids read that a GM's replacement of an item no longer has.

    Loading does not check this, so that nobody is stopped by an aid that they never print.
    """
    aids = [item for item in items if isinstance(item, Aid) and files.is_bundled(item.place.path)]
    if not aids or library.bundled_is_unchanged:
        return {}
    if all(map(files.is_bundled, {item.place.path for item in library.items.values()})):
        return {}
    from generator.library.checks.names import NameCheck
    from generator.library.references import References

    check = NameCheck(library, References(library), set())
    return {aid.id: problems for aid in aids if (problems := list(check.in_aid(aid)))}


def subjects(items: Sequence[Item], kit: Kit) -> list[str]:
    """The ids whose settings a plain `--set name=…` may mean."""
    about = [item.about[0] for item in items if isinstance(item, Aid) and item.about]
    own = [item.id for item in items if item.values or not isinstance(item, Aid)]
    return list(dict.fromkeys([*own, *about, *(id for item in items for id in kit.sheet_ids(item))]))


def pins_among(
    library: Library, items: Sequence[Item], kit: Kit, pairs: Sequence[tuple[str, str]]
) -> dict[str, str]:
    """Where sheets are rolled, each --set that names no setting pins a field."""
    if not any(map(kit.sheet_ids, items)):
        return {}
    ids = [id for id in subjects(items, kit) if id in library.items]
    return {name: text for name, text in pairs if not any(is_setting(library.items, name, id) for id in ids)}


def within_limit(cards: Iterable[Card]) -> Iterator[Card]:
    for count, card in enumerate(cards, 1):
        if count > limits.CARDS:
            raise mistake(f"this is over the limit of {limits.CARDS:,} cards", "Print fewer at a time.")
        yield card


def cards_first(parts: Sequence[Part]) -> list[Part]:
    """All the cards on shared paper. They lead, so that no odd page can part fronts from backs."""
    decks = [(part, block) for part in parts for block in part.blocks if isinstance(block, Deck)]
    pages = [part for part in parts if not any(isinstance(block, Deck) for block in part.blocks)]
    if len(decks) < 2:
        return [*(part for part, _ in decks), *pages]
    first, deck = decks[0]
    in_looks = (
        replace(card, look=card.look or part.look)
        for part, other in decks
        for card in other.blocks
        if isinstance(card, Card)
    )
    cards = tuple(within_limit(in_looks))
    look = first.look if all(card.look == first.look for card in cards) else ""
    return [replace(first, blocks=(replace(deck, blocks=cards),), look=look), *pages]


def roll_for(
    library: Library,
    ids: Sequence[str],
    seed: str,
    tier: int | None = None,
    pins: Mapping[str, str] | None = None,
    number: int = 1,
    budget: Budget | None = None,
    deck: Dealt | None = None,
    house: Sheet | None = None,
    visit: Visit = FIRST_VISIT,
) -> list[RolledSheet]:
    """Sheets as their own commands roll them. A pin goes to the first that has its field."""
    sheets = [library.get(id, Sheet) for id in ids]
    rolled: list[RolledSheet] = []
    left = dict(pins or {})
    for sheet in sheets:
        own = {name: left.pop(name) for name in list(left) if field_path(name)[0] in sheet.fields}
        if rolled:
            tier, own = rolled[0].tier, _shared_facts(rolled[0], sheet) | own
        rolled.append(
            roll_sheet(
                library,
                sheet,
                seed,
                tier,
                number=number,
                pins=own,
                budget=budget,
                deck=deck,
                house=house,
                visit=visit,
            )
        )
    for name in left if sheets else ():
        known = [field for sheet in sheets for field in sheet.fields]
        raise mistake(f"`{ids[0]}` has no field `{name}`", suggest(name, known), Place("--set"))
    return rolled


def _shared_facts(first: RolledSheet, sheet: Sheet) -> dict[str, str]:
    """Pins by which a `same_seed` sheet inside both follows the first's, if that was pinned or kept."""
    pins = {}
    for name, field in sheet.fields.items():
        if not field.same_seed or name not in first.sheet.fields:
            continue
        shared, is_secret = first.entry(name)
        if (
            isinstance(shared, RolledSheet)
            and not is_secret
            and first.sheet.fields[name].sheet == field.sheet
        ):
            for inner, value in visible_fields(shared, "player"):
                if not (inner.sheet or inner.how_many or inner.plan):
                    pins[f"{name}.{inner.key}"] = plain(show(value))
    return pins


def rolled_data(printer: ItemPrinter, item: Item, seed: str, kit: Kit) -> dict[str, object]:
    """The sheets behind a prop or a run of cards, as JSON."""
    if not kit.sheet_ids(item):
        return {}
    rolled = []
    for sheets in kit.rolls(printer, item, seed):
        rolled += [sheet_data(sheet, printer.edition) for sheet in sheets]
    return {**(rolled[0] if isinstance(item, Sheet) else {}), "sheets": rolled}

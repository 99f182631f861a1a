"""Print rules, games, tables, aids or a pack."""

from collections.abc import Sequence

from generator.blocks import CardMode
from generator.chance import seeds
from generator.compose.aids.kit import Kit, pins_among, subjects
from generator.compose.handouts import chosen_items, handout_document, opened
from generator.document import Document, Edition
from generator.library.library import Library
from generator.problems import misuse
from generator.rules.aid import Aid
from generator.rules.items import Item
from generator.rules.sheet import Sheet
from generator.use_cases.choices import Assignments, with_assignments


def handout(
    library: Library,
    ids: Sequence[str],
    seed: str | None,
    *,
    tier: int | None = None,
    chances: bool = False,
    cards: CardMode | None = None,
    count: int = 1,
    venue: str | None = None,
    night: int | None = None,
    day: int | None = None,
    assignments: Assignments = (),
    edition: Edition = "gm",
) -> Document:
    """`count` is of rolled cards or props. The data holds the seed only if something was rolled."""
    kit = Kit(cards, count)
    if venue is not None:
        from generator.use_cases.houses import house_named

        house = house_named(library, venue, tier)
        library, seed = house.library, house.seed if seed is None else seed
        tier, kit = house.sheet.tier or house.tier, kit._replace(house=house.sheet)
    elif day is not None or night is not None:
        option = "--night" if day is None else "--day"
        raise misuse(f"{option} is for the papers of a kept house. Add --venue and its id.")
    items = chosen_items(library, ids, edition)
    if count > 1 and not any(map(kit.sheet_ids, items)):
        raise misuse("--count is for a prop, or for a sheet with --cards.")
    pins = pins_among(library, items, kit, assignments)
    settings = [(name, text) for name, text in assignments if name not in pins]
    printed = list(opened(library, items, edition))
    library = with_assignments(library, settings, subjects(printed, kit))
    kit = kit._replace(pins=pins or None)
    if kit.house:
        sheet = library.get(kit.house.id, Sheet)
        kit = kit._replace(house=sheet, logged=_logged(library, items, sheet.id, day, pins.get("guest")))
        night = night or library.journal.next_night(sheet.id)
        if night > 1:  # it has other patrons
            sheet, visit = house._replace(library=library, sheet=sheet).on_night(night, library.journal)
            kit = kit._replace(house=sheet, visit=visit)
    seed = seeds.fresh_seed() if seed is None else seed
    ids = [item.id for item in items]
    return handout_document(library, ids, edition, tier=tier, seed=seed, chances=chances, kit=kit)


def _logged(
    library: Library, items: Sequence[Item], venue: str, day: int | None, guest: str | None
) -> dict[str, list[dict[str, str]]]:
    """For each aid that the journal fills in: pins for every debt or ban here, or for one guest's."""
    from generator.use_cases.journal import papers_of

    logged = {}
    for aid in items:
        if not isinstance(aid, Aid) or not aid.journal:
            continue
        fields = {name for id, _ in aid.sheets for name in library.get(id, Sheet).fields}
        papers = []
        for paper in papers_of(library, aid.journal, venue, day):
            if guest is None or guest.casefold() == paper["guest"].casefold():
                papers.append({name: text for name, text in paper.items() if name in fields and text})
        logged[aid.id] = papers
    return logged

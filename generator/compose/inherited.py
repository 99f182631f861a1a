"""What a world prints of the worlds that it is like, besides the items of its own pack."""

from generator import files
from generator.library.library import Library
from generator.rules.aid import Aid
from generator.rules.items import Game, Item, Pack


def is_elsewhere(library: Library, pack: Pack | None) -> bool:
    """Whether a site or a kit leaves a pack out: it is another world, or a bundled one or its copy."""
    is_chosen = library.world.id != next(iter(library.worlds), "")  # else all packs are welcome
    if pack is None or pack.id == library.world.id or not is_chosen:
        return False
    return pack.id in library.worlds or (files.BUNDLED_CONTENT / pack.id).is_dir()


def inherited_chapters(library: Library) -> list[Item]:
    """The games and house rules of the book that this world starts from, or their stand-ins."""
    world, chapters = library.world, []
    for id in world.lineage:
        pack = library.get(id, Pack)
        listed = [library.find(name) for name, _ in pack.contents]
        if id == world.id and listed:
            return [item for item in listed if item]
        for item in listed or [game for game in library.all(Game) if game.pack == id]:
            if isinstance(item, Game) or (item and item.id in world.roles.values()):
                chapters.append(item)
        if listed:
            break
    return list(dict.fromkeys(chapters))


def inherited_items(library: Library) -> list[Item]:
    """Those chapters, the venue and its boss, and every aid that serves them. None is of its own pack."""
    world = library.world
    if len(world.lineage) < 2:
        return []
    items = inherited_chapters(library)
    items += [library.role(role, Item) for role in ("venue", "boss")]
    for aid in library.all(Aid):
        subject = library.find(aid.about[0]) if aid.about else None
        if subject is None or subject in items or subject.pack == world.id:
            items.append(aid)
    return [item for item in items if item.pack in world.lineage[1:]]

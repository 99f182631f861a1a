"""The map in a world that inherits no pages, as one that is like no other does not."""

from dataclasses import replace

import pytest

from generator.compose.map.pages import packet_pages
from generator.compose.proof_worlds import try_map
from generator.problems import ContentError
from generator.render.setup import PageSetup
from generator.use_cases.maps import map_document, map_picture, roll_maps


def without(bundled, *roles):
    library = bundled.changed({})
    kept = {role: id for role, id in library.world.roles.items() if role not in roles}
    library.world = replace(library.world, roles=kept)
    return library


def test_a_world_is_told_of_every_page_that_it_lacks_and_still_has_its_picture(bundled):
    library = without(bundled, "key", "sentences.map", "pages.map-key", "pages.battle")
    maps = roll_maps(library, "a", tier=1)
    for trial, severity in (lambda: map_document(maps), "error"), (lambda: try_map(library, 1), "warning"):
        with pytest.raises(
            ContentError, match=r"`sentences\.map`, `pages\.map-key` or `pages\.battle`"
        ) as raised:
            trial()
        [problem] = raised.value.problems
        assert (problem.place, problem.severity) == (library.world.place, severity)
    assert packet_pages(library, maps.houses[0].venue) == []
    assert b"<svg" in map_picture(maps.houses[0], "svg", PageSetup())


def test_check_tries_a_worlds_own_labels(bundled):
    words = bundled.items["hr-map-words"]
    lines = {name: line for name, line in words.lines.items() if name != "sheet-foot"}
    with pytest.raises(ContentError, match="has no line `sheet-foot`"):
        try_map(bundled.changed({words.id: replace(words, lines=lines)}), 1)

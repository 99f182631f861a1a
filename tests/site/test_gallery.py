from generator.compose.site.gallery import exhibits
from generator.library.load import layers, load_library
from generator.rules.sheet import Sheet


def test_written_bosses_and_venues_are_named_in_groups_of_their_own(write):
    own = write(
        "own.yaml",
        """
        sheets:
          horse: {fields: {name: Dobbin}}
          aunt-vinegar: {like: dorcas-tripe, summary: Pickles her debtors., fields: {name: Aunt Vinegar}}
          the-sump: {like: venue, tier: 1, fields: {name: The Sump}}
        """,
    )
    library = load_library(layers([own], local=None))
    sheets = [library.get(id, Sheet) for id in ("horse", "aunt-vinegar", "osk-meanwhile", "the-sump")]
    entries = [one.entry for one in exhibits(dict.fromkeys(sheets, library), "moth")]
    assert [(entry.group, entry.title) for entry in entries] == [
        ("Signature venues", "The Sump"),
        ("Signature bosses", "Aunt Vinegar"),
        ("Signature bosses", "Osk Meanwhile"),
        ("Other sheets", "Horse"),
    ]
    assert entries[1].summary == "Tier 1 · Pickles her debtors."

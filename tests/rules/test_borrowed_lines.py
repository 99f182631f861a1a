"""Fields of a GM's own sheet that take their value from the plot, or from another field."""

import pytest

from generator.compose.sheets import sheet_data
from generator.library.load import layers, load_library
from generator.problems import ContentError
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.use_cases.drafts import Draft

DENS = """
tables:
  beat: {rows: [a, b, c, d, e, f, g, h]}
  pet: {rows: [{text: A cat, values: {collar: {name: "[[red / blue]]"}}}]}
sheets:
  listing:
    like: venue
    fields:
      beats: {roll: beat, count: 5, from: plot.hours}
      openers: {roll: beat, count: 2, from: plot.hours.1}
  dividing: {like: venue, fields: {beat: {roll: beat, from: "plot.hours[1 / 0]"}}}
  greedy: {like: venue, fields: {beat: {roll: beat, from: plot.boss}}}
  borrowing:
    like: venue
    fields:
      opener: {roll: beat, from: plot.hours.1}
      hint: {roll: beat, from: plot.clues.2}
      clue: "{{ plot.clues.1 }}"
      pet: {roll: pet}
      collar: "{{ pet.collar }}"
      tiers: {text: "{{ tier }}", count: 2}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("dens") / "dens.yaml"
    path.write_text(DENS, encoding="utf-8")
    return load_library([*layers(local=None), path])


def roll(library, id, **options):
    return roll_sheet(library, library.get(id, Sheet), "amber", 2, **options)


def fields_of(rolled):
    return sheet_data(rolled, "gm")["fields"]


def test_the_plot_serves_the_first_entries_of_a_list(library):
    fields = fields_of(roll(library, "listing"))
    hours = fields["plot"]["hours"]
    assert fields["beats"][:4] == hours
    assert fields["openers"][0] == hours[0]
    assert {fields["beats"][4], fields["openers"][1]} < set("abcdefgh")
    assert "beats" not in sheet_data(roll(library, "listing"), "player")["fields"]
    rerolled = fields_of(roll(library, "listing", rerolls=["beats.2", "openers"]))
    assert [beat in hours for beat in rerolled["beats"]] == [True, False, True, True, False]
    assert set(rerolled["openers"]) < set("abcdefgh")


def test_a_mistake_in_from_is_told_at_its_field(library):
    with pytest.raises(ContentError, match=r"dens.yaml:\d+.*divides by zero"):
        roll(library, "dividing")
    with pytest.raises(ContentError, match=r"dens.yaml:\d+.*`plot.boss` is several lines"):
        roll(library, "greedy")


@pytest.mark.parametrize("id", ["listing", "borrowing"])
def test_a_sheet_that_borrows_is_kept_as_it_was_rolled(library, id):
    rolled = roll(library, id)
    kept = Draft.read(library, Draft(library, rolled, "amber").data)
    assert fields_of(kept.rolled) == fields_of(rolled)

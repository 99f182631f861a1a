import pytest

ORACLES = """\
_id: harbour
datasworn_version: "0.1.0"
oracles:
  sea:
    name: Sea
    _source: &source {title: Tides, authors: [{name: Ada}], license: CC0}
    contents:
      sighting:
        name: Sighting
        type: oracle_rollable
        summary: Use it to [Sail](move:harbour/sail).
        rows:
          - {%(first)s, text: "A [Ship](%(ship)s)", text2: &unused Near}
          - {%(second)s, text: Wreckage, text2: Far, oracle_rolls: [{oracle: "%(ship)s"}]}
          - {%(never)s, text: Land}
      ship:
        name: Ship
        type: oracle_rollable
        dice: 1d40
        _source: &source {<<: *source, page: 7}
        rows:
          - {%(first)s, text: Cog}
"""
OLD = {"first": "min: 1, max: 40", "second": "min: 41, max: 100", "never": "min: null, max: null"}
NEW = {"first": "roll: {min: 1, max: 40}", "second": "roll: {min: 41, max: 100}", "never": "roll: null"}


@pytest.mark.parametrize(
    "version",
    [OLD | {"ship": "id:harbour/oracles/sea/ship"}, NEW | {"ship": "oracle_rollable:harbour/sea/ship"}],
)
@pytest.mark.parametrize("name", ["sea.yaml", "<stdin>"])
def test_oracles(imported, version, name):
    result = imported(ORACLES % version, name)
    sighting, ship = result.tables
    assert result.rows() == {"1–40": "A [[ship]] | Near", "41–100": "Wreckage: [[ship]] | Far"}
    assert sighting.text.source.split("\n\n") == ["Use it to Sail.", "Not rolled: Land"]
    assert (ship.dice.text, ship.credit, ship.licence) == ("1d40", "Ada, Tides, page 7", "CC0")
    assert not result.said("warning")


def test_a_link_that_is_also_rolled_is_rolled_once(imported):
    source = (ORACLES % (OLD | {"ship": "harbour/oracles/sea/ship"})).replace("Wreckage", '"[Hulk](%s)"')
    assert imported(source % "harbour/oracles/sea/ship").rows()["41–100"] == "Hulk: [[ship]] | Far"


def test_the_older_key_for_text_and_an_anchor_with_a_dot(imported):
    rows = "        - &a.b {min: 1, max: 60, result: Scaly}\n        - {min: 61, max: 100, result: Furry}"
    source = f"oracles:\n  look:\n      rows:\n{rows}"
    assert imported(source, "a.yaml").rows() == {"1–60": "Scaly", "61–100": "Furry"}

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.library.load import with_settings
from generator.rules.money import Coin, Coinage

POUNDS = Coinage(
    (Coin("pound", "pounds", 240, "£#"), Coin("shilling", "shillings", 12, "#s"), Coin("penny", "pence", 1))
)
MARKS = Coinage((Coin("mark", "marks", 1000, decimal=True), Coin("mite", "mites", 1)))
SCRIP = Coinage((Coin("scrip", "scrip", 1_000_000, "Scrip #", decimal=True), Coin("jot", "jots", 1)))


@pytest.fixture(scope="module")
def coinages(bundled):
    west = bundled.in_world("wild-west")
    return {
        "gold": bundled.world.coinage,
        "dollars": west.world.coinage,
        "credits": with_settings(west, ["really-wild-west"]).world.coinage,
        "pounds": POUNDS,
        "marks": MARKS,
        "scrip": SCRIP,
    }


@pytest.mark.parametrize("name", ["gold", "dollars", "credits", "pounds", "marks", "scrip"])
@given(amount=st.integers(0, 3000) | st.integers(0, 10**13))
def test_a_sum_reads_back_as_it_prints(coinages, name, amount):
    assert coinages[name].read(coinages[name].write(amount)) == amount


@pytest.mark.parametrize(
    ("cents", "written"), [(0, "$0"), (25, "25¢"), (105, "$1.05"), (750, "$7.50"), (200_000, "$2,000")]
)
def test_how_dollars_are_written(coinages, cents, written):
    assert coinages["dollars"].write(cents) == written


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("7.5", 750), ("$0.25", 25), ("25c", 25), ("2 dollars 5 cents", 205), ("$1.005", None), ("5 gp", None)],
)
def test_how_dollars_may_be_typed(coinages, typed, cents):
    assert coinages["dollars"].read_typed(typed) == cents


def test_inherited_sums_are_exchanged_at_every_remove(coinages):
    assert str(coinages["dollars"].read_content("5 sp")) == "50¢"
    assert str(coinages["credits"].read_content("$1.25")) == "125 credits"
    assert str(coinages["credits"].read_content("5 gp")) == "500 credits"


def test_the_exchange_makes_nothing_free(coinages):
    beads = Coinage((Coin("bead", "beads", 1),)).after(coinages["gold"])
    assert [beads.read_content(text) for text in ("1 cp", "0 gp", "26 sp")] == [1, 0, 3]

from generator.compose.aids.tokens import draw_chip
from generator.drawing import Label


def test_a_sum_in_two_coins_takes_a_line_for_each():
    labels = [mark for mark in draw_chip("1 gold eel 2 groats", "", 0, None).marks if isinstance(mark, Label)]
    assert [label.text for label in labels] == ["1 gold eel", "2 groats"]
    assert min(label.size for label in labels) >= 9

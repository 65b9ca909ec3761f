"""The slider that sets a bet."""

from cardtable.rules import Amount
from cardtable.ui.widgets.slider import TRACK, Slider

BET = Amount(20, 500, 1, (("Min", 20), ("½ pot", 22), ("Pot", 35), ("All in", 500)))


def after(*keys):
    slider = Slider(BET)
    for key in keys:
        slider.press(key)
    return slider


def test_up_and_down_step_through_the_marks_and_stop_at_the_ends():
    assert [after(*["up"] * n).value for n in range(5)] == [20, 22, 35, 500, 500]
    assert after("up", "up", "down").value == after("tab", "tab", "shift+tab").value == 22


def test_a_typed_amount_out_of_range_is_explained():
    assert after("6", "0").value == 60 and not after("6", "0").complaint()
    assert after("6", "0", "0").complaint() == "Choose from 20 to 500."


def test_a_click_at_the_end_of_the_track_is_the_most():
    slider = after()
    slider.click(TRACK)
    assert slider.value == 500

from cardtable.ui.draw.picture import label
from cardtable.ui.widgets.list_view import ListView


def draw(view, count=30):
    return view.draw(count, 6, 8, lambda at: label(str(at)))


def after(*keys, count=30, cursor=True):
    view = ListView(cursor=cursor)
    draw(view, count)
    for key in keys:
        assert view.press(key, count)
        draw(view, count)
    return view


def bar(view):
    return "".join(line[5] for line in draw(view).text().splitlines())


def test_the_arrows_wrap_round_and_the_wheel_does_not():
    assert (after("up").at, after("end", "down").at) == (29, 0)
    assert (after("wheel_up").at, after("end", "wheel_down").at) == (0, 29)


def test_the_wheel_scrolls_at_once_and_keeps_the_cursor_in_view():
    view = after("wheel_down")
    assert (view.top, view.at) == (3, 3)


def test_the_wheel_moves_the_cursor_of_a_list_that_fits():
    assert after("wheel_down", "wheel_down", count=4).at == 2


def test_a_page_is_as_long_as_the_window():
    view = after("down", "pagedown", "pagedown", "pageup")
    assert (view.top, view.at) == (8, 9)


def test_text_with_no_cursor_scrolls_a_line_at_a_time_and_stops_at_its_ends():
    assert after("up", "down", cursor=False).top == 1
    assert after("end", "down", "up", cursor=False).top == 21


def test_the_scroll_bar_touches_an_end_only_there():
    assert (bar(after()), bar(after("end"))) == ("██││││││", "││││││██")
    assert bar(after("down", cursor=False)) == "│██│││││"


def test_a_list_that_fits_has_no_scroll_bar():
    assert draw(ListView(), 3).text() == "0\n1\n2"


def test_a_click_on_the_scroll_bar_goes_there_and_chooses_nothing():
    view = ListView()
    assert not view.point(draw(view).spot_at(5, 7))
    assert draw(view).text().split()[-2] == "29"


def test_a_clicked_row_stays_under_the_pointer():
    view = ListView()
    assert view.point(draw(view).spot_at(0, 7))
    assert draw(view).spot_at(0, 7).at == view.at == 7


def test_an_empty_list_takes_every_key():
    assert after("up", "down", "end", "pagedown", "wheel_down", count=0).at == 0

"""However a wrong card is tried in Speed, it costs a second and the player is told."""

from cardtable.play.live import LiveTable
from cardtable.rules import Move, cards
from cardtable.ui.draw.picture import Spot
from cardtable.ui.plain import Lines
from cardtable.ui.plain.plain_table import PlainTable
from tests.tables import deal, until
from tests.ui.screens.test_realtime import under_the_rest
from tests.ui.screens.test_table import seated, text

ANN, BOB = 0, 1


def begun(seats):
    """On 4H and KS, Ann's first card fits and her second does not. Bob's first fits."""
    controller = deal("speed", seats, deck=under_the_rest("9C 9D 5C QD 4H KS", 42))
    for seat in (ANN, BOB):
        controller.submit(seat, Move("vote"))
    return controller


async def test_the_wait_shows_through_the_other_players_move_and_then_ends(profile):
    async with seated(profile, begun("Ann,Bob")) as (_, page):
        for key in "21n":
            page.take_key(key)
        assert [pile.top for pile in page.controller.game.centre] == cards("4H QD")
        assert "Ann must wait" in text(page)
        await until(lambda: "must wait" not in text(page))
        page.take_key("1")
        assert page.controller.game.centre[0].top.code == "5C"


async def test_a_click_on_a_wrong_card_costs_the_same(profile):
    async with seated(profile, begun("Ann,easy")) as (_, page):
        page.point(Spot("slots.0.1"))
        assert page.live.wait_left(ANN) and "You must wait" in text(page)


async def test_the_cursor_stops_on_every_card_and_enter_on_a_wrong_one_costs_the_same(profile):
    async with seated(profile, begun("Ann,easy")) as (_, page):
        page.live.set_level(BOB, None)
        stops = set()
        for _ in range(12):
            page.take_key("tab")
            stops.add(page.table_display.cursor.name)
        assert stops >= {f"slots.0.{n}" for n in range(5)}
        page.table_display.controls.cursor = Spot("slots.0.1", 0)
        page.take_key("enter")
        assert page.live.wait_left(ANN)


async def test_in_plain_mode_the_next_line_is_read_when_the_wait_is_over(profile):
    live, said, waits = LiveTable(begun("Ann,easy"), slow=1000), [], []
    typed = iter(["9 of clubs", "5 of clubs"])

    async def read():
        waits.append(live.wait_left(ANN))
        return next(typed, None)

    live.start()
    await PlainTable(live, [ANN], Lines(read, said.append), profile).run()
    live.close()
    assert any(line.endswith("That costs you a second.") for line in said)
    assert not any(waits) and live.controller.game.centre[0].top.code == "5C"

import pytest

from cardtable.rules import Move
from tests.host.in_memory import pair
from tests.host.windows import in_lines, on_screen


@pytest.mark.parametrize("hints", [True, False])
async def test_a_player_reviews_their_own_finished_hands_unless_hints_are_off(room, hints):
    *visits, table = pair(room, request="holdem --seats me,friend")
    table.booking.hints, game = hints, table.controller.game
    (seat,) = game.to_act()
    theirs = [str(card) for card in game.hands[1 - seat]]
    table.live.submit(seat, Move("fold"), game.step)
    visits[seat].profile.introduce(table.controller)
    async with on_screen(visits[seat]) as screen:
        await screen.see("Hand 2")
        screen.type("v")
        await screen.see("Luck:" if hints else "Hints are off")
        assert not any(card in screen.text for card in theirs)


async def test_in_lines_the_review_is_refused_too_while_hints_are_off(room):
    visit, _, table = pair(room)
    table.booking.hints = False
    async with in_lines(visit) as lines:
        lines.type("review")
        await lines.hear("the review waits for the end")

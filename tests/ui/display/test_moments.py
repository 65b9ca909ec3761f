import pytest

from cardtable.play.narration import Narrator
from cardtable.rules import BACK, Move
from cardtable.testing import dealt
from cardtable.ui.display import card_flights
from cardtable.ui.display.moments import Moments
from cardtable.ui.display.result_banner import Ending, draw_ending, ending_of
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Spot
from tests.tables import advance, catalog, deal

TIMES = [n / 30 for n in range(1, 150)]


class Screen:
    def __init__(self, controller, seats=(0,), affordable=lambda: True):
        self.controller, self.viewer = controller, Viewer(controller, seats)
        self.viewer.update()
        self.moments = Moments(self.viewer, affordable)

    def at(self, now, pace=1.0):
        return self.moments.draw(80, 24, self.viewer.margins(), now, pace)

    def film(self, pace=1.0):
        self.viewer.update()
        frames = [self.at(0.0, pace)]
        return frames + [self.at(now, pace) for now in TIMES if self.moments.moving]


def before_step(game, seats, wanted, eyes=(0,)):
    """A screen that has shown the position before the first such step, and is yet to show it."""
    whole = deal(game, seats)
    while not (whole.step and wanted(whole)):
        assert not whole.over
        advance(whole, whole.step + 1)
    screen = Screen(whole.fork(whole.step - 1), eyes or whole.game.winners)
    screen.at(-9.0, pace=0.0)
    screen.controller.follow(whole.steps[-1])
    return screen


def inside(picture, spot):
    x, y, width, height = picture.spots[spot]
    return "".join("".join(row[x : x + width]) for row, _ in picture.cells(80, 24)[y : y + height])


def flights(screen):
    screen.viewer.update()
    spots = screen.at(0.0).spots
    return screen.moments._motion.flights, spots


def test_the_first_hand_is_dealt_a_card_at_a_time_to_spots_that_do_not_move():
    frames = Screen(deal("crazy-eights", "Ann,easy,easy")).film()
    hand = [spot for spot in frames[0].spots if spot.name == "hands.0" and spot.at >= 0]
    held = [sum(bool(set(inside(each, spot)) & set("♣♦♥♠")) for spot in hand) for each in frames]
    assert len(hand) == 5 and set(held) == {0, 1, 2, 3, 4, 5}
    assert all(each.spots == frames[-1].spots for each in frames)


def test_the_first_deal_waits_for_the_introduction():
    screen = Screen(deal("crazy-eights"))
    screen.viewer.introduce(["Match the suit."])
    assert len(screen.film()) == 1
    screen.viewer.dismiss()
    assert len(screen.film()) > 10


def test_a_later_hand_is_dealt_from_the_middle_and_not_from_the_old_hands():
    paths, spots = flights(before_step("holdem", "Ann,easy,easy", lambda c: c.game.hand_number > 1))
    dealt_cards = [each for each in paths if each.lands]
    assert len(dealt_cards) == 6 and len({each.start for each in dealt_cards}) == 1
    assert {spots["bet.0", -1], spots["bet.1", -1], spots["bet.2", -1]} & {f.end for f in paths}


def test_a_trick_goes_to_its_winner():
    screen = before_step("sergeant-major", "Ann,easy,easy", lambda c: any(c.game.last_trick))
    paths, spots = flights(screen)
    winner = screen.controller.game.tricks.index(1)
    assert [each.end for each in paths] == [spots[Spot(f"seat.{winner}")]] * 3


def test_chips_go_to_a_bet_then_to_the_pot_and_then_to_the_winner():
    def ways(wanted):
        screen = before_step("holdem", "Ann,easy,easy", wanted)
        paths, spots = flights(screen)
        names = {spots[s]: s.name for s in spots if s.name.startswith(("bet.", "chips.", "pot"))}
        found = {(names.get(each.start), names.get(each.end)) for each in paths if not each.lands}
        return screen.controller, found

    table, found = ways(lambda c: c.steps[-1].move.verb == "call")
    assert found == {(f"chips.{table.steps[-1].seat}", f"bet.{table.steps[-1].seat}")}
    table, found = ways(lambda c: c.steps[-1].move.verb == "gather")
    assert {(f"bet.{seat}", "pot") for seat in table.game.live} <= found
    table, found = ways(lambda c: c.game.awards)
    assert ("pot", f"bet.{table.game.awards[0][1][0]}") in found


def test_a_peg_stops_at_every_hole():
    def lane(controller):
        return controller.game.board(0).lanes[0]

    screen = before_step("cribbage", "Ann,easy", lambda c: lane(c).front - lane(c).back > 3)
    places = {frame.spots[Spot("peg.0")] for frame in screen.film()}
    assert len(places) == lane(screen.controller).front - lane(screen.controller).back + 1


def test_the_cards_of_a_battle_stay_until_the_next_one_even_in_a_resumed_game():
    def battle():
        table.submit(0, Move("battle"))
        return [cards.top.label[0] for cards in table.game.laid]

    def shown(picture):
        return [inside(picture, Spot(f"laid.{seat}", 0)).strip("▏ ")[0] for seat in (0, 1)]

    table = deal("war", "Ann,easy")
    first = battle()
    table.time_up()
    screen = Screen(table)
    assert not any(table.game.laid) and shown(screen.at(-9.0)) == first
    second = battle()
    assert shown(screen.film()[-1]) == second != first


@pytest.mark.parametrize("entry", catalog().entries.values(), ids=lambda entry: entry.id)
def test_every_motion_ends_and_shows_only_cards_that_the_seat_saw(entry, monkeypatch):
    drawn, draw = set(), card_flights.draw_card
    monkeypatch.setattr(card_flights, "draw_card", lambda c, s: drawn.add(c) or draw(c, s))
    bots = entry.manifest.bots
    others = ["easy" if bots else name for name in ("Ben", "Cy", "Di", "Ed", "Flo")]
    table = deal(entry.id, ",".join(["Ann", *others[: entry.usual_seats(None) - 1]]))
    screen, seen = Screen(table), {BACK}
    for step in range(1, 9):
        screen.viewer.update()
        seen |= {card for zone in table.view(0).zones.values() for card in zone}
        for event in table.steps[-1].events:
            if hasattr(event, "target"):
                seen |= {c for c, eyes in zip(event.cards, event.seen, strict=True) if eyes & 1}
        screen.at(10.0 * step)
        screen.at(10.0 * step + 1.0)
        assert drawn <= seen and (table.over or not screen.moments.moving)
        advance(table, step, "easy" if bots else "random")


@pytest.mark.parametrize(("pace", "cheered"), [(1, True), (0, False)])
def test_a_win_has_confetti_unless_nothing_may_move(pace, cheered):
    screen = before_step("kings-corner", "Ann,easy", lambda c: c.over, eyes=None)
    frames = screen.film(pace)
    assert any("●" in each.text() for each in frames) == cheered
    assert "You win!" in frames[-1].text() and not screen.moments.moving


def test_a_loss_has_no_confetti():
    loser = 1 - advance(deal()).game.winners[0]
    frames = before_step("kings-corner", "Ann,easy", lambda c: c.over, [loser]).film()
    assert not any("●" in each.text() for each in frames)
    assert "wins this time." in frames[-1].text()


def test_a_motion_that_cannot_be_afforded_is_cut_short():
    allowed = iter([True, False])
    whole = Screen(deal("crazy-eights")).film()
    short = Screen(deal("crazy-eights"), affordable=lambda: next(allowed)).film()
    assert len(short) < len(whole) / 2 and short[-1].text() == whole[-1].text()


@pytest.mark.parametrize(
    ("here", "winners", "result", "ending"),
    [
        ([0], [0], "", ("You win!", "")),
        ([0], [0], "All home.", ("You win!", "All home.")),
        ([0], [0, 2], "", ("You win!", "You and Cy share the win.")),
        ([0], [1], "", ("", "Ben wins this time.")),
        ([0], [], "", ("", "It is a draw.")),
        ([0, 1], [1], "", ("Ben wins!", "")),
        ([0, 1], [0, 1], "", ("Ann and Ben win!", "")),
        ([0, 1], [2], "", ("", "Cy wins this time.")),
        ([], [2], "", ("", "Cy wins.")),
    ],
)
def test_the_result_is_put_for_the_people_at_the_keyboard(here, winners, result, ending):
    game = dealt("kings-corner", 3)
    game.finish(winners, result)
    say = Narrator(["Ann", "Ben", "Cy"], here[0] if len(here) == 1 else None)
    assert ending_of(game, say, here) == ending


@pytest.mark.parametrize(
    ("cheer", "rows", "height"),
    [("Ann wins!", 3, 3), ("Ann wins!", 2, 1), ("Zoë wins!", 3, 1), ("Bartholomew wins!", 3, 1)],
)
def test_a_cheer_that_big_letters_cannot_give_takes_one_line(cheer, rows, height):
    banner = draw_ending(Ending(cheer, ""), 74, rows)
    assert banner.height == height and banner.width <= 74 and cheer in banner.text()

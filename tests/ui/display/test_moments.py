import pytest

from cardtable.play.narration import Narrator
from cardtable.rules import BACK, Move
from cardtable.testing import dealt
from cardtable.ui.display import card_flights
from cardtable.ui.display.moments import Moments
from cardtable.ui.display.result_banner import Ending, draw_ending, ending_of
from cardtable.ui.display.sheet_place import faces_shown
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Spot
from tests.tables import advance, catalog, deal


class Screen:
    def __init__(self, controller, seats=(0,), affordable=lambda: True):
        self.controller, self.viewer = controller, Viewer(controller, seats)
        self.viewer.update()
        self.moments = Moments(self.viewer, affordable)

    def at(self, now, pace=1.0, still=False):
        return self.moments.draw(80, 24, self.viewer.margins(), now, pace, still=still)

    def film(self, pace=1.0, still=False):
        self.viewer.update()
        now, frames = 0.0, [self.at(0.0, pace, still)]
        while wait := self.moments.next_frame(now, 1 / 30):
            frames.append(self.at(now := now + wait + 1e-9, pace, still))
        return frames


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
    ("cheer", "large", "height", "in_pixels"),
    [
        ("Ann wins!", True, 3, True),
        ("Ann wins!", False, 1, False),
        ("Zoë wins!", True, 3, False),
        ("Bartholomew wins!", True, 3, False),
        ("Bartholomew, Wilhelmina, Maximilian and Anastasia win!", True, 1, False),
    ],
)
def test_a_cheer_that_big_letters_cannot_give_is_in_ordinary_ones(cheer, large, height, in_pixels):
    banner, pixels = draw_ending(Ending(cheer, ""), 74, large=large)
    assert (banner.height, pixels) == (height, in_pixels)
    assert banner.width <= 74 and cheer in banner.text()


@pytest.mark.parametrize("still", [False, True])
def test_the_last_cards_lie_in_view_for_a_beat_before_the_sheet_even_with_no_motion(still):
    screen = before_step("kings-corner", "Ann,easy", lambda c: c.over, eyes=None)
    screen.viewer.update()
    assert all(Spot("panel") not in screen.at(now, still=still).spots for now in (0, 0.5, 1.2))
    assert screen.moments.next_frame(1.2, 1 / 30) > 0.1 and not screen.moments.moving
    assert Spot("panel") in screen.at(2.0, still=still).spots
    assert screen.moments.celebrating != still


@pytest.mark.parametrize(("key", "taken"), [("enter", True), ("escape", True), ("q", False)])
def test_a_key_that_would_dismiss_a_sheet_unseen_brings_it_up(key, taken):
    screen = before_step("kings-corner", "Ann,easy", lambda c: c.over)
    flights(screen)
    assert screen.moments.hastens_sheet(key) == taken == (Spot("panel") in screen.at(0.1).spots)


RACES = ["speed", "slapjack", "ratscrew", "good-morning", "double-solitaire", "quick-words"]


@pytest.mark.parametrize("game", RACES)
def test_in_a_race_every_face_is_whole_from_the_first_frame_and_only_backs_fly(game, monkeypatch):
    drawn, draw = set(), card_flights.draw_card
    monkeypatch.setattr(card_flights, "draw_card", lambda c, s: drawn.add(c) or draw(c, s))
    table = deal(game, "Ann,easy")
    screen = Screen(table)
    for step in range(1, 6):
        screen.viewer.update()
        frames = [screen.at(10.0 * step + wait) for wait in (0, 0.1, 0.3, 0.5, 5)]
        for spot, rect in frames[-1].spots.items():
            if rect in faces_shown(screen.viewer.display.scene, {spot: rect}):
                assert len({inside(frame, spot) for frame in frames}) == 1, (step, spot)
        advance(table, step)
    assert drawn <= {BACK}


@pytest.mark.parametrize("game", ["speed", "slapjack", "double-solitaire"])
def test_a_race_is_dealt(game):
    assert len({frame.text() for frame in Screen(deal(game, "Ann,easy")).film()}) > 8


def test_a_slapped_pile_goes_to_its_winner_and_a_flip_does_not_move():
    screen = before_step("slapjack", "Ann,easy", lambda c: any(c.game.piles_taken))
    paths, spots = flights(screen)
    winner = screen.controller.game.piles_taken.index(1)
    assert paths and {each.end for each in paths} == {spots[Spot(f"stacks.{winner}")]}
    assert len(before_step("slapjack", "Ann,easy", lambda c: c.game.flips == 2).film()) == 1


@pytest.mark.parametrize("game", ["crazy-eights", "holdem", "cribbage", "slapjack", "war"])
def test_with_reduced_motion_a_step_is_one_frame(game):
    table = deal(game, "Ann,easy")
    screen = Screen(table)
    for step in range(1, 12):
        assert len(screen.film(still=True)) == 1
        advance(table, step)

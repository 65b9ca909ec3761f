from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.kings_and_queens.board import SQUARES
from cardtable.games.kings_and_queens.search import SURE, Search
from cardtable.rules import Move, codes
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import Spot

GAME = "kings-and-queens"


def board(kings, queens, **state):
    """Squares for each side, with + after a promoted piece."""
    sides = (("K", kings), ("Q", queens))
    pieces = {at[:2]: side + at[2:] for side, squares in sides for at in squares.split()}
    return position(GAME, **pieces, **state)


def paths(game):
    return sorted(move.value for move in game.legal(game.turn))


def go(game, text):
    for path in text.split():
        play(game, Move("jump" if "x" in path else "step", (), path[:2], path[-2:], path))
    settle(game)


def test_each_side_starts_with_eleven_pieces_and_the_kings_have_seven_moves():
    game = dealt(GAME)
    queens = sorted(name for name in SQUARES if codes(game.zones[name]) == "Q")
    assert " ".join(queens) == "a7 b6 b8 c7 d6 e7 f6 f8 g7 h6 h8"
    assert " ".join(paths(game)) == "a3-b4 c3-b4 c3-d4 e3-d4 e3-f4 g3-f4 g3-h4"
    assert dealt(GAME, options={"first": "queens"}).turn == 1


def test_a_piece_that_jumps_onto_the_enemy_home_arrives_and_leaves_the_board():
    game = board("a1 b6", "c7 h6 h8")
    assert paths(game) == ["b6xd8"]
    go(game, "b6xd8")
    assert (game.score(0), game.pieces_left(0), game.pieces_left(1)) == (1, 1, 2)
    assert not game.over and not game.zones["d8"]


def test_a_side_left_with_too_few_pieces_loses():
    game = board("c3 g1", "d4 f6 b8 h8")
    assert paths(game) == ["c3xe5xg7"]
    go(game, "c3xe5xg7")
    assert paths(game) == ["h8xf6"]
    go(game, "h8xf6")
    assert game.winners == (1,)


def test_an_unfinished_jump_is_refused_with_the_way_on():
    with pytest.raises(Refused, match="finished: c3xe5xg7"):
        go(board("c3 g1", "d4 f6 b8 h8"), "c3xe5")


def test_promotion_ends_the_move():
    game = board("a7 g1", "c7 h8")
    go(game, "a7-b8")
    assert codes(game.zones["b8"]) == "K+" and game.turn == 1
    assert paths(board("d6 g1", "e7 g7")) == ["d6xf8"]


def test_a_piece_promoted_earlier_jumps_on_from_the_far_rank_but_not_from_the_home():
    assert paths(board("d6+ g1", "e7 g7")) == ["d6xf8xh6"]
    assert paths(board("b6+ g1", "c7 e7")) == ["b6xd8"]


def test_no_piece_lands_on_its_own_home():
    game = board("d2+ h2", "b8 h8")
    assert [path for path in paths(game) if path < "e"] == ["d2-c1", "d2-c3", "d2-e3"]
    assert all("x" not in path for path in paths(board("c3+ h2", "d2 h8")))


def test_a_ring_of_jumps_may_end_where_it_began():
    game = board("d2+ h2", "c3 c5 e5 e3 b8 h8")
    assert paths(game) == ["d2xb4xd6xf4xd2", "d2xf4xd6xb4xd2"]
    display = TableDisplay(Catalog().find(GAME))
    display.show(game.view(0), say, 0, [0])
    assert display.click(Spot("d2")) is None and len(display.controls.buttons) == 2
    go(game, "d2xb4xd6xf4xd2")
    assert codes(game.zones["d2"]) == "K+" and game.pieces_left(1) == 2


def test_the_second_arrival_wins():
    game = board("e7", "b8 h6", arrived=["K"])
    go(game, "e7-d8")
    assert game.winners == (0,)


def test_a_side_with_no_move_loses():
    game = board("a1 c1 g1", "a3 h2")
    go(game, "a1-b2")
    assert game.winners == (0,)


def test_without_forced_jumps_a_step_is_allowed_too():
    game = board("c3 g1", "d4 f6", preset="beginner")
    assert paths(game) == ["c3-b4", "c3xe5xg7", "g1-f2", "g1-h2"]


def test_the_third_repetition_draws():
    game, there_and_back = board("a1+ h2", "h8+ a7"), "a1-b2 h8-g7 b2-a1 g7-h8 "
    go(game, there_and_back + "a1-b2 h8-g7 b2-a1")
    assert not game.over
    go(game, "g7-h8")
    assert game.over and not game.winners


@pytest.mark.parametrize(("path", "drawn"), [("a1-b2", True), ("h2-g3", False)])
def test_only_moves_by_promoted_pieces_count_towards_the_quiet_limit(path, drawn):
    game = board("a1+ h2", "h8+ a7", quiet=59)
    go(game, path)
    assert game.over == drawn


def test_the_search_and_the_table_agree_on_every_position_of_a_game():
    rng = Random(1)
    for _ in range(20):
        game = dealt(GAME, preset="long")
        while game.to_act():
            move, route = rng.choice(list(game.routes().items()))
            foreseen = game.board().after(route)
            play(game, move)
            assert game.board() == foreseen


def test_the_search_ends_where_each_side_can_only_step_back_and_forth():
    game = board("d2+ b2 a3 c3 e3 b4 d4 f4 h4 e5 g5", "b8+ a5 c5 b6 d6 f6 h6 c7 e7 g7")
    start = here = game.board()
    for _ in range(4):
        (only,) = here.routes(True)
        here = here.after(only)
    assert here == start
    ((_, score),) = Search(2, True, ()).rank(start, start.routes(True), 14_000, 40, exact=True)
    assert abs(score) < SURE


def test_the_search_gives_up_a_piece_to_force_a_win():
    start = board("c3 f2 g1", "c5 h8").board()
    route, score = Search(2, True, ()).rank(start, start.routes(True), 5000, 6, exact=False)[0]
    assert score > SURE and str(route) == "c3-d4"


def test_a_jump_is_told_in_words_and_traced_on_the_board():
    game = board("c3 g1", "d4 f6 b8 h6")
    go(game, "c3xe5xg7")
    said = [say(event.phrase) for event in game.events if type(event) is Said]
    assert said == ["Ann jumps from c3 to e5 to g7, taking 2 pieces."]
    notes = {each.name: note for each in game.squares if (note := game.square_note(each))}
    homes = {"e1": "King home", "d8": "Queen home"}
    assert notes == {"c3": "from", "d4": "taken", "e5": "via", "f6": "taken", **homes}

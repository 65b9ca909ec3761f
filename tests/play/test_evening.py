from cardtable.play.evening import BREAK, Evening
from tests.tables import advance, deal


def lost_by(seat, seats="Mum,Ellie"):
    controller = deal("go-fish", seats)
    controller.resign(seat)
    return controller


def test_wins_add_up_over_games_and_each_game_counts_once():
    last = lost_by(1)
    evening = Evening().after(lost_by(0)).after(lost_by(1)).after(last).after(last)
    assert str(evening) == "Mum 2, Ellie 1"


def test_the_bots_share_one_score():
    assert str(Evening().after(lost_by(0, "Mum,easy"))) == "Mum 0, the bots 1"


def test_a_game_whose_end_is_undone_is_taken_out():
    controller = advance(deal("kings-corner", "Mum,Ellie"))
    evening = Evening().after(controller)
    controller.undo(controller.game.winners[0])
    assert evening.games and not evening.after(controller).games


def test_a_night_apart_starts_a_new_evening():
    evening = Evening().after(lost_by(0), now=1000)
    assert len(evening.after(lost_by(1), now=999 + BREAK).games) == 2
    assert str(evening.after(lost_by(1), now=1001 + BREAK)) == "Mum 1, Ellie 0"

import pytest

from cardtable.errors import Problem
from cardtable.play.lineup import Outcome
from cardtable.play.live import LiveTable
from cardtable.play.save_format import journal
from cardtable.play.setup import Player
from cardtable.play.storage.saves import Saves
from cardtable.play.storage.verify import check_steps
from cardtable.ui.display.viewer import Viewer
from tests.tables import advance, catalog, deal, until


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "saves", catalog())


@pytest.fixture
def known():
    """A whole game: its length, the seat that wins and the seat that loses."""
    played = advance(deal("go-fish", "Ann,Ben"))
    (winner,) = played.game.winners
    return played.step, winner, 1 - winner


def people(controller):
    return [each.person for each in controller.outcomes()]


def test_a_stand_ins_win_is_not_yours_but_its_loss_is(known):
    _, winner, loser = known
    controller = advance(deal("go-fish", "Ann,Ben"), 3)
    controller.note_mover(winner, by_bot=True)
    controller.note_mover(loser, by_bot=True)
    outcomes = advance(controller).outcomes()
    assert outcomes[winner] == Outcome(winner, "", "W")
    assert outcomes[loser] == Outcome(loser, ["Ann", "Ben"][loser], "L")


def test_a_short_absence_costs_no_win(known):
    _, winner, _ = known
    controller = advance(deal("go-fish", "Ann,Ben"), 3)
    controller.note_mover(winner, by_bot=True)
    advance(controller, 8).note_mover(winner, by_bot=False)
    assert people(advance(controller)) == ["Ann", "Ben"]


def test_coming_back_for_the_last_moves_does_not_earn_the_win(known):
    steps, winner, _ = known
    controller = deal("go-fish", "Ann,Ben")
    controller.note_mover(winner, by_bot=True)
    advance(controller, steps - 3).note_mover(winner, by_bot=False)
    assert people(advance(controller))[winner] == ""


@pytest.mark.parametrize(("late", "credited"), [(False, ["Cy", "Di"]), (True, ["", ""])])
def test_latecomers_get_the_result_if_they_played_most_of_the_game(known, late, credited):
    controller = advance(deal("go-fish", "easy,easy"), known[0] - 3 if late else 2)
    controller.reseat(0, Player(name="Cy"))
    controller.reseat(1, Player(name="Di"))
    assert people(advance(controller)) == credited


def test_a_save_remembers_who_sits_where(saves):
    controller = advance(deal("go-fish", "Ann,easy,Ben", saves=saves), 4)
    controller.reseat(1, Player(name="Cy"))
    controller.resign(0)
    advance(controller).close()
    again = saves.read(controller.journal.path)
    assert (again.names(), again.people) == (["Ann", "Cy", "Ben"], (1, 2))
    assert again.outcomes() == controller.outcomes()
    assert again.outcomes()[0] == Outcome(0, "Ann", "L")


@pytest.mark.parametrize("game", ["go-fish", "hidden-crown", "holdem", "quick-words", "war"])
def test_the_rules_treat_a_latecomer_as_a_person_and_the_save_still_verifies(saves, game):
    controller = advance(deal(game, "Ann,easy", saves=saves), 4 if game != "war" else 0)
    controller.reseat(1, Player(name="Cy"))
    assert controller.public.people == (0, 1)
    advance(controller, 40).close()
    again = saves.read(controller.journal.path, whole=True)
    assert (again.game.people, again.fork(again.step).game.people) == ((0, 1), (0, 1))
    check_steps(again)


@pytest.mark.parametrize("undone_first", [True, False])
def test_no_move_from_before_a_latecomer_sat_down_is_redone(saves, undone_first):
    controller = advance(deal("kings-corner", "Ann,easy", saves=saves), 12)
    deeds = [lambda: controller.undo(0), lambda: controller.reseat(1, Player(name="Cy"))]
    for deed in deeds if undone_first else deeds[::-1]:
        deed()
    controller.close()
    assert controller.step < 12
    assert not controller.can_redo() and not saves.read(controller.journal.path).can_redo()


@pytest.mark.parametrize("line", [{"seat": 7}, {"lineup": "flies"}, {"player": {"name": 3}}])
def test_a_change_of_seat_that_makes_no_sense_names_its_line(saves, line):
    controller = deal(saves=saves)
    controller.journal.append({"lineup": "sits", "seat": 0, "player": {"name": "Cy"}} | line)
    controller.close()
    with pytest.raises(Problem, match="line 3"):
        saves.read(controller.journal.path)


def test_resigning_a_game_for_two_ends_it_and_the_save_verifies(saves):
    controller = advance(deal("cribbage", "Ann,Ben", saves=saves), 5)
    controller.resign(1)
    controller.close()
    assert controller.outcomes() == [Outcome(0, "Ann", "W"), Outcome(1, "Ben", "L")]
    assert journal.peek(controller.journal.path)[1]
    check_steps(saves.read(controller.journal.path))
    assert not controller.can_undo(0)


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_any_game_can_be_shown_after_everyone_resigns(entry):
    seats = [f"P{n}" for n in range(entry.usual_seats(None))]
    controller = deal(entry.id, ",".join(seats))
    for seat in list(controller.to_act())[:1]:
        controller.submit(seat, controller.legal(seat)[0])
    for seat in range(len(seats)):
        controller.resign(seat)
    viewer = Viewer(controller, [0])
    viewer.update()
    shown = viewer.draw(80, 24).text()
    assert controller.over and "resign" in shown and not viewer.display.cut_off
    assert "hidden card" not in shown and "undo" not in shown and "Final score" not in shown


async def test_a_live_table_notes_the_moves_that_a_bot_makes_for_a_person():
    live = LiveTable(deal("go-fish", "Ann,easy"), 0.0)
    live.start()
    live.set_level(0, "easy")
    await until(lambda: live.controller.lineup.has_stand_in(0))
    live.reseat(1, Player(name="Cy"))
    assert live.levels == ["easy", None]
    live.close()

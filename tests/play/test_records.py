from cardtable.play.records import Records, Result, summarise
from tests.tables import advance, deal


def results(outcomes, scores):
    return [
        Result(
            str(n), 0, "", "game", "easy", "Ann", outcome.upper(), score, True, outcome.islower()
        )
        for n, (outcome, score) in enumerate(zip(outcomes, scores, strict=True))
    ]


def test_streaks_bests_and_aided_games_are_counted():
    standing = summarise(results("WWwLDWW", [5, 3, 9, 2, None, 4, 8]))
    assert standing[3:] == (7, 5, 2, 3, 2, 1, "WWwLDWW")


def test_records_come_back_from_the_saves_when_the_database_is_lost_or_damaged(home, saves):
    records, won = Records(home.records, saves), 0
    for seed in range(3):
        controller = deal(saves=saves, seed=seed)
        if seed == 1:
            controller.note_hint(0)
        records.note(advance(controller))
        won += controller.game.winners == (0,)
    deal(saves=saves)
    (standing,) = records.standings()
    assert (standing.player, standing.against, standing.played) == ("Ann", "easy", 3)
    assert (standing.won, standing.aided) == (won, 1)
    home.records.unlink()
    assert [each[:5] for each in records.standings()] == [standing[:5]]
    home.records.write_bytes(b"not a database" * 100)
    assert [each[:5] for each in records.standings()] == [standing[:5]]


def test_undoing_the_end_of_a_game_takes_it_out_of_the_records(home, saves):
    records, controller = Records(home.records, saves), advance(deal(saves=saves))
    assert records.standings()
    controller.undo(0)
    records.note(controller)
    assert not records.standings()

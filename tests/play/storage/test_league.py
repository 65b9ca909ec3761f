import json

import pytest
from openskill.models import PlackettLuce

from cardtable.play.setup import Player
from cardtable.play.storage.league import League
from cardtable.play.storage.records import Records
from cardtable.play.storage.results import results_of, summarise
from cardtable.ui.plain.lines import Lines
from cardtable.ui.plain.plain_standings import tell_standings
from tests.tables import advance, deal, ended

MODEL = PlackettLuce(mu=1000, sigma=200, beta=125, tau=10)
new = MODEL.rating


def bot(rating):
    return MODEL.rating(rating, 0.0)


def rated(teams, ranks):
    """From the library itself: the first player of each team."""
    return [round(team[0].mu) for team in MODEL.rate(teams, ranks=ranks)]


def ratings(*games, only=""):
    return {each.name: each.rating for each in League(map(results_of, games)).table(only)}


def meetings(name, *games):
    (entrant,) = (each for each in League(map(results_of, games)).table() if each.name == name)
    return {met.opponent: met[2:] for met in entrant.head_to_head}


def test_ratings_go_from_game_to_game_as_the_library_says_overall_and_by_game():
    games = [ended("Ann,Bob", [0]), ended("bob,Ann", [0], "war"), ended("Ann,Bob", [0])]
    (ann,), (bob,) = first = MODEL.rate([[new()], [new()]], ranks=[1, 2])
    assert [*ratings(*games, only="kings-corner").values()] == rated(first, [1, 2])
    assert [*ratings(*games).values()] == rated(MODEL.rate([[ann], [bob]], ranks=[2, 1]), [1, 2])
    assert meetings("Ann", *games) == {"Bob": (2, 0, 1)}


def test_bots_are_opponents_whose_ratings_never_move():
    games = [ended("Ann,hard", [0]), ended("Bob,hard", [0]), ended("Cy,easy", [0])]
    hard, easy = (rated([[new()], [bot(level)]], [1, 2])[0] for level in (1200, 800))
    assert ratings(*games) == {"Ann": hard, "Bob": hard, "Cy": easy} and hard > easy > 1000


def test_losers_are_placed_by_score_whichever_way_the_game_counts():
    low = ended("Ann,Bob,Cy,Di", [2], totals=(9, 4, 0, 9))
    high = ended("Ann,Bob,Cy,Di", [2], "thirteen", totals=(4, 9, 12, 4))
    expected = dict(
        zip(
            ["Ann", "Bob", "Cy", "Di"],
            rated([[new()] for _ in range(4)], [3, 2, 1, 3]),
            strict=True,
        )
    )
    assert ratings(low) == ratings(high) == expected
    assert expected["Ann"] == expected["Di"] < 1000 < expected["Bob"]


def test_poker_players_without_chips_are_placed_by_when_they_went_out():
    game = advance(deal("holdem", "Ann,Bob,Cy"), level="random")
    assert game.game.stacks.count(0) == 2
    assert [each.place for each in results_of(game)] == [game.game.place(s) for s in range(3)]


def test_a_draw_between_equals_moves_nobody():
    assert ratings(ended("Ann,Bob", [])) == {"Ann": 1000, "Bob": 1000}
    assert meetings("Ann", ended("Ann,Bob", [])) == {"Bob": (0, 1, 0)}


def test_partners_are_rated_as_a_team_and_are_not_each_others_opponents():
    game = ended("Ann,easy,Bob,hard", [0, 2], "cribbage", {"teams": True})
    won = rated([[new(), new()], [bot(800), bot(1200)]], [1, 2])[0]
    assert ratings(game) == {"Ann": won, "Bob": won}
    assert meetings("Ann", game) == {"hard": (1, 0, 0), "easy": (1, 0, 0)}
    assert results_of(game)[0].against == "hard"


def test_someone_who_resigns_loses_even_if_their_partner_wins():
    game = deal("cribbage", "Ann,Bob,Cy,Di", changes={"teams": True})
    game.resign(0)
    game.game.finish((0, 2))
    after = ratings(game)
    assert after["Ann"] == after["Bob"] < 1000 < after["Cy"]


@pytest.mark.parametrize(
    ("game", "against"),
    [
        (lambda: ended("Ann", [0], "memory"), "alone"),
        (lambda: ended("Ann,Bob", [0, 1], "double-solitaire", {"goal": "together"}), "nobody"),
        (lambda: ended("Ann,Bob", [0], "kings-cup"), "people"),
        (lambda: ended("Ann,Bob", [0], deck="AS"), "people"),
    ],
    ids=["alone", "together", "party", "stacked"],
)
def test_some_games_are_counted_but_not_rated(game, against):
    results = results_of(game())
    ann = League([results]).table()[0]
    assert (ann.name, ann.won, ann.rating, results[0].against) == ("Ann", 1, None, against)


def test_hints_take_the_bots_out_of_the_rating_but_do_not_save_a_loser():
    alone, company = ended("Ann,hard", [0]), ended("Ann,hard,Bob", [0])
    alone.note_hint(0)
    company.note_hint(2)
    assert ratings(alone) == {"Ann": None}
    assert [*ratings(company).values()] == rated([[new()], [new()]], [1, 2])


def test_a_rating_is_provisional_until_its_tenth_game():
    game = results_of(ended("Ann,Bob", [0]))
    assert [League([game] * count).table()[0].provisional for count in (9, 10)] == [True, False]


def test_four_people_and_a_bot_play_against_people():
    results = results_of(ended("Ann,Bob,Cy,Di,medium", [0]))
    assert {each.against for each in results if each.person} == {"people"}


def test_a_stand_ins_win_is_a_bots_and_a_latecomers_is_their_own(home, saves):
    away, late = deal(seats="Ann,Bob"), deal(seats="Ann,easy")
    away.note_mover(1, by_bot=True)
    late.reseat(1, Player(name="Cy"))
    records = Records(home.records, saves)
    for game in (away, late):
        game.game.finish(1)
        records.note(game)
    assert [each[1:5] for each in records.standings()] == [
        ("medium", "Ann", 1, 0),
        ("people", "Ann", 1, 0),
        ("people", "Cy", 1, 1),
    ]


def top_score(*games):
    return summarise([results_of(each)[0] for each in games]).best_score


def test_the_top_score_is_among_games_with_the_rules_last_played():
    single = [ended("Ann,easy", [1], totals=(points, 0)) for points in (7, 3)]
    match = ended("Ann,easy", [0], changes={"match": "target"}, totals=(12, 30))
    corners = [
        ended("Ann,easy", [0], changes={"goal": "corners"}, collectors=won)
        for won in ((0, 0, 0, 1), (0, 0, 1, None))
    ]
    assert top_score(match, *corners, *single) == 3
    assert top_score(*single, match) == 12
    assert top_score(*single, *corners) == 3 and top_score(*single, corners[1]) == 2


def test_stopping_early_is_no_way_to_a_low_score():
    resigned = deal(seats="Ann,Bob")
    resigned.resign(1)
    assert top_score(ended("Ann,Bob", [1], totals=(7, 0)), resigned) == 7
    cleared = ended("Ann", [0], "memory", attempts=(90,))
    stalled = ended("Ann", [], "memory", attempts=(60,))
    assert top_score(cleared, stalled) == 90


def test_the_command_and_plain_mode_give_the_same_standings(profile, run):
    for game in (ended("Ann,Bob", [0]), ended("Cy", [0], "memory")):
        profile.records.note(game)
    won, lost = rated([[new()], [new()]], [1, 2])
    assert json.loads(run("stats", "kings", "--standings", "--json")[1])[1] == {
        **{"player": "Bob", "rating": lost, "provisional": True, "rated": 1},
        **{"played": 1, "won": 0, "drawn": 0, "form": "L"},
        "head_to_head": [{"opponent": "Ann", "bot": False, "ahead": 0, "level": 0, "behind": 1}],
    }
    records = json.loads(run("stats", "--json")[1])
    assert [each["player"] for each in records] == ["Ann", "Bob", "Cy"]
    assert f"1  Ann     {won}?" in run("stats")[1]
    said = []
    for line in ("standings kings", "Standings ANN kings", "records memory"):
        assert tell_standings(line, profile, Lines(None, said.append))
    assert said == [
        "Standings: Kings in the Corner.",
        f"1. Ann, rated {won} after only 1 game. Played 1, won 1.",
        f"2. Bob, rated {lost} after only 1 game. Played 1, won 0.",
        "Ann against Bob: ahead 1, level 0, behind 0.",
        "Cy at Memory, alone: played 1, won 1, streak 1, best streak 1, lowest score 0.",
    ]
    assert set(said[1:]) < set(run("stats", "--plain")[1].splitlines())

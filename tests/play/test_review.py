import asyncio
import json
import shutil

import pytest

from cardtable.play.coach.luck import luck_of
from cardtable.play.coach.offer import why_no_review
from cardtable.play.review import Review
from cardtable.play.storage.reviews import Reviews
from cardtable.rules import Move, cards
from tests.tables import DATA, advance, deal

NINETEEN = "10S 6H 9D 10C 5S 10D 7H 6C 10H 9S 2C"
"""Ann has 19 against a six, and would draw a five. Then she has 16 against a seven."""


def rounds(*verbs, saves=None, **more):
    """Blackjack, with a bet and this one move in each round."""
    table = deal("blackjack", "Ann", deck=NINETEEN, saves=saves, **more)
    for verb in verbs:
        play_round(table, verb)
    return table


def play_round(table, verb):
    while not table.legal(0):
        table.time_up()
    assert table.submit(0, Move("bet", value=10)) and table.submit(0, Move(verb))
    while table.game.interlude.kind != "hold":
        table.time_up()


async def reviewed(table, kept=None, asked=None):
    async def compute(work, entry, *given):
        if asked is not None and work.__name__ == "grade":
            asked.append(given[0].step)
        return work(entry, *given)

    review = Review(table, 0, kept)
    await review.run(compute)
    return review


async def test_a_review_covers_the_finished_hands_and_not_the_one_in_play():
    table = deal("blackjack", "Ann", deck="10S 6H 9D 10C 5S 2D 7H 3C 10H 2S")
    play_round(table, "double")
    table.time_up()
    assert table.submit(0, Move("bet", value=10)) and table.submit(0, Move("hit"))
    review = await reviewed(table)
    assert [(g.hand, g.played.verb, g.grade) for g in review.grades] == [(1, "double", "blunder")]
    assert review.hands == 1 and max(review.views) == 2


async def test_in_blackjack_luck_less_the_price_of_the_moves_is_the_result():
    review = await reviewed(rounds("double"))
    assert review.luck[1]["the cards"] - review.grades[0].price == pytest.approx(-2)


async def test_a_kept_review_is_not_graded_again_and_goes_on_with_the_game(home):
    table, kept, asked = rounds("double"), Reviews(home.reviews), []
    first = await reviewed(table, kept)
    again = await reviewed(table, kept, asked)
    assert not asked and again.accuracy == first.accuracy and again.luck == first.luck
    assert again.grades[0].reason == first.say(first.grades[0].reason)
    before = table.step
    play_round(table, "stand")
    assert len((await reviewed(table, kept, asked)).grades) == 2 and min(asked) > before


async def test_other_moves_from_the_same_deal_are_graded_afresh(home):
    table, kept = rounds("double"), Reviews(home.reviews)
    await reviewed(table, kept)
    other = table.fork(0)
    play_round(other, "stand")
    assert [g.grade for g in (await reviewed(other, kept)).grades] == ["best"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "[]",
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace('"stand"', '"fly"'),
        lambda text: text.replace('"hand": 1', '"hand": 9'),
        lambda text: text.replace('"scale": 0.25', '"scale": 0'),
    ],
)
async def test_a_spoilt_file_is_made_again(home, spoil):
    table, kept, asked = rounds("double"), Reviews(home.reviews), []
    await reviewed(table, kept)
    path = kept.path(table.setup, 0)
    path.write_text(spoil(path.read_text()))
    assert (await reviewed(table, kept, asked)).grades[0].best == Move("stand") and asked


async def test_a_review_that_is_left_half_way_keeps_what_it_found(home):
    table, kept = rounds("double", "stand"), Reviews(home.reviews)
    review, waiting = Review(table, 0, kept), asyncio.Event()

    async def stall_after_one(work, *given):
        if review.grades:
            waiting.set()
            await asyncio.Event().wait()
        return work(*given)

    running = asyncio.create_task(review.run(stall_after_one))
    await waiting.wait()
    running.cancel()
    await asyncio.wait([running])
    found = kept.read(table.entry, table.setup, 0)
    assert len(found.grades) == 1 and not found.whole


def test_the_sample_of_version_one_is_read(home):
    table, kept = rounds(), Reviews(home.reviews)
    home.reviews.mkdir(parents=True)
    shutil.copy(DATA / "formats" / "1" / "review.json", kept.path(table.setup, 0))
    (graded,) = kept.read(table.entry, table.setup, 0).grades
    assert (graded.hand, graded.played, graded.best) == (1, Move("double"), Move("stand"))


def test_between_hands_there_is_no_review_without_hints_or_for_a_shared_screen():
    table = deal("cribbage", "Ann,Bob")
    assert not why_no_review(table, [0])
    assert "Hints are off" in why_no_review(table, [0], hints=False)
    assert "share a screen" in why_no_review(table, [0, 1])
    assert not why_no_review(advance(table, level="random"), [0, 1], hints=False)


def views_of_first_hand(table, choose):
    views = [table.view(0)]
    while table.game.shuffles == views[0].shuffles and not table.over:
        views.append(table.view(0))
        if seats := table.to_act():
            assert table.submit(seats[0], choose(table.legal(seats[0])[:2], seats[0]))
        else:
            table.time_up()
    return views


def test_aces_cracked_all_in_are_bad_luck_by_their_share_of_the_pot():
    def all_in(moves, seat):
        raises = moves[1].verb == "raise"
        return moves[1]._replace(value=moves[1].value.high) if raises else moves[0]

    deck = "AS KH AD KC 2C KD 7S 3H 9C 4D 8H 5S"
    table = deal("holdem", "Ann,Bob", deck=deck)
    views = views_of_first_hand(table, all_in)
    aces = cards("AS")[0] in views[0].hands[0]
    assert cards("KD")[0] in views[-1].shared_cards()
    # Aces beat kings of two other suits 81.3% of the time.
    expected = 0.813 * sum(views[0].brought) * (-1 if aces else 1)
    assert luck_of(table.entry, 0, views, 0)["all-in run-outs"] == pytest.approx(expected, rel=0.05)


def test_the_cut_that_makes_twenty_nine_is_luck():
    def keep_the_fives(moves, seat):
        spare = [card for card in moves[0].cards if card.rank not in (5, 11)]
        return Move("discard", tuple(spare[:2])) if moves[0].verb == "discard" else moves[0]

    table = deal("cribbage", "Ann,Bob", deck="5H 2S 5C 4S 5D 6H JS 8H AH 10D 2D QC 5S")
    views = views_of_first_hand(table, keep_the_fives)
    luck = luck_of(table.entry, 0, views, 0)
    sign = 1 if cards("JS")[0] in views[0].hands[0] else -1
    # Three fives and a jack average under 17, and the rival's hand gains at most a few points.
    assert 6 < sign * luck["the cut"] < 14 and sign * luck["the deal"] > 8


def test_the_command_prints_json_and_words(run, saves):
    table = rounds("double", "stand", saves=saves)
    table.close()
    status, out, _ = run("review", table.journal.path, "--json")
    found = json.loads(out)
    assert status == 0 and 0 < found["accuracy"] < 60
    expected = {"step": 2, "seat": 0, "played": "double", "best": "stand", "unit": "bets"}
    assert found["decisions"][0].items() >= (expected | {"grade": "blunder"}).items()
    out = run("review", table.journal.path)[1]
    assert "10 of spades, 9 of diamonds" in out and "standing beats doubling" in out

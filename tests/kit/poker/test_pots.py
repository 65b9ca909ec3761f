"""Side pots and odd chips, against an independent implementation."""

from cardtable.kit.poker import pots
from tests.poker_tables import oracle


def test_every_oracle_pot_goes_to_the_right_seats():
    for case in oracle("pots"):
        live = [seat for seat, folded in enumerate(case["folded"]) if not folded]
        strengths = dict(enumerate(case["strength"]))
        won = [pots.keep_winners(pot, strengths) for pot in pots.cut_pots(case["put_in"], live)]
        assert pots.winnings(won, len(strengths)) == case["won"], case

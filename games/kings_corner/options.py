"""The house rules of Kings in the Corner."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import model_validator

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: int = option(7, "Cards dealt to each player.", 5, 10)
    draw: Literal["start", "end", "if_no_play"] = option(
        "start", "Draw at the start of a turn, at the end, or at the end if you played no card."
    )
    stuck: Literal["pass", "draw_until_play"] = option(
        "pass", "If you play no card: just pass, or draw until one can be played and play it."
    )
    first_player: Literal["left_of_dealer", "high_card"] = option(
        "left_of_dealer", "Who starts. Of two players, it is always the one who did not deal."
    )
    dealt_kings: Literal["stay", "to_corner"] = option(
        "stay", "Whether a king turned up in the deal stays, or goes to a corner and is replaced."
    )
    must_play_kings: bool = option(False, "You cannot end a turn while holding a king.")
    goal: Literal["go_out", "corners"] = option(
        "go_out", "Win by emptying your hand, or by putting the ace on the most corners."
    )
    match: Literal["single", "target", "knockout"] = option(
        "single", "One round; or play until someone reaches the target; or until all but one have."
    )
    scoring: Literal["kings_ten", "faces_two", "one_each"] = option(
        "kings_ten", "Penalties: kings 10 and others 1; or also Q and J 2; or every card 1."
    )
    target: int = option(25, "The total that ends a match or knocks a player out.", 10, 100)

    @model_validator(mode="after")
    def _corners_is_one_round(self) -> Self:
        if self.goal == "corners" and self.match != "single":
            raise ValueError("goal=corners is played as one round, so it needs match=single")
        return self

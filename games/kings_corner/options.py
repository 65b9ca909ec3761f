"""The house rules of Kings in the Corner."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import model_validator

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: int = option(
        7, "Cards dealt to each player.", 5, 10, label="Deal each player", unit="cards"
    )
    draw: Literal["start", "end", "if_no_play"] = option(
        "start",
        "Draw at the start of a turn, at the end, or at the end if you played no card.",
        label="Draw a card",
        words={
            "start": "at the start of your turn",
            "end": "at the end of your turn",
            "if_no_play": "only if you played nothing",
        },
    )
    stuck: Literal["pass", "draw_until_play"] = option(
        "pass",
        "If you play no card: just pass, or draw until one can be played and play it.",
        label="If you play nothing",
        words={"pass": "just pass", "draw_until_play": "draw until a card can be played"},
    )
    first_player: Literal["left_of_dealer", "high_card"] = option(
        "left_of_dealer",
        "Who starts. Of two players, it is always the one who did not deal.",
        label="First to play",
        words={
            "left_of_dealer": "the player on the dealer's left",
            "high_card": "whoever draws the highest card",
        },
        when={"seats": range(3, 7)},
    )
    dealt_kings: Literal["stay", "to_corner"] = option(
        "stay",
        "Whether a king turned up in the deal stays, or goes to a corner and is replaced.",
        label="A king turned in the deal",
        words={"stay": "stays where it is", "to_corner": "goes to a corner"},
    )
    must_play_kings: bool = option(
        False,
        "You cannot end a turn while holding a king.",
        label="Kings in your hand",
        words={False: "may be kept", True: "must be played"},
    )
    goal: Literal["go_out", "corners"] = option(
        "go_out",
        "Win by emptying your hand, or by putting the ace on the most corners.",
        label="Win by",
        words={"go_out": "emptying your hand", "corners": "finishing the most corners"},
    )
    match: Literal["single", "target", "knockout"] = option(
        "single",
        "In a match, cards left in hand cost points, and the limit ends it or puts you out.",
        label="Play for",
        words={
            "single": "one round",
            "target": "rounds, until one reaches the limit",
            "knockout": "rounds, until only one is left",
        },
        when={"goal": "go_out"},
    )
    scoring: Literal["kings_ten", "faces_two", "one_each"] = option(
        "kings_ten",
        "The penalty points for each card that you still hold when a round ends.",
        label="Cards left in hand cost",
        words={
            "kings_ten": "kings 10, others 1",
            "faces_two": "kings 10, queens and jacks 2, others 1",
            "one_each": "1 point each",
        },
        when={"match": ("target", "knockout")},
    )
    target: int = option(
        25,
        "The total that ends a match or knocks a player out.",
        10,
        100,
        label="The limit",
        unit="points",
        when={"match": ("target", "knockout")},
    )

    @model_validator(mode="after")
    def _corners_is_one_round(self) -> Self:
        if self.goal == "corners" and self.match != "single":
            raise ValueError("goal=corners is played as one round, so it needs match=single")
        return self

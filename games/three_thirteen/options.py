"""Three Thirteen's house rules, and what they make of each round."""

from __future__ import annotations

from typing import Final, Literal

from cardtable.kit.options import Options, option
from cardtable.kit.rummy.melds import ANY_NUMBER, FACE_VALUES, Melding
from cardtable.rules import ACE, JACK, KING

HAND_SIZES: Final = {
    "short": (*range(3, 8),),
    "standard": (*range(3, 14),),
    "fourteens": (*range(3, 15),),
    "fifteens": (*range(3, 16),),
    "up_down": (*range(3, 14), *range(13, 2, -1)),
}


class HouseRules(Options):
    rounds: Literal["short", "standard", "fourteens", "fifteens", "up_down"] = option(
        "standard",
        "Hands grow from 3 cards to 7, 13, 14 or 15; or to 13 and back again.",
        label="Hands grow",
        words={
            "short": "from 3 cards to 7",
            "standard": "from 3 cards to 13",
            "fourteens": "from 3 cards to 14",
            "fifteens": "from 3 cards to 15",
            "up_down": "from 3 cards to 13, and back",
        },
    )
    max_wilds: Literal["any", 1] = option(
        "any",
        "How many wild cards one meld may use.",
        label="Wild cards in a meld",
        words={"any": "no limit", 1: "one at most"},
    )
    all_wild_melds: bool = option(
        False,
        "Three or more wilds make a meld with no natural card.",
        label="Melds of only wild cards",
        words={False: "not allowed", True: "allowed"},
    )
    flush_melds: bool = option(
        False, "Three or more cards of a suit meld, in sequence or not.", label="Flushes are melds"
    )
    wild_penalty: Literal["face", 15] = option(
        "face",
        "What a loose card of the wild rank costs.",
        label="A loose wild card costs",
        words={"face": "its face value"},
        unit="points",
    )
    ace_high: bool = option(
        False,
        "Q K A is a run too, but a loose ace costs 15 or more.",
        label="Aces are",
        words={False: "low", True: "high or low"},
    )
    ace_penalty: Literal[1, 13, 15, 20] = option(
        1, "What a loose ace costs.", label="A loose ace costs", unit="points"
    )
    court_values: Literal["ten", "ranked"] = option(
        "ten",
        "A loose jack, queen and king cost 10 each, or 11, 12 and 13.",
        label="Loose J, Q and K cost",
        words={"ten": "10 points each", "ranked": "11, 12 and 13 points"},
    )
    jokers: Literal["off", "wild", "give"] = option(
        "off",
        "Four wild jokers: costing 20 if loose, or free and able to be given away.",
        label="Jokers",
        words={
            "off": "none",
            "wild": "wild, and cost 20 if loose",
            "give": "wild, free, and may be given away",
        },
    )
    first_turn_out: bool = option(
        True,
        "You need not wait for your second turn to go out.",
        label="Going out at once",
        words={False: "not allowed", True: "allowed"},
    )
    lay_offs: bool = option(
        False,
        "After a last turn, loose cards may join melds already shown.",
        label="Laying off",
        words={False: "not allowed", True: "allowed"},
    )
    discard_piles: Literal["shared", "own"] = option(
        "shared",
        "One discard pile, or one each, with every top card free to take.",
        label="Discard piles",
        words={"shared": "one, shared", "own": "one each"},
    )
    double_courts: bool = option(
        False,
        "Loose cards cost twice as much in the J, Q and K rounds.",
        label="Court rounds cost double",
    )
    false_out_penalty: bool = option(
        False,
        "The table lets you go out wrongly, and fines you 20.",
        label="Going out wrongly",
        words={False: "is not allowed", True: "costs 20 points"},
    )
    double_naughts: bool = option(
        False,
        "If every hand melds out, the round is dealt once more.",
        label="If everyone melds out",
        words={False: "the round stands", True: "the round is dealt again"},
    )
    out_bonus: Literal[0, -5, -10, "wild"] = option(
        0,
        "Taken off the score of whoever goes out first.",
        label="Bonus for going out",
        words={
            0: "none",
            -5: "5 points off",
            -10: "10 points off",
            "wild": "1 point off for each card",
        },
    )
    kings_call: bool = option(
        False,
        "In the kings' round, a hand dealt melded may go out at once.",
        label="Dealt melded with kings",
        words={False: "wait for your turn", True: "go out at once"},
    )

    def melding(self, hand_size: int) -> Melding:
        """The wild rank, the melds allowed and the card values, with hands of this size."""
        wild_rank = (hand_size - 1) % KING + 1
        values = list(FACE_VALUES if self.court_values == "ten" else range(KING + 1))
        values[0] = 20 if self.jokers == "wild" else 0
        values[ACE] = max(self.ace_penalty, 15 if self.ace_high else 1)
        if self.wild_penalty != "face":
            values[wild_rank] = self.wild_penalty
        factor = 2 if self.double_courts and wild_rank >= JACK else 1
        return Melding(
            values=tuple([value * factor for value in values]),
            wild_rank=wild_rank,
            most_wilds=ANY_NUMBER if self.max_wilds == "any" else self.max_wilds,
            all_wild=self.all_wild_melds,
            flushes=self.flush_melds,
            ace_high=self.ace_high,
        )

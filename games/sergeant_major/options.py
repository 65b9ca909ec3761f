"""Sergeant Major's house rules."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import model_validator

from cardtable.kit.options import Options, option


class HouseRules(Options):
    targets: Literal["8-5-3", "8-6-3", "9-5-2", "9-2-5", "9-5-3"] = option(
        "8-5-3",
        "Tricks needed by the dealer, eldest (on the dealer's left) and middle.",
        label="Tricks needed",
        words={
            "8-5-3": "8-5-3, starting with the dealer",
            "8-6-3": "8-6-3, starting with the dealer",
            "9-5-2": "9-5-2, starting with the dealer",
            "9-2-5": "9-2-5, starting with the dealer",
            "9-5-3": "9-5-3, starting with the dealer",
        },
    )
    kitty: Literal["discard_first", "take_first", "none", "single"] = option(
        "discard_first",
        "What the dealer does with the cards left over from the deal.",
        label="The kitty",
        words={
            "discard_first": "discard four cards, then take it",
            "take_first": "take it, then discard four cards",
            "none": "none: 17 cards each",
            "single": "one card: 17 cards each",
        },
    )
    kitty_trick: bool = option(
        False,
        "The dealer's four discards count as a trick.",
        label="Discards count as a trick",
        when={"kitty": ("discard_first", "take_first")},
    )
    exchange: Literal["normal", "late", "off"] = option(
        "normal",
        "When cards are traded. In a late one, trumps are named before the returns.",
        label="Cards are traded",
        words={
            "normal": "before trumps are named",
            "late": "with returns after trumps are named",
            "off": "never",
        },
    )
    giver_order: Literal["target", "first_up"] = option(
        "target",
        "Which of two givers starts: the higher target, or the first to have gone over.",
        label="Of two givers, first is",
        words={
            "target": "the one with the higher target",
            "first_up": "the first to have gone over",
        },
        when={"exchange": ("normal", "late")},
    )
    exchange_cap: int = option(
        0,
        "The most cards that anyone trades.",
        0,
        8,
        label="Most cards traded",
        words={0: "no limit"},
        unit="cards",
        when={"exchange": ("normal", "late")},
    )
    bidding: bool = option(
        False,
        "Bid from 8 to 16 for the right to be the first dealer.",
        label="Bid to be first dealer",
        when={"targets": "8-5-3"},
    )
    end: Literal["tricks", "over", "score", "spread", "calls"] = option(
        "tricks",
        "What ends the game. With calls, each player makes six different ones.",
        label="The game ends on",
        words={
            "tricks": "enough tricks in one hand",
            "over": "enough tricks over a target",
            "score": "enough points",
            "spread": "enough points, up or down",
            "calls": "the last of 18 calls",
        },
    )
    goal: int = option(
        12,
        "The number that ends the game.",
        1,
        30,
        label="Enough is",
        words={1: "1 trick or point"},
        unit="tricks or points",
        when={"end": ("tricks", "over", "score", "spread")},
    )
    aces: Literal["high", "low"] = option(
        "high",
        "Where aces rank, in tricks and in returns.",
        label="Aces are",
        words={"high": "high", "low": "low"},
    )
    stakes: bool = option(
        False,
        "Keep the totals in play chips, one for each trick.",
        label="Keep the score in",
        words={False: "points", True: "play chips"},
    )
    max_hands: int = option(
        30,
        "After this many hands the best total wins.",
        3,
        99,
        label="Stop after",
        unit="hands",
        when={"end": ("tricks", "over", "score", "spread")},
    )

    @property
    def needs(self) -> tuple[int, ...]:
        """The targets of dealer, eldest and middle."""
        return tuple(map(int, self.targets.split("-")))

    @property
    def hand_size(self) -> int:
        return 17 if self.kitty in ("none", "single") else 16

    @model_validator(mode="after")
    def _targets_share_the_tricks(self) -> Self:
        if self.kitty_trick and self.hand_size == 17:
            raise ValueError("kitty_trick needs four discards: kitty=discard_first or take_first")
        if sum(self.needs) != (tricks := self.hand_size + self.kitty_trick):
            fit = "8-6-3 or 9-5-3" if tricks == 17 else "8-5-3, 9-5-2 or 9-2-5"
            raise ValueError(f"this kitty makes {tricks} tricks, so targets must be {fit}")
        if self.bidding and self.targets != "8-5-3":
            raise ValueError("bidding needs targets=8-5-3")
        return self

"""Sergeant Major's house rules."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import model_validator

from cardtable.kit.options import Options, option


class HouseRules(Options):
    targets: Literal["8-5-3", "8-6-3", "9-5-2", "9-2-5", "9-5-3"] = option(
        "8-5-3", "Tricks needed by the dealer, eldest (on the dealer's left) and middle."
    )
    kitty: Literal["discard_first", "take_first", "none", "single"] = option(
        "discard_first", "Discard before or after taking four cards; or deal 17, with 0 or 1 over."
    )
    kitty_trick: bool = option(False, "The dealer's four discards count as a trick.")
    exchange: Literal["normal", "late", "off"] = option(
        "normal", "When cards are traded. In a late one, trumps are named before the returns."
    )
    giver_order: Literal["target", "first_up"] = option(
        "target", "Which of two givers starts: the higher target, or the first to have gone over."
    )
    exchange_cap: int = option(0, "The most cards that anyone trades; 0 sets no limit.", 0, 8)
    bidding: bool = option(False, "Bid from 8 to 16 for the right to be the first dealer.")
    end: Literal["tricks", "over", "score", "spread", "calls"] = option(
        "tricks", "Play to goal tricks, overtricks, points, or points either way; or 18 calls."
    )
    goal: int = option(12, "The number that ends the game.", 1, 30)
    aces: Literal["high", "low"] = option("high", "Where aces rank, in tricks and in returns.")
    stakes: bool = option(False, "Keep the totals in play chips, one for each trick.")
    max_hands: int = option(30, "After this many hands the best total wins. Not with calls.", 3, 99)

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

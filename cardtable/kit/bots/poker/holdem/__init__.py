"""Hold'em bots: solved ranges before the flop, and a search of the betting on every street."""

from cardtable.kit.bots.poker.holdem.bettor import HoldemBettor

__all__ = ["HoldemBettor"]

"""The hold'em bots."""

from cardtable.kit.bots.poker.holdem import HoldemBettor


class HoldemBot(HoldemBettor):
    """The kit's hold'em player, as it is."""

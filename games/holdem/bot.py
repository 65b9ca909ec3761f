"""The hold'em bots."""

from cardtable.kit.bots.poker.holdem import HoldemBettor

from .rules import Holdem


class HoldemBot(HoldemBettor[Holdem]):
    """The kit's hold'em player, as it is."""

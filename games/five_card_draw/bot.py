"""The draw poker bots."""

from cardtable.kit.bots.poker.draw import DrawBettor


class DrawBot(DrawBettor):
    """The kit's draw player, as it is."""

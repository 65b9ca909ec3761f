"""The draw poker bots."""

from cardtable.kit.bots.poker.draw import DrawBettor

from .rules import FiveCardDraw


class DrawBot(DrawBettor[FiveCardDraw]):
    """The kit's draw player, as it is."""

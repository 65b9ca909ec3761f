"""Plain mode: every game as lines of text, for screen readers, dumb terminals and pipes."""

from cardtable.ui.plain.lines import LEAVING, Lines
from cardtable.ui.plain.plain_menu import choose_game, play_here
from cardtable.ui.plain.plain_table import PlainTable

__all__ = ["LEAVING", "Lines", "PlainTable", "choose_game", "play_here"]

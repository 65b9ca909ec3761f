"""Kings in the Corner baselines: play every card you can, or hold all until you can go out."""

from cardtable.games.kings_corner.bot import shape_of
from cardtable.games.kings_corner.rules import END
from cardtable.games.kings_corner.turns import fewest
from cardtable.play.bots import Choice
from cardtable.play.simulation import level_chooser

plays_all = level_chooser("medium")  # it searches the turn for the most cards that it can shed


def holds_all(controller, seat):
    view = controller.view(seat)
    holding = view.stock and fewest(shape_of(view, seat))
    return Choice(END) if holding else plays_all(controller, seat)


RIVALS = {"plays-all": plays_all, "holds-all": holds_all}

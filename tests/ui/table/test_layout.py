import pkgutil

from cardtable.ui.table import styles
from cardtable.ui.table.layout import STYLES


def test_the_styles_that_a_layout_may_name_are_the_ones_that_can_be_drawn():
    assert sorted(STYLES) == sorted(module.name for module in pkgutil.iter_modules(styles.__path__))

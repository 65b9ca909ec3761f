"""Finds methods that were meant as hooks, but that nothing will ever call."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator

from cardtable import files
from cardtable.catalog import Entry
from cardtable.play.bots import Bot
from cardtable.rules import Game


def misspelt_hooks(entry: Entry) -> Iterator[str]:
    """A warning for each unused member of the game or its bot whose name is nearly a hook's."""
    paths = [*entry.folder.glob("*.py"), entry.folder / "layout.toml"]
    source = "\n".join(files.read_text(path) for path in paths if path.is_file())
    for module, base in (("rules", Game), ("bot", Bot)):
        own = entry.defined(module, base)
        if own is None:
            continue
        inherited = {name for parent in own.__bases__ for name in dir(parent)}
        hooks = [name for name in inherited - vars(own).keys() if not name.startswith("_")]
        for name in sorted(vars(own).keys() - inherited):
            unused = len(re.findall(rf"\b{name}\b", source)) == 1 and not name.startswith("on_")
            if unused and (near := difflib.get_close_matches(name.lower(), hooks, 1, 0.8)):
                where = entry.folder / f"{module}.py"
                yield f"{where}: nothing uses {own.__name__}.{name}; did you mean {near[0]}?"

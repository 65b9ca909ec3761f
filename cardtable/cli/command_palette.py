"""Keeps Textual from loading its command palette, which the app turns off.

The palette brings in a directory tree, an input and other widgets, a twentieth of start-up in all.
Textual's other modules name its classes as they load, and use them only once it is opened.
"""

from __future__ import annotations

import sys
from types import ModuleType

MODULE = "textual.command"
NAMED_ON_LOADING = (
    "CommandListItem",
    "CommandPalette",
    "DiscoveryHit",
    "Hit",
    "Hits",
    "Provider",
    "SimpleProvider",
)


def leave_out_command_palette() -> None:
    """Put empty classes in its place. It does nothing once Textual is loaded."""
    module = ModuleType(MODULE)
    vars(module).update({name: type(name, (), {}) for name in NAMED_ON_LOADING})
    sys.modules.setdefault(MODULE, module)

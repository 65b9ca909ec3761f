"""A quicker `dataclasses.replace`, for scenes: one table makes about fifty of them."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # which checks the changes against the fields
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        """A copy with some fields changed. It is made without `__init__` or `__post_init__`."""
        copy = object.__new__(type(original))
        object.__setattr__(copy, "__dict__", original.__dict__ | changes)
        return copy

"""A cursor over a list that may be longer than its window."""

from __future__ import annotations

_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pageup": -10, "pagedown": 10}


class ListView:
    """`at` is the row under the cursor."""

    def __init__(self) -> None:
        self.at = 0
        self._top = 0

    def press(self, key: str, count: int) -> bool:
        """Move the cursor; False if the key is not for that."""
        if key in ("home", "end"):
            self.at = 0 if key == "home" else max(0, count - 1)
        elif key in _STEPS and count:
            wanted = self.at + _STEPS[key]
            self.at = wanted % count if abs(_STEPS[key]) == 1 else max(0, min(count - 1, wanted))
        else:
            return False
        return True

    def window(self, count: int, rows: int, at: int | None = None) -> range:
        """The rows to show so that row `at`, by default the cursor's, has one in view each side."""
        at = self.at if at is None else at
        self._top = max(0, min(max(self._top, at + 2 - rows), at - 1, count - rows))
        return range(self._top, min(count, self._top + rows))

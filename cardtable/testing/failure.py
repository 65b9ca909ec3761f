"""How a conformance check fails."""

from __future__ import annotations


class Failure(AssertionError):
    """`check` names the promise that was broken, such as "leak" or "fit"."""

    def __init__(self, check: str, detail: str) -> None:
        super().__init__(f"[{check}] {detail}")
        self.check = check
        self.detail = detail


def expect(kept: object, check: str, detail: str) -> None:
    """Fail unless a promise was kept."""
    if not kept:
        raise Failure(check, detail)

"""Memory's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.matching import Pairing
from cardtable.kit.options import Options, option


class HouseRules(Options):
    cards: Literal[12, 16, 24, 36, 52] = option(52, "How many cards are laid out.")
    pairing: Pairing = option("rank", "A pair shares a rank, or both a rank and a colour.")
    match_again: bool = option(True, "After finding a pair, you go again.")
    reveal_seconds: int = option(0, "Seconds to look at a miss; 0 is until you press Enter.", 0, 10)

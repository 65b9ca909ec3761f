"""What lies on a King's Cup table, and which action each rank has."""

from __future__ import annotations

from cardtable.rules import ACE, JACK, KING, NOBODY, QUEEN, Game, Seat, field, per_seat, pile

from .options import HouseRules

# An action is known by the rank that has it in the standard layout.
YOU, ME, EVENS, FINGERS, ODDS, SKY, BUDDY, RHYME, CATEGORIES = range(2, 11)
SHIFTED = {4: FINGERS, 5: ODDS, 6: EVENS}
CHAINS = (ACE, FINGERS, RHYME, CATEGORIES)
CONTESTS = (*CHAINS, SKY, QUEEN)
IDEAS = {
    FINGERS: "never",
    RHYME: "rhymes",
    CATEGORIES: "categories",
    JACK: "rules",
    KING: "forfeits",
}


class Table(Game[HouseRules]):
    drawn = pile()

    phase = field("draw")
    """One of warning, draw, pop, choose, contest and write."""
    drawer = field(0)
    tokens = per_seat(0)
    buddies: tuple[Seat, ...] = field(())
    table_rules: tuple[str, ...] = field(())
    cup: tuple[str, ...] = field(())
    pops_at = field(0, NOBODY)

    event = field("")
    """What the table is showing: a card, the pop or a broken rule."""
    losers: tuple[Seat, ...] = field(())
    prompts: tuple[str, ...] = field(())
    source = field("")
    """The list that `prompts` came from."""
    used: tuple[tuple[str, tuple[int, ...]], ...] = field(())

    def drinking(self) -> bool:
        return self.options.style == "drinking"

    def action(self) -> int:
        rank = self.drawn.top.rank
        return SHIFTED.get(rank, rank) if self.options.layout == "shifted" else rank

    def kings(self) -> int:
        return sum(card.rank == KING for card in self.drawn)

    def is_played_out(self) -> bool:
        return not self.stock or (self.options.end == "fourth_king" and self.kings() == 4)

    def chain(self) -> list[Seat]:
        """From the drawer round to the right."""
        return self.around(self.drawer + 1)[::-1]

    def score(self, seat: Seat) -> int | None:
        return None if self.drinking() else self.tokens[seat]

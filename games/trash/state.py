"""The zones and fields of Trash, and what can be read from them."""

from __future__ import annotations

from cardtable.rules import (
    JACK,
    JOKER,
    KING,
    NOBODY,
    Card,
    Game,
    Move,
    Seat,
    Zone,
    field,
    per_seat,
    pile,
    seat_piles,
)

from .options import HouseRules

DRAW, TAKE = Move("draw", source="stock"), Move("take", source="trash")
WILD_RANKS = {"kings": KING, "jacks": JACK, "jokers": JOKER.rank, "none": None}


class TrashState(Game[HouseRules]):
    slots = seat_piles(lambda game: game.options.slots, NOBODY)
    trash = pile()
    held = pile()

    round = field(0)
    wins = per_seat(0)
    finished: tuple[Seat, ...] = field(())
    """Who has won this round, the first of them first."""
    emptied = field(0)
    chain: tuple[Card, ...] = field(())

    def layout(self, seat: Seat) -> list[Zone]:
        """The slots that a seat is playing with this round."""
        return [slot for slot in self.slots[seat] if slot]

    def face_down(self, seat: Seat) -> list[Zone]:
        return [slot for slot in self.slots[seat] if slot and not slot.marks]

    def is_wild(self, card: Card) -> bool:
        return card.rank == WILD_RANKS[self.options.wild]

    def homes(self, seat: Seat, card: Card) -> list[Zone]:
        """The slots where a card can go."""
        if self.is_wild(card):
            return self.face_down(seat)
        slots = self.slots[seat]
        if not 1 <= card.rank <= len(slots) or not (slot := slots[card.rank - 1]):
            return []
        free = not slot.marks or (self.options.move_wilds and self.is_wild(slot.top))
        return [slot] if free else []

    def takeable(self, seat: Seat) -> list[Card]:
        """The cards of the trash that a seat may take: of each rank, the uppermost."""
        within_reach = self.trash if self.options.trash_pick == "any" else self.trash[-1:]
        by_rank = {card.rank: card for card in within_reach if self.homes(seat, card)}
        return sorted(by_rank.values())

    def needed(self) -> int:
        """Round wins that take the game."""
        return min(self.options.rounds_to_win, self.options.slots)

    def score(self, seat: Seat) -> int:
        return self.wins[seat]

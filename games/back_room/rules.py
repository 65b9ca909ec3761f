"""Back Room as the screen shows it. The rules are in `career.py` and, for a hand, `table.py`."""

from __future__ import annotations

from cardtable.rules import Move, Seat, Sheet, Words, words

from .career import MOST_SITTINGS, Career
from .table import CATCH_CHANCE, YOU, meaning
from .town import KEEPSAKES, REGULARS, ROOMS, ransom

_ROW = "{:<19}{:<18}{:<22}{:>6}  {:<7}"
_STATES = (("✓", "cleared"), ("▶", "open"), ("·", "locked"))


class BackRoom(Career):
    def in_lobby(self, seat: Seat) -> bool:
        return self.phase == "lobby"

    def is_seated(self, seat: Seat) -> bool:
        return self.phase != "lobby" and seat <= len(self.here.regulars)

    def has_board(self, seat: Seat) -> bool:
        return self.stakes().blinds

    # The lobby

    def purse(self, seat: Seat) -> list[Words]:
        return [words("Bankroll {0}", self.bankroll)]

    def belongings(self, seat: Seat) -> Words:
        held = ", ".join(f"{each} {KEEPSAKES[each]}" for each in self.keepsakes)
        gone = ", ".join(f"{each} {ransom(each)}" for each in self.pawned())
        return " · ".join([f"Keepsakes: {held}"] * bool(held) + [f"Buy back: {gone}"] * bool(gone))

    def room_heads(self, seat: Seat) -> Words:
        return _ROW.format("  Room", "Game", "Stakes", "Buy-in", "")

    def room_list(self, seat: Seat) -> list[Words]:
        rows: list[Words] = []
        for at, usual in enumerate(ROOMS):
            room = usual.playing(self.options.games)
            mark, state = _STATES[(at >= self.cleared) + (at > self.cleared)]
            name = f"{mark} The {room.name}"
            rows.append(_ROW.format(name, room.game, str(room.stakes), room.buy_in, state))
        return rows

    def notebook(self, seat: Seat) -> list[Words]:
        if not self.options.tells:
            return []
        known = [each for each in REGULARS if self.knows(each)]
        notes = [f"{each.name.split()[0]} {each.tell}: {meaning(each)}" for each in known]
        blank = "a tell goes in once three showdowns have borne it out."
        return [f"Notebook: {'; '.join(notes) or blank}"]

    # The table

    def stage(self, seat: Seat) -> Words:
        if not self.hand_number:
            return f"{self.here.game.capitalize()}, {self.stakes()}"
        return self.outcome(seat) if self.stakes().blinds else super().stage(seat)

    def pot_notes(self, seat: Seat) -> list[Words]:
        return super().pot_notes(seat) if self.hand_number else [f"The {self.here.name}"]

    def seat_notes(self, seat: Seat) -> list[Words]:
        return super().seat_notes(seat) if self.hand_number else []

    def standing(self, seat: Seat) -> Words:
        return super().standing(seat) if self.is_seated(seat) else ""

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "lobby":
            if self.bankroll < ROOMS[0].buy_in:
                return "You are short of a buy-in, so pawn a keepsake."
            return "Choose a room. Leave it with twice the buy-in to open the next."
        if self.phase == "between":
            if self.room == self.cleared and self.stacks[YOU] >= 2 * self.here.buy_in:
                return "You have doubled up. Leave now and this room is cleared."
            return "Play a hand, or leave with your chips."
        if self.peek_offered and seat == YOU and not self.drawing:
            return f"Play on, or peek at a {CATCH_CHANCE}% risk of losing half of all your chips."
        return super().prompt(seat)

    def label(self, move: Move) -> Words:
        if move.verb == "sit":
            return ROOMS[move.value - 1].name if move.value else "Sit down"
        if move.verb == "redeem":
            return f"Buy back {move.value or ''}".strip()
        return super().label(move)

    def costly(self, seat: Seat, move: Move) -> bool:
        if move.verb == "redeem":
            return self.worth() - ransom(move.value) + KEEPSAKES[move.value] < ROOMS[0].buy_in
        return move.verb in ("peek", "retire") or super().costly(seat, move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase == "hand":
            return "Finish the hand first." if move.verb == "leave" else super().why_not(seat, move)
        if self.phase == "lobby" and move.verb == "sit" and move.value in range(1, len(ROOMS) + 1):
            room = ROOMS[move.value - 1]
            if move.value > self.cleared + 1:
                return f"The {room.name} is locked until you clear the room before it."
            return f"The {room.name} needs a buy-in of {room.buy_in}."
        if self.phase == "lobby" and move.verb == "redeem" and move.value in self.pawned():
            return f"The {move.value} costs {ransom(move.value)} to buy back."
        return self.prompt(seat)

    def status(self) -> Words:
        if self.phase == "lobby":
            return f"Gullwick · {self.sittings} of {MOST_SITTINGS} sittings played"
        return f"The {self.here.name} · {self.stakes()}"

    def progress(self, seat: Seat) -> Words:
        left, goal = self.options.sitting_hands - self.hand_number, 2 * self.here.buy_in
        aim = f"{goal} clears the room" if self.room == self.cleared else "already cleared"
        caught = ("", " · caught once", " · caught twice")[self.caught]
        return words("{0 hand} left · {1} · bankroll {2}{3}", left, aim, self.bankroll, caught)

    def sheet(self) -> Sheet:
        rows: list[tuple[str, int]] = [
            ("Rooms cleared", self.cleared),
            ("Sittings", self.sittings),
            ("Tells learned", sum(map(self.knows, REGULARS))),
            ("Bankroll", self.bankroll),
            ("Keepsakes", self.worth() - self.bankroll),
            ("Score", self.worth()),
        ]
        return Sheet("Your career", (), rows)

"""Kings and Queens: step and jump across the board, and land on the enemy's home."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    piles,
    seat_pile,
    special,
    words,
)

from .board import FAR_RANKS, HOMES, KINGS, QUEENS, SQUARES, Board, Route, each, jumped_over
from .options import HouseRules

SIDES = ("Kings", "Queens")
FORCE = 11
_FORWARD, _ANY_WAY = "steps and jumps diagonally forward", "steps and jumps along any diagonal"
PIECES = (
    special("K", "King", glyph="▲", colour="red", help=f"{_FORWARD}, bound for d8"),
    special("Q", "Queen", glyph="●", colour="blue", help=f"{_FORWARD}, bound for e1"),
)
PROMOTED = (
    special("K+", "Promoted king", label="KING", glyph="▲▲▲", colour="red", help=_ANY_WAY),
    special("Q+", "Promoted queen", label="QUEEN", glyph="●●●", colour="blue", help=_ANY_WAY),
)


def as_move(route: Route) -> Move:
    start, end = SQUARES[route.path[0]], SQUARES[route.path[-1]]
    return Move("jump" if route.taken else "step", (), start, end, str(route))


class KingsAndQueens(Game[HouseRules]):
    """Seat 0 has the Kings. The stock is the box, which holds the pieces that are not in use."""

    allows_undo = True

    squares = piles(SQUARES)
    arrived = seat_pile()

    quiet = field(0)
    earlier: tuple[tuple[int, ...], ...] = field(())
    """The positions left behind since the last move that cannot be reversed."""
    recent: tuple[str, ...] = field(())
    played = field(0)

    def pack(self) -> Sequence[Card]:
        return (*PIECES, *PROMOTED) * FORCE

    def setup(self) -> None:
        for side, ranks in ((KINGS, self.squares[:12]), (QUEENS, self.squares[-12:])):
            for square in ranks:
                if square.number != HOMES[side]:
                    self.move(PIECES[side], self.stock, square)
        first = self.options.first
        self.turn = self.roll(2) if first == "random" else int(first == "queens")
        self.say("@0 [has|have] the {1}, and the first move.", self.turn, SIDES[self.turn])

    def board(self) -> Board:
        sides, promoted, turn = [0, 0], 0, self.turn
        for at, square in enumerate(self.squares):
            if square:
                sides[side_of(square.top)] |= 1 << at
                promoted |= (square.top in PROMOTED) << at
        arrivals = len(self.arrived[turn]), len(self.arrived[1 - turn])
        return Board(turn, sides[turn], sides[1 - turn], promoted, *arrivals)

    def routes(self) -> dict[Move, Route]:
        return {as_move(route): route for route in self.board().routes(self.options.forced_jumps)}

    def moves(self, seat: Seat) -> Sequence[Move]:
        return list(self.routes())

    def on_step(self, seat: Seat, move: Move) -> None:
        before, route = self.board(), self.routes()[move]
        start, end = self.zones[move.source], self.zones[move.target]
        piece, arrives = start.top, end.number == HOMES[1 - seat]
        path = " to ".join(SQUARES[at] for at in route.path)
        if route.taken:
            self.say("@0 jump[s] from {1}, taking {2 piece}.", seat, path, route.taken.bit_count())
        else:
            self.say("@0 step[s] from {1}.", seat, path)
        self.gather([self.squares[at] for at in each(route.taken)], self.stock)
        if arrives:
            self.gather(start, self.arrived[seat])
            self.say("It has arrived!")
        elif piece in PIECES and FAR_RANKS[seat] >> end.number & 1:
            self.gather(start, self.stock)
            self.move(PROMOTED[seat], self.stock, end)
            self.say("It is promoted.")
        else:
            self.gather(start, end)
        quiet = piece in PROMOTED and not route.taken and not arrives
        self.quiet = self.quiet + 1 if quiet else 0
        self.earlier = (*self.earlier, tuple(before)) if quiet else ()
        self.recent, self.played = (*self.recent[-11:], move.value), self.played + 1
        self.turn = 1 - seat
        if self.verdict():
            self.hold("end")

    on_jump = on_step

    def verdict(self) -> tuple[tuple[Seat, ...], Words] | None:
        """The winner and the reason, if the last move ended the game."""
        board, goal, mover = self.board(), self.options.arrivals_to_win, 1 - self.turn
        if board.enemy_arrivals >= goal:
            return (mover,), words("@0 win[s] with {1 arrival}.", mover, goal)
        if board.is_beaten(goal):
            return (mover,), words("@0 win[s]: too few {1} are left.", mover, SIDES[self.turn])
        if not board.routes(True):
            return (mover,), words("@0 win[s]: the {1} cannot move.", mover, SIDES[self.turn])
        if self.earlier.count(board) == 2:
            return (), "A draw: this position has come up three times."
        if self.quiet >= self.options.quiet_limit:
            return (), f"A draw: {self.quiet} quiet moves in a row."
        return None

    def on_end(self, seat: Seat, move: Move) -> None:
        self.finish(*self.verdict() or ((), ""))

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        moves = self.moves(seat)
        if moves and moves[-1].verb == "jump":
            return "You must jump. Pick the piece that will."
        return f"Pick one of your {SIDES[seat]} to move."

    def label(self, move: Move) -> Words:
        return str(move.value or move.verb.title())

    def why_not(self, seat: Seat, move: Move) -> Words:
        start, legal = self.zones.get(move.source), self.moves(seat)
        if not start or move.source not in SQUARES or side_of(start.top) != seat:
            return f"Pick one of your {SIDES[seat]}."
        own = [each.value for each in legal if each.source == move.source]
        if longer := [path for path in own if f"x{move.target}x" in path]:
            return f"A jump must be finished: {' or '.join(longer[:3])}."
        if move.target == SQUARES[HOMES[seat]]:
            return "No piece may land on its own home."
        if own:
            return f"That piece can play {' or '.join(own[:4])}."
        if self.options.forced_jumps and legal[0].verb == "jump":
            return f"You must jump: {' or '.join(each.value for each in legal[:3])}."
        return "That piece is blocked."

    def status(self) -> Words:
        return words("First to {0 arrival}", self.options.arrivals_to_win)

    def standing(self, seat: Seat) -> Words:
        return SIDES[seat]

    def plays_queens(self, seat: Seat) -> bool:
        return seat == QUEENS

    def pieces_left(self, seat: Seat) -> int:
        return sum(side_of(square.top) == seat for square in self.squares if square)

    def tally(self, seat: Seat) -> list[Words]:
        arrivals = f"{len(self.arrived[seat])} of {self.options.arrivals_to_win}"
        return [f"{arrivals} arrived", words("{0 piece} left", self.pieces_left(seat))]

    def last_path(self, seat: Seat) -> list[str]:
        """The squares that the last piece to move stood on."""
        return re.split("[-x]", self.recent[-1]) if self.recent else []

    def square_note(self, square: Zone) -> Words:
        """Whose home a square is, or its part in the last move."""
        if square.number in HOMES:
            return f"{PIECES[HOMES.index(square.number)].name} home"
        path = self.last_path(self.turn)
        if square.name in path[:-1]:
            return "from" if square.name == path[0] else "via"
        return "taken" if square.name in map(jumped_over, path, path[1:]) else ""

    def record(self, seat: Seat) -> list[Words]:
        """The last few moves in pairs, and the quiet count once it is running."""
        shown = list(self.recent[-12 + self.played % 2 :])
        cells = [f"{path[:2]} to {path[-2:]}" for path in shown]
        pairs = [(*cells[at : at + 2], "")[:2] for at in range(0, len(cells), 2)]
        lines = [f"{one:>8}   {other:<8}" for one, other in pairs]
        quiet = f"quiet moves {self.quiet} of {self.options.quiet_limit}" if self.quiet else ""
        ending = self.verdict() if self.interlude else None
        return ["", *lines, *[""] * (7 - len(lines)), ending[1] if ending else quiet]

    def score(self, seat: Seat) -> int:
        return len(self.arrived[seat])

    def sheet(self) -> Sheet:
        arrived = [self.score(seat) for seat in (0, 1)]
        left = [self.pieces_left(seat) for seat in (0, 1)]
        return seat_sheet("Result", {"Side": SIDES, "Arrived": arrived, "On the board": left})


def side_of(piece: Card) -> Seat:
    return KINGS if piece is PIECES[KINGS] or piece is PROMOTED[KINGS] else QUEENS

"""Back Room: a career of poker sittings, against regulars whose tells can be learned."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from cardtable.kit.poker import draw, ranking
from cardtable.kit.poker.betting import NO_HABITS, Stakes
from cardtable.kit.poker.game import Poker
from cardtable.kit.poker.holdem import deal_street
from cardtable.rules import (
    NOBODY,
    OWNER,
    Card,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    per_seat,
    pile,
    plus,
    put,
    seat_pile,
    words,
)

from .names import with_names
from .options import HouseRules
from .town import KEEPSAKES, REGULARS, ROOMS, Regular, Room, is_strong, ransom, tell_chance

YOU = 0
DEAL, LEAVE, RETIRE, PEEK = Move("deal"), Move("leave"), Move("retire"), Move("peek")
MOST_SITTINGS = 200
PEEK_CHANCE, CATCH_CHANCE, TALK_CHANCE = 10, 30, 30
SIGHTINGS = 3
"""Showdowns that it takes to be sure of a tell."""

_ROW = "{:<19}{:<18}{:<22}{:>6}  {:<7}"


class BackRoom(Poker[HouseRules]):
    house_seats = 2

    board = pile()
    burned = pile(NOBODY)
    discards = seat_pile(OWNER)

    drawing = field(False)
    drew: tuple[int | None, ...] = per_seat(None)
    bankroll = field(0)
    room = field(0)
    caught = field(0)
    peek_offered = field(False)
    tells: tuple[tuple[int, Seat, bool], ...] = field(())
    """Each chance of a tell in this hand: the round, the seat and whether it showed."""
    sightings = field((0,) * len(REGULARS))
    talk: tuple[Words, ...] = field(())
    phase: Literal["lobby", "between", "hand"] = field("lobby")
    keepsakes: tuple[str, ...] = field(())
    cleared = field(0)
    """How many rooms are cleared. The next is open."""
    sittings = field(0)

    def setup(self) -> None:
        self.bankroll = self.options.starting_bankroll
        self.keepsakes = tuple(KEEPSAKES) if self.options.keepsakes else ()
        self.say("@0 step[s] off the ferry at Gullwick with {1} chips.", YOU, self.bankroll)

    @property
    def here(self) -> Room:
        """The room of the present sitting, or of the last."""
        return ROOMS[self.room].playing(self.options.games)

    def stakes(self) -> Stakes:
        return self.here.stakes

    def is_holdem(self) -> bool:
        """Whether this room plays hold'em, and not draw."""
        return self.stakes().blinds

    def draw_limits(self) -> draw.DrawLimits:
        return draw.DrawLimits()

    def shared_cards(self) -> Sequence[Card]:
        return self.board

    def regular(self, seat: Seat) -> Regular:
        """Who has a house seat."""
        return ROOMS[self.room].regulars[seat - 1]

    def worth(self) -> int:
        """The bankroll and the keepsakes still held."""
        return self.bankroll + sum(KEEPSAKES[each] for each in self.keepsakes)

    def pawned(self) -> list[str]:
        """What waits in the pawnshop."""
        return [k for k in KEEPSAKES if self.options.keepsakes and k not in self.keepsakes]

    def moves(self, seat: Seat) -> list[Move]:
        if self.phase == "lobby":
            return self.lobby_moves()
        if self.phase == "between":
            return [DEAL, LEAVE]
        if self.drawing:
            return self.draw_limits().moves(self.hands[seat])
        peek = [PEEK] if seat == YOU and self.peek_offered else []
        return super().moves(seat) + peek

    def lobby_moves(self) -> list[Move]:
        rooms = range(min(self.cleared + 1, len(ROOMS)), 0, -1)
        return [
            *(Move("sit", value=n) for n in rooms if ROOMS[n - 1].buy_in <= self.bankroll),
            *(Move("pawn", value=each) for each in self.keepsakes),
            *(Move("redeem", value=k) for k in self.pawned() if ransom(k) <= self.bankroll),
            RETIRE,
        ]

    def bot_moves(self, seat: Seat, moves: list[Move]) -> list[Move]:
        """A bot sees its career through."""
        return [move for move in moves if move != RETIRE]

    # The career

    def on_pawn(self, seat: Seat, move: Move) -> None:
        self.keepsakes = tuple(each for each in self.keepsakes if each != move.value)
        self.bankroll += KEEPSAKES[move.value]
        self.say("@0 pawn[s] the {1} for {2}.", seat, move.value, KEEPSAKES[move.value])

    def on_redeem(self, seat: Seat, move: Move) -> None:
        self.keepsakes = tuple(k for k in KEEPSAKES if k in (*self.keepsakes, move.value))
        self.bankroll -= ransom(move.value)
        self.say("@0 buy[s] back the {1} for {2}.", seat, move.value, ransom(move.value))
        self.check_career()

    def on_sit(self, seat: Seat, move: Move) -> None:
        self.room, self.phase = move.value - 1, "between"
        room, seated = self.here, 1 + len(self.here.regulars)
        self.bankroll -= room.buy_in
        self.stacks = tuple(room.buy_in if each < seated else 0 for each in range(self.seats))
        self.brought = self.stacks
        self.hand_number = self.caught = 0
        self.live = self.blinds = self.shown = self.awards = self.actions = ()
        self.habits = (NO_HABITS,) * self.seats
        self.button, self.drew = self.roll(seated), (None,) * self.seats
        self.say("@0 pay[s] {1} to sit down in the {2}.", seat, room.buy_in, room.name)
        self.talk = tuple(f"{each.name} is {each.manner}." for each in room.regulars)

    def on_leave(self, seat: Seat, move: Move) -> None:
        room, stack = self.here, self.stacks[YOU]
        self.bankroll += stack
        self.phase, self.sittings, self.stacks = "lobby", self.sittings + 1, (0,) * self.seats
        self.gather(self.zones.values(), self.stock)
        self.awards = self.shown = self.live = ()
        self.say("@0 leave[s] the {1} with {2}.", YOU, room.name, stack)
        if stack >= 2 * room.buy_in and self.caught < 2 and self.room == self.cleared:
            self.cleared += 1
            if self.cleared < len(ROOMS):
                self.say("That clears it, and the {0} opens.", ROOMS[self.cleared].name)
        self.check_career()

    def check_career(self) -> None:
        """End the career if it is won, lost or played out."""
        if self.cleared == len(ROOMS):
            self.finish(YOU, words("@0 clear[s] the Lighthouse. All Gullwick knows the name.", YOU))
        elif self.worth() < ROOMS[0].buy_in:
            self.finish((), words("@0 cannot afford a seat, and take[s] the ferry home.", YOU))
        elif self.sittings >= MOST_SITTINGS:
            self.retire()

    def on_retire(self, seat: Seat, move: Move) -> None:
        self.retire()

    def retire(self) -> None:
        self.finish((), words("@0 retire[s] with {1}.", YOU, self.worth()))

    # A hand

    def deal_cards(self) -> None:
        self.phase = "hand"
        self.tells, self.talk, self.drew = (), (), (None,) * self.seats
        self.peek_offered = self.options.peeking and self.roll(100) < PEEK_CHANCE
        if self.roll(100) < TALK_CHANCE:
            talkers = [seat for seat in self.live if seat != YOU]
            seat = talkers[self.roll(len(talkers))]
            lines = self.regular(seat).talk
            self.remark(words('@0: "{1}"', seat, lines[self.roll(len(lines))]))
        self.deal_each(2 if self.is_holdem() else 5)

    def next_street(self) -> None:
        if self.is_holdem():
            deal_street(self, self.board, self.burned)
        elif self.street:
            self.show_down()
        else:
            self.drawing, self.turn = True, self.live[0]

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.hands[seat].marks:  # a glimpse must not go on to show which cards are kept
            self.turn_down(self.hands[seat])
        self.drew = put(self.drew, seat, len(move.cards))
        self.drawing = seat != self.live[-1]
        draw.replace_cards(self, seat, move.cards, self.discards, self.draw_limits())

    def hand_over(self) -> None:
        self.take_notes()
        self.phase, self.turn = "between", YOU
        if self.reason_to_stop():
            self.say("{0}", self.reason_to_stop())
            self.hold("leave")

    def reason_to_stop(self) -> Words:
        """Why the sitting cannot go on, if it cannot."""
        if self.caught > 1:
            return words("@0 [is|are] thrown out.", YOU)
        if not self.stacks[YOU]:
            return words("@0 [has|have] no chips left.", YOU)
        if self.stacks[YOU] == sum(self.stacks):
            return words("@0 [has|have] every chip on the table.", YOU)
        return "That was the last hand." if self.hand_number >= self.options.sitting_hands else ""

    # Tells

    def note(self, seat: Seat, verb: str, chips: int, pot: int) -> None:
        super().note(seat, verb, chips, pot)
        if seat == YOU:
            self.peek_offered = False
        elif chips and self.options.tells and all(t[:2] != (self.street, seat) for t in self.tells):
            regular, strong = self.regular(seat), self.holds_strong(seat)
            shows = self.roll(100) < tell_chance(regular, strong, self.room)
            self.tells += ((self.street, seat, shows),)
            self.betray(self.hands[seat])
            if shows:
                known = f" (notebook: {regular.meaning})" if self.knows(regular) else ""
                self.remark(words("@0 {1}{2}.", seat, regular.tell, known))

    def holds_strong(self, seat: Seat) -> bool:
        """Whether a seat's hand is one that the regulars call strong."""
        return is_strong(ranking.tally(self.hands[seat]), ranking.tally(self.board))

    def knows(self, regular: Regular) -> bool:
        """Whether the notebook has a regular's tell."""
        return self.sightings[REGULARS.index(regular)] >= SIGHTINGS

    def take_notes(self) -> None:
        """Count each tell of this hand that the showdown bore out."""
        for seat in self.shown:
            if any(teller == seat and shows for _, teller, shows in self.tells):
                regular = self.regular(seat)
                fits = self.holds_strong(seat) == regular.means_strong
                if fits and not self.knows(regular):
                    self.sightings = plus(self.sightings, REGULARS.index(regular))
                    if self.knows(regular):
                        entry = "Into the notebook: @0 {1} with a {2} hand."
                        self.remark(words(entry, seat, regular.tell, regular.meaning))

    # Peeking

    def on_peek(self, seat: Seat, move: Move) -> None:
        self.peek_offered = False
        if self.roll(100) < CATCH_CHANCE:
            self.catch()
            return
        rivals = [other for other in self.live if other != YOU]
        rival = rivals[self.roll(len(rivals))]
        self.turn_up(self.hands[rival], to=YOU)
        self.tell(YOU, "@0 glimpse[s] @1's cards: {2}.", YOU, rival, sorted(self.hands[rival]))

    def catch(self) -> None:
        """Fine the player half of everything, and fold the hand."""
        from_stack, from_bankroll = self.stacks[YOU] // 2, self.bankroll // 2
        self.stacks = put(self.stacks, YOU, self.stacks[YOU] - from_stack)
        self.bankroll -= from_bankroll
        self.caught += 1
        fine = "Caught peeking! It costs {0} from the stack and {1} from the bankroll."
        self.remark(words(fine, from_stack, from_bankroll))
        if self.caught > 1:
            self.remark("That is twice. You will be shown the door after this hand.")
        self.fold(YOU)

    # What the table says

    def say(self, template: str, *values: Any, but: Seat | Iterable[Seat] = ()) -> None:
        line = with_names(words(template, *values), self.seat_name)
        super().say(line.template, *line.values, but=but)

    def tell(self, seats: Seat | Iterable[Seat], template: str, *values: Any) -> None:
        line = with_names(words(template, *values), self.seat_name)
        super().tell(seats, line.template, *line.values)

    def remark(self, line: Words) -> None:
        """Say something that stays in view for a while."""
        self.talk = (*self.talk[-1:], line)
        self.say("{0}", line)

    def seat_name(self, seat: Seat) -> str:
        return self.regular(seat).name if 0 < seat <= len(self.here.regulars) else ""

    def in_lobby(self, seat: Seat) -> bool:
        return self.phase == "lobby"

    def is_seated(self, seat: Seat) -> bool:
        return self.phase != "lobby" and seat <= len(self.here.regulars)

    def has_board(self, seat: Seat) -> bool:
        return self.is_holdem()

    def purse(self, seat: Seat) -> list[Words]:
        return [words("Bankroll {0}", self.bankroll)]

    def belongings(self, seat: Seat) -> Words:
        held = ", ".join(f"{each} {KEEPSAKES[each]}" for each in self.keepsakes)
        gone = ", ".join(f"{each} {ransom(each)}" for each in self.pawned())
        lists = {"Keepsakes": held, "Buy back": gone}
        return " · ".join(f"{title}: {items}" for title, items in lists.items() if items)

    def room_heads(self, seat: Seat) -> Words:
        return _ROW.format("  Room", "Game", "Stakes", "Buy-in", "")

    def room_list(self, seat: Seat) -> list[Words]:
        rows: list[Words] = []
        for at, usual in enumerate(ROOMS):
            room = usual.playing(self.options.games)
            if at < self.cleared:
                mark, state = "✓", "cleared"
            elif at == self.cleared:
                mark, state = "▶", "open"
            else:
                mark, state = "·", "locked"
            name = f"{mark} The {room.name}"
            rows.append(_ROW.format(name, room.game, str(room.stakes), room.buy_in, state))
        return rows

    def notebook(self, seat: Seat) -> list[Words]:
        if not self.options.tells:
            return []
        known = [each for each in REGULARS if self.knows(each)]
        notes = [f"{each.name.split()[0]} {each.tell}: {each.meaning}" for each in known]
        blank = "a tell goes in once three showdowns have borne it out."
        return [f"Notebook: {'; '.join(notes) or blank}"]

    def stage(self, seat: Seat) -> Words:
        if not self.hand_number:
            return self.here.game.capitalize()
        if self.awards or self.is_holdem():
            return self.outcome(seat)
        return draw.draw_stage(self.street, self.drawing)

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]] | None:
        return draw.in_reading_order(hand)

    def marks_of(self, seat: Seat) -> list[str]:
        count = self.drew[seat]
        return super().marks_of(seat) if count is None else [draw.draw_mark(count)]

    def last_action(self, seat: Seat) -> str:
        return "" if self.drawing and seat in self.live else super().last_action(seat)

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
        if self.drawing:
            return self.draw_limits().prompt()
        if self.peek_offered and seat == YOU:
            return f"Play on, or peek at a {CATCH_CHANCE}% risk of losing half of all your chips."
        return super().prompt(seat)

    def label(self, move: Move) -> Words:
        if move.verb == "sit":
            return ROOMS[move.value - 1].name if move.value else "Sit down"
        if move.verb == "redeem":
            return f"Buy back {move.value or ''}".strip()
        return draw.draw_label(move) if move.verb == "draw" else super().label(move)

    def costly(self, seat: Seat, move: Move) -> bool:
        if move.verb == "redeem":
            return self.worth() - ransom(move.value) + KEEPSAKES[move.value] < ROOMS[0].buy_in
        return move.verb in ("peek", "retire") or super().costly(seat, move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase == "hand" and move.verb == "leave":
            return "Finish the hand first."
        if self.phase == "hand" and not self.drawing:
            return draw.NOT_NOW if move.cards else super().why_not(seat, move)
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

    def score(self, seat: Seat) -> int:
        return self.stacks[seat] + (self.worth() if seat == YOU else 0)

    def running_score(self, seat: Seat) -> int | None:
        return self.stacks[seat] if self.is_seated(seat) else None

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

"""King's Cup: draw a card, do what it says, and count the forfeits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardtable.rules import (
    ACE,
    JACK,
    KING,
    PACK,
    Move,
    Seat,
    Text,
    leaders,
    plus,
    seat_target,
)

from .prompts import prompt_list
from .table import BUDDY, CONTESTS, EVENS, IDEAS, ME, ODDS, YOU
from .words import Notices

LONGEST_TYPED = 70
CUP_TOKENS = 3


class KingsCup(Notices):
    """Whoever is on turn makes the entries for the whole group."""

    allows_undo = True
    low_score_wins = True

    def setup(self) -> None:
        self.shuffle(self.stock)
        self.turn = self.roll(self.seats)
        self.pops_at = 20 + self.roll(33) if self.options.pop else 0
        self.phase = "warning" if self.drinking() else "draw"
        self.say("@0 will draw first.", self.turn)

    def moves(self, seat: Seat) -> Iterator[Move]:
        everyone = range(self.seats)
        if self.phase == "warning":
            yield from (Move("decline"), Move("agree"))
        elif self.phase == "pop":
            yield Move("go_on")
        elif self.phase == "choose":
            yield from _aimed("choose", (other for other in everyone if other != seat))
        elif self.phase == "contest":
            losing = _aimed("lose", (each for each in everyone if each not in self.losers))
            yield from (Move("done"), *losing) if self.losers else (*losing, Move("done"))
        elif self.phase == "write":
            yield from (Move("accept"), Move("write", value=Text(LONGEST_TYPED, "Hop on the spot")))
        else:
            yield Move("finish") if self.is_played_out() else Move("draw", source="stock")
            yield from _aimed("broke", everyone if self.table_rules else ())
        if self.prompts:
            yield Move("redraw")
        if self.prompts and self.phase != "write":
            yield Move("skip")

    def on_agree(self, seat: Seat, move: Move) -> None:
        self.say("Everyone agrees.")
        self.phase = "draw"

    def on_decline(self, seat: Seat, move: Move) -> None:
        self.finish((), "No game. The family preset suits everyone.")

    def on_draw(self, seat: Seat, move: Move) -> None:
        self.deal(self.stock, self.drawn)
        self.drawer = seat
        self.begin("card")
        self.say("@0 draw[s] {1}: {2}.", seat, self.drawn.top, self.wording("name"))
        if len(PACK) - len(self.stock) == self.pops_at:
            self.say("The can pops!")
            self.phase = self.event = "pop"
            self.forfeit([seat])
        else:
            self.act(seat)

    def on_go_on(self, seat: Seat, move: Move) -> None:
        self.begin("card")
        self.act(seat)

    def begin(self, event: str) -> None:
        self.event, self.losers, self.prompts = event, (), ()

    def act(self, seat: Seat) -> None:
        action, drinking = self.action(), self.drinking()
        if action in IDEAS and not (drinking and action == KING):
            self.suggest(IDEAS[action], int(action != KING or self.kings() < 4))
        if action in (YOU, BUDDY):
            self.phase = "choose"
        elif action == JACK or (action == KING and self.prompts):
            self.phase = "write"
        elif action in CONTESTS and not (drinking and action == ACE):
            self.phase = "contest"
        else:
            if action == ME:
                self.forfeit([seat])
            elif action == KING and self.kings() == 4:
                self.empty_cup(seat)
            elif action in (ODDS, EVENS) and not drinking:
                self.forfeit(range(action == EVENS, self.seats, 2))
            self.end_turn()

    def suggest(self, name: str, count: int = 1) -> None:
        """Draw prompts from a list, none twice until all have been used."""
        lines, used = prompt_list(self.options.prompts_file, name), dict(self.used)
        self.source, self.prompts = name, ()
        for _ in range(count):
            gone = used.get(name, ())
            gone = gone if len(gone) < len(lines) else ()
            fresh = sorted({*range(len(lines))} - {*gone})
            used[name] = (*gone, fresh[self.roll(len(fresh))])
            self.prompts = (*self.prompts, lines[used[name][-1]])
        self.used = tuple(used.items())

    def forfeit(self, seats: Iterable[Seat], tokens: int = 1) -> None:
        """These seats and their buddies forfeit, unless they already have for this event."""
        caught = {*seats}
        caught |= {*self.buddies} if caught & {*self.buddies} else set()
        new = tuple(sorted(caught - {*self.losers}))
        if self.drinking():
            self.say("@0 drink[s] the Cup." if tokens > 1 else "@0 take[s] a sip.", new)
        else:
            self.say("@0 take[s] {1 token}{2}.", new, tokens, " each" * (len(new) > 1))
            for seat in new:
                self.tokens = plus(self.tokens, seat, tokens)
            if not self.losers and tokens == 1:
                self.suggest("forfeits")
        self.prompts = () if self.drinking() else self.prompts
        self.losers += new

    def empty_cup(self, seat: Seat) -> None:
        self.forfeit([seat], CUP_TOKENS)
        self.prompts, self.cup = self.cup, ()

    def on_choose(self, seat: Seat, move: Move) -> None:
        if self.action() == BUDDY:
            self.buddies = (seat, move.seat)
            self.say("@0 are buddies.", self.buddies)
        else:
            self.say("@0 choose[s] @1.", seat, move.seat)
            self.forfeit([move.seat])
        self.end_turn()

    def on_lose(self, seat: Seat, move: Move) -> None:
        self.forfeit([move.seat])

    def on_done(self, seat: Seat, move: Move) -> None:
        if not self.losers:
            self.say("Nobody lost.")
            self.prompts = ()
        self.end_turn()

    def on_write(self, seat: Seat, move: Move) -> None:
        text, self.prompts = move.value or self.prompts[0], ()
        if self.action() == JACK:
            self.say("@0 make[s] a rule: {1}", seat, text)
            self.table_rules += (text,)
        else:
            self.say("@0 put[s] in the Cup: {1}", seat, text)
            self.cup += (text,)
        self.end_turn()

    on_accept = on_write

    def on_broke(self, seat: Seat, move: Move) -> None:
        self.say("@0 broke a rule.", move.seat)
        self.begin("rule")
        self.forfeit([move.seat])

    def on_redraw(self, seat: Seat, move: Move) -> None:
        self.suggest(self.source, len(self.prompts))
        self.say("Instead: {0}", "; ".join(self.prompts))

    def on_skip(self, seat: Seat, move: Move) -> None:
        self.say("The prompt is skipped.")
        self.prompts = ()

    def end_turn(self) -> None:
        self.phase = "draw"
        if not self.is_played_out():
            self.next_turn()

    def on_finish(self, seat: Seat, move: Move) -> None:
        if self.drinking():
            self.finish((), "That was the last card. Look after each other.")
        else:
            self.finish(leaders(self.tokens, low=True))


def _aimed(verb: str, seats: Iterable[Seat]) -> list[Move]:
    return [Move(verb, target=seat_target(seat)) for seat in seats]

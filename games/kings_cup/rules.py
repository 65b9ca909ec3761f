"""King's Cup: draw a card, do what it says, and count the forfeits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    ACE,
    JACK,
    KING,
    NOBODY,
    PACK,
    QUEEN,
    RANK_CODES,
    Game,
    Move,
    Phrase,
    Seat,
    Sheet,
    Text,
    Words,
    Zone,
    field,
    leaders,
    per_seat,
    pile,
    plus,
    seat_target,
    words,
)

from .options import HouseRules
from .prompts import card_words, prompt_list

Phase = Literal["warning", "draw", "pop", "choose", "contest", "write"]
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

LONGEST_TYPED = 70
CUP_TOKENS = 3

WARNING = "Legal drinking age only. Water counts. Anyone may pass or stop at any time."
_DRINKING = {
    ACE: {"text": "All drink, and stop one by one along the chain. Anyone may stop sooner."},
    EVENS: {"name": "Women", "text": "The women sip. You decide if that means you."},
    ODDS: {"name": "Men", "text": "The men sip. You decide if that means you."},
    KING: {"text": "Three kings each pour a little into the Cup. The fourth drinks it."},
}
_IDEAS = {"never": "I have never ", "rhymes": "Rhyme with: ", "categories": "Try: "}
_AIMED = {"choose": "Choose @0", "lose": "@0 lost", "broke": "@0 broke a rule"}
_LABELS = {
    "agree": "We all agree",
    "decline": "No, leave",
    "choose": "Choose",
    "lose": "Who lost?",
    "broke": "Rule broken",
    "write": "Write my own",
    "accept": "Accept this one",
    "redraw": "New prompt",
    "skip": "Skip it",
    "finish": "Finish the game",
}


class KingsCup(Game[HouseRules]):
    """Whoever is on turn makes the entries for the whole group."""

    allows_undo = True
    low_score_wins = True

    drawn = pile()

    phase: Phase = field("draw")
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
            self.suggest(IDEAS[action], 0 if action == KING and self.kings() == 4 else 1)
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
                self.forfeit(range(1 if action == EVENS else 0, self.seats, 2))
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
            self.say("@0 take[s] {1 token}{2}.", new, tokens, " each" if len(new) > 1 else "")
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
        self.say("New prompt. {0}{1}", _IDEAS.get(self.source, ""), "; ".join(self.prompts))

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

    # What the table says

    def wording(self, part: Literal["name", "text"]) -> str:
        """The drawn card's name or instructions."""
        action, own = self.action(), self.options.prompts_file
        said = card_words(own, RANK_CODES[action], part) if own else ""
        adult = _DRINKING.get(action, {}).get(part) if self.drinking() else ""
        text = said or adult or card_words(None, RANK_CODES[action], part)
        return text.replace("{fingers}", str(self.options.fingers))

    def notice(self, seat: Seat) -> list[Words]:
        """What is going on, for the whole group to read."""
        if self.phase == "warning":
            return ["", "", "", "FOR ADULTS", "", WARNING]
        if not self.event:
            return ["", "", "", "", words("@0 draw[s] first.", self.turn)]
        head: list[Words] = ["POP! THE CAN OPENS" if self.event == "pop" else "RULE BROKEN"]
        if self.event == "card":
            head = [words("{0}  {1}", self.drawn.top, self.wording("name").upper())]
            if len(self.prompts) < 2:
                head.append(self.wording("text"))
        return ["", *head, "", *self.what_to_do()]

    def what_to_do(self) -> list[Words]:
        if self.losers:
            deed = "drink[s]." if self.drinking() else "forfeit[s]" + (":" if self.prompts else ".")
            return [words(f"@0 {deed}", self.losers), *(f"▶ {each}" for each in self.prompts)]
        lines: list[Words] = [f"▶ {_IDEAS.get(self.source, '')}{each}" for each in self.prompts]
        if self.action() in CHAINS and (self.phase == "contest" or self.drinking()):
            chain = self.chain()
            if len(chain) > 5:
                return [*lines, words("Chain: @0 → @1 and on round to @2", *chain[:2], chain[-1])]
            lines.append(words("Chain: " + " → ".join(f"@{n}" for n in range(len(chain))), *chain))
        return lines

    def is_news(self, line: Words) -> bool:
        """The notice has the card and its prompts, and the title bar has the buddies."""
        told = ("@0 draw[s] {1}:", "New prompt.", "@0 are buddies.")
        return not (isinstance(line, Phrase) and line.template.startswith(told))

    def rules_in_force(self, seat: Seat) -> list[Words]:
        return [f"Rule: {rule}" for rule in dict.fromkeys(self.table_rules)]

    def middle(self, seat: Seat) -> tuple[Zone, Zone]:
        return self.stock, self.drawn

    def pile_note(self, pile: Zone) -> Words:
        return f"{len(pile)} left" if pile is self.stock else f"Kings {self.kings()}/4"

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "choose":
            return "Choose your buddy." if self.action() == BUDDY else "Choose who forfeits."
        if self.phase == "write":
            what = "a rule" if self.action() == JACK else "a forfeit for the Cup"
            return f"Accept the suggestion, or type {what}."
        if self.phase == "contest":
            return (
                "Did anyone else lose?" if self.losers else "Play it out loud, then say who lost."
            )
        if self.phase != "draw":
            return (
                "Does everyone agree?" if self.phase == "warning" else "Forfeit first, then go on."
            )
        if self.is_played_out():
            return "That was the last card."
        return words("@0 draw[s] when everyone is ready.", seat)

    def label(self, move: Move) -> Words:
        if move.target:
            return words(_AIMED.get(move.verb, "@0"), move.seat)
        if move.verb == "done":
            return "Nobody else" if self.losers else "Everyone is safe"
        return _LABELS.get(move.verb) or super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if move.verb == "choose" and self.phase == "choose":
            return "Choose someone other than yourself."
        if move.verb == "lose" and self.phase == "contest":
            return "Choose a player who has not yet forfeited for this card."
        return ""

    def status(self) -> Words:
        if self.buddies:
            return words("♥ @0 are buddies", self.buddies)
        return "For adults" if self.drinking() else "Fewest tokens wins"

    def standing(self, seat: Seat) -> Words:
        buddy = seat in self.buddies
        if self.drinking():
            return "♥" if buddy else ""
        return words("♥ {0 token}" if buddy else "{0 token}", self.tokens[seat])

    def score(self, seat: Seat) -> int | None:
        return None if self.drinking() else self.tokens[seat]

    def spent_piles(self) -> list[Zone]:
        return [self.drawn]

    def sheet(self) -> Sheet | None:
        order = sorted(range(self.seats), key=self.tokens.__getitem__)
        return (
            None if self.drinking() else seat_sheet("Tokens", {"Tokens": self.tokens}, order=order)
        )


def _aimed(verb: str, seats: Iterable[Seat]) -> list[Move]:
    return [Move(verb, target=seat_target(seat)) for seat in seats]

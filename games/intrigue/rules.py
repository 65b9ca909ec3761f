"""Intrigue: claim roles, challenge claims, and be the last with a card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from cardtable.kit.interrupts import PASS, Interruptible
from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    BACK,
    NOBODY,
    Card,
    Move,
    Phrase,
    Pick,
    Seat,
    Sheet,
    Together,
    Words,
    Zone,
    field,
    hands,
    leaders,
    per_seat,
    pile,
    plus,
    put,
    seat_pile,
    seat_target,
    words,
)

from .options import HouseRules
from .roles import ACTIONS, ANNOUNCED, BY_NAME, COPIES, IN_BRIEF, MUST_BANISH, ROLES, Action

CHALLENGE, SHOW, CONCEDE = Move("challenge"), Move("show"), Move("concede")


class Intrigue(Interruptible[HouseRules]):
    tempo = 1.5

    hands = hands()
    lost = seat_pile()
    box = pile(NOBODY)

    coins = per_seat(2)
    phase: Literal["draft", "act", "claim", "block", "prove", "lose", "swap"] = field("act")
    action: Move = field(Move("wage"))
    blocker: Seat | None = field(None)
    claim_name = field("")
    challenger: Seat = field(0)
    after_loss: Literal["stands", "fails", "end"] = field("end")
    quiet_turns = field(0)
    story: tuple[Phrase, ...] = field(())
    """The latest turn, for the middle of the table."""
    claimed: tuple[tuple[Card, ...], ...] = per_seat(())
    """The roles that each seat still claims to hold, the latest last."""
    passed_up: tuple[tuple[Card, ...], ...] = per_seat(())
    """Roles that a target could have blocked with, and did not."""
    claims_made = per_seat(0)
    challenges_made = per_seat(0)
    proved = per_seat(0)
    caught = per_seat(0)

    @property
    def deed(self) -> Action:
        return ACTIONS[self.action.verb]

    @property
    def claim(self) -> Card:
        return BY_NAME[self.claim_name]

    @property
    def claimant(self) -> Seat:
        return self.turn if self.blocker is None else self.blocker

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        drafting = options.duel_setup == "draft"
        return "duel_setup=draft is for two players" if drafting and seats != 2 else ""

    def pack(self) -> Sequence[Card]:
        return ROLES * COPIES

    def setup(self) -> None:
        self.turn = self.roll(self.seats)
        if self.seats == 2:
            self.coins = put(self.coins, self.turn, 1)
        if self.options.duel_setup == "draft":
            self.phase = "draft"
            for hand in self.hands:
                self.move(ROLES, self.stock, hand)
        self.shuffle(self.stock)
        if self.phase != "draft":
            self.deal(self.stock, self.hands, 2)
        self.relate("@0 will start.", self.turn)

    def waiting(self) -> Sequence[Seat]:
        return (0, 1) if self.phase == "draft" else super().waiting()

    def together(self) -> Together | None:
        return Together() if self.phase == "draft" else super().together()

    def reveal(self, answers: Mapping[Seat, Move]) -> None:
        if self.phase != "draft":
            super().reveal(answers)
            return
        for seat, move in answers.items():
            self.move([role for role in ROLES if role is not move.card], self.hands[seat], self.box)
        self.deal(self.stock, self.hands)
        self.relate("Each keeps one role and is dealt another.")
        self.phase = "act"

    def moves(self, seat: Seat) -> Iterator[Move]:
        hand = self.hands[seat]
        if self.phase == "act":
            yield from self.actions(seat)
        elif self.phase == "claim":
            yield from (PASS, CHALLENGE)
        elif self.phase == "block":
            yield PASS
            yield from (Move("block", value=role.name) for role in self.deed.blockers)
        elif self.phase == "prove":
            yield from (SHOW, CONCEDE) if self.claim in hand else (CONCEDE,)
        elif self.phase == "swap":
            yield Move("return", tuple(hand), value=Pick(2, 2))
        else:
            verb = "keep" if self.phase == "draft" else "lose"
            yield from (Move(verb, (card,)) for card in dict.fromkeys(hand))

    def actions(self, seat: Seat) -> Iterator[Move]:
        coins = self.coins[seat]
        for verb, action in ACTIONS.items():
            if action.cost > coins or (coins >= MUST_BANISH and verb != "banish"):
                continue
            if action.aimed:
                yield from (Move(verb, target=seat_target(other)) for other in self.rivals(seat))
            else:
                yield Move(verb)

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other seats still in, from this one's left."""
        return [other for other in self.around(seat)[1:] if self.hands[other]]

    def relate(self, template: str, *values: Any) -> None:
        self.say(template, *values)
        self.story += (words(template, *values),)

    def announce(self, seat: Seat, move: Move) -> None:
        self.action, self.blocker, self.story = move, None, ()
        deed = self.deed
        self.coins = plus(self.coins, seat, -deed.cost)
        self.relate(ANNOUNCED[move.verb], seat, move.seat if deed.aimed else None)
        if deed.claims:
            self.make_claim(seat, deed.claims)
        else:
            self.offer_block()

    on_wage = on_grant = on_levy = on_raid = on_swap = on_poison = on_banish = announce

    def make_claim(self, seat: Seat, role: Card) -> None:
        self.phase, self.claim_name = "claim", role.name
        self.claims_made = plus(self.claims_made, seat)
        self.claimed = put(self.claimed, seat, (*_without(self.claimed[seat], role), role))
        self.open_window(self.rivals(seat))

    def unanswered(self) -> None:
        if self.phase == "claim":
            self.claim_stands()
            return
        if self.deed.aimed:
            self.passed_up = put(self.passed_up, self.action.seat, self.deed.blockers)
        self.carry_out()

    def on_challenge(self, seat: Seat, move: Move) -> None:
        self.relate("@0 challenge[s] the {1}.", seat, self.claim)
        self.phase, self.challenger = "prove", seat
        self.challenges_made = plus(self.challenges_made, seat)
        self.call_on(self.claimant)

    def on_show(self, seat: Seat, move: Move) -> None:
        self.relate("@0 show[s] the {1}, and draw[s] a new card.", seat, self.claim)
        self.proved = plus(self.proved, seat)
        self.move(self.claim, self.hands[seat], self.stock, shown=True)
        self.shuffle(self.stock)
        self.deal(self.stock, self.hands[seat])
        self.tell(seat, "Your new card is a {0}.", self.hands[seat].top)
        self.withdraw(seat, self.claim)
        self.passed_up = put(self.passed_up, seat, ())
        self.forfeit(self.challenger, "stands")

    def on_concede(self, seat: Seat, move: Move) -> None:
        self.relate("@0 [does|do] not show a {1}.", seat, self.claim)
        self.caught = plus(self.caught, seat)
        self.withdraw(seat, self.claim)
        self.forfeit(seat, "fails")

    def withdraw(self, seat: Seat, role: Card) -> None:
        self.claimed = put(self.claimed, seat, _without(self.claimed[seat], role))

    def claim_stands(self) -> None:
        if self.blocker is None:
            self.offer_block()
        else:
            self.relate("The block stands.")
            self.end_turn()

    def claim_fails(self) -> None:
        if self.blocker is not None:
            self.carry_out()
            return
        if self.hands[self.turn]:
            self.coins = plus(self.coins, self.turn, self.deed.cost)
        self.end_turn()

    def offer_block(self) -> None:
        deed = self.deed
        able = [s for s in self.rivals(self.turn) if not deed.aimed or s == self.action.seat]
        if deed.blockers and able:
            self.phase = "block"
            self.open_window(able)
        else:
            self.carry_out()

    def on_block(self, seat: Seat, move: Move) -> None:
        self.relate("@0 block[s] as the {1}.", seat, move.value)
        self.blocker = seat
        self.make_claim(seat, BY_NAME[move.value])

    def carry_out(self) -> None:
        seat, deed, verb = self.turn, self.deed, self.action.verb
        if verb == "swap":
            self.deal(self.stock, self.hands[seat], 2)
            self.relate("@0 draw[s] two cards.", seat)
            self.phase = "swap"
            self.call_on(None)
        elif deed.cost and self.hands[self.action.seat]:
            self.forfeit(self.action.seat, "end")
        else:
            gain = deed.takes
            if verb == "raid":
                gain = min(2, self.coins[self.action.seat])
                self.coins = plus(self.coins, self.action.seat, -gain)
            self.coins = plus(self.coins, seat, gain)
            if verb != "wage" and not deed.cost:
                self.relate("@0 take[s] {1 coin}.", seat, gain)
            self.end_turn()

    def on_return(self, seat: Seat, move: Move) -> None:
        self.move(move.cards, self.hands[seat], self.stock)
        self.shuffle(self.stock)
        self.relate("@0 return[s] two cards to the stock.", seat)
        self.claimed, self.passed_up = put(self.claimed, seat, ()), put(self.passed_up, seat, ())
        self.end_turn()

    def forfeit(self, seat: Seat, then: Literal["stands", "fails", "end"]) -> None:
        self.phase, self.after_loss = "lose", then
        self.call_on(seat)
        if len(self.hands[seat]) == 1:
            self.lose_card(seat, self.hands[seat].top)

    def on_lose(self, seat: Seat, move: Move) -> None:
        self.lose_card(seat, move.card)

    def lose_card(self, seat: Seat, card: Card) -> None:
        self.move(card, self.hands[seat], self.lost[seat])
        out = "" if self.hands[seat] else " and [is|are] out"
        self.relate(f"@0 lose[s] a {{1}}{out}.", seat, card)
        self.withdraw(seat, card)
        self.quiet_turns = -1  # the turn in which a card is lost does not count
        if sum(map(bool, self.hands)) == 1:
            self.wind_up(
                [hand.owner for hand in self.hands if hand], "@0 [is|are] the last one in."
            )
        elif self.after_loss == "end":
            self.end_turn()
        elif self.after_loss == "stands":
            self.claim_stands()
        else:
            self.claim_fails()

    def end_turn(self) -> None:
        self.coins = tuple(n if hand else 0 for n, hand in zip(self.coins, self.hands, strict=True))
        self.phase, self.blocker, self.turn = "act", None, self.rivals(self.turn)[0]
        self.call_on(None)
        self.quiet_turns += 1
        if self.quiet_turns >= self.options.stall_turns:
            best = leaders([(len(hand), self.coins[hand.owner]) for hand in self.hands])
            self.wind_up(best, "The court has stalled. @0 win[s] on cards, then coins.")

    def wind_up(self, winners: Sequence[Seat], how: str) -> None:
        for hand in self.hands:
            self.turn_up(hand)
        self.finish(winners, words(how, list(winners)))

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "act":
            if self.coins[seat] >= MUST_BANISH:
                return f"With {MUST_BANISH} coins or more, you must banish someone."
            return f"Choose an action. {self.bluffs_on_offer(seat)}".strip()
        if self.phase == "claim":
            return words("Challenge @0's {1}?", self.claimant, self.claim)
        if self.phase == "block":
            return words("Block @0's {1}?", self.turn, self.action.verb.title())
        if self.phase == "prove":
            held = self.claim in self.hands[seat]
            text = "Show your {0}, or concede a card." if held else "You have no {0} to show."
            return words(text, self.claim)
        return _PROMPTS[self.phase]

    def label(self, move: Move) -> Words:
        if move.verb == "block":
            bluff = " (a bluff)" if self.is_bluff(BY_NAME.get(move.value)) else ""
            return f"Block as {move.value}{bluff}"
        return words("{0} {1}", move.verb.title(), move.cards) if move.cards else move.verb.title()

    def bluffs_on_offer(self, seat: Seat) -> str:
        """Which of the actions that a seat can afford claim a role that it does not hold."""
        names = [
            verb.title()
            for verb, action in ACTIONS.items()
            if action.cost <= self.coins[seat] and self.is_bluff(action.claims)
        ]
        if BACK in self.hands[seat] or not names:
            return ""
        if len(names) == 1:
            return f"{names[0]} would be a bluff."
        return f"{', '.join(names[:-1])} and {names[-1]} would be bluffs."

    def is_bluff(self, role: Card | None) -> bool:
        """A view shows one hand at most, so a role that is in none is a bluff."""
        return role is not None and not any(role in hand for hand in self.hands)

    def costly(self, seat: Seat, move: Move) -> bool:
        return move.verb == "lose" or (move.verb == "concede" and self.claim in self.hands[seat])

    def why_not(self, seat: Seat, move: Move) -> Words:
        action = ACTIONS.get(move.verb)
        if self.phase == "act" and self.coins[seat] < MUST_BANISH:
            if action is None:
                return "Your cards stay hidden. Choose one of the actions below."
            if action.cost > self.coins[seat]:
                return words("That costs {0} coins; you have {1}.", action.cost, self.coins[seat])
            if action.aimed:
                return "Choose another player who is still in."
        return self.prompt(seat)

    def status(self) -> Words:
        left = self.options.stall_turns - self.quiet_turns
        return (
            words("Ends in {0 turn} if no card is lost", left) if left <= 10 else "Last one in wins"
        )

    def standing(self, seat: Seat) -> Words:
        return words("{0 coin}", self.coins[seat]) if self.hands[seat] else "out"

    def just_did(self, seat: Seat) -> Words:
        """A seat's part in the latest turn. The action in hand is in the middle of the table."""
        for line in reversed(self.story[1:] if self.at_stake(seat) else self.story):
            if line.template in IN_BRIEF and line.values[0] == seat:
                return words(IN_BRIEF[line.template], *line.values)
        return ""

    def laid_out(self, seat: Seat) -> Zone:
        """A seat's live and lost cards in one row."""
        row = Zone.empty(self.hands[seat].name, self.lost[seat].place)
        row.extend([*self.hands[seat], *self.lost[seat]])
        return row

    def latest_claims(self, row: Zone, most: int = 1) -> Words:
        claims = self.claimed[row.owner][-most:] if self.hands[row.owner] else ()
        return "says " + ", ".join(role.name for role in claims) if claims else ""

    def two_claims(self, row: Zone) -> Words:
        return self.latest_claims(row, 2)

    def at_stake(self, seat: Seat) -> Words:
        """The action that the challenges and blocks are about."""
        if not self.story or self.phase == "act" or self.over:
            return ""
        if self.deed.aimed and self.deed.claims:  # two names and a role would take a fourth row
            return words("@0 [tries|try] to {1} @2.", self.turn, self.action.verb, self.action.seat)
        return self.story[0]

    def is_news(self, line: Words) -> bool:
        """The middle of the table has the action in hand, and a plate has the coins taken."""
        if line not in self.story or not isinstance(line, Phrase):
            return True
        if line == self.story[0] and self.at_stake(self.turn):
            return False
        return line.template != "@0 take[s] {1 coin}." or line != self.story[-1]

    def guide(self, seat: Seat) -> list[str]:
        """Every action while there is one to plan, and otherwise only the one in hand."""
        if self.over:
            return []
        planning = self.phase in ("draft", "act") or (self.phase == "swap" and seat == self.turn)
        rows = [("Action", "What it does", "You claim" if planning else "Claims", "Blocked by")]
        for verb, action in ACTIONS.items():
            role = action.claims
            if not planning and verb != self.action.verb:
                continue
            if self.phase == "draft" and not (role or action.blockers):
                continue  # no role bears on it, and ten cards need the room
            blockers = ", ".join(each.name for each in action.blockers)
            rows.append((verb.title(), action.gist, role.name if role else "", blockers))
        spare = 0 if planning else len(ACTIONS) - 1  # or the seats would move to take the room
        return ["{:8}{:14}{:11}{}".format(*row).rstrip() for row in rows] + [""] * spare

    def sheet(self) -> Sheet:
        held = [words("{0}", list(hand) or "out") for hand in self.hands]
        return seat_sheet(
            "The court",
            {"Still held": held, "Claims proved": self.proved, "Caught bluffing": self.caught},
        )


_PROMPTS = {
    "draft": "Choose the role to keep. Your second card will be dealt.",
    "lose": "Choose the card to lose.",
    "swap": "Pick the two cards to give back to the stock.",
}


def _without(roles: tuple[Card, ...], role: Card) -> tuple[Card, ...]:
    return tuple([each for each in roles if each is not role])

"""What lies on an Intrigue table, and what the table says about it."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.interrupts import Interruptible, WindowRules
from cardtable.kit.options import option
from cardtable.rules import (
    BACK,
    NOBODY,
    Card,
    Move,
    Phrase,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    pile,
    seat_pile,
    words,
)

from .roles import ACTIONS, BY_NAME, MUST_BANISH, Action


class HouseRules(WindowRules):
    duel_setup: Literal["deal", "draft"] = option(
        "deal", "With two players: deal both cards, or let each choose their first."
    )
    stall_turns: int = option(60, "The game ends after so many turns with no card lost.", 30, 200)


class Court(Interruptible[HouseRules]):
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

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "act":
            if self.coins[seat] >= MUST_BANISH:
                return f"With {MUST_BANISH} coins or more, you must banish someone."
            return "Choose an action. A star (*) is a bluff, and only you see it."
        if self.phase == "claim":
            return words("@0 claim[s] the {1}. Challenge that?", self.claimant, self.claim)
        if self.phase == "block":
            return words("Block @0's {1}?", self.turn, self.action.verb.title())
        if self.phase == "prove":
            held = self.claim in self.hands[seat]
            text = "Show your {0}, or concede a card." if held else "You have no {0} to show."
            return words(text, self.claim)
        return _PROMPTS[self.phase]

    def label(self, move: Move) -> Words:
        if move.verb == "block":
            return f"Block as {move.value}" + " (a bluff)" * self.is_bluff(BY_NAME.get(move.value))
        if move.verb in ACTIONS:
            return move.verb.title() + "*" * self.is_bluff(ACTIONS[move.verb].claims)
        return words("{0} {1}", move.verb.title(), move.cards) if move.cards else move.verb.title()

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

    def laid_out(self, seat: Seat) -> Zone:
        """A seat's live and lost cards in one row."""
        row = Zone.empty(self.hands[seat].name, self.lost[seat].place)
        row.extend([*self.hands[seat], *self.lost[seat]])
        return row

    def latest_claims(self, row: Zone) -> Words:
        claims = self.claimed[row.owner][-2:] if self.hands[row.owner] else ()
        return "says " + " ".join(role.label for role in claims) if claims else ""

    def guide(self, seat: Seat) -> list[str]:
        hand, lines = self.hands[seat], []
        for verb, action in ACTIONS.items():
            role = action.claims
            bluff = role and hand and BACK not in hand and role not in hand
            needs = f"{role.name}{'*' if bluff else ''}" if role else ""
            blockers = "/".join(each.label for each in action.blockers)
            line = f"{verb.title():8}{action.gist:14}{needs:11}{blockers and blockers + ' blocks'}"
            lines.append(line.rstrip())
        return lines

    def sheet(self) -> Sheet:
        rows = [
            (words("@0", s), words("{0}", list(hand) or "out"), self.proved[s], self.caught[s])
            for s, hand in enumerate(self.hands)
        ]
        return Sheet("The court", ("", "Still held", "Claims proved", "Caught bluffing"), rows)


_PROMPTS = {
    "draft": "Choose the role to keep. Your second card will be dealt.",
    "lose": "Choose the card to lose.",
    "swap": "Pick the two cards to give back to the stock.",
}

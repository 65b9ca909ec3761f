"""What the King's Cup table says."""

from __future__ import annotations

from typing import Literal

from cardtable.rules import ACE, JACK, KING, RANK_CODES, Move, Seat, Sheet, Words, Zone, words

from .prompts import card_words
from .table import BUDDY, CHAINS, EVENS, ODDS, Table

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


class Notices(Table):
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
            head += [self.wording("text")] * (len(self.prompts) < 2)
        return ["", *head, "", *self.what_to_do()]

    def what_to_do(self) -> list[Words]:
        if self.losers:
            deed = "drink[s]." if self.drinking() else "forfeit[s]" + (":" if self.prompts else ".")
            return [words(f"@0 {deed}", self.losers), *(f"▶ {each}" for each in self.prompts)]
        lines: list[Words] = [f"▶ {_IDEAS.get(self.source, '')}{each}" for each in self.prompts]
        if self.action() in CHAINS and (self.phase == "contest" or self.drinking()):
            chain = self.chain()
            if len(chain) > 5:
                return [*lines, "Chain: " + " → ".join(f"#{seat + 1}" for seat in chain)]
            lines.append(words("Chain: " + " → ".join(f"@{n}" for n in range(len(chain))), *chain))
        return lines

    def rules_in_force(self, seat: Seat) -> list[Words]:
        return [f"Rule: {rule}" for rule in self.table_rules]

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
            return "Done" if self.losers else "Everyone is safe"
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
        mark = "♥" if seat in self.buddies else "" if self.drinking() else "·"
        tokens = "" if self.drinking() else words(" {0 token}", self.tokens[seat])
        return words("{0}{1}", f"#{seat + 1} {mark}".strip(), tokens)

    def sheet(self) -> Sheet | None:
        order = sorted(range(self.seats), key=self.tokens.__getitem__)
        rows = [(words("@0", seat), self.tokens[seat]) for seat in order]
        return None if self.drinking() else Sheet("Tokens", ("", "Tokens"), rows)

"""Intrigue bots: they bluff and keep to their story, and `hard` weighs who is lying."""

from __future__ import annotations

from functools import cached_property
from itertools import accumulate, combinations
from random import Random

from cardtable.kit.interrupts import PASS
from cardtable.play.bots import Bot
from cardtable.rules import Card, Move, Seat, Words, seat_target, words

from .roles import ACTIONS, BANKER, BY_NAME, COPIES, COURIER, HEALER, POISONER, SMUGGLER
from .rules import CHALLENGE, CONCEDE, SHOW, Intrigue

WORTH = {BANKER: 5, SMUGGLER: 4, POISONER: 3, HEALER: 2, COURIER: 1}


def accounted_for(game: Intrigue, seat: Seat, role: Card) -> int:
    """The copies of a role that this seat can see."""
    return game.hands[seat].count(role) + sum(pile.count(role) for pile in game.lost)


def regular(game: Intrigue, seat: Seat, rng: Random) -> Move:
    """A sound habit for every decision, from the seat's own cards and what is public."""
    hand, phase = game.hands[seat], game.phase
    if phase == "act":
        return _action(game, seat, rng)
    if phase == "claim":
        return CHALLENGE if rng.random() < _doubt(game, seat) else PASS
    if phase == "block":
        return _block(game, seat, rng)
    if phase == "prove":
        return SHOW if game.claim in hand else CONCEDE
    ranked = sorted(hand, key=WORTH.__getitem__)
    if phase == "swap":
        spares = [card for at, card in enumerate(ranked) if card in ranked[:at]]
        return Move("return", tuple([*spares, *dict.fromkeys(ranked)][:2]))
    return (
        Move("lose", (ranked[0],)) if phase == "lose" else Move("keep", (rng.choice(ranked[2:]),))
    )


def _action(game: Intrigue, seat: Seat, rng: Random) -> Move:
    hand, coins, claimed = game.hands[seat], game.coins, game.claimed
    rivals = sorted(game.rivals(seat), key=lambda s: (-len(game.hands[s]), -coins[s]))
    if coins[seat] >= 7:
        return Move("banish", target=seat_target(rivals[0]))

    def dares(role: Card, nerve: float) -> bool:
        if role in hand:
            return True
        gone = sum(pile.count(role) for pile in game.lost)
        return gone < 2 and rng.random() < (0.6 if role in claimed[seat] else nerve)

    unguarded = [s for s in rivals if HEALER not in claimed[s]]
    if coins[seat] >= 3 and unguarded and dares(POISONER, 0.1):
        return Move("poison", target=seat_target(unguarded[0]))
    rich = [s for s in rivals if coins[s] >= 2 and not {SMUGGLER, COURIER} & {*claimed[s]}]
    if rich and (len(rivals) == 1 or BANKER not in hand) and dares(SMUGGLER, 0.05):
        return Move("raid", target=seat_target(rich[0]))
    if dares(BANKER, 0.2):
        return Move("levy")
    if COURIER in hand and rng.random() < 0.7:
        return Move("swap")
    return Move("wage" if any(BANKER in claimed[s] for s in rivals) else "grant")


def _doubt(game: Intrigue, seat: Seat) -> float:
    """How often a regular challenges the claim on the table."""
    seen, claimant = accounted_for(game, seat, game.claim), game.claimant
    if seen == COPIES:
        return 1.0
    mine = game.turn == seat or game.action.target == seat_target(seat)
    if mine and game.action.verb == "poison" and game.blocker is None:
        return 0.0 if HEALER in game.hands[seat] else 0.6 if len(game.hands[seat]) == 1 else 0.05
    too_many = len(game.claimed[claimant]) > len(game.hands[claimant])
    doubt = (0.07, 0.15, 0.4)[seen] + 0.35 * too_many
    return doubt if mine else doubt / len(game.window)


def _block(game: Intrigue, seat: Seat, rng: Random) -> Move:
    hand, blockers = game.hands[seat], game.deed.blockers
    role = next((each for each in blockers if each in hand), None)
    if role is None:
        role = next((each for each in blockers if each in game.claimed[seat]), blockers[0])
        last_hope = role is HEALER and len(hand) == 1
        if not last_hope and rng.random() > (0.6 if role in game.claimed[seat] else 0.12):
            return PASS
    return Move("block", value=role.name)


class IntrigueBot(Bot[Intrigue]):
    budget = 6_000

    def easy(self) -> Move:
        """Plays safe for small coins, fibs on a whim, and challenges without counting."""
        view, rng = self.view, self.rng
        if view.phase == "claim":
            return CHALLENGE if rng.random() < 0.3 / len(view.window) else PASS
        if view.phase == "block" and not {*view.deed.blockers} & {*view.hands[self.seat]}:
            return PASS
        if view.phase == "act" and view.coins[self.seat] < 7 and rng.random() < 0.6:
            return Move("wage") if rng.random() < 0.6 else rng.choice(self.moves)
        return self.medium()

    def medium(self) -> Move:
        return regular(self.view, self.seat, self.rng)

    def hard(self) -> Move:
        return self.medium() if self.view.phase == "prove" else self.best()

    def candidates(self) -> list[Move]:
        if self.view.phase == "swap":
            pairs = combinations(sorted(self.view.hands[self.seat]), 2)
            return [Move("return", pair) for pair in dict.fromkeys(pairs)]
        return self.moves

    @cached_property
    def suspicions(self) -> tuple[list[Intrigue], list[float]]:
        """Possible deals, with a running total of how far each is to be believed."""
        count = 5 + round(60 * self.view.seats * self.effort)
        worlds = [self.sight.imagine(self.rng) for _ in range(count)]
        return worlds, list(accumulate(map(self.credence, worlds)))

    def imagine(self) -> Intrigue:
        """A deal in which rivals tend to hold what they have claimed."""
        worlds, belief = self.suspicions
        return self.rng.choices(worlds, cum_weights=belief)[0]

    def credence(self, world: Intrigue) -> float:
        """How well a deal explains what the rivals have said and left unsaid."""
        weight = 1.0
        for rival in world.rivals(self.seat):
            hand = world.hands[rival]
            bluffing = (1 + 2 * world.caught[rival]) / (5 + 2 * world.caught[rival])
            weight *= bluffing ** sum(role not in hand for role in world.claimed[rival])
            weight *= 0.1 ** sum(role in hand for role in world.passed_up[rival])
        return weight

    def policy(self, game: Intrigue, seat: Seat) -> Move:
        if game.phase == "claim" and self.rng.random() < self.distrust[seat]:
            return CHALLENGE
        return regular(game, seat, self.rng)

    @cached_property
    def distrust(self) -> list[float]:
        """How much more readily than a regular each rival has been challenging."""
        made, claims = self.view.challenges_made, self.view.claims_made
        rates = [count / (1 + sum(claims) - claims[seat]) for seat, count in enumerate(made)]
        return [
            0.0 if seat == self.seat else 1.3 * (rate - 0.25) for seat, rate in enumerate(rates)
        ]

    def settled(self, game: Intrigue) -> bool:
        return not game.hands[self.seat]

    def worth(self, game: Intrigue) -> float:
        if game.over:
            return super().worth(game)
        return len(game.hands[self.seat]) / sum(map(len, game.hands))

    def explain(self, move: Move) -> Words:
        if move == SHOW and not self.weights:
            return "Show it, and your challenger loses a card."
        if not self.weights:
            return super().explain(move)
        chance = round(100 * self.weights[0].value)
        return words("{0} You win about {1}%.", self.reason(move), chance)

    def reason(self, move: Move) -> Words:
        view = self.view
        if view.phase == "claim":
            held = sum(view.claim in self.imagine().hands[view.claimant] for _ in range(40))
            advice = "Challenge" if move == CHALLENGE else "Let it pass"
            stake = "being caught costs them" if move == CHALLENGE else "being wrong costs you"
            text = "{0}: the {1} is a bluff about {2}% of the time, and {3} a card."
            return words(text, advice, view.claim, round((40 - held) / 4) * 10, stake)
        if move == PASS:
            return "A block is not worth the risk of a challenge."
        if move.cards:
            verb = {"lose": "Give up", "return": "Give back", "keep": "Keep"}[move.verb]
            kept = list(move.cards if move.verb == "keep" else view.hands[self.seat])
            for card in move.cards if move.verb != "keep" else ():
                kept.remove(card)
            if not kept:
                return words("{0} {1}, your last card.", verb, move.cards)
            best = max(kept, key=WORTH.__getitem__)
            return words("{0} {1}: your {2} {3}", verb, move.cards, best, best.help)
        role = BY_NAME[move.value] if move.verb == "block" else ACTIONS[move.verb].claims
        if role is None:
            safe = "challenged" if ACTIONS[move.verb].blockers else "challenged or blocked"
            return words("{0} needs no role, so it cannot be {1}.", move.verb.title(), safe)
        if role in view.hands[self.seat]:
            text = "{0}: you hold the {1}, so a challenger would lose a card."
        elif role in view.claimed[self.seat]:
            text = "{0}: bluff the {1}, which fits what you claimed before."
        elif not any(role in pile for pile in view.lost):
            text = "{0}: bluff the {1}, as none is face up to count against you."
        else:
            text = "{0}: bluff the {1}, though a challenge would cost you a card."
        return words(text, move.verb.title(), role)

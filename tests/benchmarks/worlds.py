"""Plays two moves out in one world, with bots that see only what their seats would.

An `imagined` world deals again every card that the mover could not place. It forgets that a rival
chose which cards to keep, which in a rummy is most of what a hand is. A `dealt` world keeps the
hands as they really were, and deals again only what nobody had seen. Over many positions that is a
fair sample too, since the review flags a move without looking at those hands.
"""

from functools import cached_property
from random import Random

from cardtable.play.bots import Sight, advance, decide
from cardtable.play.bots.witness import Witness
from cardtable.play.steps import Step
from cardtable.rules import BACK, TABLE, Move
from cardtable.rules.zones import SPECTATOR

MOST_STEPS = 2000


class Worlds:
    """The games that one decision might have been made in."""

    def __init__(self, record, decision, rng, dealt):
        self.record, self.decision, self.rng, self.dealt = record, decision, rng, dealt
        self.seat = decision.sight.seat

    @cached_property
    def sights(self):
        """What the world is imagined from, and what each seat remembers in it."""
        past, seats = self.record.fork(self.decision.step - 1), range(self.record.game.seats)

        def through(eyes):
            witness = Witness(eyes, past.game.zones)
            witness.catch_up(past.steps)
            return Sight(self.seat, past.seen_by(eyes), witness.memory, witness.history)

        if self.dealt:
            return through((1 << len(seats)) - 1), [past.sight(seat) for seat in seats]
        own, public = self.decision.sight, through(SPECTATOR)
        return own, [own if seat == self.seat else public for seat in seats]

    def gap(self, first, second, trial):
        """By how much the first move beats the second in one new world."""
        world, luck = self.sights[0].imagine(self.rng), self.rng.getrandbits(64)
        one, other = (self.played_out(world, move, trial, luck) for move in (first, second))
        return one - other

    def played_out(self, world, move, trial, luck):
        game, start, entry = world.copy(), self.decision.sight.view, self.record.entry
        witnesses = [_witness(seat, sight, world) for seat, sight in enumerate(self.sights[1])]
        steps, mover, rng = [], self.seat, Random(luck)

        def choose(game, seat):
            nonlocal mover
            mover, witness = seat, witnesses[seat]
            witness.catch_up(steps)
            sight = Sight(seat, game.view(seat), witness.memory, witness.history)
            level = trial.level if seat == self.seat else trial.rival or trial.level
            return decide(entry, sight, level, luck + game.step, trial.effort).move

        game.events = []
        game.apply(self.seat, move)
        while not game.over and not trial.settled(start, game) and len(steps) < MOST_STEPS:
            steps.append(Step(mover, Move(""), tuple(game.events), {}))
            game.events, mover = [], TABLE
            advance(game, rng, choose)
        return trial.worth(start, game, self.seat)


def _witness(seat, sight, world):
    """A seat that remembers this much, and has looked at its cards in this world."""
    witness = Witness(1 << seat, world.zones)
    witness.memory, witness.history = sight.memory.copy(), list(sight.history)
    for name, zone in world.view(seat).zones.items() if sight.seat != seat else ():
        if seen := [at for at, card in enumerate(zone) if card is not BACK]:
            witness.memory.learn(name, seen, [zone[at] for at in seen])
    return witness

"""How often pressing keys without looking wins Speed: python -m tests.benchmarks.mashing

The masher runs along the five card keys and the flip key at a live table, on a clock that never
waits. The guesser does the same, but sits out each wait. The looker plays a card that fitted when
it last looked, so any wait that it is given is undeserved.
"""

import argparse
import asyncio
import itertools
import selectors
from random import Random

from cardtable.play import wrong_cards
from cardtable.play.bots import decide
from cardtable.play.live import LiveTable
from cardtable.rules import Move
from tests.tables import deal

LEVELS = ("easy", "medium", "hard")
KEYS_A_SECOND = 6
HAND_SECONDS = (0.3, 0.9)
FLIP = Move("vote")


class Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


def skipping_loop():
    selector = Skipping()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    return loop


async def think(*question):
    return decide(*question)


def card_key(live, slot):
    zone = live.controller.game.slots[0][slot]
    fitting = (move for move in live.controller.legal(0) if move.source == zone.name)
    return next(fitting, Move("play", tuple(zone), zone.name))


async def masher(live, rng, patient=False):
    for key in itertools.cycle(range(6)):
        await asyncio.sleep(rng.uniform(0.7, 1.3) / KEYS_A_SECOND + patient * live.wait_left(0))
        yield card_key(live, key) if key < 5 else FLIP


def guesser(live, rng):
    return masher(live, rng, patient=True)


async def looker(live, rng):
    slots = [slot.name for slot in live.controller.game.slots[0]]
    while True:
        await asyncio.sleep(1)
        seen = [slots.index(move.source) for move in live.controller.legal(0) if move.cards]
        await asyncio.sleep(rng.uniform(*HAND_SECONDS))
        yield card_key(live, seen[0]) if seen else FLIP


async def game(player, level, seed):
    """Whether the player won, and how many of its keys started a wait."""
    live, waits = LiveTable(deal("speed", f"Ann,{level}", seed), think=think), 0
    live.start()
    async for move in player(live, Random(seed)):
        assert not live.fault, live.fault
        if live.controller.over:
            break
        live.go_on()
        before = live.wait_left(0)
        live.submit(0, move, live.controller.step)
        waits += live.wait_left(0) > before
    live.close()
    return live.controller.game.winners == (0,), waits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--wait", type=float, default=wrong_cards.WAIT, help="0 makes it free")
    args = parser.parse_args()
    wrong_cards.WAIT = args.wait
    with asyncio.Runner(loop_factory=skipping_loop) as runner:
        for player, level in itertools.product((masher, guesser, looker), LEVELS):
            played = (runner.run(game(player, level, seed)) for seed in range(args.games))
            wins, waits = map(sum, zip(*played, strict=True))
            print(f"{player.__name__:8} {level:7} won {wins} of {args.games}, with {waits} waits")


if __name__ == "__main__":
    main()

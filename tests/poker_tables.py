"""Poker hands dealt to order, and the oracles' cases, for the poker tests."""

import json

from cardtable.rules import TABLE, Move, cards
from cardtable.rules.events import Said
from cardtable.testing import dealt, play, settle
from cardtable.testing.positions import say
from tests.tables import DATA


def rig(game, hands=(), rest="", button=0):
    """Stack the next deal: `hands` by seat, then `rest` off the top of the stock."""
    order = [seat for seat in game.around(button + 1) if game.stacks[seat]]
    held = [cards(hands[seat]) for seat in order] if hands else []
    game.stack = (*(card for each in zip(*held, strict=True) for card in each), *cards(rest))
    game.button, game.blinds = (button - 1) % game.seats, ()


def table(name, stacks, hands=(), rest="", button=0, **options):
    """The first hand of a match, with these stacks."""
    game = dealt(name, len(stacks), options=options)
    game.stacks, game.hand_number, game.events = tuple(stacks), 0, []
    game.bets = game.put_in = (0,) * len(stacks)
    game.carried = 0
    rig(game, hands, rest, button)
    game.apply(TABLE, Move("deal"))
    return game


def act(game, *moves):
    """Make each move, and let the table go on until the next turn or the end of the hand."""
    for move in moves:
        play(game, move)
        while game.interlude and game.interlude.move.verb == "gather":
            settle(game, 1)


def verbs(game):
    return [move.verb for move in game.legal(game.turn)]


def log(game, seat=0):
    return [say(e.phrase) for e in game.events if type(e) is Said and e.seen >> seat & 1]


def oracle(name):
    lines = (DATA / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]

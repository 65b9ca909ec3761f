"""How many words plain mode says for a decision: python -m tests.benchmarks.plain_words [GAME...]

One person plays each game's usual table against `easy` bots, typing in words the move that a
`medium` bot would make. A decision's words are all that is printed from the move before it until it
is made: the log, the table, score sheets, the prompt, the choices and any question. In a race, each
time that the person lets a card go by counts as a decision.
"""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path
from random import Random

from cardtable.home import Home
from cardtable.play.bots.decision import decide
from cardtable.play.live import LiveTable
from cardtable.play.narration import Narrator
from cardtable.rules import Slot, Text
from cardtable.rules.moves import close
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.plain import Lines, play_here
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.spoken_moves import SpokenMoves
from cardtable.ui.profile import Profile
from tests.tables import catalog, deal

LIMIT = 60


def usual_table(entry, seed):
    others = ["Ben", "Cat", "Dan", "Eve", "Fay", "Gus"][: entry.usual_seats() - 1]
    seats = ["Ann", *(["easy"] * len(others) if entry.manifest.bots else others)]
    return deal(entry.id, ",".join(seats), seed, plain=True)


def in_speech(controller, seat, move):
    """What someone who wants this move types."""
    view = controller.view(seat)
    alone = seat if len(controller.setup.people) == 1 else None
    spoken = SpokenMoves(view, Narrator(controller.names(), alone), seat)
    for offer in view.legal(seat):
        if offer[:4] == move[:4] and type(offer.value) is Slot and offer.value.size > 1:
            return f"{spoken.name(offer)} {move.value + 1}"
        if offer[:4] == move[:4] and type(offer.value) is Text:
            return f"{move.verb} {move.value}"
    return in_words(spoken.name(move))


async def listen(profile, controller, decisions, level, echo):
    """The words said for each decision, until the game ends or there have been so many."""
    counts, said, rng = [], [], Random(1)

    async def read():
        if len(counts) == decisions:
            return None
        if said and said[-1].endswith("Yes or no."):
            return "yes"
        people = [seat for seat in controller.to_act() if seat in controller.setup.people]
        if not people or (said and said[-1].startswith(("Pass to", "Does anyone"))):
            return ""
        if controller.entry.manifest.bots:
            move = decide(controller.entry, controller.sight(people[0]), level, 1, 0.05).move
        else:
            move = close(controller.legal(people[0])[0], rng)
        if said:
            counts.append(sum(len(line.split()) for line in said))
        elif move is not None:
            raise AssertionError(f"{controller.entry.id}: nothing was said before {move}")
        line = "" if move is None else in_speech(controller, people[0], move)
        if echo:
            print(*said, f"> {line}", sep="\n")
        said.clear()
        return line

    await play_here(profile, controller, Lines(read, said.append), LiveTable)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deals", type=int, default=5)
    parser.add_argument("--decisions", type=int, default=60, help="the most for one deal")
    parser.add_argument("--level", default="medium", help="how the person plays")
    parser.add_argument("--whole", action="store_true", help="with the plain_table setting")
    parser.add_argument("--echo", action="store_true", help="print the conversation")
    args = parser.parse_args()
    medians = []
    with tempfile.TemporaryDirectory() as folder:
        settings = {"pace": "instant", "plain_table": args.whole}
        profile = Profile(Home.at(Path(folder)), catalog(), Terminal(), **settings)
        for entry in map(catalog().find, args.games) if args.games else catalog():
            counts = []
            for seed in range(1, args.deals + 1):
                table = usual_table(entry, seed)
                counts += asyncio.run(listen(profile, table, args.decisions, args.level, args.echo))
            medians.append(statistics.median(counts))
            ninth = statistics.quantiles(counts, n=10)[-1]
            print(f"{entry.id:18} median {medians[-1]:4.0f}  90% {ninth:4.0f}  of {len(counts)}")
    return max(medians) > LIMIT and not args.whole


if __name__ == "__main__":
    raise SystemExit(main())

"""How varied hints are, and how many give no cause: python -m tests.benchmarks.hints [GAME ...]

`hard` plays every seat of each game that is not a race, and is asked why wherever it has a choice.
A hint's pattern is its words with the cards, ranks, suits, numbers and names blanked out. It only
quotes a figure if nothing is left once the clauses in `NO_CAUSE` are struck out.
"""

import argparse
import re
from collections import Counter

from cardtable.catalog import Catalog
from cardtable.play.bots import bot_seed, decide
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import play_out
from cardtable.rules.chance import derive
from cardtable.ui.text.hint_words import fits_the_prompt, with_key
from cardtable.ui.text.move_names import move_name

NAMES = ("Ann", "Ben", "Cal", "Dee", "Eve", "Flo")
PRESETS = {"double-solitaire": "turns"}
MOST_A_GAME = 60
"""So that one long game is not the whole sample."""
RANK = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
BLANKS = (
    r"(10|[2-9AJQK])[♠♥♦♣]",
    r"[-+−]?\d+(\.\d+)?%?",
    rf"\b({RANK}|spade|heart|diamond|club|{'|'.join(NAMES)})(e?s)?\b",
    r"\b[A-H]\b(?! [a-z])",
    r"_(,? (and |or )?_|-_)+",
)
NO_CAUSE = (
    r"it makes _",
    r"(keep|play|give up|give back) \w+( \w+)?( and name _)?",
    r".*(on average|averages|is worth about|is worth _|comes to _|expect to end the hand).*",
    r"(and )?\w+ing _",
    r"and (about _|little) for \w+ crib",
    r".*\bwins? about _.*",
    r".*(best chance of getting home|looks the best|is the best of|games imagined).*",
    r"(it scores nothing yet|by the round's end it is .*)",
    r"it leaves a penalty of _|and _ of the unseen cards would meld more",
    r"looking _ moves? ahead|you are (_ pieces \w+|about level)",
)
"""Clauses that name the move, or say how good it is, and not why."""


def pattern(reason):
    for blank in BLANKS:
        reason = re.sub(blank, "_", reason)
    return re.sub(r"\ban _", "a _", reason.lower())


def only_a_figure(reason):
    clauses = filter(None, re.split(r"[.,:;](?: |$)", pattern(reason)))
    return all(any(re.fullmatch(each, clause) for each in NO_CAUSE) for clause in clauses)


class Enough(Exception):
    pass


def hints_of(entry, count, seed, effort):
    """The first so many hints, each as the seat's view, the move's name and the reason."""
    found = []

    def choose(controller, seat):
        sight, step = controller.sight(seat), controller.game.step
        choice = decide(entry, sight, "hard", bot_seed(seed, seat, step), effort, explain=True)
        if choice.has_alternatives:
            say = Narrator(NAMES, seat)
            found.append((sight, move_name(sight.view, say, choice.move), say(choice.reason)))
        if len(found) >= last:
            raise Enough
        return choice

    players = seat_players(["hard"] * entry.usual_seats())
    for deal in range(count):
        setup = new_setup(entry, players, seed=derive(seed, deal), preset=PRESETS.get(entry.id))
        controller, last = Controller.deal(entry, setup), min(count, len(found) + MOST_A_GAME)
        if controller.realtime or len(found) >= count or (deal > 2 and not found):
            break
        try:
            play_out(controller, [choose] * controller.game.seats)
        except Enough:
            continue
    return found


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--hints", type=int, default=180)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--effort", type=float, default=0.2)
    parser.add_argument("--show", type=int, default=0, help="print so many of each game's hints")
    args = parser.parse_args(argv)
    catalog = Catalog()
    print("| Game | Hints | Patterns | Commonest | Only a figure | No room for the key |")
    for entry in map(catalog.find, args.games) if args.games else catalog:
        found = hints_of(entry, args.hints, args.seed, args.effort) if entry.manifest.bots else []
        if not (reasons := [reason for *_, reason in found]):
            continue
        patterns, lines = Counter(map(pattern, reasons)), [f"Hint: {each}" for each in reasons]
        crowded = sum(with_key(line, "h") == line for line in lines)
        counts = (max(patterns.values()), sum(map(only_a_figure, reasons)), crowded)
        shares = " | ".join(f"{each / len(reasons):.0%}" for each in counts)
        print(f"| `{entry.id}` | {len(reasons)} | {len(patterns)} | {shares} |", flush=True)
        for sight, name, reason in found[:: max(1, len(found) // args.show)] if args.show else ():
            zones = sight.view.zones.values()
            own = [card for z in zones if z.name == f"hands.{sight.seat}" for card in sorted(z)]
            print(f"    {' '.join(map(str, own))} > {name} > {reason}")
        for line in lines:
            if not fits_the_prompt(line):
                print(f"    Too long: {line}")


if __name__ == "__main__":
    main()

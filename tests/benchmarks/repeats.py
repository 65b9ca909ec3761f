"""What is said twice on one screen: python -m tests.benchmarks.repeats [GAME…]

Bots play each game, and the first seat's screen is read after each early step and at the end. A
repeat is a sentence whose telling words nearly all stand in one sentence in another part of it.
"""

import argparse
import re
from itertools import permutations

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import YOU, new_setup, seat_players
from cardtable.play.simulation import MOST_STEPS, level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.news import sentences
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer

WINDOWS = ((80, 24), (120, 35))
FILLER = frozenset(("a", "an", "the", "to", "of", "and", "is", "are", "on", "in", "for", "with"))


def telling_words(text):
    found = re.findall(r"[\w♣♦♥♠]+", text.lower().replace("'s", ""))
    return {word.removesuffix("s") for word in found if word not in FILLER}


def said_on(viewer, window):
    """The sentences in each part of the screen. The log is a record, and may hold anything."""
    viewer.draw(*window)
    display, say = viewer.display, viewer.display.say
    drawn, sheet = display.composition.drawn, viewer.overlay is Overlay.SHEET
    parts = {
        "title": say(display.view.status()).split(" · "),
        "table": drawn.lines,
        "plates": [f"{say.names[seat]} {did}" for seat, did in drawn.actions.items()],
        "news": display.composition.news,
        "prompt": [display.composition.prompt],
        "sheet": [say(display.view.result)] if sheet else [],
    }
    return [(part, each) for part in parts for text in parts[part] for each in sentences(text)]


def repeats_on(viewer, window, share=1.0, least=2):
    """Each sentence of at `least` so many telling words, with one elsewhere that has this share.

    A plate may give in brief what is told more fully.
    """
    found = []
    for (part, text), (other_part, other) in permutations(said_on(viewer, window), 2):
        own = telling_words(text)
        if part in (other_part, "plates") or len(own) < least:
            continue
        if len(own & telling_words(other)) >= share * len(own):
            found.append((part, text, other_part, other))
    return found


def screens(entry, seed, steps, most=MOST_STEPS, preset=None):
    """One viewer, after each of the first steps, and at the end with and without its sheet."""
    count, bots = entry.usual_seats(preset), entry.manifest.bots
    players = seat_players([YOU, *["easy"] * (count - 1)] if bots else NAMES[:count])
    played = Controller.deal(entry, new_setup(entry, players, seed=seed, preset=preset))
    play_out(played, [level_chooser("easy" if bots else "random", 0.02)] * played.game.seats, most)
    shown = played.fork(0)
    viewer = Viewer(shown, [0])
    for step in played.steps[1:]:
        shown.follow(step)
        if shown.step <= steps or shown.step > played.step - 4:
            viewer.update()
            yield viewer
    viewer.toggle_sheet()
    yield viewer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--steps", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=0.75, help="of a sentence's words")
    args = parser.parse_args()
    catalog, read, faulty = Catalog(), 0, 0
    for entry in [catalog.find(name) for name in args.games] or catalog:
        kinds = {}
        for viewer in screens(entry, args.seed, args.steps):
            for window in WINDOWS:
                found = repeats_on(viewer, window, args.share)
                read, faulty = read + 1, faulty + bool(found)
                for part, text, other_part, other in found:
                    first = text.split()[1][:4], *sorted((part, other_part))
                    kinds.setdefault(first, []).append(f"{part}: {text}  |  {other_part}: {other}")
        for examples in sorted(kinds.values(), key=len, reverse=True):
            print(f"{entry.id:17}{len(examples):4}  {examples[0]}")
    print(f"{faulty} of {read} screens say something twice")

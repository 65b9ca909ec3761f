"""No game shows or speaks a special card's code, and the codes can still be typed."""

import re

import pytest

from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import new_setup, pack_of, seat_players
from cardtable.play.simulation import level_chooser
from cardtable.rules import card
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.describe import card_help, describe_sheet, describe_table
from cardtable.ui.plain.log_reading import in_full
from cardtable.ui.text.move_names import move_name
from tests.tables import advance, catalog

JOKERS = {
    "old-maid": {"odd_card": "joker"},
    "ratscrew": {"slap_joker": True},
    "speed": {"jokers": True},
    "three-thirteen": {"jokers": "wild"},
    "trash": {"wild": "jokers"},
}
OLD_LABELS = {"SL", "WA", "CR", "JK", "pt", "pts"}
EVERY_GAME = pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)


def dealt(entry):
    players = seat_players(NAMES[: entry.usual_seats(None)])
    return Controller.deal(
        entry, new_setup(entry, players, changes=JOKERS.get(entry.id, {}), seed=2)
    )


def all_that_is_said(controller):
    """The screen, speech, moves, hint and log, for whoever is to act."""
    seat = next(iter(controller.to_act()), 0)
    view, say = controller.view(seat), Narrator(controller.names(), seat)
    viewer = Viewer(controller, [seat])
    viewer.update()
    yield from (viewer.draw(*size).text() for size in [(80, 24), (200, 55)])
    yield from (*describe_table(viewer.display.scene), *card_help(viewer.display.scene))
    yield from (move_name(view, say, move) for move in controller.legal(seat)[:30])
    yield from in_full(controller.steps, 1 << seat, say)
    if sheet := view.sheet():
        yield from describe_sheet(sheet, say)
    if controller.to_act():
        yield say(level_chooser("easy", 0.02)(controller, seat).reason)


@EVERY_GAME
def test_no_code_is_on_the_table_or_in_the_log_hints_rules_or_speech(entry):
    controller = dealt(entry)
    own = {each for each in controller.game.pack() if not each.suit}
    whole = {word for each in own for word in re.findall(r"\w+", each.name.upper())}
    # A placard is in capitals, and a piece's one-letter code is also a word or a key.
    spelt = whole if entry.id == "quick-words" else {"K", "Q"}
    codes = {each.code for each in own} - spelt | OLD_LABELS
    said = [entry.rule_text()]
    for step in (0, 3, 9, 20, 45) if own else (0,):
        said += all_that_is_said(advance(controller, step))
    assert codes.isdisjoint(re.findall(r"\w+\+?", "\n".join(said)))
    assert all(each.label.lower() in each.name.lower() for each in own)


@EVERY_GAME
def test_a_code_still_names_its_card(entry):
    pack = pack_of(dealt(entry).game)
    assert all(card(code.lower(), pack) is each for code, each in pack.items())

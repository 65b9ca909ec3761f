"""Windows and sealed picks at a shared keyboard, through the real screen."""

import contextlib

import pytest

from cardtable.catalog import Catalog
from cardtable.play.agenda import BOT_PAUSE, Agenda
from cardtable.play.bots import Choice
from cardtable.play.controller import Controller
from cardtable.play.live import LiveTable
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move
from cardtable.testing import play, position
from cardtable.ui.app import CardApp
from cardtable.ui.display import hotseat
from cardtable.ui.display.hotseat import HotSeat
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile
from cardtable.ui.screens.table import TableScreen

CURTAIN = "Pass the keyboard to"
NAMES = ("Ann", "Bob", "Cy")


def deal(game, seats=NAMES, **choices):
    """A game that the first seat starts."""
    entry = Catalog().find(game)
    setups = (
        new_setup(entry, seat_players(seats), seed=seed, keyboard=True, **choices)
        for seed in range(100)
    )
    return next(t for t in (Controller.deal(entry, s) for s in setups) if t.game.turn == 0)


class KeyInput:
    def __init__(self, pilot):
        self.pilot = pilot

    @property
    def screen(self):
        return self.pilot.app.screen.picture.text()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)

    async def take_over(self, name):
        """Lift the curtain, which must be for this person."""
        assert f"{CURTAIN} {name}" in self.screen
        await self.press("x")


@pytest.fixture
def sit_at(home, monkeypatch):
    monkeypatch.setattr(hotseat, "DEAD_TIME", 0)
    monkeypatch.setattr(hotseat, "QUIET_GAP", 0)

    @contextlib.asynccontextmanager
    async def sit(table, only=None):
        """With `only`, the other seats are played from elsewhere."""

        def screen(app):
            return TableScreen(LiveTable(table, 0.0), only) if only else app.table(table)

        profile = Profile(home, Catalog(), Terminal(), pace="instant")
        profile.introduce(table)
        async with CardApp(profile, screen).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            yield KeyInput(pilot)

    return sit


async def test_one_key_passes_a_window_for_the_whole_table(sit_at):
    table = deal("intrigue", deck="BNK SMG HLR BNK SMG HLR")
    async with sit_at(table) as keyboard:
        await keyboard.take_over("Ann")
        assert "Choose an action. Raid and Swap would be bluffs." in keyboard.screen
        await keyboard.press("e")
        asking = keyboard.screen
        assert "Challenge Ann's Banker?" in asking and CURTAIN not in asking
        assert "1 Bob" in asking and "2 Cy" in asking
        assert "▏BNK" not in asking and "bluff" not in asking
        await keyboard.press("enter")
        assert table.game.coins == (5, 2, 2) and f"{CURTAIN} Bob" in keyboard.screen


async def test_a_volunteer_answers_behind_a_curtain_and_the_rest_are_still_asked(sit_at):
    table = deal("intrigue", deck="BNK SMG HLR BNK SMG HLR")
    async with sit_at(table) as keyboard:
        await keyboard.take_over("Ann")
        await keyboard.press("e", "2")
        assert "Healer" not in keyboard.screen
        await keyboard.take_over("Cy")
        assert "Healer" in keyboard.screen
        await keyboard.press("c")
        assert "1 Bob" in keyboard.screen and "Cy challenges" not in keyboard.screen
        assert "Healer" not in keyboard.screen
        await keyboard.press("enter")
        await keyboard.take_over("Ann")
        assert "Show your Banker" in keyboard.screen and table.game.challenger == 2


async def test_sealed_picks_are_made_behind_curtains_and_shown_together(sit_at):
    table = deal("market-draft", NAMES[:2], deck="BOOT CUP " * 10)
    async with sit_at(table) as keyboard:
        await keyboard.take_over("Ann")
        await keyboard.press("enter")
        assert "Boot" not in keyboard.screen
        await keyboard.take_over("Bob")
        assert "ready" in keyboard.screen and "Boot" not in keyboard.screen
        await keyboard.press("enter")
        assert "Ann takes Boot" in keyboard.screen and "Bob takes Teacup" in keyboard.screen


async def test_a_bots_answer_leaves_the_cursor_where_it_was(sit_at):
    table = deal("intrigue", ("Ann", "Bob", "Cy"))
    table.submit(0, Move("levy"))
    async with sit_at(table, only=[1]) as keyboard:
        await keyboard.press("right")
        keyboard.pilot.app.screen.live.submit(2, Move("pass"), table.game.step)
        await keyboard.press("enter")
        assert (table.game.phase, table.game.challenger) == ("prove", 1)


def test_a_shared_keyboard_never_runs_a_clock():
    for game in ("intrigue", "short-fuse"):
        assert deal(game, changes={"window": "timed"}).game.options.window == "prompt"


def test_a_held_key_does_not_pass_a_window_that_has_just_opened():
    table, shared = deal("intrigue"), HotSeat(range(3))
    shared.update(table, 0)
    table.submit(0, Move("levy"))
    shared.update(table, 10)
    verdicts = []
    for moment in (10.5, 10.8, 12):
        shared.key(moment)
        verdicts.append(shared.deliberate)
    assert (shared.awaited, shared.players) == (None, ()) and verdicts == [False, False, True]


def test_a_volunteers_cards_are_put_away_when_the_next_window_asks_others_too():
    table, shared = deal("intrigue"), HotSeat(range(3))
    table.submit(0, Move("grant"))
    table.submit(1, Move("block", value="Banker"))
    shared.update(table, 0)
    shared.volunteer(2)
    shared.update(table, 1)
    assert shared.key(5) and shared.awaited == 2
    shared.hand_over()
    table.submit(2, Move("block", value="Banker"))
    shared.update(table, 6)
    assert (shared.awaited, shared.players) == (None, ())


def test_bots_all_answer_one_pause_after_a_window_opens():
    game, agenda = position("intrigue", 4, hands=["BNK"] * 3 + ["HLR"]), Agenda()
    play(game, "levy")
    agenda.refresh(game, 0)
    play(game, "pass")
    agenda.refresh(game, 1)
    agenda.plan(game, 2, Choice(Move("pass")))
    assert agenda.next().due == BOT_PAUSE * game.tempo

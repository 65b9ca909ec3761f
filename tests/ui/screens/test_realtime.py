import re
from types import SimpleNamespace

import pytest

from cardtable.errors import Problem
from cardtable.rules import PACK, Move, cards, codes
from cardtable.ui.screens import table
from tests.tables import deal, set_up
from tests.ui.screens.test_table import seated, text, until

ANN, BOB = 0, 1


@pytest.fixture
def clock(monkeypatch):
    """The screen's clock, which moves only when a test moves it."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(table.TableScreen, "clock", lambda screen: clock.now)
    return clock


@pytest.fixture
def tap(clock):
    async def tap(pilot, *keys):
        for key in keys:
            clock.now += 1
            await pilot.press(key)

    return tap


def under_the_rest(last, count=52):
    """A deck whose first `count` cards end with these."""
    rest = [each for each in PACK if each not in cards(last)]
    return f"{codes(rest[: count - len(cards(last))])} {last}"


def slapjack(flips, seats="Ann,Bob"):
    """Ann starts, and these cards are flipped in turn."""
    seed = next(seed for seed in range(9) if deal("slapjack", seats, seed).game.turn == ANN)
    pairs = flips.split()
    tops = [each for at in range(len(pairs) - 2, -1, -2) for each in pairs[at : at + 2]]
    return deal("slapjack", seats, seed, deck=under_the_rest(" ".join(tops)))


def speed():
    """Ann's first card is 5C and Bob's is QD. 4H and KS turn up."""
    return deal("speed", "Ann,Bob", deck=under_the_rest("5C QD 4H KS", 42))


async def test_two_people_play_speed_at_once_on_one_keyboard(profile, tap):
    async with seated(profile, speed()) as (pilot, page):
        await tap(pilot, "f", "k")
        await tap(pilot, "n", "1")
        assert [pile.top for pile in page.controller.game.centre] == cards("5C QD")
        assert re.search(r"n +m +, +\. +/", text(page))
        assert re.search(r"1 +2 +3 +4 +5", text(page))


@pytest.mark.parametrize(("keys", "pile"), [("1", "left"), ("t1", "right"), ("j1", "left")])
async def test_a_card_that_fits_both_piles_goes_to_its_owners_choice(profile, tap, keys, pile):
    controller = deal("speed", "Ann,Bob", deck=under_the_rest("5C QD 4H 6S", 42))
    async with seated(profile, controller) as (pilot, _):
        await tap(pilot, "f", "k", *keys)
        assert controller.steps[-1].move.target == pile


async def test_speed_leaves_a_lone_player_to_spot_the_card_that_fits(profile, tap):
    controller = deal("speed", "Ann,easy", deck=under_the_rest("5C QD 4H KS", 42))
    controller.submit(BOB, Move("vote"))
    async with seated(profile, controller) as (pilot, page):
        page.live.set_level(BOB, None)
        await tap(pilot, "f")
        assert controller.legal(ANN)[0].verb == "play"
        assert not re.search("[•▲◀]", text(page))


async def test_pause_hides_the_cards_and_takes_no_plays(profile, tap):
    async with seated(profile, speed()) as (pilot, page):
        await tap(pilot, "f", "k")
        step, playing = page.controller.game.step, text(page)
        await tap(pilot, "escape", "1")
        assert "Paused" in text(page)
        assert not set(text(page)) & set("♣♦♥♠")
        await tap(pilot, "p")
        assert (page.controller.game.step, text(page)) == (step, playing)


async def test_the_table_says_who_won_the_slap_and_the_log_by_how_much(profile, tap, clock):
    async with seated(profile, slapjack("4H JS")) as (pilot, page):
        await tap(pilot, "z", ",")
        for key, seconds in ((".", 0.412), ("x", 0.037)):
            clock.now += seconds
            page.press(key)
        await until(lambda: not page.controller.game.centre)
        assert "Bob takes 2 cards for slapping J♠" in text(page)
        assert " ms" not in text(page)
        assert "Bob took 412 ms, 37 ms ahead of Ann." in page.viewer.log()
        assert page.controller.game.mistakes == (0, 0)


async def test_a_held_slap_key_gains_nothing(profile, tap, clock):
    async with seated(profile, slapjack("JS 4H")) as (pilot, page):
        game = page.controller.game
        await tap(pilot, ".")
        await until(lambda: "Too late" in text(page))
        for key in "...z......":
            clock.now += 0.03
            page.press(key)
        await tap(pilot, "x")
        await until(lambda: not game.centre)
        assert game.piles_taken == (1, 0)


async def test_a_held_flip_key_does_not_cover_the_next_card(profile, clock):
    async with seated(profile, slapjack("JS 4H")) as (_, page):
        for key in ",,,z,,,,":
            clock.now += 0.03
            page.press(key)
        assert page.controller.game.centre == cards("JS")


async def test_a_lone_players_buttons_keep_their_places_and_enter_never_slaps(profile, tap):
    async with seated(profile, slapjack("4H 5H", "Ann,easy")) as (pilot, page):
        page.live.set_level(BOB, None)

        def places():
            buttons_row = text(page).splitlines()[-2]
            return buttons_row.index("f flip"), buttons_row.index("space slap")

        before = places()
        await tap(pilot, "f")
        assert (places(), page.viewer.display.press("enter")) == (before, None)
        assert page.viewer.display.press("space") == (ANN, Move("slap"))


async def test_a_losing_slap_stays_out_of_the_answer_and_typing_is_never_a_command(
    profile, tap, clock
):
    controller = deal("quick-words", "Ann,Bob", changes={"answer_seconds": 30})
    controller.time_up()
    async with seated(profile, controller) as (pilot, page):
        await tap(pilot, "0")
        await until(lambda: controller.game.phase == "answer")
        await tap(pilot, "1", "p", "l")
        assert (controller.game.turn, page.viewer.display.controls.field.text) == (BOB, "pl")
        controller.time_up()
        page.changed()
        clock.now += 0.2
        await pilot.press("p")
        assert "Paused" not in text(page)


def test_more_people_than_there_are_keys_cannot_share_a_keyboard():
    set_up("good-morning", "Ann,Bob,Cy,Dee,easy", keyboard=True)
    with pytest.raises(Problem, match="keys for 4"):
        set_up("good-morning", "Ann,Bob,Cy,Dee,Eve", keyboard=True)


async def test_a_word_typed_with_no_slap_opens_nothing(profile, clock):
    controller = deal("quick-words", "Ann,easy")
    controller.time_up()
    async with seated(profile, controller) as (pilot, page):
        page.live.set_level(BOB, None)
        for key in "nepali":
            clock.now += 0.3
            await pilot.press(key)
        assert page.is_active and "Paused" not in text(page)


async def test_a_word_typed_after_losing_the_slap_does_not_leave_the_game(profile, clock):
    controller = deal("quick-words", "Ann,easy", changes={"answer_seconds": 30})
    controller.time_up()
    controller.submit(BOB, Move("slap"))
    async with seated(profile, controller) as (pilot, page):
        page.live.set_level(BOB, None)
        for key in ("space", *"plq"):
            clock.now += 0.3
            await pilot.press(key)
        assert page.is_active
        assert "Paused" not in text(page)

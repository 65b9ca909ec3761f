"""The rules of input, as a person meets them in each game."""

from random import Random

import pytest

from cardtable.play.forced import forced_move
from cardtable.play.live import HEAD_START, LiveTable
from cardtable.rules import BACK, JACK, KING, PACK, RANK_CODES, Move, card, cards, codes
from cardtable.testing.hands import Hands
from cardtable.ui.display import hotseat
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.input.command_keys import neighbours
from cardtable.ui.screens import automatic_moves, table
from tests.tables import advance, catalog, deal, until
from tests.ui.screens.test_table import seated, stacked, text


def on_turn(game, seats="Ann,easy", **more):
    """A game in which the person moves first."""
    games = (deal(game, seats, seed=seed, **more) for seed in range(50))
    return next(each for each in games if list(each.to_act()) == [0])


def click(hands, name, at=-1, pause=1.0):
    rect = hands.picture.spots[name, at]
    hands.take_click(rect.x + 1, rect.y + rect.height // 2)
    hands.wait(pause)


def in_hand(hands, code):
    return "hands.0", hands.controller.game.hands[0].index(card(code))


def made(hands):
    return [str(move) for move in hands.table.made]


@pytest.mark.parametrize("way", [lambda h, slot: h.type("6"), click], ids=["key", "click"])
def test_in_trash_the_slot_that_the_prompt_names_takes_the_card(way):
    controller = deal("trash", "Mum,Sam", seed=2)
    seat = controller.game.turn
    hands = Hands(controller, seat)
    hands.type("d")
    assert "6♥ goes in slot 6" in hands.picture.text()
    way(hands, f"slots.{seat}.5")
    assert made(hands)[1:] == [f"place 6H held slots.{seat}.5"]


@pytest.mark.parametrize(("top", "keys", "verb"), [("10H", "10", "place"), ("QH", "", "trash")])
def test_in_trash_ten_is_typed_as_it_is_drawn_and_the_trash_takes_a_click(top, keys, verb):
    hands = Hands(on_turn("trash", deck=f"{codes(PACK[:9] + PACK[13:22])} 2S 3S {top}"), 0)
    hands.type("d", *keys)
    if not keys:
        click(hands, "trash")
    assert [move.verb for move in hands.table.made] == ["draw", verb]


@pytest.mark.parametrize("game", ["slapjack", "ratscrew", "good-morning"])
def test_a_click_on_your_pile_flips_and_one_on_the_middle_slaps(game):
    hands = Hands(on_turn(game), 0)
    click(hands, "stacks.0")
    click(hands, "centre")
    assert made(hands) == ["flip", "slap"]


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_alone_space_slaps_and_f_flips_and_no_command_lies_beside_a_racers_key(entry):
    others = ["easy" if entry.manifest.bots else f"Ben{n}" for n in range(entry.usual_seats() - 1)]
    hands = Hands(deal(entry.id, ",".join(["Ann", *others])), 0)
    for keys in hands.table_display.player_keys:
        for key, binding in keys.bindings.items():
            assert key == {"slap": "space", "flip": "f"}.get(binding.label, key)
    if hands.controller.realtime:
        near = {each for key in hands.table_display.bound_keys for each in neighbours(key)}
        assert not [key for key in near & set("hlpqsu") if hands._is_command(key)]


@pytest.mark.parametrize("key", "Bb")
def test_a_capital_that_a_layout_binds_works_in_either_case(key):
    hands = Hands(deal("war"), 0)
    bindings = hands.table_display.player_keys[0].bindings
    bindings["B"] = bindings.pop("f")
    hands.type(key)
    assert made(hands) == ["battle"]


def test_in_war_a_click_on_your_pile_is_a_battle():
    hands = Hands(deal("war"), 0)
    click(hands, "packs.0")
    assert made(hands) == ["battle"]


@pytest.mark.parametrize(("keys", "at"), [(["7"], 6), (["1", "2"], 11), (["1", "enter"], 0)])
def test_in_old_maid_a_cards_number_takes_it(keys, at):
    games = (
        deal("old-maid", "Ann,easy", seed=seed, changes={"pairing": "colour"}) for seed in range(99)
    )
    hands = Hands(next(g for g in games if g.game.turn == 0 and len(g.game.hands[1]) >= 12), 0)
    hands.type(*keys)
    assert [move.value for move in hands.table.made] == [at]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_in_memory_a_label_turns_its_card_and_the_next_pick_goes_on(profile, by_mouse):
    controller = deal("memory", "Ann", deck="AS 2S 3S 4S")
    async with seated(profile, controller) as (pilot, page):
        await pilot.press(*"a1A2")
        assert controller.game.turned == (0, 1) and page.viewer.held
        if by_mouse:
            await pilot.click(offset=page.picture.spots["cells.15", -1][:2])
        else:
            await pilot.press(*"b3")
        await until(lambda: controller.game.turned == (15,))


async def test_a_label_that_could_go_on_is_taken_when_nothing_follows(profile, monkeypatch):
    monkeypatch.setattr(table, "LABEL_GAP", 0.3)
    controller = deal("memory", "Ann")
    async with seated(profile, controller) as (pilot, page):
        page.press("a")
        page.press("1")
        assert not controller.step
        await until(lambda: controller.game.turned == (0,))
        await pilot.press("enter")
        assert controller.step == 1


def test_a_square_is_typed_even_on_the_file_that_is_also_the_hint():
    controller = on_turn("kings-and-queens")
    move = next(each for each in controller.legal(0) if "h" in each.source + each.target)
    hands = Hands(controller, 0)
    hands.type(*move.source, *move.target)
    assert hands.table.made == [move] and "warn" not in str(hands.notice)


def test_a_piles_digit_picks_it_up_and_the_key_for_its_only_place_is_absorbed():
    for follow in ("6", "enter"):
        hands = Hands(stacked(), 0)  # the nine in the north can go only on the ten in the east
        hands.type("2", follow)
        assert made(hands) == ["shift north east"] and not hands.table_display.picked
        assert not hands.table_display.controls.complaint


def test_a_click_on_a_card_and_then_on_its_only_place_brings_no_complaint():
    hands = Hands(stacked(), 0)
    click(hands, *in_hand(hands, "8S"))
    click(hands, "north")
    assert made(hands) == ["play 8S north"] and not hands.table_display.controls.complaint


def test_cards_do_not_slide_under_the_pointer_during_a_turn():
    hands = Hands(stacked(), 0)

    def columns():
        held = hands.controller.game.hands[0]
        return {each: hands.picture.spots["hands.0", at].x for at, each in enumerate(held)}

    before = columns()
    click(hands, *in_hand(hands, "8S"))
    assert columns() == {each: x for each, x in before.items() if each is not card("8S")}


def test_a_double_click_plays_one_card_though_its_neighbour_fits():
    hands = Hands(stacked(), 0)
    rect = hands.picture.spots[in_hand(hands, "8C")]
    for _ in range(2):
        hands.take_click(rect.x + 4, rect.y + 1)
        hands.wait(0.1)
    assert made(hands) == ["play 8C north"]


async def test_space_tapped_after_a_fold_stops_at_your_turn(profile):
    profile.adopt(pace="normal")
    controller = on_turn("holdem", "Ann,easy,easy,easy")
    async with seated(profile, controller) as (pilot, page):
        page.clock = lambda: 100.0  # however slow the machine, the taps come close together
        await pilot.press("f")
        while not (controller.game.hand_number > 1 and 0 in controller.to_act()):
            await pilot.press("space")
        await pilot.press(*["space"] * 5)
        assert [step.move.verb for step in controller.steps if step.seat == 0] == ["fold"]
        page.clock = lambda: 104.0
        await pilot.press("space")
        assert len([step for step in controller.steps if step.seat == 0]) == 2


async def test_a_hint_leaves_the_other_buttons_so_fold_still_folds(profile):
    controller = on_turn("holdem", "Ann,easy", deck="2C AS 3D AH")
    async with seated(profile, controller) as (pilot, page):
        await pilot.press("h")
        await until(lambda: "Hint:" in text(page))
        assert page.table_display.pending.verb == "raise" and "Fold" in text(page)
        await pilot.press("f")
        assert controller.steps[1].move == Move("fold")


async def test_in_poker_you_can_fold_in_advance_and_skip_to_the_next_hand(profile):
    profile.adopt(pace="slow")
    games = (deal("holdem", "Ann,easy,easy,easy", seed=seed) for seed in range(20))
    controller = next(each for each in games if each.game.queue[1] == 0)
    async with seated(profile, controller) as (pilot, page):
        assert "Fold when my turn comes" in text(page)
        await pilot.press("f")
        await until(lambda: 0 not in controller.game.live)
        await pilot.press("n")
        await until(lambda: controller.game.hand_number == 2)
        assert [step.move.verb for step in controller.steps if step.seat == 0] == ["fold"]


def test_blackjack_hits_on_h_stands_on_s_and_enter_stands_on_twenty():
    for key, verb in (("h", "hit"), ("S", "stand"), ("enter", "stand")):
        hands = Hands(deal("blackjack", "Ann", deck="KS 9D QH 8D"), 0)
        hands.type("enter")
        while hands.controller.game.next_timer():
            hands.controller.time_up()
        hands.wait(1)
        assert "You have 20" in hands.picture.text() and "! hint" in hands.picture.text()
        hands.type(key)
        assert made(hands)[1:] == [verb]


def test_blackjack_offers_the_last_bet_again_under_the_same_letters():
    controller = deal("blackjack", "Ann")
    first = Hands(controller, 0).table_display.controls.buttons
    controller.submit(0, Move("bet", value=50))
    while controller.game.round == 1 or not controller.to_act():
        advance(controller, controller.step + 1)
    controls = Hands(controller, 0).table_display.controls
    assert controls.slider.value == 50 and set(first[1:]) <= set(controls.buttons)


def test_a_deal_of_cribbage_takes_at_most_twelve_keys():
    """The player's own choices, typed by rank, with the suit or Enter only where needed."""
    counts, rng = [], Random(1)
    for seed in range(20):
        controller, keys = deal("cribbage", seed=seed), 0
        while (
            not any(step.move.verb == "next" for step in controller.steps) or controller.game.shows
        ):
            timer = controller.game.next_timer()
            if 0 not in controller.to_act():
                keys += bool(timer and timer.kind == "hold")
                advance(controller, controller.step + 1)
            elif forced := forced_move(controller, 0):
                controller.submit(0, forced)
            else:
                move, hands = rng.choice(controller.legal(0)), Hands(controller, 0)
                wanted = rng.sample(move.cards, 2) if move.value else [move.card]
                keys += type_cards(hands, wanted)
                assert sorted(hands.table.made[0].cards) == sorted(wanted)
                controller.submit(0, hands.table.made[0])
        counts.append(keys)
    assert sum(counts) / len(counts) <= 12, counts


def type_cards(hands, wanted):
    keys, held = [], list(hands.controller.game.hands[0])
    for each in wanted:
        for key in (RANK_CODES[each.rank].replace("10", "t"), each.suit):
            if (
                not hands.table.made
                and ("hands.0", held.index(each)) not in hands.table_display.picked
            ):
                keys.append(key)
                hands.type(key)
    if not hands.table.made:
        keys.append("enter")
        hands.type("enter")
    return len(keys)


def test_q_goes_to_a_queen_first_and_makes_no_move(monkeypatch):
    hands = Hands(on_turn("go-fish", deck="QS QH"), 0)
    monkeypatch.setattr(hands, "close", lambda: hands.table.made.append("left"))
    hands.type("q")
    assert not hands.table.made and "Enter picks the queen" in hands.picture.text()
    hands.type("q")
    assert hands.table.made == ["left"]


def test_q_for_a_queen_that_does_not_fit_does_not_leave(monkeypatch):
    hands = Hands(on_turn("crazy-eights", deck=f"QS QC {codes(PACK[26:39])}"), 0)
    monkeypatch.setattr(hands, "close", lambda: hands.table.made.append("left"))
    hands.type("q")
    assert not hands.table.made and "Your queen cannot be played" in hands.picture.text()


@pytest.mark.parametrize("suit", "CDHS")
def test_a_suit_is_named_by_its_initial(suit):
    hands = Hands(on_turn("crazy-eights", deck=f"8S 8C {codes(PACK[26:33])}"), 0)
    hands.type("8")
    assert "! hint" in hands.picture.text()
    hands.type(suit.lower())
    assert [move.value for move in hands.table.made] == [suit]


def holding(game, held):
    """The person moves first in a two-handed game, and has no others of these ranks."""
    ours = [card(code) for code in held.split()]
    rest = [each for each in PACK[13:] + PACK[:13] if each.rank not in {c.rank for c in ours}]
    pairs = [each for pair in zip(ours, rest, strict=False) for each in pair]
    games = (deal(game, seed=n, deck=codes(pairs + rest[len(ours) :])) for n in range(20))
    return next(g for g in games if 0 in g.to_act() and set(ours) <= set(g.game.hands[0]))


@pytest.mark.parametrize(
    ("keys", "thrown"),
    [("8s5", "8S 5H"), ("8h5h", "8H 5H"), ("5h8s", "5H 8S"), ("88", "8H 8S")],
)
def test_a_suit_after_a_rank_is_part_of_the_card_and_a_rank_twice_is_the_pair(keys, thrown):
    hands = Hands(holding("cribbage", "8S 8H 5H"), 0)
    hands.type(*keys, "enter")
    assert sorted(hands.table.made[0].cards) == sorted(cards(thrown))
    assert hands.table_display.sort == "rank"


def test_a_typed_amount_is_a_raise_and_never_a_call():
    hands = Hands(on_turn("holdem"), 0)
    hands.type("6", "0", "enter")
    assert hands.table.made == [Move("raise", value=60)]


def test_enter_after_typing_several_cards_confirms_them():
    controller = on_turn("five-card-draw")
    while not any(move.cards for move in controller.legal(0)):
        for seat in controller.to_act()[:1]:
            controller.submit(seat, controller.legal(seat)[0])
        if controller.game.next_timer():
            controller.time_up()
    ranks = [each.rank for each in controller.game.hands[0]]
    lone = [rank for rank in ranks if ranks.count(rank) == 1 and rank not in (10, 12)][:2]
    hands = Hands(controller, 0)
    hands.type(*(RANK_CODES[rank] for rank in lone), "enter")
    assert [each.rank for each in hands.table.made[0].cards] == lone


def test_in_hidden_crown_a_piles_letter_is_yours_and_then_theirs():
    controller = deal("hidden-crown")
    while not any(move.verb == "attack" for move in controller.legal(0)):
        advance(controller, controller.step + 1)
    move = next(each for each in controller.legal(0) if each.verb == "attack")
    hands = Hands(controller, 0)
    hands.type(
        *("abcde"[controller.game.zones[name].number] for name in (move.source, move.target))
    )
    assert hands.table.made == [move]


def test_a_click_on_a_row_of_a_table_presses_the_button_that_it_names():
    hands = Hands(deal("back-room", "Ann"), 0)
    rows = hands.picture.text().splitlines()
    hands.take_click(30, next(y for y, row in enumerate(rows) if "The Laundry" in row))
    assert hands.table.made == [deal("back-room", "Ann").legal(0)[0]]


def test_a_rank_that_is_a_letter_works_beside_numbered_piles():
    hands = Hands(on_turn("kings-corner", deck=f"KS KC {codes(PACK[26:38] + PACK[13:20])}"), 0)
    hands.type("k", "9")
    assert [(move.card.rank, move.target) for move in hands.table.made] == [(KING, "south_east")]


@pytest.mark.parametrize("way", [lambda h: h.type("3"), lambda h: click(h, "seat.2")])
def test_in_kings_cup_the_loser_is_picked_straight_away(way):
    controller = deal("kings-cup", "Ann,Ben,Cy", deck="4S")
    while controller.game.phase != "contest":
        advance(controller, controller.step + 1, "random")
    hands = Hands(controller, controller.to_act()[0])
    way(hands)
    assert made(hands) == ["lose seat.2"]


@pytest.mark.parametrize("auto_play", [True, False])
async def test_a_forced_move_plays_itself_unless_the_setting_is_off(
    profile, monkeypatch, auto_play
):
    monkeypatch.setattr(automatic_moves, "QUICKEST_BEAT", 0.01)
    profile.adopt(auto_play=auto_play)
    controller = on_turn("trash")
    async with seated(profile, controller) as (pilot, _):
        await pilot.pause(0.3)
        assert (controller.step > 0) == auto_play
        if auto_play:
            await pilot.press("u")
            step = controller.step
            await pilot.pause(0.3)
            assert controller.step == step or 0 not in controller.to_act()


def test_a_forced_move_waits_when_its_beat_would_tell_another_person_about_the_hand():
    def stuck(seats):
        controller = deal("crazy-eights", seats, changes={"free_draw": False})
        while controller.legal(0) != [Move("draw", source="stock")]:
            advance(controller, controller.step + 1, "random")
        return forced_move(controller, 0)

    assert stuck("Ann,easy") and not stuck("Ann,Ben")


async def test_one_key_passes_the_keyboard_and_your_own_turn_is_yours_to_undo(profile, monkeypatch):
    monkeypatch.setattr(hotseat, "DEAD_TIME", 0)
    monkeypatch.setattr(hotseat, "QUIET_GAP", 0)
    controller = stacked(seats="Ann,Ben")
    async with seated(profile, controller) as (pilot, page):
        await pilot.press("x", "2")
        assert controller.step == 1
        await pilot.press("u")
        assert controller.step == 0 and "Ann's last move is taken back" in text(page)
        await pilot.press("2", "e")
        assert "Pass the keyboard to Ben" in text(page) and "Ann moves" in text(page)
        await pilot.press("u")
        assert page.viewer.overlay is Overlay.UNDO_QUESTION and not page.viewer.players
        await pilot.press("escape", "x")
        assert page.viewer.overlay is Overlay.NONE
        await pilot.press("u", "y", "x")
        assert controller.game.turn == 0


@pytest.mark.parametrize(("game", "face_up"), [("kings-corner", True), ("old-maid", False)])
async def test_open_hands_need_no_curtain_and_hide_the_bots_and_a_blind_pick(
    profile, game, face_up
):
    controller = on_turn(game, "Mum,Sam,easy", tags={"hands": "open"})
    async with seated(profile, controller) as (_, page):
        assert page.viewer.overlay is Overlay.NONE and page.table_display.can_move
        _, sams, otters = page.table_display.view.hands
        assert set(otters) == {BACK} and (BACK not in sams) == face_up
        assert not face_up or all(each.label in text(page) for each in sams)
        assert sum("Mum draws" in line for line in page.viewer.log()) == face_up


@pytest.mark.parametrize(("slower_by", "winner"), [(HEAD_START - 0.1, 1), (HEAD_START + 0.1, 0)])
async def test_a_small_child_has_a_head_start_in_a_slap(slower_by, winner):
    deck = codes(sorted(PACK, key=lambda each: each.rank == JACK))
    controller = deal("slapjack", "Mum,Sam", deck=deck, tags={"children": "1"})
    live = LiveTable(controller)
    live.start()
    live.submit(controller.game.turn, Move("flip"), 0)
    live.submit(0, Move("slap"), 1, reaction=0.4)
    live.submit(1, Move("slap"), 1, reaction=0.4 + slower_by)
    await until(lambda: controller.step > 1)
    live.close()
    assert controller.steps[2].seat == winner


async def test_the_pace_and_theme_change_at_the_table(profile):
    async with seated(profile, stacked()) as (pilot, page):
        theme = profile.settings.theme
        await pilot.press("f2", "right", "down", "right", "enter")
        await pilot.pause()
        assert page.app.screen is page and page.live.agenda.pace > 0
        assert profile.settings.theme != theme

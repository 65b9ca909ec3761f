"""A move is taken as it is spoken, and refused for the table's reasons."""

import re
from random import Random

import pytest

from cardtable.play.narration import Narrator
from cardtable.rules import Move, card, cards
from cardtable.rules.moves import close, find
from cardtable.ui.plain import play_here
from cardtable.ui.plain.choices import Choices
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.spoken_moves import SpokenMoves
from tests.benchmarks.plain_words import in_speech, usual_table
from tests.tables import catalog, deal
from tests.ui.plain.conversation import scripted

EVERY_GAME = pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)


def positions(entry, most=14):
    """A seat's choices at the first position with each set of verbs, and at some others."""
    controller, rng, met = usual_table(entry, 3), Random(3), set()
    while not controller.over and controller.step < 200 and most:
        if not controller.to_act():
            controller.time_up()
            continue
        seat = rng.choice(controller.to_act())
        moves = controller.legal(seat)
        verbs = frozenset(move.verb for move in moves)
        if verbs not in met or rng.random() < 0.04:
            met.add(verbs)
            most -= 1
            alone = seat if len(controller.setup.people) == 1 else None
            spoken = SpokenMoves(controller.view(seat), Narrator(controller.names(), alone), seat)
            yield controller, Choices(spoken, moves)
        controller.submit(seat, close(rng.choice(moves), rng))


def understood(choices, line):
    return choices.spoken.distinct(choices.listed(line) or choices.described(line))


@EVERY_GAME
def test_each_choice_typed_back_as_it_is_read_out_makes_that_move(entry):
    for _, choices in positions(entry):
        for choice in choices.heard():
            wanted = choices.spoken.distinct(choice.moves)
            assert understood(choices, in_words(choice.name)) == wanted, choice.name
            assert understood(choices, str(choice.number)) == wanted, choice.name


@EVERY_GAME
def test_a_whole_move_typed_as_a_hint_would_say_it_makes_that_move(entry):
    rng = Random(1)
    for controller, choices in positions(entry):
        spoken = choices.spoken
        for offer in rng.sample(choices.moves, min(6, len(choices.moves))):
            move = close(offer, rng)
            line = in_speech(controller, spoken.seat, move)
            [made] = understood(choices, line)
            if getattr(made.value, "size", 0) == 1:
                made = made._replace(value=0)
            assert find(made, choices.moves), line
            if spoken.rank(move):
                assert (made.card.rank, made.target) == (move.card.rank, move.target), line
            else:
                assert find(made, [move]), line


@EVERY_GAME
@pytest.mark.slow
def test_stray_words_are_never_a_fault_and_a_card_not_on_offer_is_never_a_move(entry):
    rng = Random(2)
    for _, choices in positions(entry, 6):
        names = in_words(" ".join(choice.name for choice in choices.choices))
        pool = [*names.split(), *choices.view.zones, "to", "from", "7", "0", "AS", "of", "Otter"]
        for _ in range(15):
            line = " ".join(rng.choices(pool, k=rng.randint(1, 4)))
            if not understood(choices, line):
                assert isinstance(choices.say(choices.spoken.objection(line)), str)
        typing = any(type(move.value).__name__ == "Text" for move in choices.moves)
        offered = {each.rank for move in choices.moves for each in move.cards}
        if not typing and 12 not in offered and "queen" not in names:
            assert understood(choices, "play queen of hearts") == []


async def converse(profile, controller, *typed):
    """The person's moves, and everything that was said."""
    said, lines = scripted(typed)
    await play_here(profile, controller, lines)
    return [step.move for step in controller.steps if step.seat == 0], said


def opening(game, deck, seats="Ann,easy", **more):
    """A deal of this deck in which Ann is first to move."""
    dealt = (deal(game, seats, seed, deck=deck, **more) for seed in range(40))
    return next(each for each in dealt if list(each.to_act()) == [0])


KINGS = "8S 3C 2C 3D 2D 3H 2H 3S 2S 6D 5D 6H AC 6S 9H 10C 9D QS"


@pytest.mark.parametrize(
    "typed",
    ["play 8 of spades to north", "8s north", "eight of spades on the 9 of hearts", "8S to N"],
)
async def test_a_card_that_fits_two_piles_goes_to_the_one_named(profile, typed):
    moves, _ = await converse(profile, opening("kings-corner", KINGS), typed)
    assert moves == [Move("play", (card("8S"),), target="north")]


async def test_a_pile_is_not_moved_the_other_way_from_the_one_asked_for(profile):
    moves, said = await converse(profile, opening("kings-corner", KINGS), "move east to north")
    assert moves == [] and "10 of clubs" in said[-1]
    moves, _ = await converse(profile, opening("kings-corner", KINGS), "move north to east")
    assert moves == [Move("shift", (), "north", "east")]


async def test_a_card_that_is_not_held_and_one_that_does_not_fit_get_their_own_reasons(profile):
    moves, said = await converse(profile, deal("crazy-eights", seed=3), "AS", "4C")
    assert moves == []
    assert said[-2] == "You do not have ace of spades."
    assert said[-1].startswith("4 of clubs") and "not there" not in said[-1]


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        (["raise 40"], 40),
        (["raise to 40"], 40),
        (["bet 40"], 40),
        (["raise", "40"], 40),
        (["min"], 20),
        (["all in", "yes"], 1000),
        (["raise", "all in", "yes"], 1000),
    ],
)
async def test_an_amount_is_said_with_its_move(profile, typed, amount):
    moves, _ = await converse(profile, opening("holdem", "AS"), *typed)
    assert moves == [Move("raise", value=amount)]


async def test_an_amount_out_of_range_is_refused_with_the_range(profile):
    moves, said = await converse(profile, opening("holdem", "AS"), "raise 11", "7")
    assert moves == [] and "20" in said[-2] and "1000" in said[-2]


async def test_a_call_is_never_taken_for_a_bet(profile):
    moves, _ = await converse(profile, opening("holdem", "AS"), "call 40")
    assert moves == []


async def test_a_pile_named_first_is_the_one_that_attacks(profile):
    controller = deal("hidden-crown")
    moves, _ = await converse(profile, controller, "ready", "A attacks B", "B attacks A")
    assert [move[2:4] for move in moves[1:]] == [("piles.0.1", "piles.1.0")]  # A has a Wall on top


async def test_no_cards_are_picked_by_the_name_for_that(profile):
    moves, _ = await converse(
        profile, deal("five-card-draw", "Ann,easy,easy,easy"), "check", "stand pat"
    )
    assert moves[-1] == Move("draw")


async def test_a_place_that_is_already_turned_is_not_taken_for_a_longer_name(profile):
    moves, said = await converse(profile, deal("memory", "Ann"), "A1", "A1")
    assert len(moves) == 1 and said[-1].startswith("A1 is already face up.")


@pytest.mark.parametrize("typed", [["bet 20"], ["20"], ["1", "20"]])
async def test_a_bet_takes_its_chips_in_one_line_or_two(profile, typed):
    moves, said = await converse(profile, deal("blackjack", "Ann"), *typed)
    assert moves == [Move("bet", value=20)]
    assert not any(re.search(r"\b(\d+) is \1\b", line) for line in said)


FISH = "AC 2C 6D 2D 7C 2H 7D 3C 8H 3D QC 3H KC 4C"


@pytest.mark.parametrize(
    "typed",
    ["7", "sevens", "seven", "ask Otter for sevens", "Otter, do you have any sevens?", "a 7"],
)
async def test_sevens_are_asked_for_however_they_are_said(profile, typed):
    moves, _ = await converse(profile, opening("go-fish", FISH), typed)
    assert [move.card.rank for move in moves] == [7]


async def test_no_listed_number_is_a_held_rank_that_asks_for_another(profile):
    moves, said = await converse(profile, deal("go-fish", "Ann,easy,easy"), "moves", "7", "Heron")
    assert [(move.card.rank, move.seat) for move in moves] == [(7, 2)]
    listed = re.findall(r"^(6|7|8|10)\. Ask \w+ for (\w+)", "\n".join(said), re.MULTILINE)
    assert set(listed) <= {("6", "sixes"), ("7", "sevens"), ("8", "eights"), ("10", "tens")}


async def test_someone_who_has_asked_by_rank_is_never_taken_to_mean_a_choice(profile):
    deck = FISH.replace("2C", "7S")
    moves, said = await converse(profile, opening("go-fish", deck), "sevens", "2")
    assert len(moves) == 1 and said[-1] == "You hold no twos."


async def test_a_number_that_is_no_rank_in_the_hand_is_still_that_choice(profile):
    moves, _ = await converse(profile, opening("go-fish", FISH), "2")
    assert [move.card for move in moves] == cards("6D")


async def test_a_place_whose_name_starts_others_is_taken_at_once(profile):
    moves, _ = await converse(profile, deal("memory", "Ann"), "A1", "a10")
    assert [move.source for move in moves] == ["cells.0", "cells.9"]


async def test_in_a_race_the_number_that_flipped_never_slaps(profile):
    moves, _ = await converse(profile, deal("ratscrew", seed=2), *["1"] * 12)
    assert "flip" in [move.verb for move in moves[1:]]
    assert "slap" not in [move.verb for move in moves]


@pytest.mark.parametrize("game", ["speed", "good-morning", "slapjack"])
async def test_in_a_race_each_number_is_only_ever_read_with_one_move(profile, game):
    _, said = await converse(profile, deal(game), *["hint", ""] * 12)
    listed = {tuple(line.split(". ")) for line in said if re.match(r"\d+\. ", line)}
    assert len(listed) == len(dict(listed)) > 1


async def test_at_one_keyboard_a_racer_is_named_before_the_move(profile):
    controller = deal("slapjack", "Ann,Ben")
    await converse(profile, controller, "flip", "flip", "Ben slap")
    assert [step.move.verb for step in controller.steps[1:]] == ["flip", "flip", "slap"]
    assert controller.steps[-1].seat == 1

"""What people say at a table is taken as they mean it, or refused for a true reason."""

import re

import pytest

from cardtable.rules import Move, cards
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.number_words import in_digits
from tests.benchmarks.plain_words import usual_table
from tests.tables import catalog, deal
from tests.ui.plain.test_spoken_moves import EVERY_GAME, converse, opening, positions, understood
from tests.ui.plain.test_what_is_said import menu, replies


def table(game, seed=1):
    return usual_table(catalog().find(game), seed)


def offering(game, *verbs):
    """Choices that have all of these verbs."""
    offers = (choices for _, choices in positions(catalog().find(game), 25))
    return next(each for each in offers if set(verbs) <= {move.verb for move in each.moves})


def verbs_of(choices, *lines):
    return [" ".join({move.verb for move in understood(choices, line)}) for line in lines]


@pytest.mark.parametrize(
    ("game", "verb", "refusal"),
    [
        ("short-fuse", "veto", "pass"),
        ("intrigue", "challenge", "pass"),
        ("intrigue", "block", "pass"),
        ("blackjack", "insure", "decline"),
    ],
)
def test_an_offer_is_answered_with_yes_or_no(game, verb, refusal):
    choices = offering(game, verb)
    assert set(verbs_of(choices, "yes", "Yes!", f"yes, {verb}", f"{verb} that")) == {verb}
    assert set(verbs_of(choices, "no", f"no {verb}", f"don't {verb}")) == {refusal}
    assert set(verbs_of(choices, f"no, {verb}", f"don't {refusal}", "ok")) == {""}


def test_a_thing_that_is_named_without_no_is_not_declined():
    choices = offering("blackjack", "insure")
    assert verbs_of(choices, "insurance", "no insurance") == ["insure", "decline"]


def test_the_verb_of_a_question_answers_it():
    choices = offering("short-fuse", "veto")
    assert verbs_of(choices, "play it", "don't play it") == ["veto", "pass"]


@EVERY_GAME
def test_a_move_that_is_denied_is_never_made(entry):
    for _, choices in positions(entry, 6):
        for move in choices.moves[:4] if choices.moves[1:] else ():
            if move.verb == "decline":  # "no, no insurance" is no denial
                continue
            for line in (f"don't {move.verb}", f"no {in_words(choices.spoken.name(move))}"):
                assert move.verb not in verbs_of(choices, line), line


def test_yes_and_no_make_no_move_where_nothing_is_asked():
    assert set(verbs_of(offering("holdem", "call"), "yes", "no", "don't call", "stay")) == {""}


def test_the_sayings_of_the_table_are_their_moves():
    said = ("hit me", "stay", "I'll stick", "double down")
    assert verbs_of(offering("blackjack", "double"), *said) == ["hit", "stand", "stand", "double"]
    said = ("I'm out", "I am out", "I'm in")
    assert verbs_of(offering("holdem", "call"), *said) == ["fold", "fold", ""]
    assert verbs_of(offering("three-thirteen", "out"), "I'm out") == ["out"]
    assert verbs_of(offering("hidden-crown", "ready"), "I'm ready", "I'm not ready") == [
        "ready",
        "",
    ]


@pytest.mark.parametrize(
    ("spelled", "digits"),
    [
        ("sixteen", "16"),
        ("sixty-six", "66"),
        ("a hundred and five", "105"),
        ("fifteen hundred", "1500"),
        ("two thousand three hundred and forty one", "2341"),
        ("two fifty", "2 50"),
    ],
)
def test_a_number_may_be_spelled(spelled, digits):
    assert in_digits(f"bet {spelled}") == f"bet {digits}"


@pytest.mark.parametrize(
    ("typed", "amounts"),
    [
        (["raise fifty"], [50]),
        (["raise", "fifty"], [50]),
        (["raise by 20"], [30]),  # over the big blind of 10
        (["raise by twenty five"], [35]),
        (["raise two fifty"], []),
        (["raise by 5"], []),
    ],
)
async def test_a_raise_is_said_in_words_or_by_how_much_more(profile, typed, amounts):
    moves, _ = await converse(profile, opening("holdem", "AS"), *typed)
    assert moves == [Move("raise", value=amount) for amount in amounts]


@pytest.mark.parametrize("typed", ["bet twenty", "twenty"])
async def test_a_bet_is_said_in_words(profile, typed):
    moves, _ = await converse(profile, deal("blackjack", "Ann"), typed)
    assert moves == [Move("bet", value=20)]


async def test_the_verb_of_the_prompt_picks_a_card(profile):
    moves, said = await converse(
        profile, table("market-draft"), "take one", "keep honey", "keep peach"
    )
    assert [move.card.name for move in moves] == ["Peach"] and "You do not have Honey." in said


async def test_cards_to_keep_are_never_thrown_away(profile):
    controller = table("five-card-draw")
    typed = ["keep the ace and queen", "keep AS QH", "throw away 7C 2H"]
    moves, said = await converse(profile, controller, "check", "call", *typed)
    assert [sorted(move.cards) for move in moves if move.verb == "draw"] == [sorted(cards("7C 2H"))]
    assert sum(line.startswith("Name the cards that go") for line in said) == 2


def test_a_card_is_given_to_him_and_never_on_being_asked_for():
    choices = offering("short-fuse", "give")
    move = choices.moves[-1]
    assert understood(choices, f"give him the {move.card.name}") == [move]
    assert understood(choices, f"give me the {move.card.name}") == []


async def test_a_piece_is_named_with_its_square(profile):
    typed = ["move the queen on a3 to b4", "move the king on b2 to a3", "move the king on a3 to b4"]
    moves, said = await converse(profile, table("kings-and-queens"), *typed)
    assert [move[2:4] for move in moves] == [("a3", "b4")]
    assert "That piece is blocked." in said


async def test_a_pile_that_may_not_attack_is_told_why_and_an_attack_has_an_example(profile):
    typed = ["I'm ready", "a attacks b", "attack b with a"]
    _, ready, first, second = await replies(profile, table("hidden-crown"), *typed)
    assert re.match(r"Type one, such as: \w+ attacks", ready[-1])
    assert first == second and "Wall" in first[0]


async def test_a_rank_that_is_not_held_and_a_knock_too_soon_get_their_own_reasons(profile):
    deck = "2C AC 4C AD 6C AH 8C AS 10C 3C QC 3D 2D 3H 4D 3S 6D 5C 8D 5D 9H"
    controller = opening("gin-rummy", deck)
    *_, king, spade, knock = await replies(
        profile, controller, "take", "discard king", "discard a spade", "knock"
    )
    assert king == ["You hold no kings."]
    assert spade == ["You hold no spades."]
    assert knock[0].startswith("Knock is not allowed now.") and "needs 10 or less" in knock[0]


async def test_the_start_of_a_name_starts_its_game_though_it_is_also_a_search(profile):
    assert (await menu(profile, "quick"))[0].entry.id == "quick-words"


@EVERY_GAME
@pytest.mark.slow
async def test_no_sentence_begins_with_a_card_in_lower_case(profile, entry):
    _, said = await converse(profile, usual_table(entry, 2), "QS", "AD", "KH", *["1"] * 6, "log")
    assert [line for line in said if re.search(r"(^|\. )(ace|jack|queen|king) of", line)] == []


async def test_choices_that_take_few_words_are_said_and_not_counted(profile):
    deck = "5D 2S JD 3S 8C 4S 2D 5S 3C 6S 4C 7S 6C 9S 9D"
    [said] = await replies(profile, opening("crazy-eights", deck))
    line = [line for line in said if line.startswith("Play ")][-1]
    assert set(re.findall(r"\w+ of \w+", line)) == {
        *("2 of diamonds", "5 of diamonds", "jack of diamonds", "8 of clubs")
    }
    assert " or " in line

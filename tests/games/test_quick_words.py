import codecs
from collections import Counter
from pathlib import Path

import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.games.quick_words import build_lists
from cardtable.games.quick_words.decks import CATEGORIES, LETTERS, answers, unused
from cardtable.games.quick_words.spelling import FOLDER, bare, lines_of, offensive
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.play.storage.saves import Saves
from cardtable.play.storage.verify import check_steps
from cardtable.rules import Move
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

ANN, BEN = 0, 1
RUDE = codecs.decode("fuvg", "rot13")


def table(letters="C B A", categories="TREE FRUIT", seats=2, options=None, **state):
    options = {"min_answers": 1} | (options or {})
    game = position(
        "quick-words", seats, options=options, letters=letters, categories=categories, **state
    )
    settle(game)
    return game


def answer(game, text, seat=ANN):
    play(game, "slap", Move("answer", value=text), seat=seat)


def win(game, text, prize, seat=ANN):
    answer(game, text, seat)
    play(game, f"take {prize}", seat=seat)
    settle(game)


def codes(zone):
    return " ".join(card.code for card in zone)


def log(game):
    return " ".join(say(event.phrase) for event in game.events if type(event) is Said)


def test_the_decks_hold_52_letters_and_32_categories():
    copies = Counter(card.code for card in LETTERS)
    assert (len(LETTERS), len(CATEGORIES)) == (52, 32)
    assert [copies[letter] for letter in "AEIQXZ"] == [3, 2, 1, 0, 0, 0]
    assert len(dealt("quick-words", preset="quick").categories) == 10


@pytest.mark.parametrize("count", [4, 31, "some"])
def test_the_number_of_categories_is_checked(count):
    with pytest.raises(Problem, match="category_cards"):
        dealt("quick-words", options={"category_cards": count})


def test_the_pair_is_hidden_and_slaps_are_ignored_during_the_countdown():
    game = dealt("quick-words")
    assert (game.timer().seconds, game.letters.is_up(-1)) == (3, False)
    with pytest.raises(Refused):
        play(game, "slap")
    seen = game.step
    settle(game)
    assert game.letters.is_up(-1)
    assert not game.letters.is_up(-2)
    assert game.too_late(ANN, Move("slap"), seen)


def test_the_winner_takes_one_card_and_the_other_stays():
    game = table()
    win(game, " An APRICOT ", "letter")
    assert (codes(game.won[ANN]), game.letters.top.code) == ("A", "B")
    assert game.categories.top.code == "FRUIT"


@pytest.mark.parametrize(
    ("letter", "category", "text"),
    [
        ("P", "FRUIT", "peaches"),
        ("P", "FRUIT", "the Passion-Fruit"),
        ("J", "VEGETABLE", "jalapeño"),
        ("K", "TOOL", "knives"),
        ("C", "COUNTRY", "Côte d’Ivoire"),
        ("A", "MAMMAL", "antelope"),
        ("H", "CITY", "The Hague"),
    ],
)
def test_plurals_case_accents_and_articles_are_forgiven(letter, category, text):
    game = table(letter, category)
    answer(game, text)
    assert game.phase == "take"


@pytest.mark.parametrize(
    ("letter", "category", "text", "word"),
    [
        ("S", "MEAL", "spaghetti bolognese", "spaghetti"),
        ("H", "VEGETABLE", "haricot beans", "haricot"),
        ("E", "COLOUR", "an Emerald green", "emerald"),
        ("C", "SWEET", "chocolate cake with cream", None),
        ("C", "SWEET", "chocolate cake with jam", "chocolatecake"),
        ("G", "COLOUR", "emerald green", None),
        ("B", "FRUIT", "big apple", None),
        ("B", "FRUIT", "bolt banana", None),
        ("B", "FRUIT", "banana bolt bus", None),
    ],
)
def test_a_longer_answer_counts_for_the_listed_word_that_it_starts_with(
    letter, category, text, word
):
    game = table(letter, category)
    answer(game, text)
    assert (game.phase == "take", game.used) == ((True, (word,)) if word else (False, ()))


def test_a_used_word_does_not_win_again_with_another_after_it():
    game = table("E E", "COLOUR")
    win(game, "emerald", "letter")
    answer(game, "emerald green")
    assert game.phase == "appeal"


@pytest.mark.parametrize("voting", [True, False])
def test_a_misspelt_word_is_offered_on_a_fresh_clock_and_wins_if_taken(voting):
    game = table("C", "SWEET", options={"voting": voting})
    answer(game, "choclate")
    assert say(game.verdict) == '"choclate": did you mean "chocolate"?'
    assert (game.timer().seconds, Move("appeal") in game.legal(ANN)) == (10, voting)
    assert say(game.label(game.legal(ANN)[0])) == "Yes, chocolate"
    play(game, "correct")
    assert (game.phase, game.used) == ("take", ("chocolate",))


def test_a_correction_that_is_not_taken_in_time_is_a_wrong_answer():
    game = table("C", "SWEET")
    answer(game, "choclate")
    settle(game, 1)
    assert (game.phase, game.locked) == ("open", (True, False))


@pytest.mark.parametrize(("text", "used"), [("cho", ()), ("choclate", ("chocolate",))])
def test_no_word_is_offered_for_a_few_letters_or_if_it_has_been_used(text, used):
    game = table("C", "SWEET", used=used)
    answer(game, text)
    assert game.phase == "appeal"


def test_a_save_from_when_answers_had_to_be_exact_still_verifies(tmp_path):
    saves = Saves(tmp_path, Catalog())
    old = saves.read(Path(__file__).parents[1] / "data" / "quick_words_exact.jsonl")
    assert [step.move.value for step in old.steps if step.move.verb == "answer"] == [
        "hemp cloth",
        "hesian",
    ]
    check_steps(old)
    rematch = saves.start(old.entry, old.setup.again())
    rematch.close()
    assert (old.game.state_version, rematch.game.state_version) == (1, 2)


def test_a_singular_repeats_its_plural():
    game = table("B B")
    win(game, "Blueberries", "letter")
    answer(game, "blueberry")
    assert game.locked == (True, False)
    assert "used already" in say(game.verdict)


def test_a_word_is_used_up_for_every_category_and_gets_no_vote():
    game = table()
    win(game, "Apple", "category")
    answer(game, "apple", BEN)
    assert (game.phase, game.locked) == ("open", (False, True))


@pytest.mark.parametrize(
    ("won", "penalty", "left"), [("D F G", True, "D F"), ("", True, ""), ("D", False, "D")]
)
def test_a_wrong_answer_costs_the_latest_card_and_locks_you_out(won, penalty, left):
    game = table(won=["", won], options={"wrong_penalty": penalty})
    answer(game, "banana", BEN)
    assert (codes(game.won[BEN]), game.waiting()) == (left, [ANN])


def test_a_returned_card_goes_under_the_top_half_of_its_own_deck():
    game = table("F D C B A", won=["G", "BIRD"], seats=3)
    answer(game, "")
    answer(game, "", BEN)
    assert (codes(game.letters), codes(game.categories)) == ("F D G C B A", "TREE BIRD FRUIT")


def test_a_late_answer_is_wrong_and_the_same_pair_clock_comes_back():
    game = table()
    pair_clock = game.timer()
    play(game, "slap")
    assert (pair_clock.seconds, game.timer().seconds) == (20, 10)
    settle(game, 1)
    assert (game.locked, game.timer()) == ((True, False), pair_clock)


@pytest.mark.parametrize(("votes", "right"), [("yes yes no", True), ("yes no", False)])
def test_more_yes_than_no_accepts_an_unlisted_word(votes, right):
    game = table(seats=1 + len(votes.split()))
    answer(game, "atemoya")
    play(game, "appeal")
    assert game.timer() is None
    play(game, *(f"vote {vote}" for vote in votes.split()))
    assert (game.phase, game.used) == (("take", ("atemoya",)) if right else ("open", ()))
    assert "atemoya" not in answers(game.letters.top, game.categories.top)


def test_computers_do_not_vote_and_a_lone_person_accepts_their_own_word():
    game = table(seats=3)
    game.people = (ANN,)
    answer(game, "atemoya")
    play(game, "appeal")
    assert (game.phase, "self-accepted" in log(game)) == ("take", True)


def test_the_strict_game_has_no_vote():
    game = table(options={"voting": False})
    answer(game, "atemoya")
    assert game.locked[ANN]


@pytest.mark.parametrize("text", [RUDE, f"apple {RUDE}s", f"A{RUDE.upper()}"])
def test_a_rude_word_is_neither_shown_nor_put_to_a_vote(text):
    game = table()
    answer(game, text)
    assert game.locked[ANN]
    assert RUDE not in log(game).lower()


def test_innocent_words_are_not_taken_for_rude_ones():
    words = ("Scunthorpe", "cockatoo", "blue tit", "grapes", "bass", "Essex", "pussy willow")
    assert not any(map(offensive, words))


@pytest.mark.parametrize("locked_out", [True, False])
def test_a_pair_that_nobody_wins_shows_an_answer_and_loses_its_letter(locked_out):
    game = table()
    for seat in (ANN, BEN) if locked_out else ():
        answer(game, "", seat)
    if not locked_out:
        settle(game, 1)
    assert (codes(game.letters), game.phase, game.locked) == ("C B", "countdown", (False, False))
    assert say(game.verdict).split('"')[-2] in ("apple", "apricot", "avocado")


def test_a_letter_with_too_few_answers_goes_to_the_bottom():
    assert codes(table("C B I", options={"min_answers": 3}).letters) == "I C B"


def test_a_category_that_no_letter_suits_is_discarded():
    game = table("I", "TREE FRUIT", options={"min_answers": 3})
    assert codes(game.categories) == "TREE"
    assert table("I", "FRUIT", options={"min_answers": 3}).over


def test_taking_the_last_category_ends_the_game():
    game = table(categories="FRUIT", won=["D F G L M P R S T"] * 2)
    win(game, "apple", "category")
    assert (game.winners, game.score(ANN), game.score(BEN)) == ((ANN,), 10, 9)


def test_the_game_ends_when_pair_150_is_settled():
    game = table(settled=149)
    settle(game, 1)
    assert game.winners == (ANN, BEN)


def test_bots_answer_with_everyday_words():
    entry = Catalog().find("quick-words")
    setup = new_setup(entry, seat_players(["hard", "hard"]), preset="quick", seed=1)
    controller = Controller.deal(entry, setup)
    play_out(controller, [level_chooser("hard")] * 2)
    given = {step.move.value for step in controller.steps if step.move.verb == "answer"}
    everyday = {word for words in build_lists.curated("add.txt").values() for word in words}
    assert len(given) >= 10
    assert given <= everyday


def test_the_shipped_lists_follow_the_curation_and_carry_their_licences():
    add, deny = build_lists.curated("add.txt"), build_lists.curated("deny.txt")
    assert {card.code.lower() for card in CATEGORIES} == build_lists.ROOTS.keys()
    for name in build_lists.ROOTS:
        texts = [line.rstrip(" *") for line in lines_of(FOLDER / "lists" / f"{name}.txt")]
        listed, denied = set(map(bare, texts)), set(map(bare, deny[name] + deny["all"]))
        assert not listed & denied
        assert not any(map(offensive, texts))
        assert set(map(bare, add[name] + add[f"{name} rarer"])) - denied <= listed
    assert "Princeton" in (FOLDER / "licences/wordnet-base.txt").read_text(encoding="utf-8")
    assert "Atkinson" in (FOLDER / "licences/scowl.txt").read_text(encoding="utf-8")


def test_most_pairs_have_an_everyday_answer():
    pairs = [(letter, category) for letter in LETTERS for category in CATEGORIES]
    easy = [pair for pair in pairs if any(each.everyday for each in unused(*pair, ()))]
    assert len(easy) > 0.9 * len(pairs)

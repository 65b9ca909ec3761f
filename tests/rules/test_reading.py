import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.play.setup import pack_of
from cardtable.rules import PACK, cards, codes, special
from cardtable.rules.reading import Ambiguous
from tests.tables import catalog, deal


@pytest.mark.parametrize(
    "typed",
    [
        "AsKsQsJsTs",
        "askSQSjs10s",
        "[As Ks Qs Js Ts]",
        "['As', 'Ks', 'Qs', 'Js', 'Ts']",
        "A♠K♠Q♠J♠10♠",
        "A ♠\ufe0f K ♠\ufe0f Q ♤ J♠ T♠",
        "ace of spades, king of spades, the queen of spades, a jack of spades and 10 of spades.",
        "Ace-of-Spades King_of_Spades queen spades J of S ten ♠",
        "AS;KS;QS;JS;10S;",
        '"AS","KS","QS","JS","10S"',
        "As-Ks-Qs | Js / Ts",
        "AS\tKS\u00a0QS\u200b JS ＴＳ",
        "🂡🂮🂭🂫🂪",
        "♠AKQJ10",
        "♠ A K Q J 10",
        "♠A ♠K ♠Q ♠J ♠T",
        "SA SK SQ SJ S10",
    ],
)
def test_a_royal_flush_is_read_however_it_is_written(typed):
    assert codes(cards(typed)) == "AS KS QS JS 10S"


def test_every_card_is_read_by_its_name_its_face_and_its_unicode_picture():
    blocks = {"S": 0x1F0A0, "H": 0x1F0B0, "D": 0x1F0C0, "C": 0x1F0D0}
    for card in PACK:
        picture = chr(blocks[card.suit] + card.rank + (card.rank > 11))  # knights come between
        assert cards(f"{card.name} {card}{picture}") == [card] * 3


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("AS 1H", "'1H' might be an ace or a ten"),
        ("1 of hearts", "might be an ace or a ten"),
        ("12S", "a number for a court card"),
        ("AKs", "may mean spades, or only whether the suits match"),
        ("A K Q", "'A' has a rank with no suit"),
        ("AKQJT", "has a rank with no suit"),
        ("5? 5?", "lost its suit"),
    ],
)
def test_a_spelling_that_could_mean_two_things_says_why(typed, why):
    with pytest.raises(Ambiguous, match=why):
        cards(typed)


@pytest.mark.parametrize(
    "typed", ["aces", "sevens", "AS KX", "hit", "ask", "stand", "🂬", "AS 🀄 KS", "..."]
)
def test_what_is_not_a_card_is_never_taken_for_one(typed):
    with pytest.raises(ValueError, match="is not a card"):
        cards(typed)


def test_two_cards_of_one_name_must_be_told_apart_by_code():
    pack = {code: special(code, "Tea") for code in ("T1", "T2")}
    with pytest.raises(Ambiguous, match="write T1 or T2"):
        cards("tea", pack)


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_every_games_cards_are_read_by_code_in_any_company(entry):
    game = deal(entry.id, ",".join("ABCDEFGHI"[: entry.usual_seats()])).game
    own = sorted(set(game.pack()))
    assert cards(str([card.code for card in own]), pack_of(game)) == own


@given(st.text("AKT1025shd♠🂡of ?,;[\"'_-é\u200b\x00", max_size=14))
def test_any_text_is_cards_or_a_reason(typed):
    try:
        assert set(cards(typed)) <= set(PACK)
    except ValueError as error:
        assert "write" in str(error) or "give each card" in str(error)


def test_a_deck_is_stacked_as_it_was_typed_and_saved_as_codes():
    controller = deal(deck="[AsKs]; ten of hearts")
    assert controller.setup.deck == "AS KS 10H"
    assert controller.steps == deal(deck="AS KS 10H").steps

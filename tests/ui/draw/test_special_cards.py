"""A special card bears a whole word and what it does, and a picture where there is room."""

import pytest

from cardtable.errors import Problem
from cardtable.rules import JOKER, special
from cardtable.ui.draw.art import load_art
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL, Shape, draw_card
from cardtable.ui.draw.special_cards import Deck, longest_word
from tests.tables import catalog, deal

GAMES = ["intrigue", "short-fuse", "market-draft", "hidden-crown"]
SIZES = [LINE, SMALL, LARGE, HUGE]
ART = 'version = 1\n[inks]\nx = "leaf"\n[large]\n{} = "xx\\nxx"\n'


def own_cards(game):
    return sorted({card for card in deal(game).game.pack() if not card.suit})


def words_on(card, shape, shown=0):
    return draw_card(card, shape, shown=shown).text().replace("▏", " ").split()


def colours(card, shape):
    picture = draw_card(card, shape)
    rows = picture.cells(picture.width, picture.height, fine=True)
    return {colour for _, inks in rows for ink in inks for colour in (ink.fore, ink.back)}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_a_card_bears_its_name_and_given_a_second_row_what_it_does(game, size):
    pack = own_cards(game)
    shape = Shape(size, longest_word(pack), Deck(catalog().find(game).folder))
    for card in pack:
        wanted = card.name.split() + (card.gist.split() if size != LINE else [])
        assert card.gist and set(wanted) <= set(words_on(card, shape)), card
        assert set(wanted) <= set(words_on(card, shape, shape.peek)), card
        picture = draw_card(card, shape)
        assert picture.height == shape.height and (size == LINE or picture.width == shape.width)


@pytest.mark.parametrize("game", [*GAMES, "kings-and-queens"])
def test_every_card_has_a_picture_for_each_large_size(game):
    art = load_art(catalog().find(game).folder / "art.toml")
    names = {card.name for card in own_cards(game)}
    assert names and names == set(art.large) == set(art.huge)


@pytest.mark.parametrize("size", [LARGE, HUGE])
@pytest.mark.parametrize("game", GAMES)
def test_without_pixels_every_card_has_a_drawing_of_its_own(game, size):
    pack, deck = own_cards(game), Deck(catalog().find(game).folder)
    assert len({tuple(deck.drawing(card)) for card in pack}) == len({card.name for card in pack})
    for card in pack:
        text = draw_card(card, Shape(size, longest_word(pack), deck)).text()
        assert len(deck.drawing(card)) > 3 and all(row in text for row in deck.drawing(card)), card


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [("é", "plain ASCII"), ("a\\u001b[2J", "plain ASCII"), ("x" * 10, "most is 9"), ("", "0 rows")],
)
def test_a_drawing_that_cannot_be_shown_is_refused(tmp_path, drawing, fault):
    (tmp_path / "art.toml").write_text(f'[plain]\nFern = "{drawing}"', encoding="utf-8")
    with pytest.raises(Problem, match=rf"plain\.Fern: .*{fault}"):
        load_art(tmp_path / "art.toml")


def test_every_category_has_a_picture():
    deck = Deck(catalog().find("quick-words").folder)
    categories = [card for card in own_cards("quick-words") if card.name[1:]]
    assert len(categories) == 32 and all(deck.pixels(card, LARGE) for card in categories)


@pytest.mark.parametrize("size", SIZES)
def test_a_joker_is_spelt_out_among_standard_cards_and_says_what_it_does_here(size):
    shape = Shape(size, longest_word([JOKER]), Deck(joker_gist="wild"))
    assert shape.width == Shape(size).width
    assert {"Joker", *["wild"][:size]} <= set(words_on(JOKER, shape))
    assert ("skin" in colours(JOKER, shape)) == (size >= LARGE)


@pytest.mark.parametrize("key", ["FRN", "Fern"])
def test_a_plug_ins_folder_supplies_a_picture_by_code_or_by_name(tmp_path, key):
    (tmp_path / "art.toml").write_text(ART.format(key))
    fern = special("FRN", "Fern")
    drawn = ["leaf" in colours(fern, Shape(size, 4, Deck(tmp_path))) for size in SIZES]
    assert drawn == [False, False, True, True]


def test_art_is_not_read_until_a_card_is_large_enough_for_it(tmp_path):
    (tmp_path / "art.toml").write_text("this is no art")
    assert words_on(special("FRN", "Fern"), Shape(SMALL, 4, Deck(tmp_path))) == ["Fern"]


def test_a_card_with_no_art_or_gist_shows_its_name_glyph_and_help(tmp_path):
    card = special("DR2", "Draw two", glyph="+", help="the next player takes two cards")
    shape = Shape(HUGE, longest_word([card]), Deck(tmp_path))
    assert {"Draw", "two", "+", *card.help.split()} <= set(words_on(card, shape))
    for size in SIZES:
        assert words_on(card, shape._replace(size=size))[:2] == ["Draw", "two"]


@pytest.mark.parametrize("size", SIZES[1:])
def test_words_of_any_length_stay_on_the_card(size):
    card = special("X", "Antidisestablishmentarian of the realm " * 3, gist="does so much " * 9)
    shape = Shape(size, longest_word([card]))
    picture = draw_card(card, shape)
    assert (picture.width, picture.height) == (shape.width, shape.height)

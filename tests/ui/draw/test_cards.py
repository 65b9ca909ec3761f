from itertools import combinations, product

import pytest

from cardtable.rules import BACK, PACK, card, cards
from cardtable.ui.draw.art import load_art
from cardtable.ui.draw.cards import (
    HUGE,
    LARGE,
    LINE,
    SMALL,
    Marks,
    Shape,
    draw_card,
    draw_unsigned,
)
from cardtable.ui.draw.picture import Picture

SIGNS = set("▲◀▶✓•*+")
CELLS = {LINE: (4, 1), SMALL: (5, 3), LARGE: (11, 7), HUGE: (17, 11)}


def cells(picture, fine=True):
    """With a margin, in which a sign would lie."""
    return picture.cells(picture.width + 1, picture.height + 1, fine=fine)


def text(picture, fine=True):
    return "\n".join("".join(chars) for chars, _ in cells(picture, fine))


def pixels(picture):
    """The colour of each half of each cell that holds no writing."""
    found = {}
    for y, (chars, inks) in enumerate(cells(picture)):
        for x, (char, ink) in enumerate(zip(chars, inks, strict=True)):
            found[x, 2 * y] = ink.fore if char == "▀" else ink.back
            found[x, 2 * y + 1] = ink.fore if char == "▄" else ink.back
    return found


def patches(points):
    """How many groups the points make, joined side by side or one above another."""
    count, left = 0, set(points)
    while left:
        count, edge = count + 1, {left.pop()}
        while edge:
            edge = {(x + a, y + b) for x, y in edge for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
            edge &= left
            left -= edge
    return count


@pytest.mark.parametrize("size", CELLS)
def test_every_card_has_its_size_and_a_face_of_its_own(size):
    drawn = [draw_card(each, Shape(size)) for each in (*PACK, BACK)]
    assert {(picture.width, picture.height) for picture in drawn} == {CELLS[size]}
    assert all(each.label in text(picture) for each, picture in zip(PACK, drawn, strict=False))


@pytest.mark.parametrize("size", [LARGE, HUGE])
def test_the_twelve_courts_are_twelve_portraits_in_colour(size):
    courts = [pixels(draw_card(each, Shape(size))) for each in PACK if each.rank > 10]
    assert len({tuple(court.values()) for court in courts}) == 12
    assert all("skin" in court.values() and len(set(court.values())) >= 6 for court in courts)


@pytest.mark.parametrize("each", [each for each in PACK if 2 <= each.rank <= 10], ids=repr)
def test_a_huge_card_has_as_many_separate_pips_as_its_rank(each):
    rows = text(draw_card(each, Shape(HUGE))).replace(each.label, "").splitlines()
    pips = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == each.glyph]
    assert len(pips) == patches(pips) == each.rank


@pytest.mark.parametrize("shown", [0, 8])
def test_huge_suits_differ_in_shape_by_many_pixels(shown):
    def shape(each):
        drawn = pixels(draw_card(each, Shape(HUGE), shown=shown))
        return {at for at, colour in drawn.items() if colour == each.colour}

    for one, other in combinations(cards("7C 7D 7H 7S"), 2):
        assert len(shape(one) ^ shape(other)) >= 6


@pytest.mark.parametrize("size", [LARGE, HUGE])
def test_a_covered_back_shows_the_same_pattern_as_a_whole_one(size):
    whole, covered = (pixels(draw_card(BACK, Shape(size), shown=shown)) for shown in (0, 8))
    assert all(colour == whole[x, y] for (x, y), colour in covered.items() if x < 8)


@pytest.mark.parametrize("shown", [3, 4])
def test_a_small_covered_back_has_a_closed_outline(shown):
    assert set("╭╮╰╯◇") <= set(text(draw_card(BACK, Shape(SMALL), shown=shown)))


@pytest.mark.parametrize("size", [LARGE, HUGE])
def test_pips_that_are_characters_count_to_the_rank(size):
    for each in (each for each in PACK if 2 <= each.rank <= 10):
        between_corners = text(draw_card(each, Shape(size)), fine=False).replace(each.label, "")
        assert between_corners.count(each.glyph) == each.rank


@pytest.mark.parametrize("size", CELLS)
def test_a_terminal_without_pixels_gets_no_half_blocks(size):
    for each, shown in product((*PACK, BACK), (0, 4, 8, 11)):
        assert not set(text(draw_card(each, Shape(size), shown=shown), fine=False)) & set("▀▄")


@pytest.mark.parametrize("size", [SMALL, LARGE, HUGE])
def test_a_covered_card_keeps_its_whole_index_and_nothing_lies_under_the_next(size):
    shape = Shape(size)
    for each, shown in product(cards("AS 2D 10H QC"), range(shape.peek, shape.width)):
        picture = draw_unsigned(each, shape, shown=shown)
        assert picture.width == shown
        assert "".join(text(picture).replace("▏", "").split()).startswith(each.label)


@pytest.mark.parametrize("size", [SMALL, LARGE, HUGE])
def test_any_marks_give_one_sign_which_is_off_the_face_and_takes_no_room(size):
    width, height = CELLS[size]
    for flags, shown in product(product((False, True), repeat=5), (0, 4)):
        picture = draw_card(card("7H"), Shape(size), Marks(*flags), shown)
        rows = text(picture).splitlines()
        signs = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in SIGNS]
        assert (picture.width, picture.height) == (shown or width, height)
        assert len(signs) == any(flags)
        assert all(x == picture.width or y == height for x, y in signs)


@pytest.mark.parametrize("size", CELLS)
def test_every_mark_shows_without_colour(size):
    def without_colour(**marks):
        table = Picture(20, 12)
        table.paste(draw_card(card("7H"), Shape(size), Marks(**marks)), 0, 0)
        return table.text(), any(ink.underline for _, inks in cells(table) for ink in inks)

    looks = [without_colour(**{name: True}) for name in Marks._fields if name != "dull"]
    looks += [without_colour(), without_colour(offered=True, lit=True)]
    assert len(set(looks)) == len(looks)


def test_no_art_is_read_for_cards_that_show_none():
    draw_card.cache_clear()
    draw_unsigned.cache_clear()
    load_art.cache_clear()
    for each, size in product((*PACK, BACK), (LINE, SMALL)):
        draw_card(each, Shape(size))
    assert load_art.cache_info().currsize == 0

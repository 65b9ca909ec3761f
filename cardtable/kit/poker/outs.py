"""Draws: hands that are one card short of a flush or a straight, and the cards that fill them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cardtable.kit.poker import ranking
from cardtable.rules import PACK, SUITS, Card

DrawKind = Literal["flush draw", "open-ended straight draw", "double gutshot", "gutshot"]
LINE_WIDTH = 29
"""The width of a board of five cards."""


class Draw(NamedTuple):
    """A draw's name, and each card outside the hand and the board that would fill it."""

    kind: DrawKind
    outs: tuple[Card, ...]


def draws(hand: Sequence[Card], board: Sequence[Card] = ()) -> list[Draw]:
    """A hand's flush draw, then its straight draw, if it has them and a card is still to come.

    A draw must improve the hand, and give it more than the board would give everyone.
    """
    cards = [*hand, *board]
    if len(board) == 5:
        return []
    made = ranking.category(ranking.strength(cards))
    flush = _flush_draw(hand, cards) if made < ranking.FLUSH else None
    straight = _straight_draw(board, cards) if made < ranking.STRAIGHT else None
    return [draw for draw in (flush, straight) if draw]


def count_outs(found: Iterable[Draw]) -> int:
    """How many different cards fill any of these draws."""
    return len({card for draw in found for card in draw.outs})


def draws_name(found: Sequence[Draw]) -> str:
    """Draws as they are announced: "a flush draw and a gutshot, 12 outs"."""
    names = [f"{'an' if draw.kind[0] == 'o' else 'a'} {draw.kind}" for draw in found]
    return f"{' and '.join(names)}, {count_outs(found)} outs" if found else ""


def draws_lines(found: Sequence[Draw]) -> list[str]:
    """The same for the middle of a table: "Flush draw, gutshot: 12 outs", or two shorter lines."""
    if not found:
        return []
    names = ", ".join(draw.kind.removesuffix(" straight draw") for draw in found).capitalize()
    count = f"{count_outs(found)} outs"
    line = f"{names}: {count}"
    return [line] if len(line) <= LINE_WIDTH else [names, count]


def _flush_draw(hand: Sequence[Card], cards: Sequence[Card]) -> Draw | None:
    held, suits = {card.suit for card in hand}, [card.suit for card in cards]
    for suit in SUITS:
        if suit in held and suits.count(suit) == 4:
            outs = [card for card in PACK if card.suit == suit and card not in cards]
            return Draw("flush draw", tuple(outs))
    return None


def _straight_draw(board: Sequence[Card], cards: Sequence[Card]) -> Draw | None:
    held, shared = _height_bits(cards), _height_bits(board)
    fills = [
        bit
        for bit in (1 << place for place in range(13))
        if ranking.straight_top(held | bit) > ranking.straight_top(shared | bit)
    ]
    if not fills:
        return None
    outs = tuple([card for card in PACK if _height_bits([card]) in fills])
    if len(fills) == 1:
        return Draw("gutshot", outs)
    # Four in a row fill at either end, so the two straights are one card apart.
    low, high = sorted(ranking.straight_top(held | bit) for bit in fills)[-2:]
    in_a_row = high - low == 1 and (held >> low - 5) & 0b1111 == 0b1111
    return Draw("open-ended straight draw" if in_a_row else "double gutshot", outs)


def _height_bits(cards: Iterable[Card]) -> int:
    """A bit for each height among these cards, from the two upwards."""
    return sum({1 << ranking.height(card) - 2 for card in cards})

"""Seats round a table: their plates, cards and bets, the dealer button, and the middle.

Chips have spots that stay put, even while they are empty: `chips.N` is what seat N has behind,
on its plate; `bet.N` is its bet; and `pot`, which the `chips` style marks, is the main pot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardtable.rules import Seat, Words, seat_target, words
from cardtable.ui.draw.cards import SMALL
from cardtable.ui.draw.picture import Ink, Picture, Rect, Spot, label
from cardtable.ui.table import name_plates
from cardtable.ui.table.layout import Area
from cardtable.ui.table.rail import draw_rail
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.seating import Needs, Party, Place, Seating, Size, overlap, seat_party
from cardtable.ui.table.styles.chips import amount_of, draw_bet

BET_WIDTH = 7
ROOMY = 110
"""The width from which bets and the dealer button are drawn larger."""
_NOTHING = (0, 0)


class Sitter(NamedTuple):
    """A seat's cards as drawn. The viewer's may be `held` below the table, not laid on it."""

    cards: Picture
    held: bool = False


def seat_room(scene: Scene, least: int) -> int:
    """The cells that another seat may take across."""
    return max(least, min(40, scene.room // (4 if scene.view.seats <= 4 else 5)))


def draw_round_table(
    scene: Scene,
    area: Area,
    sitters: Mapping[Seat, Sitter],
    draw_middle: Callable[[int], Picture],
    height: int,
) -> Picture:
    """The table, as near to `height` rows as it can be. The middle is drawn for the room left."""
    seats = [seat for seat in scene.view.around(scene.seat) if seat in sitters]
    others = [seat for seat in seats if seat != scene.seat]
    plates = name_plates.table_plates(scene, seats, seat_room(scene, 0))
    bet = (BET_WIDTH + 3 * (scene.room >= ROOMY), 1) if area.bets else _NOTHING
    theirs = Needs(_largest(plates.values()), _largest(sitters[seat].cards for seat in others), bet)
    mine, held = Needs(_NOTHING, _NOTHING, _NOTHING), False
    if own := sitters.get(scene.seat):
        mine, held = theirs._replace(cards=_largest([own.cards])), own.held
    end = max(theirs.plate[0], theirs.cards[0] + bet[0] + 7) + 1 if others[1:] else 10
    middle = draw_middle(max(30, scene.room - 2 * end))
    party = Party(_largest([middle]), mine, theirs, len(others), held)
    seating = seat_party(party, scene.room, height, bare=scene.shape.size <= SMALL)
    picture = Picture()
    picture.paste(draw_rail(seating.oval), 0, 0)
    _lay(picture, middle, seating.middle)
    for seat, place in zip((scene.seat, *others), seating.places, strict=True):
        if seat in sitters:
            here = replace(scene, seat=seat)
            if area.bets:
                picture.spots[Spot(f"chips.{seat}")] = place.plate
                picture.spots[Spot(f"bet.{seat}")] = place.bet
                _lay(picture, draw_bet(here, _bet(here, area), bet[0]), place.bet)
            _lay(picture, plates[seat].as_spot(Spot(seat_target(seat))), place.plate)
            _lay(picture, sitters[seat].cards, place.cards)
            if seat == _dealer(scene, area):
                _lay_button(picture, seating, place)
    return picture


def describe_round_table(scene: Scene, area: Area) -> list[str]:
    """Who has the button, and the bets on the table."""
    dealer, around = _dealer(scene, area), scene.view.around(scene.seat) if area.bets else ()
    bets = [(seat, _bet(replace(scene, seat=seat), area)) for seat in around]
    staked = [words("@0 {1}", seat, bet) for seat, bet in bets if amount_of(bet)]
    lines = [] if dealer is None else [words("Dealer: @0", dealer)]
    return [scene.say(line) for line in (*lines, *([words("Bets: {0}", staked)] if staked else []))]


def _dealer(scene: Scene, area: Area) -> Seat | None:
    dealer: Seat | None = scene.ask(area.dealer) if area.dealer else None
    return dealer


def _bet(scene: Scene, area: Area) -> Words:
    bet: Words | int = scene.ask(area.bets)
    return words("{0}", bet) if isinstance(bet, int) else bet


def _largest(pictures: Iterable[Picture]) -> Size:
    widths, heights = zip(_NOTHING, *((each.width, each.height) for each in pictures), strict=True)
    return max(widths), max(heights)


def _lay(picture: Picture, part: Picture, rect: Rect) -> None:
    picture.paste(part, rect.x + (rect.width - part.width) // 2, rect.y)


def _lay_button(picture: Picture, seating: Seating, place: Place) -> None:
    """The button lies on clear felt by the dealer's cards or plate, or else on the plate's end."""
    oval = seating.oval
    button = label(" Dealer " if oval.width >= ROOMY else " D ", Ink("black", "face", True))
    taken = [seating.middle, *(rect for each in seating.places for rect in each)]
    near = [rect for rect in (place.cards, place.bet, place.plate) if rect.height]
    spaces = [space for rect in near for space in _beside(rect, button.width)]
    clear = [
        space
        for space in spaces
        if 0 <= space.x <= oval.width - space.width
        and space.y < oval.height
        and not any(overlap(space, rect) for rect in taken)
    ]
    x, y, width, height = place.plate
    corner = Rect(x + width - button.width, y + height - 1, button.width, 1)

    def on_rail(space: Rect) -> bool:
        return min(space.x, oval.width - space.x - space.width) < oval.inset(space.y, 1)

    _lay(picture, button, min(clear, key=on_rail, default=corner))


def _beside(rect: Rect, width: int) -> Sequence[Rect]:
    rows = sorted(range(rect.y, rect.y + rect.height))[:3]
    return [
        Rect(x, y, width, 1) for y in rows for x in (rect.x + rect.width + 1, rect.x - width - 1)
    ]

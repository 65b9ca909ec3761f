"""Seats round a table: their plates, cards and bets, the dealer button, and the middle.

Chips have spots that stay put, even while they are empty: `chips.N` is what seat N has behind,
on its plate; `bet.N` is its bet; and `pot`, which the `chips` style marks, is the main pot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from cardtable.rules import Seat, Words, seat_target, words
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import Ink, Picture, Rect, Spot, label
from cardtable.ui.table import name_plates
from cardtable.ui.table.copying import replace
from cardtable.ui.table.kept_seating import keep_places, place_middle
from cardtable.ui.table.layout import Area
from cardtable.ui.table.rail import draw_rail
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.seating import (
    Needs,
    Party,
    Seating,
    SeatRects,
    Size,
    least_seating,
    overlap,
    seat_party,
)
from cardtable.ui.table.styles.chips import amount_of, draw_bet

BET, LARGE_BET = (7, 1), (13, 2)
ROOMY = 110
"""The width from which bets and the dealer button are drawn larger."""
_NOTHING = (0, 0)


class Sitter(NamedTuple):
    """A seat's cards as drawn. The viewer's may be `held` below the table, not laid on it."""

    cards: Picture
    held: bool = False


def seat_room(scene: Scene, table: Area) -> int:
    """The cells that a seat may take across."""
    seats = scene.view.seats
    if table.house:
        return (scene.room - 4) // 5
    return min(40, (scene.room - 4 * (seats > 6)) // (4 if seats <= 4 else 5))


def draw_round_table(
    scene: Scene,
    area: Area,
    sitters: Mapping[Seat, Sitter],
    draw_middle: Callable[[int], Picture],
    height: int,
) -> Picture:
    """The table, as near to `height` rows as it can be. The middle is drawn for the room left.

    The scene has the size of the other seats' cards. At the least, the rail may be given up.
    """
    seats = [seat for seat in scene.view.around(scene.seat) if seat in sitters]
    others = [seat for seat in seats if seat != scene.seat]
    holding = [seat for seat in seats if sitters[seat].cards.spots]
    idle = set(others) - set(holding) if set(holding) & set(others) else set()
    key = (scene.room, len(others), scene.seat in sitters)
    kept = None if scene.crowding.reseat else scene.seatings.get(key)
    plate_room = max(seat_room(scene, area), 18 if len(seats) <= 3 else 0)
    rows = max(place.plate.height for place in kept.places) if kept else 0
    own = sitters.get(scene.seat)
    held = own is not None and own.held
    plates = name_plates.table_plates(
        replace(scene, room=plate_room), seats, idle, rows, over_hand=held
    )
    bet = _NOTHING if not area.bets else LARGE_BET if scene.room >= ROOMY else BET
    theirs = Needs(_largest(plates.values()), _largest(sitters[s].cards for s in others), bet)
    mine = (
        theirs._replace(cards=_largest([own.cards])) if own else Needs(_NOTHING, _NOTHING, _NOTHING)
    )
    has_ends = len(others) > (2 if area.house else 1)
    end = (
        max(theirs.plate[0], theirs.cards[0] + bet[0] + 6) + 1
        if has_ends
        else scene.room // (6 if area.house else 8)
    )
    room = max(30, scene.room - 2 * end)
    if kept:
        cards = [sitters[s].cards if s in sitters else Picture() for s in (scene.seat, *others)]
        fits = theirs.plate[1] <= rows
        seating, middle = _stay_seated(scene, kept, cards, draw_middle, room)
        if not (seating and fits):
            return Picture(scene.room + 1, 1)  # a more crowded table will be tried
    else:
        middle = draw_middle(room)
        party = Party(_largest([middle]), mine, theirs, len(others), held, area.house)
        bare = scene.shape.size == LINE or (area.house and scene.room <= 80)
        seating = seat_party(party, scene.room, height, bare=bare or scene.crowding.tucked > 1)
        if not seating and height and scene.shape.size != LINE:
            return Picture(scene.room, 2 * height)  # smaller cards will be tried, so draw nothing
        seating = scene.drawn.seatings[key] = seating or least_seating(party, scene.room, height)
    picture = Picture()
    picture.paste(rail := draw_rail(seating.oval), 0, 0)
    if seating.oval.rail:
        scene.drawn.rails.append(rail)
    _lay(picture, middle, seating.middle)
    for seat, place in zip((scene.seat, *others), seating.places, strict=False):
        if seat not in sitters:
            continue
        if area.bets:
            here = replace(scene, seat=seat)
            picture.spots |= {Spot(f"chips.{seat}"): place.plate, Spot(f"bet.{seat}"): place.bet}
            _lay(picture, draw_bet(here, _bet(here, area), *bet), place.bet)
        _lay(picture, plates[seat].as_spot(Spot(seat_target(seat))), place.plate)
        _lay(picture, sitters[seat].cards, place.cards, foot=place.cards.y < place.plate.y)
        _click_through(picture, scene, sitters[seat].cards, place.plate)
        if seat == _dealer(scene, area):
            _lay_button(
                picture, seating, place._replace(cards=place.plate) if seat in idle else place
            )
    return picture


def _stay_seated(
    scene: Scene,
    kept: Seating,
    cards: Sequence[Picture],
    draw_middle: Callable[[int], Picture],
    room: int,
) -> tuple[Seating | None, Picture]:
    """The seats where they were, and the middle among them: narrower, if the table is tight."""
    sizes = [_largest([each]) for each in cards]
    sizes += [_NOTHING] * (len(kept.places) - len(sizes))
    seated, tight = keep_places(kept, tuple(sizes)), scene.crowding.tight
    if not seated:
        return None, Picture()
    for each in (room, max(kept.middle.width, room * 2 // 3))[: 1 + tight]:
        middle = draw_middle(each)
        size = _largest([middle])
        whole = place_middle(seated, size, (Rect(0, 0, *size),), tight=False)
        if found := whole or place_middle(seated, size, _outline(middle), tight=tight):
            return found, middle
    return None, middle


def _outline(picture: Picture) -> tuple[Rect, ...]:
    """How far what is drawn reaches in each row."""
    rects = []
    for y, line in enumerate(picture.lines(picture.height, fine=True)):
        if line:
            left = min(x for x, _, _ in line)
            rects.append(Rect(left, y, max(x + cell_len(text) for x, text, _ in line) - left, 1))
    return tuple(rects)


def describe_seat(scene: Scene, area: Area) -> list[str]:
    """A seat's button, its last action in the game's own words, and its bet."""
    bet = _bet(scene, area) if area.bets else ""
    notes = [
        "dealer" if scene.seat == _dealer(scene, area) else "",
        scene.say(scene.view.just_did(scene.seat) or ""),
        f"{scene.say(bet)} in front" if amount_of(bet) else "",
    ]
    said = ", ".join(filter(None, notes))
    return [f"{scene.say.names[scene.seat]}: {said}"] if said else []


def _dealer(scene: Scene, area: Area) -> Seat | None:
    dealer: Seat | None = scene.ask(area.dealer) if area.dealer else None
    return dealer


def _bet(scene: Scene, area: Area) -> Words:
    bet: Words | int = scene.ask(area.bets)
    return words("{0}", bet) if isinstance(bet, int) else bet


def _largest(pictures: Iterable[Picture]) -> Size:
    widths, heights = zip(_NOTHING, *((each.width, each.height) for each in pictures), strict=True)
    return max(widths), max(heights)


def _lay(picture: Picture, part: Picture, rect: Rect, *, foot: bool = False) -> None:
    y = rect.y + rect.height - part.height if foot else rect.y
    picture.paste(part, rect.x + (rect.width - part.width) // 2, y)


def _click_through(picture: Picture, scene: Scene, cards: Picture, plate: Rect) -> None:
    """Where a seat has one pile that a click plays, its plate counts as part of the pile."""
    piles = [spot for spot in cards.spots if spot.name in scene.drawn.clicks and spot.at < 0]
    if len(piles) == 1:
        both = (picture.spots[piles[0]], plate)
        x, y = min(rect.x for rect in both), min(rect.y for rect in both)
        right, foot = max(r.x + r.width for r in both), max(r.y + r.height for r in both)
        picture.spots[piles[0]] = Rect(x, y, right - x, foot - y)


def _lay_button(picture: Picture, seating: Seating, place: SeatRects) -> None:
    """The button lies on clear felt by the dealer's cards or plate, or else on the plate's end."""
    oval = seating.oval
    taken = [seating.middle, *(rect for each in seating.places for rect in each)]
    button = label(" Dealer " if oval.width >= ROOMY else " D ", Ink("black", "face", True))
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
    rows = range(rect.y, rect.y + rect.height)[:3]
    return [
        Rect(x, y, width, 1) for y in rows for x in (rect.x + rect.width + 1, rect.x - width - 1)
    ]

"""What the gin table says and shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

from cardtable.kit.rummy.melds import Meld
from cardtable.kit.rummy.solver import in_groups, solve
from cardtable.rules import (
    BACK,
    Card,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    words,
)

from .options import DEAD_STOCK, HAND_SIZE
from .packed import deadwood, pack

if TYPE_CHECKING:
    from .rules import GinRummy

_SHEET_HANDS: Final = 6


def prompt(game: GinRummy, seat: Seat) -> Words:
    if game.phase == "passed":
        return "You both passed, so draw from the stock."
    if game.phase != "discard":
        other = "pass" if game.phase == "upcard" else "draw from the stock"
        return words("Take {0}, or {1}.", game.discard.top, other)
    moves = game.moves(seat)
    if moves[0].verb == "big_gin":
        return "All eleven cards are melded: call big gin."
    if moves[0].verb != "knock":
        last = len(game.stock) <= DEAD_STOCK
        return "Discard a card." + " The stock has run down, so the hand will be void." * last
    card = moves[0].card
    call = "knock" if game.left_after(seat, card) else "go gin"
    return words("Pick {0} to {1}, or discard and play on.", card, call)


def label(game: GinRummy, move: Move) -> Words:
    if move.verb == "knock" and move.cards:
        left = game.left_after(game.turn, move.card) if BACK not in game.hands[game.turn] else 0
        return words(
            "Knock with {1}, throwing {0}" if left else "Gin, throwing {0}", move.card, left
        )
    verb = move.verb.replace("_", " ").capitalize()
    cards = game.discard[-1:] if move.verb == "take" else move.cards
    return words("{0} {1}", verb, cards) if cards else verb


def costly(game: GinRummy, seat: Seat, move: Move) -> bool:
    return move.verb == "knock" and game.left_after(seat, move.card) > 0


def why_not(game: GinRummy, seat: Seat, move: Move) -> Words:
    if game.phase == "upcard":
        return words("The first choice is only whether to take {0}.", game.discard.top)
    if game.phase != "discard":
        return words("Draw a card first. {0}", game.prompt(seat)) if move.cards else ""
    if len(move.cards) != 1 or move.card not in game.hands[seat]:
        return "You have drawn. Now discard one card."
    if move.card is game.taken:
        return words("You have just taken {0}, so it must stay for this turn.", move.card)
    if move.verb == "knock" and (left := game.left_after(seat, move.card)) > game.limit:
        return f"That leaves {left} deadwood, and a knock needs {game.limit} or less."
    return ""


def status(game: GinRummy) -> Words:
    knock = f"knock on {game.limit}" if game.limit else "gin only"
    return f"To {game.options.target} · {knock}" + " · double" * game.doubled


def standing(game: GinRummy, seat: Seat) -> Words:
    return words("{0 pt} · {1 hand}", game.score(seat), game.hands_won(seat))


def hand_note(game: GinRummy, hand: Zone) -> Words:
    if BACK in hand:
        return ""
    if game.is_shown(hand):
        laid = game.laid_off if hand.owner != game.turn else ()
        count = game.unmelded(hand.owner)
        return words("laid off {0} · deadwood {1}" if laid else "deadwood {1}", laid, count)
    if len(hand) == HAND_SIZE or game.phase != "discard":
        return f"deadwood {deadwood(pack(hand))}"
    cards = [move.card for move in game.moves(hand.owner) if move.cards]
    return f"deadwood {min(game.left_after(hand.owner, c) for c in cards)} at best"


def arrange(game: GinRummy, hand: Zone) -> Sequence[Meld]:
    return in_groups(hand, game.shown[hand.owner] if game.is_shown(hand) else solve(hand).melds)


def lit(game: GinRummy) -> Iterable[Card]:
    return game.laid_off


def sheet(game: GinRummy) -> Sheet:
    rows: list[Sequence[Words | int]] = [
        (f"{number}. {how.capitalize()}", *(points if s == seat else "" for s in (0, 1)))
        for number, (seat, how, points) in enumerate(game.ledger, 1)
    ]
    if earlier := game.ledger[:-_SHEET_HANDS]:
        sums = [sum(points for seat, _, points in earlier if seat == s) for s in (0, 1)]
        rows[: len(earlier)] = [("Earlier hands", *sums)]
    rows.append(("Score", *game.totals))
    wins, boxes = zip(game.extras(0), game.extras(1), strict=True)
    extras = [row for row in (("Game bonus", *wins), ("Box bonus", *boxes)) if any(row[1:])]
    rows += [*extras, ("Final", game.score(0), game.score(1))] if extras else []
    heads = ("", words("@0", 0), words("@0", 1))
    return Sheet(f"First to {game.options.target}", heads, rows)

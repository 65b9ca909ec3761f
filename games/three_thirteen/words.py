"""What the Three Thirteen table says and shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cardtable.kit.rummy.melds import Meld
from cardtable.kit.rummy.solver import in_groups, solve, without
from cardtable.rules import (
    BACK,
    JOKER,
    Card,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    of_rank,
    plural,
    words,
)

if TYPE_CHECKING:
    from .rules import ThreeThirteen


def prompt(game: ThreeThirteen, seat: Seat) -> Words:
    moves = list(game.moves(seat))
    if moves[0].verb == "call":
        return "Your hand was dealt fully melded. You may go out without a turn."
    if not game.drawn:
        tops = [pile.top for pile in game.discards if pile]
        take = words(", or take {0}", tops if len(tops) == 1 else "any top discard")
        return words("Draw from the stock{0}.", take if tops else "")
    if game.first_out is not None:
        return "Discard, and then your hand is shown."
    if game.options.false_out_penalty:
        return "Discard a card, and say whether you are going out."
    if moves[0].verb == "out":
        return words("Pick {0} to go out, or discard and play on.", moves[0].card)
    return "Discard a card."


def label(game: ThreeThirteen, move: Move) -> Words:
    if move.verb == "take":
        return words("Take {0}", game.zones[move.source][-1:] if move.source else "a discard")
    if move.verb == "discard":
        return words("Discard {0}", move.cards)
    return "Go out" if move.verb in ("out", "call") else move.verb.replace("_", " ").capitalize()


def why_not(game: ThreeThirteen, seat: Seat, move: Move) -> Words:
    if not game.drawn:
        return "Draw a card first." if move.cards else ""
    if len(move.cards) != 1 or move.card not in game.hands[seat]:
        return "You have drawn. Now discard one card."
    if move.verb != "out":
        return ""
    if game.first_out is not None:
        return words("@0 [is|are] already out, so just discard.", game.first_out)
    if loose := solve(without(game.hands[seat], move.cards), game.melding).deadwood:
        return words("To go out you must meld every card, and that leaves {0}.", loose)
    early = game.turns < game.seats and not game.options.first_turn_out
    return "Nobody may go out on their first turn." if early else ""


def status(game: ThreeThirteen) -> Words:
    wild = plural(game.melding.wild_rank)
    return f"Round {game.round + 1}/{len(game.hand_sizes)} · {wild} wild"


def showing(game: ThreeThirteen, seat: Seat) -> bool:
    return any(penalty is not None for penalty in game.penalties)


def notice(game: ThreeThirteen, seat: Seat) -> Words:
    if None not in game.penalties:
        return "The round is over"
    if game.first_out is None:
        return f"{game.wilds()} *"
    return words("@0 [is|are] out: last turn!", game.first_out)


def standing(game: ThreeThirteen, seat: Seat) -> Words:
    """The total, with this round's part set apart once the hand is shown."""
    penalty, gifts = game.penalties[seat], len(game.gifts[seat])
    if penalty is None:
        return words("{0 pt}" + " · {1 joker}" * bool(gifts), game.totals[seat], gifts)
    added = game.scored[seat] + (penalty if None in game.penalties else 0)
    latest = "out" if seat == game.first_out and not added else f"{added:+}"
    return words("{0 pt} · {1}", game.totals[seat] - game.scored[seat], latest)


def every_pile(game: ThreeThirteen, seat: Seat) -> Sequence[Zone]:
    return game.own_discards


def pile_note(game: ThreeThirteen, pile: Zone) -> Words:
    return words("@0", pile.owner)


def hand_note(game: ThreeThirteen, hand: Zone) -> Words:
    if BACK in hand:
        return ""
    if game.penalties[hand.owner] is not None:
        return f"penalty {game.penalties[hand.owner]}"
    discarding = game.drawn and hand.owner == game.turn
    found = game.best(hand, discard=discarding)
    laid = [card for each in found.lay_offs for card in each.cards]
    note = f"penalty {found.points}" + " at best" * discarding
    return words("{0}, laying off {1}", note, laid) if laid else note


def arrange(game: ThreeThirteen, hand: Zone) -> Sequence[Meld]:
    if game.penalties[hand.owner] is not None:
        return in_groups(hand, game.shown[hand.owner])
    discarding = game.drawn and hand.owner == game.turn
    return in_groups(hand, game.best(hand, discard=discarding).melds)


def lit(game: ThreeThirteen) -> Iterable[Card]:
    return (*of_rank(game.melding.wild_rank), JOKER)


def sheet(game: ThreeThirteen) -> Sheet:
    rows = []
    for seat, hand in enumerate(game.hands):
        loose = game.arrange(hand)[-1][::-1] if game.penalties[seat] is not None else ()
        left = words("{0}{1}", loose[:7], " …" * (len(loose) > 7))
        out = "went out" if seat == game.first_out else left
        rows.append((words("@0", seat), out, game.scored[seat], game.totals[seat]))
    title = f"Round {game.round + 1} of {len(game.hand_sizes)}"
    return Sheet(title, ("", "Unmelded", "Round", "Total"), rows)

"""Why a play or a pass is good: what it does to the hand, and who could beat it."""

from __future__ import annotations

from cardtable.play.bots import Sight
from cardtable.rules import Move, Words, words

from .combinations import HEIGHT, Combination, combination, plays
from .planning import Hand, bits, burden, plan
from .rules import Thirteen


def _broken(hand: Hand, cards: Hand) -> str:
    """The set or run of the plan that these cards would take a piece of, if any."""
    # A plan gives its runs the low suits, so another suit of a spare rank breaks nothing.
    if len(plan(hand ^ cards)) < len(plan(hand)):
        return ""
    return next((p.made.name for p in plan(hand) if 0 != p.cards & cards != p.cards), "")


def for_passing(sight: Sight[Thirteen]) -> Words:
    """Why the tidiest answer is held back."""
    hand = bits(sight.view.hands[sight.seat])
    answers = [move.cards for move in sight.moves if move.cards]
    plain = [cards for cards in answers if cards[-1].rank != 2]
    if not plain:
        return "Only a two would beat it, and a two is your surest way to win the lead later."
    cards = min(
        plain, key=lambda cards: (bool(_broken(hand, bits(cards))), burden(hand ^ bits(cards)))
    )
    if part := _broken(hand, bits(cards)):
        return words("{0} would beat it, but would break up your {1}.", cards, part)
    return words(
        "{0} would beat it, but can win you the lead later, when fewer cards are out.", cards
    )


def for_playing(sight: Sight[Thirteen], move: Move) -> Words:
    """What a play does to the others, if that is what matters, and else to the hand."""
    view, cards = sight.view, bits(move.cards)
    hand, made = bits(view.hands[sight.seat]), combination(move.cards)
    assert made is not None
    left = words("That leaves {0 play} to go out.", len(plan(hand ^ cards)))
    return words("{0} {1}", _pressure(sight, made) or _shape(sight, move, made), left)


def _pressure(sight: Sight[Thirteen], made: Combination) -> Words:
    view, options = sight.view, sight.view.options
    rivals = [hand for hand in view.hands if hand and hand.owner != sight.seat]
    out = {card for hand in rivals for card in sight.may_hold(hand)}
    if view.to_beat and made.is_bomb and view.to_beat.is_twos:
        return "A bomb chops twos, however high their suit."
    if not any(plays(out, options.twos_in_runs, made, options.bombs)):
        return "No card that is still out can beat it, so it wins the lead."
    if not any(plays(out, options.twos_in_runs, made, "off")):
        return "Only a bomb can beat it, so it should win the lead."
    short, size = min(rivals, key=len), made.width * made.length
    if len(short) < size and len(short) <= 2:
        return words(
            "@0 [has|have] {1 card} left, too few to follow a {2}.",
            short.owner,
            len(short),
            made.name,
        )
    higher = sum(HEIGHT[card] > made.top for card in out)
    if size == 1 and len(short) == 1 and 2 * higher < len(out):
        return words("@0 [is|are] down to one card, so play high.", short.owner)
    if size == 1 and higher <= 4:
        return words("With only {0 higher card} out, it may win the lead.", higher)
    return ""


def _shape(sight: Sight[Thirteen], move: Move, made: Combination) -> Words:
    held, cards = sight.view.hands[sight.seat], bits(move.cards)
    hand = bits(held)
    if part := _broken(hand, cards):
        gain = (
            "keeps you in the fight for the lead"
            if sight.view.to_beat
            else "sets the shape to beat"
        )
        return f"It splits your {part}, but a {made.name} {gain}."
    if sight.view.to_beat is None and cards & hand & -hand:
        return words(
            "{0} is your lowest card, the hardest to shed, so use the lead for it.", move.card
        )
    if made.length > 1:
        return f"It sheds {len(move.cards)} cards in one play, and breaks nothing up."
    if made.width > 1:
        return f"The {made.name} goes whole, and breaks up no run that you need."
    return words("{0} is a spare card, which no set or run of yours needs.", move.card)

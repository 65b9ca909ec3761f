"""Why a discard or a card in the play is good, as one player would tell another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from cardtable.rules import KING, RANK_NAMES, Card, Words, words

from .scoring import LIMIT, pegged, pips, run_length, shown, total

_SO_MANY = ("", "a", "two", "three", "four")


def _joined(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if items[1:] else "".join(items)


def any_of(cards: Iterable[Card]) -> str:
    """Their ranks, as "an ace or a nine". Three or four that count ten are "a ten-card"."""
    ranks = sorted({card.rank for card in cards})
    names = [RANK_NAMES[rank] for rank in ranks]
    if (tens := sum(rank >= 10 for rank in ranks)) > 2:
        names[-tens:] = ["ten-card"]
    return _joined([f"{'an' if name[0] in 'ae' else 'a'} {name}" for name in names], "or")


# The discard


def in_hand(keep: Sequence[Card]) -> str:
    """What four cards hold before the cut, as "two fifteens and a pair"."""
    items = shown(keep[:-1], keep[-1])
    found = Counter(item.name for item in items if item.cards[1:] and item.name != "a flush")
    found["a flush"] = len({card.suit for card in keep}) == 1
    names = []
    for name, times in (+found).items():
        noun, *rest = name.removeprefix("a ").split()
        names.append(" ".join([_SO_MANY[times], noun + "s" * (times > 1), *rest]))
    return _joined(names)


def for_the_hand(keep: Sequence[Card], starters: Sequence[Card]) -> Words:
    """What is kept, and the cut to hope for if there is nothing yet."""
    if held := in_hand(keep):
        return words("Keep {0} for {1}.", list(keep), held)
    cut = max(starters, key=lambda card: total(shown(keep, card)))
    least = min(total(shown(keep, card)) for card in starters if card.rank == cut.rank)
    return words("Keep {0}: cutting {1} makes them {2}.", list(keep), any_of([cut]), least)


def for_the_crib(given: Sequence[Card], ours: bool) -> str:
    """What the discard offers to the crib, or denies it."""
    gap = max(card.rank for card in given) - min(card.rank for card in given)
    if given[1:] and (not gap or pips(given) == 15):
        gift, use = "a fifteen" if gap else "a pair", "is two sure points"
    elif any(card.rank == 5 for card in given):
        gift, use = "a five", "makes fifteen with any ten-card"
    elif pips(given) == 5:
        gift, use = "two cards that add to five", "make fifteen with any ten-card"
    elif gap == 1:
        gift, use = "two touching cards", "may start a run"
    elif ours:
        return "The hand comes before your crib here."
    elif not given[1:]:
        at_end = given[0].rank in (1, KING)
        return f"{any_of(given).capitalize()} fits few runs in their crib." if at_end else ""
    elif gap > 4:
        return "The other two are too far apart for a run in their crib."
    elif gap > 2:
        return f"The other two need {_SO_MANY[gap - 1]} more cards for a run in their crib."
    else:
        return "The other two give their crib no pair or fifteen."
    if ours:
        return f"In your crib, {gift} {use}."
    return f"That is worth giving their crib {gift}."


# The play


def for_the_play(
    line: Sequence[Card], card: Card, hand: Sequence[Card], theirs: Sequence[Card], seats: int = 2
) -> Words:
    """`theirs` are all the cards that a rival might still hold."""
    after, rest = [*line, card], [each for each in hand if each is not card]
    others = [each for each in _playable(line, rest) if each.rank != card.rank]
    trap = _trap(after, rest, theirs) if seats == 2 else ""  # with more, another plays between
    if items := pegged(after):
        pegs = f"It pegs {total(items)} for {_joined([item.name for item in items])}."
        return f"{pegs} {trap}".strip()
    if not others:
        return "The cards that you can play are all of one rank."
    if not _playable(after, theirs):
        if _playable(after, rest):
            return f"No rival can play on {pips(after)}, and it leaves room for another of yours."
        return f"No rival can play on {pips(after)}, so none of them can take the go."
    causes = [*_declined(line, others, theirs), trap]
    causes += [*_safety(line, card, others, theirs), *_keeping(card, rest)]
    return " ".join([*filter(None, causes)][:2]) or _risk(after, theirs)


def _playable(line: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if pips([*line, card]) <= LIMIT]


def _points(line: Sequence[Card], card: Card) -> int:
    return total(pegged([*line, card]))


def _scoring(line: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    return [card for card in _playable(line, cards) if _points(line, card)]


def _running(line: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
    ranks = [card.rank for card in line]
    return [card for card in _playable(line, cards) if run_length([*ranks, card.rank])]


def _declined(
    line: Sequence[Card], others: Sequence[Card], theirs: Sequence[Card]
) -> Iterator[str]:
    """Why points that are there for the taking are left."""
    for other in sorted(_scoring(line, others), key=lambda each: -_points(line, each))[:1]:
        then = [*line, other]
        if replies := _scoring(then, theirs):
            worst = max(replies, key=lambda each: _points(then, each))
            pegs = f"{other} would peg {_points(line, other)}"
            yield f"{pegs}, but let {any_of([worst])} peg {_points(then, worst)}."


def _trap(after: Sequence[Card], rest: Sequence[Card], theirs: Sequence[Card]) -> str:
    """The reply that scores and that we can answer with the most, if that is at least as much."""
    traps = [
        (ours - _points(after, reply), ours, reply, answer)
        for reply in _scoring(after, theirs)
        for answer in _scoring([*after, reply], rest)
        if (ours := _points([*after, reply], answer)) >= _points(after, reply)
    ]
    if not traps:
        return ""
    _, ours, reply, answer = max(traps)
    made = _joined([item.name for item in pegged([*after, reply])])
    return f"If {any_of([reply])} makes {made}, your {answer} pegs {ours}."


def _safety(
    line: Sequence[Card], card: Card, others: Sequence[Card], theirs: Sequence[Card]
) -> Iterator[str]:
    """What this card denies the next player, which another would not."""
    after = [*line, card]
    count, replies = pips(after), _scoring(after, theirs)
    if count < 5:
        yield f"No card can make fifteen from {count}."
    elif pips(line) < 15 < count != 21 and any(pips([*line, each]) < 15 for each in others):
        yield f"It takes the count to {count}, past their chance of fifteen."
    elif LIMIT - count <= 3:
        following = any_of(_playable(after, theirs))
        yield f"Only {following} can follow {count}; otherwise they must say go."
    safer = [each for each in others if len(_scoring([*line, each], theirs)) > len(replies)]
    for other in sorted(safer, key=lambda each: -len(_scoring([*line, each], theirs)))[:1]:
        then = [*line, other]
        if pips(then) in (5, 21) and any(each.rank >= 10 for each in theirs):
            goal = "fifteen" if pips(then) == 5 else "31"
            yield f"{other} would let any ten-card make {goal}."
        elif (runs := _running(then, theirs)) and not _running(after, theirs):
            yield f"{other} would let {any_of(runs)} make a run."
        elif not replies:
            yield f"Nothing can score on it, but {any_of(_scoring(then, theirs))} would on {other}."
        else:
            more = len(_scoring(then, theirs))
            few = len({each.rank for each in replies}) <= 2
            risk = f"Only {any_of(replies)}" if few else f"{len(replies)} unseen cards"
            yield f"{risk} could score on it, but {more} cards could on {other}."


def _keeping(card: Card, rest: Sequence[Card]) -> Iterator[str]:
    """What stays in hand for later."""
    low = min(rest)
    if any(each.rank == card.rank for each in rest):
        yield f"You hold another {RANK_NAMES[card.rank]}, so they are less likely to pair it."
    elif elevens := [two for two in combinations(rest, 2) if pips(two) == 11]:
        yield "It keeps {} and {}, which make 31 from 20.".format(*elevens[0])
    elif low.rank < min(card.rank, 5):
        yield f"It keeps {low} for a go or 31 later."
    elif five := next((each for each in rest if each.rank == 5), None):
        yield f"It keeps {five} to make fifteen on a ten-card lead."


def _risk(after: Sequence[Card], theirs: Sequence[Card]) -> str:
    if replies := _scoring(after, theirs):
        return f"It makes {pips(after)}, where it takes {any_of(replies)} to score."
    return f"It makes {pips(after)}, where nothing that they may hold can score."

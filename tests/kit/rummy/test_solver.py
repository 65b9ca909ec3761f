"""The meld solver, against a brute force that tries every way to split a hand."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from cardtable.kit.rummy.melds import ANY_NUMBER, FACE_VALUES, Melding
from cardtable.kit.rummy.solver import arrangements, in_groups, least_after_discard, solve
from cardtable.rules import JOKER, PACK, SUITS, cards, codes


def is_meld(group, rules):
    """Whether the cards can stand for some set, run or flush, by trying each one in turn."""
    size = len(group)
    wilds = [card for card in group if card is JOKER or card.rank == rules.wild_rank]
    if size < 3 or (rules.all_wild and len(wilds) == size):
        return size >= 3
    readings = [[card for card in group if card.rank == rank] for rank in range(1, 14)]
    for suit in {card.suit for card in group} - {""}:
        suited = [card for card in group if card.suit == suit]
        readings += [suited] * rules.flushes
        for low in range(1, 15 + rules.ace_high - size) if size <= 13 else ():
            ranks = {(rank - 1) % 13 + 1 for rank in range(low, low + size)}
            readings.append([card for card in set(suited) if card.rank in ranks])
    plain = size - len(wilds)
    return any(
        natural
        and size - len(natural) <= rules.most_wilds
        and sum(card not in wilds for card in natural) == plain
        for natural in readings
    )


def splits(hand, sizes):
    for size in sizes:
        for chosen in combinations(range(len(hand)), size):
            rest = tuple(card for at, card in enumerate(hand) if at not in chosen)
            yield tuple(hand[at] for at in chosen), rest


def brute_force(hand, rules, table=()):
    valid = cache(lambda group: is_meld(group, rules))

    @cache
    def least(hand, table):
        if not hand:
            return 0
        if table:
            longer = [(tuple(sorted(table[0] + one)), rest) for one, rest in splits(hand, [1])]
            laid = [least(rest, (meld, *table[1:])) for meld, rest in longer if valid(meld)]
            return min([least(hand, table[1:]), *laid])
        parts = splits(hand[1:], range(2, len(hand)))
        melded = [least(rest, ()) for some, rest in parts if valid(hand[:1] + some)]
        return min([rules.values[hand[0].rank] + least(hand[1:], ()), *melded])

    return least(tuple(sorted(hand)), tuple(table))


def tangle(rng):
    """Random rules, and a shuffled pack cut down so that its cards compete for melds."""
    low = rng.randrange(13)
    ranks = [(low + step) % 13 + 1 for step in range(rng.randint(3, 9))]
    wild_rank = rng.choice([0, rng.choice(ranks), rng.randint(1, 13)])
    values = [rng.choice([0, 20]), rng.choice([1, 15]), *FACE_VALUES[2:]]
    values[wild_rank] = rng.choice([values[wild_rank], 15])
    flags = [rng.random() < 0.3 for _ in range(3)]
    rules = Melding(tuple(values), wild_rank, rng.choice([1, ANY_NUMBER]), *flags)
    suits = rng.sample(SUITS, rng.randint(2, 4))
    pack = [card for card in PACK if card.suit in suits and card.rank in (*ranks, wild_rank)] * 2
    pack += [JOKER] * rng.choice([0, 0, 4])
    rng.shuffle(pack)
    return rules, pack


def check_is_honest(found, hand, rules, table=()):
    laid = [card for lay_off in found.lay_offs for card in lay_off.cards]
    placed = [*(card for meld in found.melds for card in meld), *found.deadwood, *laid]
    assert Counter(placed + [found.discard] * bool(found.discard)) == Counter(hand)
    assert all(is_meld(meld, rules) for meld in found.melds)
    for onto, chain in found.lay_offs:
        assert all(is_meld(table[onto] + chain[: n + 1], rules) for n in range(len(chain)))
    assert found.points == sum(rules.values[card.rank] for card in found.deadwood)


def check_least(seed):
    rng = Random(seed)
    rules, pack = tangle(rng)
    hand = pack[: rng.randint(3, 9)]
    found = solve(hand, rules)
    check_is_honest(found, hand, rules)
    assert found.points == brute_force(hand, rules), (hand, rules)


def check_discard(seed):
    rng = Random(seed)
    rules, pack = tangle(rng)
    hand = pack[: rng.randint(4, 7)]
    found = solve(hand, rules, discard=True)
    check_is_honest(found, hand, rules)
    assert found.discard
    assert least_after_discard(hand, rules) == found.points
    assert found.points == min(brute_force(rest, rules) for _, rest in splits(hand, [1]))


def check_lay_offs(seed):
    rng = Random(seed)
    rules, pack = tangle(rng)
    hand, table = pack[:6], solve(pack[6:15], rules).melds
    found = solve(hand, rules, table)
    check_is_honest(found, hand, rules, table)
    assert found.points == brute_force(hand, rules, table), (hand, table, rules)


@pytest.mark.parametrize(
    ("check", "hands"), [(check_least, 250), (check_discard, 100), (check_lay_offs, 100)]
)
def test_no_way_of_splitting_a_hand_leaves_less_deadwood(check, hands):
    for seed in range(hands):
        check(seed)


def test_sixteen_cards_are_arranged_in_true_melds():
    for seed in range(200):
        rules, pack = tangle(Random(seed))
        check_is_honest(solve(pack[:16], rules), pack[:16], rules)


def test_a_long_run_is_held_as_one_meld():
    assert solve(cards("9H 3H 5H 4H 8H 7H 6H")).melds == (tuple(cards("3H 4H 5H 6H 7H 8H 9H")),)


@pytest.mark.parametrize("run", ["5H 9C 7H", "JK QS KS", "AD 2D JK JK 5D"])
def test_a_wild_lies_where_the_card_it_stands_for_would(run):
    assert codes(solve(cards(run), Melding(wild_rank=9)).melds[0]) == run


def test_more_wilds_than_one_run_can_hold_are_all_melded():
    hand = cards("2H 3H 4H 5H 9C 9C 9D 9D 9H 9H 9S 9S JK JK JK JK")
    found = solve(hand, Melding(wild_rank=9))
    check_is_honest(found, hand, Melding(wild_rank=9))
    assert not found.deadwood


def test_a_joker_that_costs_nothing_is_still_melded_if_it_can_be():
    assert not solve(cards("7C 7D 7H JK"), Melding(most_wilds=1)).deadwood


def test_every_arrangement_that_ties_is_listed():
    found = {codes(each.melds[0]) for each in arrangements(cards("7C 7D 7H 6H 8H"))}
    assert found == {"7C 7D 7H", "6H 7H 8H"}


def test_a_hand_is_held_as_its_melds_and_then_the_rest():
    hand = cards("KD 7C 7C 2S 7D 7H")
    groups = in_groups(hand, [tuple(cards("7C 7D 7H"))])
    assert [codes(group) for group in groups] == ["7C 7D 7H", "2S 7C KD"]

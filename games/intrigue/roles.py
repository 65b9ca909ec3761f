"""The five roles and the seven actions."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.rules import Card, special

_GISTS = {
    "Banker": "takes 3",
    "Poisoner": "pay 3: hit",
    "Smuggler": "steals 2",
    "Courier": "swaps 2",
    "Healer": "cures you",
}


def _role(code: str, name: str, glyph: str, colour: str, power: str) -> Card:
    return special(code, name, glyph=glyph, colour=colour, help=power, gist=_GISTS[name])


BANKER = _role("BNK", "Banker", "$", "gold", "levies 3 coins, and blocks anyone's Grant.")
POISONER = _role("PSN", "Poisoner", "▼", "purple", "pays 3 coins to make a rival lose a card.")
SMUGGLER = _role("SMG", "Smuggler", "~", "blue", "raids a rival for 2 coins, and blocks a Raid.")
COURIER = _role("COU", "Courier", "→", "green", "swaps cards with the stock, and blocks a Raid.")
HEALER = _role("HLR", "Healer", "+", "red", "blocks Poison that is meant for you.")
ROLES = (BANKER, POISONER, SMUGGLER, COURIER, HEALER)
BY_NAME = {role.name: role for role in ROLES}
COPIES = 3
MUST_BANISH = 10


class Action(NamedTuple):
    """`claims` is the role that it takes, and `blockers` are those that stop it."""

    gist: str
    claims: Card | None = None
    blockers: tuple[Card, ...] = ()
    takes: int = 0
    cost: int = 0
    aimed: bool = False


ACTIONS = {
    "wage": Action("take 1", takes=1),
    "grant": Action("take 2", blockers=(BANKER,), takes=2),
    "levy": Action("take 3", BANKER, takes=3),
    "raid": Action("steal 2", SMUGGLER, (SMUGGLER, COURIER), aimed=True),
    "swap": Action("change cards", COURIER),
    "poison": Action("pay 3 to hit", POISONER, (HEALER,), cost=3, aimed=True),
    "banish": Action("pay 7 to hit", cost=7, aimed=True),
}

ANNOUNCED = {
    "wage": "@0 take[s] a Wage of 1 coin.",
    "grant": "@0 ask[s] for a Grant of 2 coins.",
    "levy": "@0 claim[s] the Banker, to levy 3 coins.",
    "raid": "@0 claim[s] the Smuggler, to raid @1.",
    "swap": "@0 claim[s] the Courier, to swap cards.",
    "poison": "@0 claim[s] the Poisoner, to poison @1.",
    "banish": "@0 pay[s] 7 coins to banish @1.",
}

IN_BRIEF = {
    ANNOUNCED["wage"]: "took 1 coin",
    ANNOUNCED["grant"]: "tried a Grant",
    ANNOUNCED["levy"]: "tried a Levy",
    ANNOUNCED["raid"]: "tried a Raid",
    ANNOUNCED["swap"]: "tried a Swap",
    ANNOUNCED["poison"]: "used Poison",
    ANNOUNCED["banish"]: "paid to banish",
    "@0 take[s] {1 coin}.": "took {1 coin}",
    "@0 challenge[s] the {1}.": "challenged",
    "@0 show[s] the {1}, and draw[s] a new card.": "proved it",
    "@0 [does|do] not show a {1}.": "conceded",
    "@0 block[s] as the {1}.": "made a block",
    "@0 return[s] two cards to the stock.": "swapped cards",
    "@0 lose[s] a {1}.": "lost a card",
    "@0 lose[s] a {1} and [is|are] out.": "lost a card",
}
"""The lines of a turn's story, short enough for the narrowest name plate."""

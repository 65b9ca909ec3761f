"""Deals that several people can play: share codes and the daily deal."""

from __future__ import annotations

import base64
import binascii
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import accumulate, pairwise

from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.play.setup import LEVELS, YOU, Player, Setup, new_setup, seat_players, usual_players
from cardtable.play.storage.daily import DAILY
from cardtable.play.storage.house_rules import departures
from cardtable.rules.chance import derive

VERSION = 1
LONGEST_CODE = 4000
"""Room for a deck of eight packs."""
SHORTEST_BODY = 6
MOST_PIECES = 200
_MISREAD = str.maketrans("018", "olb")
_KINDS = (None, *LEVELS)


def share_code(entry: Entry, setup: Setup) -> str:
    """The game, seats, rules and seed in one word. It gives the deal away, so show it afterwards.

    After the colon, in base 32: the version, the seats as a number in base 6, the seed, then
    `preset,deck,key=value,…`, and a CRC-16. Each number is preceded by its length in bytes.
    """
    seats = sum((_KINDS.index(p.level) + 1) * 6**at for at, p in enumerate(setup.seats))
    changes = departures(entry, setup.preset, setup.options)
    preset = "" if setup.preset == entry.preset() else setup.preset
    words = [preset, setup.deck.replace(",", " "), *(f"{k}={v}" for k, v in changes.items())]
    body = bytes([VERSION]) + _sized(seats) + _sized(setup.seed)
    body += ",".join(words).rstrip(",").encode()
    body += binascii.crc_hqx(entry.id.encode() + body, 0).to_bytes(2)
    return f"{entry.id}:{base64.b32encode(body).decode().rstrip('=').lower()}"


def _sized(number: int) -> bytes:
    size = (number.bit_length() + 7) // 8
    return bytes([size]) + number.to_bytes(size)


def is_share_code(text: str) -> bool:
    """Whether this is meant as a share code rather than a game's name."""
    return ":" in unicodedata.normalize("NFKC", text)


def read_share_code(
    text: str, catalog: Catalog, name: str = YOU, *, plain: bool = False
) -> tuple[Entry, Setup]:
    """The game that a code describes, with `name` in its first person's seat."""
    mistyped = Problem("that share code is incomplete or mistyped; copy the whole of it")
    game, body = next(_codes_in(text), ("", b""))
    try:
        if body[0] > VERSION:
            raise Problem("that share code needs a newer cardtable")
        seats, rest = int.from_bytes(body[2 : 2 + body[1]]), body[2 + body[1] :]
        seed, words = int.from_bytes(rest[1 : 1 + rest[0]]), rest[1 + rest[0] :].decode()
        preset, deck, *pairs = [*words.split(","), "", ""]
        changes = dict(pair.split("=", 1) for pair in pairs if pair)
    except (ValueError, IndexError):
        raise mistyped from None
    kinds = []
    while seats:
        seats, kind = divmod(seats, 6)
        kinds.append(_KINDS[kind - 1])
    alone = kinds.count(None) == 1
    players = seat_players(
        [k or (name if alone else f"Player {n}") for n, k in enumerate(kinds, 1)]
    )
    entry = catalog.find(game)
    return entry, new_setup(
        entry,
        players,
        preset=preset,
        changes=changes,
        seed=seed,
        deck=deck,
        keyboard=True,
        plain=plain,
    )


def _codes_in(text: str) -> Iterator[tuple[str, bytes]]:
    """Each game and body with a good checksum, among whatever was copied along with it.

    A code may have been wrapped anywhere, so runs of the words on each side of a colon are tried.
    """
    text = unicodedata.normalize("NFKC", text[: 2 * LONGEST_CODE]).lower()
    text = re.sub("[‐-―−]", "-", "".join(c for c in text if unicodedata.category(c) != "Cf"))
    parts = text.split(":")
    for before, after in pairwise(parts):
        heads = re.findall(r"[a-z0-9]+|-", before)[-8:]
        games = ["".join(heads[start:]) for start in range(len(heads))]
        for letters in accumulate(re.findall(r"[a-z0-9]+", after)[:MOST_PIECES]):
            try:
                padding = "=" * (-len(letters) % 8)
                raw = base64.b32decode(letters.translate(_MISREAD).upper() + padding)
            except ValueError:
                continue
            for game in games if len(raw) >= SHORTEST_BODY else ():
                if binascii.crc_hqx(game.encode() + raw[:-2], 0).to_bytes(2) == raw[-2:]:
                    yield game, raw[:-2]


def today() -> date:
    """The date in UTC, so that the whole world changes deal at once."""
    return datetime.now(UTC).date()


def game_of_the_day(offered: Iterable[Entry], day: date) -> Entry:
    """One of the built-in games that can be played against bots."""
    games = [entry for entry in offered if entry.built_in and entry.manifest.bots]
    return max(games, key=lambda entry: derive(0, "daily game", day, entry.id))


def daily_setup(
    entry: Entry,
    day: date,
    name: str = YOU,
    *,
    players: Sequence[Player] = (),
    plain: bool = False,
) -> Setup:
    """A game's deal for this day, with its usual rules, and these players or its usual seats."""
    seed, players = derive(0, "daily", day, entry.id), players or usual_players(entry, None, name)
    tags = {DAILY: day.isoformat()}
    return new_setup(entry, players, seed=seed, keyboard=True, plain=plain, tags=tags)

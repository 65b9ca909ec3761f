"""Rebuilds the tables whose bookings are damaged or missing, from the journals of their games."""

from __future__ import annotations

import contextlib
import re
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic_core import from_json

from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.storage import codes
from cardtable.host.storage.booking import LASTING, SAVE_NAME, TAG, VERSION, Booking, Chair
from cardtable.host.storage.table_files import TableFiles
from cardtable.play.save_format import journal
from cardtable.play.setup import Player, Setup

Fragment = dict[str, Any]
"""As much of a booking as can still be read."""


class _Orphan(NamedTuple):
    """A journal that no booking names."""

    save: str
    setup: Setup
    over: bool


def restore(files: TableFiles) -> list[Booking]:
    """Every table that was here when the host last stopped. A damaged file is set aside."""
    bookings = {booking.code: booking for booking in files.bookings()}
    damaged, left_alone = _sort_out(files, bookings)
    named = {booking.save for booking in bookings.values()}
    named |= {str(fragment.get("save")) for fragment in left_alone.values()}
    orphans = _orphans(files, named)
    untagged = [orphan for orphan in orphans if TAG not in orphan.setup.tags]
    rebuilt = []
    tagged = [orphan for orphan in orphans if TAG in orphan.setup.tags]
    for orphan in sorted(tagged, key=lambda orphan: orphan.over):
        booking = _rebuild(orphan, _fragment(orphan.setup.tags[TAG].encode()))
        if booking.code not in left_alone:
            _bring_up_to_date(files, booking, damaged.pop(booking.code, {}))
            rebuilt.append(booking)
    if all(left_alone.values()):  # else a booking that could not be opened may name any of them
        rebuilt += _pair(damaged, untagged)
    for booking in (each for each in rebuilt if each.game in files.catalog.entries):
        earlier = bookings.get(booking.code)
        if earlier and not earlier.save and booking.in_play:
            booking.chat = earlier.chat
            del bookings[booking.code]  # it was last written before the deal
        elif earlier and booking.in_play and not _goes_on(files, earlier):
            booking.chat = earlier.chat
            earlier.code = _free_code(bookings)  # or before a rematch
            bookings[earlier.code] = earlier
            earlier.retire()
            files.keep(earlier)
        elif earlier or not booking.code:
            booking.code, booking.standing = _free_code(bookings), False
        bookings[booking.code] = booking
        files.keep(booking)
        unclaimed = [chair.name for chair in booking.chairs if chair.unclaimed]
        file = files.path_of(booking)
        log.warn("table_rebuilt", game=booking.game, file=file, unclaimed=unclaimed)
    return list(bookings.values())


def _bring_up_to_date(files: TableFiles, booking: Booking, fragment: Fragment) -> None:
    """Add what has happened since the deal. The journal gives names, and the fragment, people."""
    if fragment.get("save", booking.save) == booking.save:
        for key, value in _readable(fragment, ("hints", "adjourned", "former", *LASTING)).items():
            setattr(booking, key, value)
        for each in _chairs(fragment):
            with contextlib.suppress(ValueError):
                chair = Chair.model_validate(each)
                if chair.person and chair.name and chair.person not in booking.members:
                    booking.queue.append(chair)
    with contextlib.suppress(Problem), contextlib.closing(files.load(booking)) as controller:
        booking.follow(controller)
        booking.evening = booking.evening.after(controller)
    gone = {each.person for each in booking.removed}
    booking.queue = [each for each in booking.queue if each.person not in gone]
    for chair in booking.chairs:
        chair.to_be_told = bool(chair.name)
    booking.public &= not any(chair.unclaimed for chair in booking.chairs)


def _readable(fragment: Fragment, keys: Iterable[str]) -> Fragment:
    """Those of these members that a booking would accept."""
    found = {}
    for key in keys:
        with contextlib.suppress(KeyError, ValueError):
            trial = Booking.model_validate({"game": "", "chairs": [], key: fragment[key]})
            found[key] = getattr(trial, key)
    return found


def _goes_on(files: TableFiles, booking: Booking) -> bool:
    path = files.journal_of(booking)
    try:
        return not journal.peek(path)[1]
    except Problem:
        return path.exists()


def _free_code(taken: dict[str, Booking]) -> str:
    return next(code for code in iter(codes.table_code, "") if code not in taken)


def _fragment(raw: bytes) -> Fragment:
    text = raw.partition(b"\0")[0].decode("utf-8-sig", "ignore")  # a power cut can leave zeros
    with contextlib.suppress(ValueError):
        if isinstance(found := from_json(text, allow_partial=True), dict):
            return found
    return {}


def _sort_out(
    files: TableFiles, whole: dict[str, Booking]
) -> tuple[dict[str, Fragment], dict[str, Fragment]]:
    """The damaged bookings, and those that only this host cannot use, each by its code."""
    damaged: dict[str, Fragment] = {}
    left_alone: dict[str, Fragment] = {}
    for path in sorted(files.folder.glob("*.json")):
        if path.stem in whole or not codes.is_table_code(path.stem):
            continue
        try:
            raw = path.read_bytes()
        except OSError:
            left_alone[path.stem] = {}
            continue
        fragment = _fragment(raw)
        version = fragment.get("version")
        if (isinstance(version, int) and version > VERSION) or _is_booking(raw):
            left_alone[path.stem] = fragment
        else:
            damaged[path.stem] = fragment | {"code": path.stem}
            files.set_aside(path)
    return damaged, left_alone


def _is_booking(raw: bytes) -> bool:
    try:
        Booking.model_validate_json(raw)
    except ValueError:
        return False
    return True


def _orphans(files: TableFiles, named: set[str]) -> list[_Orphan]:
    found = []
    for path in sorted(files.folder.glob("*.jsonl")):
        if path.stem not in named and re.fullmatch(SAVE_NAME, path.stem):
            try:
                setup, over = journal.peek(path)
            except Problem as problem:
                log.fault("unreadable", problem, save=path.stem)
                continue
            if setup.game in files.catalog.entries:
                found.append(_Orphan(path.stem, setup, over))
    return found


def _pair(damaged: dict[str, Fragment], orphans: list[_Orphan]) -> list[Booking]:
    """Match journals that do not say whose they are with what is left of the bookings."""
    rebuilt = []
    waiting = sorted(damaged.values(), key=lambda fragment: -len(str(fragment)))
    for fragment in list(waiting):
        fitting = [orphan for orphan in orphans if _fits(fragment, orphan)]
        says_who = any(chair.get("name") for chair in _chairs(fragment))
        if len(fitting) == 1 and (says_who or len(waiting) == 1):
            orphans.remove(fitting[0])
            rebuilt.append(_rebuild(fitting[0], fragment))
        elif not fitting and (undealt := _undealt(fragment)):
            rebuilt.append(undealt)
        elif fitting:
            continue
        waiting.remove(fragment)
    return rebuilt + [_rebuild(orphan, {}) for orphan in orphans]


def _chairs(fragment: Fragment) -> list[Fragment]:
    chairs = fragment.get("chairs")
    return [c if isinstance(c, dict) else {} for c in chairs] if isinstance(chairs, list) else []


def _fits(fragment: Fragment, orphan: _Orphan) -> bool:
    setup, chairs = orphan.setup, _chairs(fragment)
    known = {"save": orphan.save, "game": setup.game}
    return (
        all(fragment.get(key, value) == value for key, value in known.items())
        and len(chairs) <= len(setup.seats)
        and all(map(_may_be, chairs, setup.seats))
    )


def _may_be(chair: Fragment, player: Player) -> bool:
    name = "" if player.level else player.name
    return bool(
        chair.get("level", player.level) == player.level and chair.get("name", name) == name
    )


def _undealt(fragment: Fragment) -> Booking | None:
    """A table with no game yet, if its list of chairs is whole."""
    if "public" in fragment:
        with contextlib.suppress(ValueError):
            facts = _readable(fragment, Booking.model_fields)
            booking = Booking.model_validate(facts | {"save": "", "used": time.time()})
            booking.standing |= "standing" not in facts and codes.is_name(booking.code)
            for chair in booking.chairs:
                chair.to_be_told = bool(chair.person)
            return booking
    return None


def _rebuild(orphan: _Orphan, fragment: Fragment) -> Booking:
    """A seat whose person is not known keeps their name, by which they can claim it."""
    setup, known, chairs = orphan.setup, dict(enumerate(_chairs(fragment))), []
    for seat, player in enumerate(setup.seats):
        chair = Chair(level=player.level)
        if not player.level:
            with contextlib.suppress(ValueError):
                chair = Chair(person=known.get(seat, {}).get("person", ""))
            chair.name, chair.left, chair.to_be_told = player.name, orphan.over, True
        chairs.append(chair)
    facts: Fragment = {
        "game": setup.game,
        "preset": setup.preset,
        "changes": setup.options,
        "chairs": chairs,
        "save": orphan.save,
        "over": orphan.over,
        "copies_due": orphan.over,
        "used": 0.0 if orphan.over else time.time(),
    }
    whole_rules = ("changes",) if "chairs" in fragment else ()
    facts |= _readable(fragment, ("code", "public", "clock", "pace", "hints", *whole_rules))
    facts |= {"maker": next((chair.person for chair in chairs if chair.person), "")}
    booking = Booking.model_validate(facts | _readable(fragment, LASTING))
    booking.public &= not any(chair.unclaimed for chair in chairs)
    return booking

"""Finds a move that is no choice, and that can play itself without giving anything away."""

from __future__ import annotations

from cardtable.play.controller import Controller
from cardtable.rules import Move, Pick, Seat, Slot
from cardtable.rules.moves import is_open


def forced_move(controller: Controller, seat: Seat) -> Move | None:
    """The seat's only move, unless its steady beat would tell other people about its cards."""
    legal = controller.legal(seat)
    if len(legal) != 1 or controller.realtime or controller.public.next_timer():
        return None
    move, view = _closed(legal[0]), controller.view(seat)
    if move is None or view.costly(seat, move):
        return None
    if controller.people == (seat,) or controller.setup.open_hands:
        return move
    public = controller.public.position()
    secrets = [name for name, value in view.position().items() if value != public[name]]
    last_cards = all(sorted(view.zones.get(name, ())) == sorted(move.cards) for name in secrets)
    return move if not secrets or (move.cards and last_cards) else None


def _closed(move: Move) -> Move | None:
    if move.value == Slot(1) and type(move.value) is Slot:
        return move._replace(value=0)
    if type(move.value) is Pick and move.value.low == len(move.cards):
        return move._replace(value=None)
    return None if is_open(move) else move

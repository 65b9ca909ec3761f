"""Poker bots: a `Bettor` for any kind of poker, and what hold'em and draw each add to it."""

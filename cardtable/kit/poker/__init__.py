"""Poker: ranking hands, betting and pots, the `Poker` game, and the deals of hold'em and draw."""

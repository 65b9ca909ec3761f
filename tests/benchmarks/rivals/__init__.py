"""Opponents for the arena: a module for each game, with a `RIVALS` table of choosers."""

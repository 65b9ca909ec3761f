"""Moves, rules and records in words, for the screens and for plain mode."""

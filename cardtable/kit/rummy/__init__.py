"""Melds, and the solver that finds the best of them."""

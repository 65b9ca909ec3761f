"""Card games in a terminal, on one shared table."""

__version__ = "0.1.0"

"""The one exception that is shown to people as a message instead of a traceback."""


class Problem(Exception):
    """Something a person can put right. The text names the cause."""

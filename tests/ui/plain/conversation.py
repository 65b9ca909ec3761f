"""Lines that are typed from a script, and a list of all that is said."""

from cardtable.ui.plain import Lines


def scripted(typed):
    said, typed = [], iter(typed)

    async def read():
        line = next(typed, None)
        return line(said) if callable(line) else line

    return said, Lines(read, said.append)

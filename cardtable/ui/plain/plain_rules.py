"""Named house rules in lines of text: hearing them, and deleting one."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.ui.plain.lines import Lines
from cardtable.ui.plain.plain_saves import GOING_BACK, agrees
from cardtable.ui.profile import Profile

WHICH_RULES = "Type delete and a number or name, or back."


async def tidy_house_rules(profile: Profile, lines: Lines) -> None:
    """Each keeps its number until the person goes back."""
    book, entries = profile.rule_book, profile.catalog.entries
    every = {(rules.game, rules.name): None for rules in book.files().values()}
    named = {str(number): each for number, each in enumerate(every, 1)}
    lines.say(*profile.warnings)
    profile.warnings.clear()
    lines.say(*(f"{n}. {name}, for {entries[game].name}" for n, (game, name) in named.items()))
    while named:
        if (line := (await lines.ask(WHICH_RULES)).casefold()) in GOING_BACK:
            return
        verb, _, which = line.partition(" ")
        found = [which] if which in named else [n for n in named if named[n][1].casefold() == which]
        if verb != "delete" or len(found) != 1:
            lines.say(f"Say which one to delete, as in: delete {next(iter(named))}.")
            continue
        game, name = named[found[0]]
        if not await agrees(lines, f"Delete {name}, for {entries[game].name}?"):
            lines.say("They are kept.")
            continue
        try:
            book.delete(entries[game], name)
        except Problem as problem:
            lines.say(str(problem))
        else:
            del named[found[0]]
            lines.say(f"{name} is deleted. Saved games keep their own rules.")
    lines.say("You have no named house rules.")

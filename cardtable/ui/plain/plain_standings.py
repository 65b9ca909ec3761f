"""The standings and the records in lines of text."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.play.storage.league import OVERALL
from cardtable.ui.plain.lines import Lines
from cardtable.ui.profile import Profile
from cardtable.ui.text.record_rows import record_sentence
from cardtable.ui.text.standing_words import NO_GAMES, meeting_sentences, standing_sentences

MORE = "Type standings GAME for one game, standings NAME for head to head, or records."


def tell_standings(line: str, profile: Profile, lines: Lines) -> bool:
    """Answer `standings` or `records`. False if the line asks for neither."""
    verb, _, rest = line.casefold().partition(" ")
    if verb == "standings":
        lines.say(*_standings(rest, profile))
    elif verb in ("records", "stats"):
        only = profile.catalog.find(rest).id if rest else None
        records = [each for each in profile.records.standings() if only in (None, each.game)]
        lines.say(*[record_sentence(each, profile.catalog) for each in records] or [NO_GAMES])
    else:
        return False
    return True


def _standings(asked: str, profile: Profile) -> list[str]:
    """`asked` is a person's name, a game's, or a person's and then a game's."""
    league = profile.league()
    everyone = sorted(league.table(), key=lambda each: -len(each.name))
    named = next((e for e in everyone if f"{asked} ".startswith(f"{e.name.casefold()} ")), None)
    typed = asked.removeprefix(named.name.casefold()).strip() if named else asked
    try:
        game = profile.catalog.find(typed).id if typed else OVERALL
    except Problem:
        raise Problem(f"No one game or player is called {typed}. {MORE}") from None
    if named is None:
        more = [MORE] if everyone and not asked else []
        return [*standing_sentences(league, game, profile.catalog, profile.identity), *more]
    theirs = [each for each in league.table(game) if each.person == named.person]
    return [*meeting_sentences(theirs[0])] if theirs else [f"{named.name} has not played that."]

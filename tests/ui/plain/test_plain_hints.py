"""Comparing moves in lines of text."""

from cardtable.ui.plain import play_here
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.plain_hints import ordinal
from cardtable.ui.text.hint_words import NO_FIGURES
from tests.tables import deal
from tests.ui.plain.conversation import scripted


async def test_every_discard_is_read_out_and_a_row_is_chosen_by_its_place(profile):
    controller = deal("cribbage", plain=True)
    said, lines = scripted(["hint", "compare", "3rd", ""])
    await play_here(profile, controller, lines)
    hint = next(line for line in said if line.startswith("Hint: "))
    rows = [line for line in said if ", hand " in line and ", crib " in line]
    assert "Type compare" in hint
    assert [row.split(",")[0] for row in rows] == [ordinal(n) for n in range(1, 16)]
    assert hint.removeprefix("Hint: ").startswith(rows[0].removeprefix("1st, ").split(":")[0])
    made = next(step.move for step in controller.steps if step.seat == 0)
    assert all(in_words(str(card)) in rows[2].split(":")[0] for card in made.cards)
    assert "hint" in controller.aids


async def test_a_choice_with_no_figures_gets_the_hint_alone(profile):
    said, lines = scripted(["compare"])
    await play_here(profile, deal("blackjack", "Ann", plain=True), lines)
    assert any(line.startswith(f"{NO_FIGURES} Hint: Bet") for line in said)


def test_places_are_written_as_people_write_them():
    assert [*map(ordinal, (1, 2, 3, 4, 11, 12, 21))] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "12th",
        "21st",
    ]

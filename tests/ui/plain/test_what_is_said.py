"""Plain mode says what changed, in words, and the rest on demand."""

import re

import pytest

from cardtable.play.narration import Narrator
from cardtable.play.setup import pack_of
from cardtable.rules import Amount
from cardtable.settings import load_settings
from cardtable.ui.plain import choose_game, play_here
from cardtable.ui.plain.abbreviations import Abbreviations
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.log_reading import in_full, in_short
from cardtable.ui.plain.questions import how_much
from tests.benchmarks.plain_words import usual_table
from tests.tables import advance, catalog, deal
from tests.ui.plain.conversation import scripted

ON_DEMAND = ["hand", "table", "score", "moves", "log", "help", "look"]


async def replies(profile, controller, *typed):
    """What is said before the first line, and after each."""
    cuts = []

    def typing(line):
        return lambda said: cuts.append(len(said)) or line

    said, lines = scripted(map(typing, [*typed, None]))
    await play_here(profile, controller, lines)
    return [said[start:end] for start, end in zip([0, *cuts], cuts, strict=False)]


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
async def test_every_game_answers_each_question_in_words_and_makes_no_move(profile, entry):
    controller = advance(usual_table(entry, 2), 8)
    made = sum(step.seat == 0 for step in controller.steps)
    _, *answers = await replies(profile, controller, *ON_DEMAND)
    text = "\n".join(line for answer in answers for line in answer)
    assert len(answers) == len(ON_DEMAND) and all(answers) and "not a choice" not in text
    assert sum(step.seat == 0 for step in controller.steps) == made
    codes = {c.code for c in pack_of(controller.game).values() if not c.suit and c.code[1:]}
    shorthand = codes | {"NW", "BB", "pts"}
    assert shorthand.isdisjoint(re.findall(r"\w+", text))


async def test_a_hand_is_read_when_it_has_changed_and_the_rest_of_the_table_is_not(profile):
    controller = deal("three-thirteen")
    first, drawn, same = await replies(profile, controller, "draw", "help")
    assert any(line.startswith("Stock") for line in first)
    [hand] = [line for line in drawn if line.startswith("Your hand")]
    assert all(in_words(str(card)) in hand for card in controller.game.hands[0])
    assert not any(line.startswith(("Stock", "Otter")) for line in drawn + same)


async def test_cards_that_the_log_does_not_name_are_read_as_they_turn_up(profile):
    controller = deal("memory", "Ann", deck="2C 9H")
    cells = [in_words(str(cell.top)) for cell in controller.game.cells[:2]]
    said = " ".join(
        line for reply in await replies(profile, controller, "A1", "A2") for line in reply
    )
    assert cells[0] in said and f"A2 is {cells[1]}" in said


async def test_table_on_reads_the_whole_table_at_each_turn_and_is_remembered(profile):
    *_, drawn, _, discarded = await replies(
        profile, deal("three-thirteen"), "table on", "draw", "table off", "1"
    )
    assert any(line.startswith("Stock") for line in drawn)
    assert not any(line.startswith("Stock") for line in discarded)
    await replies(profile, deal(), "table on")
    assert load_settings(profile.home).plain_table


async def test_a_long_list_is_summed_up_until_it_is_asked_for(profile):
    first, moves = await replies(profile, deal("memory", "Ann"), "moves")
    assert "Turn: 52 ways." in first and len(moves) == 52


async def test_each_window_to_answer_is_put_afresh(profile):
    controller = deal("intrigue", "Ann,easy,easy,easy")
    _, *answers = await replies(profile, controller, *["1"] * 12)
    assert all(any(line.startswith("Your turn.") for line in each) for each in answers)


async def test_people_with_no_curtain_between_them_hear_the_log_once(profile):
    said = await replies(profile, deal("kings-cup", "Ann,Ben,Cat"), *["1"] * 12)
    draws = [line for reply in said for line in reply if re.match(r"\w+ draws \w+ of", line)]
    assert len(draws) == len(set(draws)) > 2


@pytest.mark.parametrize("word", ["exit", "quit", "EXIT"])
async def test_exit_leaves_even_in_the_middle_of_a_question(profile, word):
    assert len(await replies(profile, deal("blackjack", "Ann"), word, "1")) == 1
    assert len(await replies(profile, deal("blackjack", "Ann"), "1", word, "1")) == 2


async def test_a_hint_names_its_move_once(profile):
    said = await replies(profile, deal("holdem", "Ann,easy,easy"), *["hint", ""] * 12)
    hints = [line for reply in said for line in reply if line.startswith("Hint")]
    assert hints and [hint for hint in hints if re.match(r"Hint: ([^.]+)\. \1\b", hint)] == []


def test_a_hand_that_others_played_out_is_cut_to_its_end():
    controller = deal("holdem", "Ann,easy,easy,easy,easy,easy")
    while not (controller.game.next_timer() and controller.game.next_timer().kind == "hold"):
        seat = next(iter(controller.to_act()), None)
        wanted = ("fold",) if seat == 0 else ("check", "call")
        if seat is None:
            controller.time_up()
        else:
            controller.submit(seat, next(m for m in controller.legal(seat) if m.verb in wanted))
    told = (controller.steps[1:], 1, Narrator(controller.names(), 0))
    assert in_short(*told, controller.view(0)) == ["You fold.", "Later:", *in_full(*told)[-2:]]


@pytest.mark.parametrize(
    ("game", "short", "full"),
    [
        ("kings-corner", "Move the S pile to NW", "Move the south pile to north west"),
        ("kings-and-queens", "a3xc5xe7", "a3 to c5 to e7"),
        ("gin-rummy", "Round 1/3, 12 pts", "Round 1 of 3, 12 points"),
    ],
)
def test_what_the_screen_shortens_is_written_out(game, short, full):
    assert Abbreviations(deal(game).view(0), ["Ann", "Otter"]).expand(short) == full


def test_a_player_called_by_an_initial_keeps_it():
    assert (
        Abbreviations(deal().view(0), ["E", "Otter"]).expand("E plays to N") == "E plays to north"
    )


def test_only_marks_with_names_are_read_with_an_amount():
    amount = Amount(10, 200, 2, (("Same 30", 30), ("20", 20), ("Most", 200)))
    assert how_much(amount).endswith("200 in steps of 2. Same is 30. Most is 200.")


async def menu(profile, *typed):
    said, lines = scripted(typed)
    controller = await choose_game(profile, lines)
    asked = next(n for n, line in enumerate(said) if line.startswith("Which game?"))
    return controller, "\n".join(said[:asked]), "\n".join(said[asked:])


async def test_the_menu_takes_a_search_and_a_game_keeps_its_number(profile):
    _, every, found = await menu(profile, "kids")
    assert "Go Fish" in found and "Blackjack" not in found
    [number] = re.findall(r"(\d+)\. Go Fish", found)
    assert f"\n{number}. Go Fish" in every
    assert (await menu(profile, "kids", number))[0].entry.id == "go-fish"
    controller, _, found = await menu(profile, "age 5")
    assert controller is None and "Slapjack" in found


async def test_the_menu_hides_casino_games_by_the_setting(profile):
    profile.adopt(family_only=True)
    _, every, found = await menu(profile, "2 players")
    assert "Gin Rummy" in found and "Blackjack" not in every + found


async def test_cards_that_were_just_named_are_counted_and_those_drawn_are_read(profile):
    controller = deal("five-card-draw", "Ann,easy,easy,easy")
    *_, drawn = await replies(profile, controller, "check", "draw", "1 2 3")
    assert re.fullmatch(r"You throw 3 cards and draw (\w+ of \w+[,.] ?){3}", drawn[0])

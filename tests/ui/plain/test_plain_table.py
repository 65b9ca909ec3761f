import itertools
import re
import subprocess
import sys

import pytest

from cardtable.errors import Problem
from cardtable.play.narration import Narrator, spoken
from cardtable.rules import words
from cardtable.rules.events import Moved
from cardtable.ui.plain import Lines, choose_game, play_here
from cardtable.ui.plain.lines import in_words
from cardtable.ui.text.move_names import reason_for
from tests.tables import advance, catalog, deal
from tests.ui.plain.conversation import scripted


def first_choice(said):
    """Answers the last question as someone who always takes the first thing offered."""
    if number := re.search(r"From (\d+) to", said[-1]):
        return number[1]
    if said[-1].startswith("Which cards"):
        return " ".join(
            map(str, range(1, 1 + int(re.findall(r"choose (\d+)", " ".join(said))[-1])))
        )
    return "yes" if said[-1].endswith("Yes or no.") else "1"


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
async def test_every_game_is_played_by_numbered_choices_in_plain_words(profile, entry):
    others = ["easy"] * (entry.usual_seats() - 1) if entry.manifest.bots else ["Ben"]
    controller = deal(entry.id, ",".join(["Ann", *others]), plain=True)
    said, lines = scripted(["look", "rules", *[first_choice] * 12])
    await play_here(profile, controller, lines)
    assert any(step.seat == 0 for step in controller.steps)
    assert [line for line in said if "has stopped" in line] == []
    assert [line for line in said if not line.isprintable() or set(line) & set("♣♦♥♠▶│")] == []


def test_cards_are_spoken():
    assert in_words("Keep 10♥ J♠ · ♦ diamonds") == "Keep 10 of hearts, jack of spades, diamonds"


async def test_hot_seat_hands_over_before_it_shows_a_hand(profile):
    said, lines = scripted(["", "end", "quit"])
    await play_here(profile, deal(seats="Ann,Ben"), lines)
    after = said[max(at for at, line in enumerate(said) if line.endswith("End turn")) :]
    assert after[-1].startswith("Pass to") and not any(" of " in line for line in after)


async def test_the_plain_menu_suggests_a_game_for_a_typo(profile):
    said, lines = scripted(["cribbidge", "cribbage"])
    assert (await choose_game(profile, lines)).entry.id == "cribbage"
    assert any("did you mean cribbage?" in line for line in said)


def test_through_a_pipe_the_end_of_input_saves_and_a_resume_finishes_the_game():
    def cardtable(*argv, hints):
        typed = "".join(itertools.repeat("hint\n\n", hints))
        command = [sys.executable, "-m", "cardtable", *argv, "--plain"]
        return subprocess.run(
            command, input=typed, capture_output=True, text=True, check=True
        ).stdout

    assert cardtable("play", "kings", "--seed", "2", hints=1).endswith("The game is saved.\n")
    rest = cardtable("resume", hints=200)
    assert "Game over" in rest and "\x1b" not in rest


async def test_a_hint_in_a_race_at_one_keyboard_is_for_whoever_can_move(profile):
    controller = deal("slapjack", "Ann,Ben")
    _, lines = scripted(["hint", ""] * 4)
    await play_here(profile, controller, lines)
    assert {step.seat for step in controller.steps} >= {0, 1}


def test_a_reason_does_not_repeat_its_move():
    assert reason_for("Fold", "Fold: a call needs 17%.") == "A call needs 17%."


def test_cards_moved_by_sealed_answers_are_not_put_down_to_the_last_to_answer():
    step = advance(deal("cribbage"), 2).steps[2]
    unspoken = step._replace(events=tuple(e for e in step.events if type(e) is Moved))
    assert [Narrator(["Ann", "Ben"])(line) for line in spoken(unspoken, 0)] == [
        "To the crib: 2 cards."
    ]


def test_words_that_do_not_fit_their_values_are_quoted():
    with pytest.raises(Problem, match=r"'@0 play\[s\] \{1\}\.'"):
        Narrator(["Ann"])(words("@0 play[s] {1}.", 0))


async def test_a_game_that_ends_as_its_reader_leaves_is_still_recorded(profile):
    def write(line):
        if line.startswith("Game over"):
            raise BrokenPipeError

    assert profile.records.standings() == []
    with pytest.raises(BrokenPipeError):
        await play_here(profile, advance(deal()), Lines(None, write))
    assert [standing.played for standing in profile.records.standings()] == [1]


@pytest.mark.parametrize("typed", ["eight of spades", "8 of Spades", "[8s]", "\U0001f0a8"])
async def test_a_card_is_played_however_it_is_typed(profile, typed):
    seed = next(seed for seed in range(9) if deal(seed=seed).game.turn == 0)
    controller = deal(seed=seed, deck="8S 3C 2C 3D 2D 3H 2H 3S 2S 6D 5D 6H AC 6S 9H 10C KD QS")
    said, lines = scripted(["1H", typed])
    await play_here(profile, controller, lines)
    assert any("might be an ace or a ten" in line for line in said)
    assert [card.code for card in controller.game.zones["north"]] == ["9H", "8S"]


async def test_a_game_that_ends_as_a_held_table_goes_on_still_says_who_won(profile):
    controller = deal("holdem", "Ann,easy", changes={"max_hands": 1})
    said, lines = scripted([first_choice] * 30)
    await play_here(profile, controller, lines)
    assert controller.over and any(line.startswith("Game over.") for line in said)

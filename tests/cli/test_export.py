"""`cardtable export`: whose cards it gives, and that PokerKit reads it to the same stacks."""

import shutil
import tomllib
from pathlib import Path
from random import Random

import pytest

from cardtable.play.setup import BOOKING, OWN_SEAT, Player
from cardtable.rules import Move
from tests.phh_tables import deal, exported, play_out, replayed
from tests.tables import DATA, catalog, set_up


def fold_hands(record, count):
    """Everyone folds to the big blind, so that no card is ever shown."""
    last = record.game.hand_number + count
    while record.game.hand_number < last:
        if record.to_act():
            record.submit(record.to_act()[0], Move("fold"))
        else:
            record.time_up()


@pytest.fixture
def save(saves):
    def save(seats, hands=2, game="holdem", then=lambda record: None, **more):
        record = saves.start(catalog().find(game), set_up(game, seats, **more)[1])
        if hands:
            fold_hands(record, hands)
        then(record)
        record.close()
        return str(record.journal.path)

    return save


def seen(text):
    """For each hand, the players whose cards are given."""
    return [
        [
            name
            for name, dealt in zip(hand["players"], hand["actions"], strict=False)
            if "?" not in dealt
        ]
        for hand in tomllib.loads(text).values()
    ]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"betting": "fixed_limit", "ante": 2, "show_all": True},
        {"format": "cash", "small_blind": 4, "ante": 10, "ante_from": "big_blind"},
    ],
    ids=str,
)
@pytest.mark.parametrize("bots", [1, 4])
def test_pokerkit_reads_each_hand_back_to_the_same_stacks(options, bots):
    record = play_out(deal(["Ann", *["easy"] * bots], max_hands=4, **options), Random(1))
    histories = exported(record, 0)
    assert len(histories) == record.game.hand_number
    assert [replayed(each) for each in histories] == [each.finishing_stacks for each in histories]
    last = histories[-1]
    assert [record.game.stacks[seat - 1] for seat in last.seats] == replayed(last)


def test_a_dead_small_blind_is_left_out():
    record = deal(["Ann", "Bob", "Cy", "Dee"], format="cash", dead_button=True, max_hands=2)
    big = record.game.blinds[1]
    for verb in ("call", "call", "call"):
        record.submit(record.to_act()[0], Move(verb))
    record.submit(big, Move("fold", value="cash out"))
    second = exported(play_out(record, Random(1)))[1]
    assert second.blinds_or_straddles == [10, 0, 0]
    assert replayed(second) == second.finishing_stacks


def test_one_person_gets_their_own_cards_and_only_the_finished_hands(run, save):
    status, out, _ = run("export", save("Ann,easy,easy"))
    assert (status, seen(out)) == (0, [["Ann"], ["Ann"]])


def test_at_a_shared_keyboard_nobodys_cards_are_given_unless_asked_for(run, save):
    path = save("Ann,Bob,easy")
    _, out, err = run("export", path)
    assert seen(out) == [[], []]
    assert "--player NAME" in err
    assert seen(run("export", path, "--player", "bob")[1]) == [["Bob"], ["Bob"]]


def test_a_hosted_players_copy_gives_their_cards_and_no_one_elses(run, save):
    path = save("Ann,Bob,easy", tags={OWN_SEAT: "1"})
    assert seen(run("export", path)[1]) == [["Bob"], ["Bob"]]
    status, out, err = run("export", path, "--player", "Ann")
    assert (status, out) == (2, "")
    assert "does not belong to 'Ann'" in err


def test_a_hosts_own_save_gives_nobodys_cards(run, save):
    path = save("Ann,easy", tags={BOOKING: "{}"})
    assert seen(run("export", path)[1]) == [[], []]
    assert run("export", path, "--player", "Ann")[0] == 2


def test_someone_who_took_over_a_seat_gets_only_the_cards_dealt_since(run, save):
    def take_over(record):
        record.submit(record.to_act()[0], Move("call"))
        record.reseat(1, Player(name="Cy"))
        fold_hands(record, 2)

    path = save("Ann,Bob", hands=1, then=take_over, tags={OWN_SEAT: "1"})
    assert seen(run("export", path)[1]) == [[], [], ["Cy"]]


def test_any_name_stays_a_name(run, save):
    name = 'Zoë "Z" \\ [1]'
    assert seen(run("export", save(f"{name},easy", hands=1))[1]) == [[name]]


def test_a_save_with_nothing_to_export_says_why(run, save):
    assert "no hand has been finished yet" in run("export", save("Ann,easy", hands=0))[2]
    status, _, err = run("export", save("Ann,easy", hands=0, game="kings-corner"))
    assert status == 2
    assert "only Texas Hold'em can" in err


def test_a_save_of_the_first_release_plays_on_and_is_exported(run, saves, tmp_path):
    path = Path(shutil.copy(DATA / "formats" / "1" / "saves" / "holdem.jsonl", tmp_path))
    record = saves.resume(path)
    fold_hands(record, 1)
    record.close()
    status, out, _ = run("export", path)
    assert status == 0
    assert tomllib.loads(out)["1"]["variant"] == "NT"

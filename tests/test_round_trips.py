"""We never write what we cannot read: every format, with extreme options and awkward text."""

import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import files
from cardtable.home import Home
from cardtable.host.storage.booking import book
from cardtable.host.storage.table_files import TableFiles
from cardtable.play.save_format import journal
from cardtable.play.setup import LEVELS, NAME_LIMIT, new_setup, seat_players
from cardtable.play.sharing import read_share_code, share_code
from cardtable.play.storage.house_rules import RuleBook
from cardtable.play.storage.records import Records
from cardtable.play.storage.saves import Saves
from cardtable.rules import Move, codes
from cardtable.rules.phrases import clean
from cardtable.settings import load_settings, save_settings
from tests.tables import advance, catalog, deal, random_rules

AWKWARD = st.sampled_from(
    [*"\"'\\#=,.:[]“’ \n\x00\x7f\ud800\u2028\u0301é字🂡", "👩\u200d👧", "True"]
)
TEXT = st.lists(AWKWARD | st.characters(), max_size=25).map("".join)
NAMES = TEXT.map(lambda text: f"A{text}")
SEEDS = st.sampled_from([0, 2**128 - 1, 10**60 - 1]) | st.integers(0, 2**64)
EVERY_GAME = pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)


def extreme_setup(entry, seed, name, stacked):
    count, changes = random_rules(entry, Random(seed), extreme=True)
    others = ["easy" if entry.manifest.bots else f"P{n}" for n in range(count - 1)]
    players = seat_players([name, *others])
    setup = new_setup(entry, players, changes=changes, seed=seed)
    deck = codes(setup.blank_game(entry).pack()) if stacked else ""
    return new_setup(entry, players, changes=changes, seed=seed, deck=deck)


@EVERY_GAME
@settings(max_examples=4)
@given(SEEDS, NAMES)
def test_a_save_its_place_in_continue_and_its_record_read_back(entry, seed, name):
    setup = extreme_setup(entry, seed, name, stacked=False)
    with tempfile.TemporaryDirectory() as folder:
        home = Home.at(Path(folder))
        saves = Saves(home.saves, catalog())
        written = advance(saves.start(entry, setup), 80, "random")
        written.close()
        read = saves.read(written.journal.path)
        assert (read.setup, read.game.position()) == (setup, written.game.position())
        assert [step._replace(fields=dict(step.fields)) for step in read.steps] == written.steps
        assert [each for _, each in saves.unfinished()] == ([] if written.game.over else [setup])
        Records(home.records, saves).note(written)
        written.journal.path.unlink()
        players = {each.player for each in Records(home.records, saves).standings()}
        assert players == {setup.seats[seat].name for seat in setup.people if written.game.over}


@EVERY_GAME
@settings(max_examples=8)
@given(SEEDS, NAMES, st.booleans())
def test_share_codes_house_rules_and_bookings_read_back(entry, seed, name, stacked):
    setup = extreme_setup(entry, seed, name, stacked)
    shared = read_share_code(share_code(entry, setup), catalog())[1]
    assert (shared.seed, shared.deck, shared.options) == (seed, setup.deck, setup.options)
    assert [each.level for each in shared.seats] == [each.level for each in setup.seats]
    with tempfile.TemporaryDirectory() as folder:
        problems, seats = [], [each.level or each.name for each in setup.seats]
        rule_book = RuleBook(Home.at(Path(folder)), catalog(), problems)
        rule_book.save(entry, name, setup.preset, setup.options)
        rule_book.remember(entry, setup, seats)
        (named,), last = rule_book.named(entry).values(), rule_book.last_used(entry)
        for rules in (named, last):
            assert entry.configure(rules.preset, rules.options).model_dump() == setup.options
        assert (named.name, list(last.seats), problems) == (clean(name, 24), seats, [])

        booking = book(entry, [each.level for each in setup.seats], setup.preset, setup.options)
        booking.code, booking.chairs[0].name = "BCDFG", setup.seats[0].name
        shelf = TableFiles(Path(folder) / "tables", catalog())
        shelf.keep(booking)
        assert list(shelf.bookings()) == [booking]


@given(TEXT, st.booleans())
def test_settings_read_back(typed, ascii_only):
    name = clean(typed, NAME_LIMIT)
    with tempfile.TemporaryDirectory() as folder:
        home = Home.at(Path(folder))
        for _ in range(2):
            save_settings(home, name=name, ascii=ascii_only)
            assert (load_settings(home).name, load_settings(home).ascii) == (name, ascii_only)


@settings(max_examples=300)
@given(TEXT, st.integers(1, 30))
def test_text_that_is_cleaned_again_on_reading_stays_the_same(typed, limit):
    once = clean(typed, limit)
    assert clean(once, limit) == once and len(once) <= limit


def test_a_whole_game_of_war_on_one_line_opens_and_verifies(saves, run):
    controller = deal("war", seed=24, changes={"max_battles": 5000}, saves=saves)
    assert controller.submit(0, Move("skip"))
    advance(controller).close()
    path = controller.journal.path
    assert max(map(len, path.read_bytes().splitlines())) > 1024 * 1024
    assert saves.read(path).game.position() == controller.game.position()
    assert run("verify", path)[0] == 0


def test_the_largest_file_that_a_header_can_hold_reads_back(saves, tmp_path):
    def listed(name):
        return f"{name} = [" + ",".join(f'"{n}{"é" * 115}"' for n in range(1000)) + "]\n"

    prompts = tmp_path / "prompts.toml"
    prompts.write_bytes((listed("forfeits") + listed("never")).encode("cp1252"))
    assert prompts.stat().st_size > 0.9 * files.MAX_BYTES
    changes = {"prompts_file": str(prompts)}
    controller = deal("kings-cup", "Ann,Ben", changes=changes, local=True, saves=saves)
    assert saves.read(controller.journal.path).setup == controller.setup


def test_a_save_stops_growing_and_says_so_before_it_is_too_large_to_read(saves, monkeypatch):
    monkeypatch.setattr(journal, "MAX_BYTES", 6000)
    controller = advance(deal(seats=",".join(LEVELS[:2]), saves=saves))
    assert "has reached" in controller.journal.trouble
    assert 0 < saves.read(controller.journal.path).game.step < controller.game.step

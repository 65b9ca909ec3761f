import errno
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardtable.errors import Problem
from cardtable.play.save_format import journal
from cardtable.rules import Move
from tests.tables import advance, deal


@pytest.fixture
def played(saves):
    """A whole saved game, with its position after every step."""
    controller = deal(saves=saves)
    positions = [controller.game.position()]
    while not controller.game.over:
        positions.append(advance(controller, len(positions)).game.position())
    controller.close()
    return controller.journal.path, positions


@pytest.mark.slow
def test_a_journal_cut_at_every_line_resumes_there_and_plays_on_to_the_same_end(played, saves):
    path, positions = played
    lines = path.read_bytes().splitlines(keepends=True)
    for step, position in enumerate(positions):
        path.write_bytes(b"".join(lines[: step + 2]))
        resumed = saves.resume(path)
        assert resumed.game.position() == position
        advance(resumed).close()
        assert path.read_bytes() == b"".join(lines)


@pytest.mark.parametrize(("missing", "step"), [(1, 5), (2, 4), (30, 4)])
def test_a_torn_last_line_is_dropped_and_the_save_goes_on_whole(played, saves, missing, step):
    path, positions = played
    whole = path.read_bytes()
    path.write_bytes(b"".join(whole.splitlines(keepends=True)[:7])[:-missing])
    resumed = saves.resume(path)
    assert resumed.game.position() == positions[step]
    advance(resumed).close()
    assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda lines: [*lines[:3], lines[3].replace(b'"seat":', b'"seat":1'), *lines[4:]],
            "line 4",
        ),
        (lambda lines: [*lines[:3], b"\xff\xfe garbage\n", *lines[4:]], "line 4"),
        (lambda lines: [*lines[:3], *lines[4:]], "line 4: a step is missing"),
        (
            lambda lines: [lines[0].replace(b'"format":2', b'"format":99'), *lines[1:]],
            "line 1: format 99 is newer",
        ),
        (lambda lines: lines[:1], "line 2: the deal is missing"),
        (lambda lines: [], "line 1"),
        (lambda lines: [b"[" * 200_000 + b"\n"], "line 1"),
    ],
)
def test_other_damage_names_the_file_and_line_and_changes_nothing(played, saves, damage, message):
    path, _ = played
    spoiled = b"".join(damage(path.read_bytes().splitlines(keepends=True)))
    path.write_bytes(spoiled)
    with pytest.raises(Problem, match=message) as caught:
        saves.resume(path)
    assert str(path) in str(caught.value)
    assert path.read_bytes() == spoiled


def test_a_save_with_windows_line_ends_and_a_bom_opens(played, saves):
    path, positions = played
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert saves.read(path).game.position() == positions[-1]
    assert journal.peek(path)[1]


def test_an_oversized_save_is_refused_unread(played, saves):
    os.truncate(played[0], journal.MAX_BYTES + 1)
    with pytest.raises(Problem, match="larger than 1024 MiB"):
        saves.read(played[0])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.sampled_from(["", "AS", "stock", "moved"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["card", "move", "turn"]), inner)
    ),
    max_leaves=6,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(data=st.data())
def test_a_resealed_line_with_any_value_changed_loads_or_names_a_line(played, saves, data):
    lines = [json.loads(line) for line in played[0].read_text().splitlines()[:6]]
    holder = data.draw(st.sampled_from(lines))
    while True:
        key = data.draw(
            st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JSON)
    path = played[0].with_name("fuzzed")
    path.write_bytes(
        b"".join(journal.seal({k: v for k, v in line.items() if k != "sum"}) for line in lines)
    )
    try:
        assert saves.read(path).game.step == 4
    except Problem as problem:
        assert f"{path}, line" in str(problem)


def test_a_save_is_loaded_without_running_the_rules(played, saves, monkeypatch):
    path, positions = played
    monkeypatch.setattr(saves.catalog.find("kings").rules, "_verbs", {})
    assert saves.read(path).game.position() == positions[-1]


def test_a_second_copy_cannot_open_a_save_that_is_in_play(saves):
    first = deal(saves=saves)
    with pytest.raises(Problem, match="open in another cardtable"):
        saves.resume(first.journal.path)
    first.close()
    saves.resume(first.journal.path).close()


def test_play_goes_on_when_the_disk_is_full_and_the_save_catches_up(saves, monkeypatch):
    controller, write, room = deal(saves=saves), os.write, [10]

    def nearly_full(file, data):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(file, data[: room.pop()])

    with monkeypatch.context() as patch:
        patch.setattr(journal.os, "write", nearly_full)
        advance(controller, 5)
        assert controller.journal.trouble == "no space left on device"
    assert saves.read(controller.journal.path).game.step == 0
    advance(controller, 6)
    assert not controller.journal.trouble
    assert saves.read(controller.journal.path).game.position() == controller.game.position()


def test_undo_and_redo_survive_a_resume_and_cannot_change_the_deal(saves):
    controller = advance(deal(seats="Ann,Ben", saves=saves), 4)
    seat, before = controller.game.turn, controller.game.position()
    assert controller.submit(seat, Move("end"))
    after = controller.game.position()
    assert controller.undo(seat)
    controller.close()
    resumed = saves.resume(controller.journal.path)
    assert (resumed.game.position(), resumed.aids) == (before, {"undo"})
    assert resumed.redo()
    assert resumed.game.position() == after
    assert resumed.undo(seat) and resumed.submit(seat, Move("end"))
    assert resumed.game.position() == after and not resumed.can_redo()


def test_the_latest_unfinished_game_is_the_one_to_resume(saves):
    first, second, finished = (deal(saves=saves, seed=seed) for seed in range(3))
    advance(finished)
    for age, controller in enumerate((finished, first, second)):
        os.utime(controller.journal.path, (1000 - age, 1000 - age))
    assert saves.latest() == first.journal.path
    assert {path for path, _ in saves.unfinished()} == {first.journal.path, second.journal.path}


def test_a_fault_in_the_rules_leaves_no_half_made_move(monkeypatch):
    controller = deal(seats="Ann,Ben")
    before = controller.game.position()

    def faulty(game, seat, move):
        game.deal(game.stock, game.hands[seat])
        raise KeyError

    monkeypatch.setitem(type(controller.game)._verbs, "end", faulty)
    with pytest.raises(KeyError):
        controller.submit(controller.game.turn, Move("end"))
    assert controller.game.position() == before


def test_a_foreign_file_among_the_saves_is_named_and_passed_over(saves):
    good, warnings = deal(saves=saves).journal.path, []
    (saves.folder / "notes.jsonl").write_text("shopping\n")
    os.utime(good, (0, 0))
    assert saves.latest(warnings) == good
    assert len(warnings) == 1 and "notes.jsonl, line 1" in warnings[0]
    good.rename(good.with_name(f"._{good.name}"))
    with pytest.raises(Problem, match=r"notes\.jsonl, line 1"):
        saves.latest()


def test_a_game_whose_last_step_is_torn_anywhere_is_unfinished(saves):
    controller = advance(deal(saves=saves))
    controller.close()
    path = controller.journal.path
    whole = path.read_bytes()
    for cut in range(2, 40):
        path.write_bytes(whole[:-cut])
        assert saves.latest() == path


def test_a_disk_without_locks_still_saves(saves, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    controller = advance(deal(saves=saves), 3)
    assert saves.read(controller.journal.path).game.position() == controller.game.position()


def test_a_seat_in_a_long_resumed_game_knows_just_what_it_knew_before(saves):
    rules = {"max_hands": 1000, "blinds_double_every": 0, "betting": "fixed_limit"}
    controller = deal("holdem", "Ann,easy,easy", saves=saves, changes=rules | {"big_blind": 2})
    controller.sight(0)
    before = advance(controller, 1200, "random").sight(0)
    after = saves.read(controller.journal.path).sight(0)
    assert controller.game.step == 1200
    assert (after.memory.slots, after.history) == (before.memory.slots, before.history)


def test_a_game_may_upgrade_the_steps_of_its_older_saves(played, saves, monkeypatch):
    def doubled(line, version):
        totals = (
            {"totals": [2 * n for n in line["set"]["totals"]]} if "totals" in line["set"] else {}
        )
        return line | {"set": line["set"] | totals}

    rules = saves.catalog.find("kings").rules
    monkeypatch.setattr(rules, "state_version", 2)
    monkeypatch.setattr(rules, "upgrade", doubled)
    assert sum(saves.read(played[0]).game.totals) == 2 * sum(played[1][-1]["totals"]) > 0

"""A checkpoint makes a save quick to open, and changes nothing else about it."""

import asyncio
import json
import shutil

import pytest

from cardtable.errors import Problem
from cardtable.play import consulting
from cardtable.play import controller as controller_module
from cardtable.play.bots import Choice
from cardtable.play.save_format import journal
from cardtable.play.save_format.step_format import StepReader
from cardtable.play.setup import Player, new_setup
from cardtable.ui.display.viewer import Viewer
from tests.tables import DATA, RELEASED, advance, catalog, deal

EVERY = 10
ENDLESS = {"max_hands": 1000, "blinds_double_every": 0, "betting": "fixed_limit", "big_blind": 2}


@pytest.fixture(autouse=True)
def frequent_checkpoints(monkeypatch):
    monkeypatch.setattr(controller_module, "CHECKPOINT_EVERY", EVERY)


@pytest.fixture
def parsed(monkeypatch):
    """The number of each step that is read from a save."""
    numbers, read = [], StepReader.step

    def counted(reader, line, again):
        numbers.append(line["step"])
        return read(reader, line, again)

    monkeypatch.setattr(StepReader, "step", counted)
    return numbers


def played(saves, steps=25, *game, **more):
    controller = advance(deal(*game, saves=saves, **more), steps, "random")
    controller.close()
    return controller, controller.journal.path


def rewrite(path, change):
    """Change the parsed lines, and give each a sound checksum again."""
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    change(lines)
    path.write_bytes(b"".join(journal.seal({k: n[k] for k in n if k != "sum"}) for n in lines))


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_every_game_opens_from_a_checkpoint_as_it_was_left(saves, entry, parsed, monkeypatch):
    monkeypatch.setattr(controller_module, "CHECKPOINT_EVERY", 1)
    left = advance(saves.start(entry, new_setup(entry, seed=1)), 8, "random")
    left.close()
    opened = saves.read(left.journal.path)
    assert parsed == ([left.step] if left.over else [])
    assert (opened.game.position(), opened.steps) == (left.game.position(), left.steps)


def test_only_the_steps_after_the_last_checkpoint_are_read_until_others_are_wanted(saves, parsed):
    left, path = played(saves)
    opened = saves.read(path)
    assert parsed == [21, 22, 23, 24, 25]
    assert list(opened.log(1)) == list(left.log(1))
    assert sorted(parsed) == list(range(26))


@pytest.mark.parametrize(
    ("game", "seats", "changes"),
    [("holdem", "Ann,Ben,easy", ENDLESS), ("three-thirteen", "Ann,easy", {})],
)
def test_the_first_frame_reads_only_the_latest_steps(
    saves, parsed, monkeypatch, game, seats, changes
):
    monkeypatch.setattr("cardtable.ui.display.round_scores.REACH", 100)
    left, path = played(saves, 400, game, seats, changes=changes)
    viewers = [Viewer(each, left.people) for each in (left, saves.read(path))]
    for viewer in viewers:
        viewer.update()
    assert viewers[0].draw(160, 45).text() == viewers[1].draw(160, 45).text()
    assert len(parsed) < 300


def test_a_save_cut_at_any_line_plays_on_to_the_same_bytes(saves):
    _, path = played(saves)
    lines = path.read_bytes().splitlines(keepends=True)
    for count in range(2, len(lines)):
        path.write_bytes(b"".join(lines[:count]))
        advance(saves.resume(path), 25, "random").close()
        assert path.read_bytes() == b"".join(lines)


def test_undo_goes_back_beyond_a_checkpoint_and_redo_survives_a_resume(saves):
    left, path = played(saves, 21, "kings", "Ann,Ben")
    resumed = saves.resume(path)
    while resumed.step >= 19:
        assert resumed.undo(resumed.steps[-1].seat)
    resumed.close()
    cut = path.with_name("cut")
    cut.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    for opened in (saves.read(path), saves.read(cut)):
        assert opened.game.position() == left.fork(18).game.position()
        while opened.redo():
            pass
        assert (opened.game.position(), opened.aids) == (left.game.position(), {"undo"})


def test_hints_and_changes_of_player_before_a_checkpoint_are_kept(saves):
    left = advance(deal(saves=saves), 3)
    left.note_hint(0)
    left.reseat(1, Player(name="Cy"))
    opened = saves.read(advance(left, 15).journal.path)
    assert (opened.aids, opened.lineup.changes) == ({"hint"}, left.lineup.changes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda lines: lines.pop(3), "line 4: a step is missing"),
        (lambda lines: lines.insert(3, lines.pop(4)), "line 4: a step is missing"),
        (lambda lines: lines[3].update(events=[["moved"]]), "line 4: it holds a kind of event"),
        (lambda lines: lines[-1]["set"].update(nonsense=1), "line 29: it sets something"),
    ],
)
def test_a_resealed_mistake_on_either_side_of_a_checkpoint_is_named(saves, change, message):
    _, path = played(saves)
    rewrite(path, change)
    with pytest.raises(Problem, match=message):
        saves.resume(path)


@pytest.mark.parametrize("number", [4, 13])
def test_a_damaged_line_is_named_even_if_it_would_not_be_read(saves, number):
    _, path = played(saves)
    lines = path.read_bytes().splitlines(keepends=True)
    lines[number - 1] = lines[number - 1].replace(b'"set"', b'"sat"')
    path.write_bytes(b"".join(lines))
    with pytest.raises(Problem, match=f"line {number}: this line is damaged"):
        saves.resume(path)


@pytest.mark.parametrize(
    "change", [{"zones": {}}, {"zones": 3}, {"set": {"gone": 1}}, {"state": 9}, {"follows": ""}]
)
def test_a_checkpoint_that_does_not_fit_is_passed_over(saves, change):
    left, path = played(saves, 20)
    rewrite(path, lambda lines: lines[-1].update(change))
    assert saves.read(path).game.position() == left.game.position()


def test_verify_passes_a_true_checkpoint_and_fails_a_false_one(saves, run):
    _, path = played(saves, 20)
    assert run("verify", path)[0] == 0
    rewrite(path, lambda lines: lines[-1]["set"].update(totals=[0, 99]))
    status, _, errors = run("verify", path)
    assert status == 1 and "its checkpoint is not the position" in errors


def test_a_version_1_save_gains_a_checkpoint_when_resumed_and_not_when_read(
    saves, tmp_path, parsed
):
    path = tmp_path / "old.jsonl"
    old = (RELEASED / "saves" / "trash.jsonl").read_bytes()
    path.write_bytes(old)
    first = saves.read(path)
    assert path.read_bytes() == old
    saves.resume(path).close()
    parsed.clear()
    assert saves.read(path).game.position() == first.game.position()
    assert parsed == [] and path.read_bytes().startswith(old)


def test_a_copy_with_another_header_and_windows_line_ends_is_still_quick(saves, parsed):
    _, path = played(saves, 20)
    rewrite(path, lambda lines: lines[0].update(tags={"seat": "0"}))
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert saves.read(path).step == 20 and parsed == []


def test_the_sample_of_a_checkpoint_opens_from_it(saves, tmp_path, parsed):
    path = tmp_path / "sample.jsonl"
    shutil.copy(DATA / "formats" / "2" / "saves" / "checkpoint.jsonl", path)
    opened = saves.read(path)
    assert parsed == [11, 12]
    assert opened.game.position() == saves.read(path, whole=True).game.position()


async def test_a_bot_recalls_a_long_game_in_parts_and_knows_all_that_it_knew(saves, monkeypatch):
    monkeypatch.setattr(controller_module, "CHECKPOINT_EVERY", 1000)
    left = deal("holdem", "Ann,easy,easy", saves=saves, changes=ENDLESS)
    for seat in range(3):
        left.sight(seat)
    advance(left, 1101, "random")
    opened, sights, turns = saves.read(left.journal.path), [], 0
    seat = opened.to_act()[0]

    async def think(entry, sight, *_):
        sights.append(sight)
        return Choice(opened.legal(seat)[0])

    thinking = asyncio.create_task(consulting.Consulting(opened, think).move(seat, "easy"))
    while not thinking.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns > 900 / consulting.RECALLED_AT_ONCE
    known = left.sight(seat)
    assert (sights[0].memory.slots, sights[0].history) == (known.memory.slots, known.history)

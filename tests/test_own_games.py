"""The tutorial's game as written, and broken copies that the conformance suite must catch."""

import json
import re
from pathlib import Path

import pytest

from cardtable.catalog import Catalog, read_entry
from cardtable.rules import Move, card
from cardtable.testing import (
    QUICK,
    Failure,
    Refused,
    check_game,
    check_table,
    choose,
    dealt,
    position,
)

TUTORIAL = (Path(__file__).parents[1] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(
    re.findall(r"^`(\w+\.\w+)` [^`]*?(?:`[^`]+`[^`]*?)*?```\w+\n(.*?)```", TUTORIAL, re.S | re.M)
)


def write_game(folder, old="", new=""):
    assert sum(old in text for text in FILES.values()) in (1, 4)
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def test_the_tutorials_game_is_short_listed_checked_and_played_well(home, run):
    folder = write_game(home.games / "brink")
    assert len(FILES["rules.py"].splitlines()) < 60
    assert "brink" in run("list")[1]
    assert run("check", folder)[:2] == (0, "Brink passes at all 4 of its tables.\n")
    command = (
        "simulate",
        "brink",
        "--seats",
        "easy,random",
        "--games",
        30,
        "--seed",
        1,
        "--json",
    )
    assert json.loads(run(*command)[1])["wins"][0] > 15


def test_a_package_with_an_entry_point_is_listed_and_played(tmp_path, home, monkeypatch):
    (write_game(tmp_path / "site" / "brink_game") / "__init__.py").touch()
    info = tmp_path / "site" / "brink-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: brink\nVersion: 1.0\n")
    points = TUTORIAL.partition("```ini\n")[2].partition("```")[0].splitlines()[1].replace('"', "")
    (info / "entry_points.txt").write_text(f"[cardtable.games]\n{points}\ngone = not_installed\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    catalog = Catalog(home)
    check_table(catalog.find("brink"), None, 2)
    assert ["not_installed" in problem for problem in catalog.problems] == [True]


def test_one_broken_game_never_stops_the_others(home, run):
    write_game(home.games / "bad_manifest", "min_seats = 2", "min_seats = two")
    write_game(home.games / "bad_rules", "total = field(0)", "total = feld(0)")
    status, out, err = run("list")
    assert status == 0 and "cribbage" in out and "bad_manifest" in err
    status, _, err = run("simulate", "brink")
    assert status == 2 and "rules.py, line 18: NameError" in err


DRAW = "self.deal(self.stock, self.hands[seat])"
BROKEN = {
    "names a drawn card to all": (
        "leak",
        DRAW,
        f'{DRAW}; self.say("{{0}}", self.hands[seat][-1:])',
    ),
    "keeps a hidden card in a public field": (
        "leak",
        DRAW,
        f"{DRAW}; self.total += sum(c.red for c in self.stock[-3:])",
    ),
    "offers moves by a hidden card": (
        "leak",
        "return plays or",
        "return plays[: 1 + self.stock.top.rank % 3 if self.stock else 9] or",
    ),
    "names a hidden card at the deal": (
        "leak",
        "self.turn = self.roll(self.seats)",
        'self.say("{0}", self.stock.top)',
    ),
    "loses a card": ("cards", DRAW, "del self.stock[-1:]"),
    "moves a card behind the table's back": ("save", DRAW, f"{DRAW}; self.stock.reverse()"),
    "keeps state outside its fields": ("save", DRAW, f"{DRAW}; self.last = seat"),
    "leaves a seat with no move": ("ends", ' or [Move("give_up")]', ""),
    "never finishes": ("ends", "self.finish(", "print if 1 else ("),
    "loops for ever": ("ends", "self.next_turn()", "while True: pass"),
    "has its own dice": (
        "seed",
        "self.roll(self.seats)",
        '0; self.total = -__import__("secrets").randbelow(10**9)',
    ),
    "announces a falsehood": (
        "imagine",
        DRAW,
        f"{DRAW}; self.lacks(self.hands[seat], self.pack())",
    ),
    "overflows the screen": ("fit", 'tone = "accent"', "width = 90"),
    "does not show the hand": (
        "reach",
        'seats = "mine", style = "fan"',
        'seats = "mine", style = "count"',
    ),
    "misnames a zone": (
        "layout",
        'zone = "hands", seats = "mine"',
        'zone = "hand", seats = "mine"',
    ),
    "raises": ("crash", "self.next_turn()", "self.turn += 1"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_the_suite_fails_a_game_that(tmp_path, fault):
    check, old, new = BROKEN[fault]
    entry = read_entry(write_game(tmp_path / "brink", old, new))
    depth = QUICK._replace(probes=40, watched=60, most_steps=2000)
    with pytest.raises(Failure) as caught:
        check_table(entry, None, 2, depth._replace(seconds=1) if "loops" in fault else depth)
    assert caught.value.check == check


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            'style = "fan"',
            'style = "fann"',
            "areas.hand.style: unknown style 'fann'; did you mean fan?",
        ),
        (
            'caption = "played"',
            'captoin = "played"',
            "unknown key areas.discard.captoin; did you mean caption?",
        ),
        (
            'text = "tally"',
            'text = "taly"',
            "areas.tally.text: expected a field or method of the game",
        ),
        ("tally   tally", "tally", "grid: expected the same number of names in every row"),
        ("tally   tally", "tally   pot", "grid: expected an entry for pot under [areas]"),
    ],
)
def test_check_names_the_file_the_key_and_what_was_expected(tmp_path, run, old, new, message):
    status, _, err = run("check", write_game(tmp_path / "brink", old, new))
    assert status == 1 and "layout.toml" in err and message in err


@pytest.mark.parametrize(
    ("art", "message"),
    [
        ('[large]\nFern = "."', "large.Fern: expected the code or name of a special card"),
        ('[huge]\nJoker = "x"', "huge.Joker: row 1 uses 'x'"),
    ],
)
def test_check_reads_a_games_art(tmp_path, run, art, message):
    folder = write_game(tmp_path / "brink")
    (Path(folder) / "art.toml").write_text(art)
    status, _, err = run("check", folder)
    assert status == 1 and "art.toml" in err and message in err


@pytest.mark.parametrize("folder", ["brink", "my_first_game"])
@pytest.mark.parametrize("command", ["play", "rules", "simulate"])
def test_asking_for_a_game_whose_manifest_has_a_mistake_names_it(home, run, command, folder):
    write_game(home.games / folder, "max_seats = 4", "max_seats = four")
    status, _, err = run(command, "brink")
    assert status == 2 and "game.toml: max_seats: " in err


@pytest.mark.parametrize("spelled", [Path, str])
@pytest.mark.slow
def test_the_testing_tools_take_a_games_folder(tmp_path, spelled):
    folder = spelled(write_game(tmp_path / "brink"))
    assert [len(hand) for hand in dealt(folder, 3).hands] == [4, 4, 4]
    game = position(folder, hands=["9H 2C", "5S"], total=45)
    assert choose(game, 0, "hard") == Move("play", (card("2C"),))
    with pytest.raises(Refused, match="Ann's turn"):
        choose(game, 1, "easy")
    check_game(folder)
    with pytest.raises(Failure):
        check_game(spelled(write_game(tmp_path / "broken", "self.next_turn()", "self.extra = 1")))


@pytest.mark.parametrize("name", ["stack", "ready", "turn", "seats"])
def test_a_zone_with_a_name_that_every_game_uses_is_refused_in_a_sentence(home, run, name):
    folder = write_game(
        home.games / "brink", "    total = field", f"    {name} = pile()\n    total = field"
    )
    status, _, err = run("check", folder)
    assert (
        status == 1
        and f"a zone cannot be called {name}, because" in err
        and "rules.py, line" in err
    )


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("why_not", "whynot", "why_not"),
        ("def prompt", "def promt", "prompt"),
        ("allows_undo", "allow_undo", "allows_undo"),
    ],
)
@pytest.mark.slow
def test_check_warns_of_a_misspelt_hook(home, run, old, new, meant):
    status, _, err = run("check", write_game(home.games / "brink", old, new))
    assert status == 0 and f"did you mean {meant}?" in err


@pytest.mark.parametrize(
    ("check", "broken"),
    [
        ("labels", ("cardtable.ui.input.controls.Controls.type_label", lambda *_: None)),
        ("keys", ("cardtable.ui.widgets.page.Page.take_key", lambda page, key: page.press(key))),
        ("keys", ("cardtable.ui.input.key_timing.KeyTiming.note_waiting", lambda *_: None)),
        ("clicks", ("cardtable.ui.widgets.double_clicks.DOUBLE_CLICK", 0)),
    ],
)
def test_the_suite_notices_when_a_rule_of_input_is_broken(monkeypatch, check, broken):
    monkeypatch.setattr(*broken)
    with pytest.raises(Failure) as caught:
        for seed in range(6):
            check_table("kings-corner", None, 2, QUICK._replace(probes=8), seed)
    assert caught.value.check == check

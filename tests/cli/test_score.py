import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cardtable.cli import main
from cardtable.games.cribbage.scoring import shown, total
from cardtable.rules import PACK, cards

ORACLE = Path(__file__).parents[1] / "data" / "cribbage.jsonl"


@pytest.fixture
def score(capsys, monkeypatch):
    def run(line, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        status = main(["score", *line.split()])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("crib", [False, True])
def test_every_hand_of_the_oracle_gets_its_score(score, crib):
    cases = [json.loads(line) for line in ORACLE.read_text().splitlines()]
    cases = [case for case in cases if case["crib"] == crib]
    typed = "\n".join(" ".join([*case["hand"], case["starter"]]) for case in cases)
    status, out, _ = score("cribbage --json" + " --crib" * crib, typed.encode())
    assert status == 0
    assert len(cases) > 300
    assert [json.loads(line) for line in out.splitlines()] == [{"score": c["score"]} for c in cases]


def test_a_hand_is_counted_out_as_players_say_it(score):
    _, out, _ = score("cribbage 5h,5d 5♣ js 5S")
    assert out.startswith("29 points\n")
    assert "fifteen sixteen" in out
    assert "and one for his nob is twenty-nine" in out


def test_flags_may_come_before_the_cards(score):
    assert score("cribbage --json 2H 4H 8H QH KS")[1] == '{"score": 4}\n'
    assert score("cribbage --crib --json 2H 4H 8H QH KS")[1] == '{"score": 0}\n'


def test_pegging_counts_the_last_card(score):
    assert score("pegging KC 9D 4H 5S 3C --json")[1] == '{"score": 5}\n'


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("cribbage 5H 5h 5C JS 5S", "5H is there twice"),
        ("cribbage 5H 1X 5C JS 5S", "'1X' is not a card"),
        ("cribbage 5H JK 5C JS 5S", "'JK' is not a card"),
        ("cribbage 5H 5C", "expected 5 cards"),
        ("pegging KC QC JC 2D", "2D takes the count to 32"),
        ("pegging ,", "expected the cards"),
        ("cribage 5H", "did you mean cribbage?"),
    ],
)
def test_what_cannot_be_counted_is_refused_by_name(score, line, named):
    status, out, err = score(line)
    assert (status, out) == (2, "")
    assert named in err


def test_a_bad_line_is_named_and_the_rest_are_still_answered(score):
    status, out, err = score("pegging", b"7H 8S\n\n\xff\xfe\r\n4S 6H 5D\r\n")
    assert status == 2
    assert [line.split()[0] for line in out.splitlines()] == ["2", "5"]
    assert err.startswith("cardtable: line 3: ")


def test_scoring_does_not_load_the_interface():
    code = (
        "import sys; from cardtable.cli import main; main(['score', 'pegging', '7H', '8S']);"
        "sys.exit('textual' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    "typed",
    [
        *("As Ks Qs Js T♠\r\n".encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-be")),
        "As Ks Qs Js Ts\r".encode("utf-32"),
        b";;;;\nAS;KS;QS;JS;10S\n;;;;\n",
        "“As”, “Ks”, “Qs”, “Js”, “Ts”".encode("cp1252"),
        b"A\x06 K\x06 Q\x06 J\x06 10\x06 \r\n",  # as Windows' echo writes spades
    ],
)
def test_a_hand_is_read_in_whatever_encoding_it_was_piped(score, typed):
    assert score("poker --json", typed) == score("poker --json AS KS QS JS 10S")


def test_a_line_without_end_is_refused_with_the_limit_and_never_read_whole(run, monkeypatch):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def read(self, size):
            self.given += size
            assert self.given < 1_000_000
            return b"A" * size

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    status, _, err = run("score", "poker")
    assert status == 2 and "line 1 is longer than 65,536 characters" in err


def discards(score, line):
    status, out, _ = score(f"cribbage {line} --json")
    assert status == 0
    return json.loads(out)["discards"]


@pytest.mark.parametrize("six", ["5H 5D JH 6H 4H KS", "AC 2D 7H 8S 9S KD", "JS JD 3S 3C 3D 9S"])
@pytest.mark.parametrize("sign", [1, -1], ids=["yours", "theirs"])
def test_six_cards_give_every_discard_with_the_hand_counted_over_every_starter(score, six, sign):
    found, held = discards(score, six + " --crib" * (sign > 0)), cards(six)
    assert len({frozenset(each["cards"]) for each in found}) == 15
    assert found == sorted(found, key=lambda each: -each["total"])
    for each in found:
        keep = [card for card in held if card.code not in each["cards"]]
        counts = [total(shown(keep, starter)) for starter in PACK if starter not in held]
        assert each["hand"] == pytest.approx(sum(counts) / 46, abs=1e-3)
        assert each["total"] == pytest.approx(each["hand"] + sign * each["crib"], abs=1e-3)


@pytest.mark.parametrize(
    ("six", "flag", "published"),
    [
        ("AC 2D 7H 8S 9S KD", "", 5.07),
        ("10C KD 4H 5S 6S 6D", "", 3.88),
        ("5C 5D 7H 8S 8D 9H", " --crib", 8.79),
        ("2C 3D 7H 8S 8D 9H", " --crib", 7.00),
    ],
)
def test_the_crib_of_the_first_two_is_near_schells_published_figure(score, six, flag, published):
    found = next(each for each in discards(score, six + flag) if each["cards"] == six.split()[:2])
    assert found["crib"] == pytest.approx(published, abs=0.3)


def test_six_cards_are_laid_out_for_people_too(score):
    heads, best, *rest = score("cribbage 5H 5D 5S 5C 9D KH")[1].splitlines()
    assert heads.split() == ["Discard", "Keep", "Hand", "Their", "crib", "Total"]
    assert best.startswith("9♦ K♥") and len(rest) == 14

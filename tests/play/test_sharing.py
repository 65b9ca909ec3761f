import base64
import binascii
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.sharing import daily_setup, game_of_the_day, read_share_code, share_code
from tests.tables import catalog, set_up

ENTRY, SETUP = set_up(seats="hard,Ann,easy", seed=None, preset="knockout", changes={"target": 40})
CODE = share_code(ENTRY, SETUP.model_copy(update={"seed": 2**127 + 99}))


def test_a_share_code_deals_the_same_cards_by_the_same_rules():
    entry, again = read_share_code(f" {share_code(ENTRY, SETUP).upper()}\n", catalog(), "Ben")
    assert [(p.name, p.level) for p in again.seats][1:] == [("Ben", None), ("Heron", "easy")]
    assert again.options == SETUP.options
    assert Controller.deal(entry, again).steps == Controller.deal(ENTRY, SETUP).steps


def test_a_code_for_the_usual_rules_is_short():
    assert len(share_code(*set_up(seed=2**128 - 1)).partition(":")[2]) <= 36


@given(st.integers(0, len(CODE) - 2), st.sampled_from("xq7"))
def test_a_mistyped_code_is_refused(at, letter):
    if CODE[at] != letter:
        with pytest.raises(Problem):
            read_share_code(CODE[:at] + letter + CODE[at + 1 :], catalog())


@given(st.binary(max_size=12), st.text("ax=,1 ", max_size=10))
def test_any_bytes_with_a_good_checksum_are_a_game_or_a_refusal(start, rest):
    body = b"\1\1\x19" + start + rest.encode()
    body += binascii.crc_hqx(b"kings-corner" + body, 0).to_bytes(2)
    try:
        assert (
            read_share_code(
                "kings-corner:" + base64.b32encode(body).decode().strip("="), catalog()
            )[0]
            is ENTRY
        )
    except Problem as problem:
        assert str(problem)


def test_the_daily_deal_is_the_same_for_everyone_and_new_each_day():
    day, later = date(2027, 1, 1), date(2027, 1, 2)
    entry = game_of_the_day(catalog(), day)
    seeds = [daily_setup(entry, *who).seed for who in ((day, "Ann"), (day, "Ben"), (later, "Ann"))]
    assert seeds[0] == seeds[1] != seeds[2]


@pytest.mark.parametrize(
    "pasted",
    [
        "{}.",
        '"{}"',
        "“{}”",
        "`{}`",
        "\u200b{}\u2060",
        "Share {}",
        "Ann: try this one: {} and tell me!",
        "Seed 99\nShare {}\nr Rematch",
    ],
)
def test_a_code_is_found_among_whatever_was_copied_with_it(pasted):
    wrapped = f"{CODE[:6]}\n{CODE[6:30]} │\n│ {CODE[30:]}"
    for code in (CODE, wrapped, CODE.replace("-", "\u2011")):
        assert read_share_code(pasted.format(code), catalog())[1].seed == 2**127 + 99


def test_the_games_own_share_line_can_follow_play_unquoted(run, saves):
    assert run("play", "Share", CODE, "--plain")[0] == 0
    assert saves.read(saves.latest()).setup.seed == 2**127 + 99

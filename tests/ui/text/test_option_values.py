import re
from random import Random
from typing import Literal

import pytest

from cardtable.catalog import Manifest, read_entry
from cardtable.cli.rules import manual
from cardtable.errors import Problem
from cardtable.files import validate
from cardtable.host.storage.booking import book
from cardtable.kit.options import Options, option, wording_of
from cardtable.ui.text.option_values import (
    applying,
    choices_of,
    label_of,
    limits_of,
    options_in_words,
    preset_name,
    preset_sentence,
    words_for,
)
from cardtable.ui.text.rule_text import rules_in_force
from cardtable.ui.widgets.form import LABEL_WIDTH, VALUE_WIDTH
from tests.tables import DATA, advance, catalog, deal, random_rules

GAMES = list(catalog())
every_game = pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
HINGED = [
    entry
    for entry in GAMES
    if any(wording_of(info).when for info in entry.options.model_fields.values())
]


def values_of(info):
    low, high, step = limits_of(info)
    return (low, low + step, info.default, high) if info.annotation is int else choices_of(info)


@every_game
def test_every_option_and_value_has_words_that_fit_its_row(entry):
    for key, info in entry.options.model_fields.items():
        wording = wording_of(info)
        assert 0 < len(wording.label) <= LABEL_WIDTH - 2, key
        assert "_" not in wording.label + info.description, key
        assert not re.search(r"\b0 (is|sets|counts|means)|(With|At) 0", info.description), key
        for value in values_of(info):
            words = words_for(info, value)
            assert re.search("[a-z]", words) and len(words) <= VALUE_WIDTH, (key, words)
            assert "_" not in words and not re.match(r"0\b|1 [a-z]+[^s]s\b", words), (key, words)
            assert not isinstance(value, str) or value in wording.words, (key, value)


@every_game
def test_words_and_conditions_name_only_values_that_exist(entry):
    fields, game = entry.options.model_fields, entry.manifest

    def possible(key):
        if key == "seats":
            return range(game.min_seats, game.max_seats + 1)
        low, high, _ = limits_of(fields[key])
        return choices_of(fields[key]) or range(low, high + 1)

    for key, info in fields.items():
        for other, values in [(key, wording_of(info).words), *wording_of(info).when.items()]:
            assert set(values) <= set(possible(other)), (key, other)


@every_game
def test_every_preset_has_a_name_and_a_sentence(entry):
    assert list(entry.manifest.preset_words) == list(entry.manifest.presets)
    for name, sentence in entry.manifest.preset_words.values():
        assert len(name) <= VALUE_WIDTH and sentence.endswith(".")


@pytest.mark.parametrize("entry", HINGED, ids=lambda entry: entry.id)
def test_an_option_that_is_hidden_makes_no_difference_to_the_game(entry):
    def moves(seats, changes):
        table = deal(entry.id, ",".join(["random"] * seats), changes=changes)
        return advance(table, 60, "random").game.position()

    fields, rng = entry.options.model_fields, Random(1)
    tables = [random_rules(entry, rng, extreme=True) for _ in range(40)]
    compared = set()
    for seats, changes in tables:
        shown = applying(entry, changes, seats)
        hidden = {
            key for key in changes if key not in shown and changes[key] != fields[key].default
        }
        if hidden - compared:
            assert moves(seats, changes) == moves(seats, {k: changes[k] for k in shown}), hidden
            compared |= hidden
    assert compared


@pytest.mark.parametrize(
    ("game", "key", "value", "words"),
    [
        ("kings-corner", "draw", "start", "Draw a card: at the start of your turn"),
        ("trash", "youngest", 2, "The youngest is: Sam"),
        ("double-solitaire", "passes", 0, "Trips through the stock: no limit"),
        ("double-solitaire", "idle_limit", 80, "You are stuck after: 80 moves that get nowhere"),
        ("crazy-eights", "reshuffles", 0, "Reshuffle the discards: never"),
        ("war", "war_cards", 1, "Face down in a war: 1 card"),
    ],
)
def test_an_option_reads_as_a_person_would_say_it(game, key, value, words):
    assert options_in_words(catalog().find(game), {key: value}, ["Mum", "Sam"]) == [words]


def test_a_game_that_gives_no_words_is_read_from_its_keys():
    class HouseRules(Options):
        first_lead: Literal["two_of_clubs", "any"] = option("two_of_clubs", "Who leads.")

    info = HouseRules.model_fields["first_lead"]
    assert (label_of("first_lead", info), words_for(info, info.default)) == (
        "First lead",
        "two of clubs",
    )
    hearts = read_entry(DATA / "games" / "trial_hearts")
    assert preset_sentence(hearts, hearts.preset()) == "The usual rules."
    assert preset_name(hearts, "jack_of-diamonds") == "Jack of diamonds"


def test_a_condition_on_an_option_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="the `when` of target names mach"):

        class HouseRules(Options):
            target: int = option(25, "The limit.", when={"mach": "target"})


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"preset_words": {"quik": ["Quick", "Short."]}}, "quik, which is not a preset"),
        ({"adult_presets": ["standard"]}, "the first preset is the default"),
    ],
)
def test_a_manifest_that_names_the_wrong_preset_is_refused(keys, complaint):
    with pytest.raises(Problem, match=complaint):
        validate(Manifest, {"id": "a", "name": "A", "min_seats": 1, "max_seats": 1, **keys}, "it")


def test_the_rules_in_force_leave_out_what_does_not_apply_and_keep_a_name_as_text():
    trash = catalog().find("trash")
    assert "youngest is" not in rules_in_force(trash, dict(trash.configure()), ["Mum", "Sam"])
    dig = rules_in_force(trash, dict(trash.configure("dig")), ["*Jo*", "Sam"])
    assert r"The youngest is: \*Jo\*." in dig


def test_the_rules_command_gives_the_words_beside_what_set_takes():
    text = manual(catalog().find("kings-corner"))
    assert "`draw`: **Draw a card: at the start of your turn.**" in text
    assert "`if_no_play` (only if you played nothing)" in text
    assert "`ten_card`: **Ten cards.**" in text and "`hand_size=10`" in text


def test_a_hosted_tables_terms_are_in_words():
    entry = catalog().find("kings-corner")
    booking = book(entry, [None, None], "classic", {"draw": "end", "target": 50})
    assert booking.terms(entry) == "Version: Classic; Draw a card: at the end of your turn"

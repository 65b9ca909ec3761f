"""What a busy host leaves unexamined is still freed in the end."""

import gc
from unittest.mock import create_autospec

import pytest

from cardtable.host import garbage
from cardtable.host.garbage import FEWEST_CLOSED, PAINTS_A_SWEEP, SWEPT_UP_TO, GarbageSchedule


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(garbage, "gc", create_autospec(gc))
    return garbage.gc


def asked_of(collector):
    return [(name, *given) for name, given, _ in collector.mock_calls]


def paint(schedule, sweeps, windows):
    for _ in range(sweeps * PAINTS_A_SWEEP):
        schedule.painted_one(windows)


def close_many(schedule):
    for _ in range(FEWEST_CLOSED):
        schedule.closed_one(0)


def test_a_small_host_sweeps_and_leaves_its_imports_frozen(collector):
    paint(schedule := GarbageSchedule(), 1, SWEPT_UP_TO)
    close_many(schedule)
    assert asked_of(collector) == [("collect", 1), ("collect",)]


def test_what_a_busy_host_froze_is_collected_when_windows_close(collector):
    paint(schedule := GarbageSchedule(), 1, SWEPT_UP_TO + 1)
    close_many(schedule)
    assert asked_of(collector) == [("freeze",), ("unfreeze",), ("collect",)]


def test_a_busy_host_collects_in_the_end_though_nobody_leaves(collector, monkeypatch):
    monkeypatch.setattr(garbage, "SWEEPS_A_COLLECTION", 2)
    paint(GarbageSchedule(), 3, SWEPT_UP_TO + 1)
    assert asked_of(collector) == [("freeze",), ("freeze",), ("unfreeze",), ("collect",)]

from types import SimpleNamespace

from cardtable.host.screens.motion_budget import MOVE_BYTES, MotionBudget


def frames_before_landing(step, size):
    landed = []
    budget = MotionBudget(SimpleNamespace(land=lambda: landed.append(True)))
    for count in range(1, 100):
        budget.note_frame(step, size)
        if landed:
            return count
    return None


def test_a_moves_frames_and_its_landing_fit_the_budget():
    for size in (200, 500, 900):
        assert MOVE_BYTES - size < (frames_before_landing(1, size) + 1) * size <= MOVE_BYTES


def test_the_first_deal_is_left_to_finish():
    assert frames_before_landing(0, 900) is None

import time

import pytest

from cardtable.host.workers.pool import Lane
from tests.tables import catalog


async def test_a_worker_that_runs_out_of_time_says_so_and_the_next_question_is_answered():
    lane, entry = Lane(1, 60), catalog().find("war")
    assert await lane.ask(entry, abs, -1) == 1
    lane._patience = 0.05
    with pytest.raises(TimeoutError):
        await lane.ask(entry, time.sleep, 60)
    lane._patience = 60
    assert await lane.ask(entry, abs, -2) == 2
    await lane.close()

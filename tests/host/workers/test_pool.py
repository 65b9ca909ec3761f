import time

import pytest

from cardtable.host.workers.pool import WorkerQueue
from tests.tables import catalog


async def test_a_worker_that_runs_out_of_time_says_so_and_the_next_question_is_answered():
    queue, entry = WorkerQueue(1, 60), catalog().find("war")
    assert await queue.ask(entry, abs, -1) == 1
    queue._timeout = 0.05
    with pytest.raises(TimeoutError):
        await queue.ask(entry, time.sleep, 60)
    queue._timeout = 60
    assert await queue.ask(entry, abs, -2) == 2
    await queue.close()

"""Sends bots' thinking to worker processes, so that no search delays a key."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar

from cardtable.catalog import Entry
from cardtable.host.workers.process import LENGTH, framed
from cardtable.play.bots import Choice, decide
from cardtable.play.bots.sight import Sight

T = TypeVar("T")
_Question = tuple[Entry, Callable[..., Any], tuple[Any, ...], "asyncio.Future[Any]"]


class WorkerFailed(Exception):
    """A game's code raised an exception in a worker, or the worker died."""


class WorkerQueue:
    """A queue of questions, and the workers that answer it. Each starts when first needed."""

    def __init__(self, workers: int, timeout: float) -> None:
        self._timeout = timeout
        self._questions: asyncio.Queue[_Question] = asyncio.Queue()
        self._processes: dict[int, Process] = {}
        self._tasks = [
            asyncio.create_task(self._serve(number), context=contextvars.Context())
            for number in range(workers)
        ]

    async def ask(self, entry: Entry, function: Callable[..., T], *arguments: Any) -> T:
        """Call a function in a worker. A question that is cancelled while it waits is not sent."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._questions.put_nowait((entry, function, arguments, answer))
        return await answer

    async def _serve(self, number: int) -> None:
        while True:
            await self._settle(number, await self._questions.get())

    async def _settle(self, number: int, question: _Question) -> None:
        entry, function, arguments, answer = question
        if answer.done():
            return
        try:
            call = pickle.dumps((function, arguments), pickle.HIGHEST_PROTOCOL)
            data = framed((entry, call))
            try:
                value, trouble = await self._exchange(number, data)
            except (EOFError, ConnectionError):  # a worker that was killed is no fault of the game
                value, trouble = await self._exchange(number, data)
        except TimeoutError:
            if not answer.done():
                answer.set_exception(TimeoutError(f"no answer in {self._timeout:g} s"))
        except Exception as error:
            value, trouble = None, f"no answer from a worker: {error!r}"
        if answer.done():
            return
        if trouble:
            answer.set_exception(WorkerFailed(trouble))
        else:
            answer.set_result(value)

    async def _exchange(self, number: int, data: bytes) -> Any:
        if number not in self._processes:
            environ = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
            self._processes[number] = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", framed.__module__, stdin=PIPE, stdout=PIPE, env=environ
            )
        process = self._processes[number]
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(self._timeout):
                process.stdin.write(data)
                (length,) = LENGTH.unpack(await process.stdout.readexactly(4))
                return pickle.loads(await process.stdout.readexactly(length))
        except Exception:
            await _end(self._processes.pop(number))
            raise

    async def close(self) -> None:
        """End the workers."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.gather(*map(_end, self._processes.values()))


async def _end(process: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


class WorkerPool:
    """Long searches have a queue of their own, so a reflex never waits behind one."""

    def __init__(self, workers: int, timeout: float) -> None:
        self.quick = WorkerQueue(1, timeout)
        self.slow = WorkerQueue(workers, timeout)

    async def think(self, entry: Entry, sight: Sight[Any], level: str, *more: Any) -> Choice:
        """`decide`, in a worker."""
        queue = self.slow if level == "hard" and not sight.view.realtime() else self.quick
        return await queue.ask(entry, decide, entry, sight, level, *more)

    async def compute(self, work: Callable[..., T], entry: Entry, *given: Any) -> T:
        """Any other long search, such as a review's."""
        return await self.slow.ask(entry, work, entry, *given)

    async def close(self) -> None:
        """End every worker."""
        await asyncio.gather(self.quick.close(), self.slow.close())

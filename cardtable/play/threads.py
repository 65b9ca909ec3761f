"""Runs a search in a thread that cannot hold up the table, or the program's exit."""

from __future__ import annotations

import asyncio
import concurrent.futures
import threading
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
Compute = Callable[..., Awaitable[Any]]
"""Runs a function of a game's entry, and more, off the event loop: `in_thread`, or a host's."""

THINK_SECONDS = 15.0
"""Far beyond the second that any built-in bot needs, so that a slow machine never meets it."""


async def in_thread(work: Callable[..., T], *given: Any) -> T:
    """Call a function off the event loop. Raises TimeoutError if it takes too long."""
    result: concurrent.futures.Future[T] = concurrent.futures.Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work(*given))
        except Exception as error:
            result.set_exception(error)
        except SystemExit as error:
            result.set_exception(RuntimeError(f"the search was ended: {error!r}"))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    # The alarm outlasts a wait that is cancelled, or a loop without end would never be stopped.
    alarm = asyncio.get_running_loop().call_later(2 * THINK_SECONDS, _interrupt, thread)
    try:
        async with asyncio.timeout(THINK_SECONDS):
            return await asyncio.wrap_future(result)
    except TimeoutError:
        _interrupt(thread)
        raise TimeoutError(f"no answer in {THINK_SECONDS:g} s") from None
    finally:
        if result.done():
            alarm.cancel()


def _interrupt(thread: threading.Thread) -> None:
    """Raise SystemExit in a thread, as only the interpreter's C interface can."""
    import ctypes

    if thread.is_alive() and thread.ident is not None:
        ident, stop = ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, stop)

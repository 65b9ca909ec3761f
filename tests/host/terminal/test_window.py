import asyncio
import gc
import weakref

from cardtable.host.terminal.window import Window
from tests.host.in_memory import (
    eventually,
    pair,
)


async def test_a_backlogged_client_is_sent_only_the_latest_picture_and_then_leaves_no_trace(room):
    _, bob, table = pair(room)
    session, window = bob.client, Window(bob.client, bob, None)
    running = asyncio.create_task(window.run())
    await session.see("0 played")
    window.feed("\x1b[1;5C")
    session.backlogged = True
    table.live.submit(0, table.live.controller.legal(0)[0], 0)
    await eventually(lambda: window._unsent and "1 played" in window._unsent[0].text())
    await session.see("0 played")
    session.backlogged = False
    window.refresh()
    await session.see("1 played")

    app = weakref.ref(window._app)
    window.close()
    bob.end(on_purpose=False)
    await running
    window = running = None
    await eventually(lambda: gc.collect() < 0 or app() is None)

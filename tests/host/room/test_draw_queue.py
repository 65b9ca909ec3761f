"""On a busy host a key is answered before the windows that only look on are drawn."""

import asyncio

import pytest

from cardtable.host.room.draw_queue import DrawQueue
from tests.host.in_memory import eventually, pair, play
from tests.host.windows import on_screen


async def hold_up(screen, room, monkeypatch):
    """The drawings that are waiting, as they would be on a host that is far behind."""
    await screen.see("0 played")
    app, waiting = screen.window._app, []
    page = app.screen
    await eventually(
        lambda: not (page._due or page._queued or page.message_queue_size or app.message_queue_size)
    )
    monkeypatch.setattr(room.draw_queue, "add", waiting.append)
    return waiting


async def test_drawings_keep_their_order_and_let_other_work_in_between():
    queue, done = DrawQueue(), []
    for number in range(3):
        queue.add(lambda number=number: done.append(number))
    asyncio.get_running_loop().call_soon(done.append, "key")
    await eventually(lambda: len(done) == 4)
    assert done == [0, "key", 1, 2]


async def test_moves_that_wait_to_be_shown_are_drawn_together(room, monkeypatch):
    _, bob, table = pair(room)
    monkeypatch.setattr(type(table.live.controller.game), "reflexes", frozenset())
    async with on_screen(bob) as screen:
        waiting = await hold_up(screen, room, monkeypatch)
        play(table.live, 2)
        (draw,) = waiting
        draw()
        await screen.see("2 played")


async def test_a_key_does_not_wait_and_acts_on_the_game_as_it_is(room, monkeypatch):
    _, bob, table = pair(room)
    monkeypatch.setattr(type(table.live.controller.game), "reflexes", frozenset())
    async with on_screen(bob) as screen:
        await hold_up(screen, room, monkeypatch)
        play(table.live, 1)
        screen.type("\r")
        await screen.see("2 played")


async def test_a_game_of_reflexes_is_shown_without_waiting(room, monkeypatch):
    _, bob, table = pair(room)
    async with on_screen(bob) as screen:
        waiting = await hold_up(screen, room, monkeypatch)
        play(table.live, 1)
        await screen.see("1 played")
        assert not waiting


async def test_a_key_for_an_idle_page_is_answered_before_anything_else_runs(room, monkeypatch):
    _, bob, _ = pair(room)
    async with on_screen(bob) as screen:
        await hold_up(screen, room, monkeypatch)
        screen.type("/")
        assert "Enter Send" in screen.text


async def test_keys_keep_their_order_behind_one_that_had_to_wait(room, monkeypatch):
    _, bob, _ = pair(room)
    async with on_screen(bob) as screen:
        await hold_up(screen, room, monkeypatch)
        screen.type("\x14abc")  # Ctrl+T, which opens the chat
        await screen.see("abc")


@pytest.mark.parametrize("cause", ["key", "move"])
async def test_a_fault_in_drawing_ends_the_window_and_reaches_nobody_else(room, monkeypatch, cause):
    _, bob, table = pair(room)
    monkeypatch.setattr(type(table.live.controller.game), "reflexes", frozenset())
    with pytest.raises(ZeroDivisionError):
        async with on_screen(bob) as screen:
            waiting = await hold_up(screen, room, monkeypatch)
            app = screen.window._app
            monkeypatch.setattr(app.screen, "draw", lambda *_: 1 / 0)
            screen.type("/") if cause == "key" else play(table.live, 1)
            for draw in waiting:
                draw()
            faulted = app.fault
    assert isinstance(faulted, ZeroDivisionError) and not table.live.fault

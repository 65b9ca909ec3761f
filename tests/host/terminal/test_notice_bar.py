import asyncio

import pytest

from cardtable.host.limits import Limits
from cardtable.host.ssh.greeting import Greeting
from cardtable.host.terminal import notice_bar
from cardtable.host.terminal.notice_bar import NoticeBar
from cardtable.host.terminal.window import Window
from cardtable.ui.draw.picture import label
from tests.host.in_memory import come, eventually


async def test_a_notice_waits_for_a_key_and_a_lasting_one_stays(monkeypatch):
    monkeypatch.setattr(notice_bar, "LEAST_SECONDS", -60)
    bar, page = NoticeBar(lambda: None), label("The title bar")
    bar.add("Pizza")
    await eventually(lambda: bar._reading is None)
    assert bar.over(page, 80).text() == " Pizza"
    bar.note_key()
    assert bar.over(page, 80) is page
    for seconds in (30, 10):
        bar.add(f"Stops in {seconds}", lasting=True)
    bar.note_key()
    assert bar.over(page, 80).text() == " Stops in 10"


async def test_a_key_does_not_clear_a_notice_before_it_can_be_read():
    bar = NoticeBar(lambda: None)
    bar.add("word " * 20)
    bar.note_key()
    await asyncio.sleep(0)
    assert bar.over(label("Title"), 80).text().split() == ["word"] * 20
    bar.close()


async def test_a_notice_at_the_log_in_goes_without_a_key(room, monkeypatch):
    monkeypatch.setattr(notice_bar, "LEAST_SECONDS", -60)
    ann = come(room, "ann")
    window = Window(ann.client, ann, None)
    window.announce("Welcome")
    window._show(label("The title bar"), 80, 24)
    assert "Welcome" in ann.client.screen.display[0]
    await ann.client.see("The title bar")


async def test_the_message_of_the_day_is_read_afresh_and_stays_text(room, tmp_path, caplog):
    path, ann = tmp_path / "motd", come(room, "ann")
    greeting = Greeting(path)
    path.write_text("Cribbage \x1b[31mat eight.\r\n\r\nBring snacks.", encoding="utf-16")
    assert greeting.notices(ann) == ["Cribbage at eight. Bring snacks."]
    path.write_text("x" * 301)
    assert greeting.notices(ann) == greeting.notices(ann) == []
    assert caplog.messages == ["motd_skipped"]


@pytest.mark.parametrize("limits", [Limits(saves=2)])
async def test_a_person_is_warned_before_their_oldest_save_goes(room, caplog):
    caplog.set_level("INFO", "cardtable.host")
    warnings = []
    for _ in range(3):
        ann = come(room, "ann", "play duel --seats me,easy")
        ann.end(on_purpose=True)
        warnings.append(Greeting().notices(ann))
    assert warnings[0] == [] and "2 of the 2 saves" in warnings[1][0]
    assert caplog.messages.count("save_removed") == 1

"""Three friends' evening on a real host. Ann plays in lines of text, and Bob and Cy on screens."""

import re
import time

from cardtable.ui.input.key_timing import FRESH_AFTER
from tests.host.real_host import ENTER, PATIENCE, until

TABLE = "FRIDAY"
ANN, BOB, CY = "ann", "bob", "cy"
F3 = "\x1bOR"
PRESS_AGAIN_AFTER = FRESH_AFTER + 0.2
"""A key may only close how to play, or come too soon. A quicker one would seem to be held down."""


class Friends:
    """The host shuffles, so each of them makes whichever move comes first."""

    def __init__(self, host):
        self.host, self.clients, self.finished = host, {}, []

    def come(self, name, command=""):
        flags = "--plain" if name == ANN else ""
        self.clients[name] = self.host.connect(name, f"{command} {flags} --pace instant")
        return self.clients[name]

    def ann_types(self, line):
        return self.clients[ANN].press(line, ENTER)

    def deal(self, game):
        self.ann_types(f"next {game}")
        until(lambda: not self.host.booking(TABLE)["save"], lambda: self.clients[ANN].text)
        for _ in self.host.booking(TABLE)["chairs"][len(self.clients) :]:
            self.ann_types("remove seat")
        self.ann_types("deal")
        until(lambda: self.host.booking(TABLE)["save"], lambda: self.clients[ANN].text)

    def move(self, key):
        """Until the game has moved on. `key` is for a screen; in lines it is choice 1."""
        before, pressed = self.host.game(TABLE), 0.0
        save = self.host.save_of(TABLE)
        size = None

        def has_moved():
            nonlocal pressed, size
            for client in self.clients.values():
                client.read()
            if size != (size := save.stat().st_size) and self.host.game(TABLE).step > before.step:
                return True
            for name in (before.players[seat].name for seat in before.to_act()):
                ready = name == ANN or re.search("Your turn|Press any key", self.clients[name].text)
                if ready and time.monotonic() > pressed + PRESS_AGAIN_AFTER:
                    pressed = time.monotonic()
                    self.ann_types("1") if name == ANN else self.clients[name].press(key)
            return before.over

        until(has_moved, lambda: "\n".join(each.text for each in self.clients.values()))

    def play_out(self, key):
        while not (ended := self.host.game(TABLE)).over:
            self.move(key)
        self.finished.append(ended)
        assert sorted(player.name for player in ended.players) == [ANN, BOB, CY]
        for name in (BOB, CY):
            self.clients[name].find(r"(?i)game over|final score|r Rematch")
        self.clients[ANN].hear(f"Seed {ended.setup.seed}")

    def results(self, name):
        """How many games someone has won and drawn, by the winners in the saves."""
        won = drawn = 0
        for ended in self.finished:
            seat = [player.name for player in ended.players].index(name)
            drawn += ended.game.is_draw_for(seat)
            won += seat in ended.game.winners and not ended.game.is_draw_for(seat)
        return won, drawn


def test_three_friends_play_three_games_through_a_drop_and_a_restart(start_host):
    host = start_host(grace_seconds=600, reading_seconds=0, keys_per_second=1000)
    friends = Friends(host)

    # War is dealt before Cy comes, so Cy takes the bot's seat.
    request = f"play war --set max_battles=10 --seats me,friend,easy --name {TABLE}"
    ann = friends.come(ANN, request).hear(f"join {TABLE}")
    friends.come(BOB, "join friday").see("How to play").press(" ")
    cy = friends.come(CY, "join friday").see("How to play").press(" ")
    cy.see("Take a bot's seat").press(ENTER).see("Take Otter's seat").press(ENTER)
    ann.hear("cy takes Otter's seat.")
    friends.ann_types("/Glad you could come.")
    friends.play_out("e")

    # Bob is cut off in the middle of a hand of poker, and his key brings him back.
    friends.deal("holdem --set max_hands=1")
    friends.move("c")
    friends.clients[BOB].drop()
    ann.hear("bob was cut off.")
    friends.come(BOB)
    ann.hear("bob is back.")
    friends.play_out("c")

    # The host is restarted under a game of Old Maid.
    friends.deal("old-maid --set deck=short")
    friends.move(ENTER)
    host.process.terminate()
    for client in friends.clients.values():
        assert client.see("The host is stopping.").status() == 0
    assert "ann was cut off" not in ann.ever_shown
    assert host.process.wait(PATIENCE) == 0
    before_the_restart = host.logged()
    host.start()
    ann = friends.come(ANN).hear("ann: Glad you could come.")
    for name in (BOB, CY):
        friends.come(name)
        ann.hear(f"{name} is back.")
    friends.play_out(ENTER)

    assert [each.entry.id for each in friends.finished] == ["war", "holdem", "old-maid"]
    friends.ann_types("standings")
    cy = friends.clients[CY].press("q").see("Pull up a chair").press(F3)
    for name in (ANN, BOB, CY):
        won, drawn = friends.results(name)
        friends.clients[BOB].find(rf"This evening:.* {name} {won}\b")
        cy.find(rf"{name}(?: \(you\))? +\d+\? +3 +{won} +{drawn} ")
        ann.find(rf"{name}\b.* Played 3, won {won}\b")
    assert {line["level"] for line in before_the_restart + host.logged()} == {"info"}

"""One game in lines of text, from the same views and moves as the screen."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence

from cardtable.play.consulting import NO_HINT
from cardtable.play.live import LiveTable
from cardtable.play.narration import listed
from cardtable.play.notices import Notices
from cardtable.play.verdicts import Verdict
from cardtable.rules import Move, Seat, words
from cardtable.ui.display.overlays import Overlay
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.plain.choices import Choices
from cardtable.ui.plain.describe import card_help, describe_sheet, describe_table
from cardtable.ui.plain.lines import Lines
from cardtable.ui.text.move_names import move_name, reason_for
from cardtable.ui.text.rule_text import rules_in_force

HELP = "Type a number to choose. Or: hint (an empty line then plays it), look, rules, undo, quit."
CURTAIN_LINES = 50


class PlainTable:
    """`run` plays these seats of a live table, which the caller starts and closes.

    Input is read only when a person has something to decide, so a script can be piped in.
    """

    def __init__(self, live: LiveTable, seats: Sequence[Seat], lines: Lines) -> None:
        self.live = live
        self.controller = live.controller
        self.lines = lines
        self.viewer = Viewer(live.controller, seats)
        self._changed = asyncio.Event()
        self._told = dict.fromkeys((*seats, None), max(0, len(live.controller.steps) - 6))
        self._offered: object = None
        self._offered_at = (0, 0.0)
        self._hinted: tuple[Seat, Move, int] | None = None
        self.notices = Notices(live)

    async def run(self) -> bool:
        """Play until the game is over (True), or the player quits or input ends (False)."""
        self.live.watchers.append(self._changed.set)
        self.lines.say(f"{self.controller.entry.name}. {HELP}", *self.viewer.fair_deal()[:1])
        try:
            while await self._turn():
                pass
        except EOFError:
            pass
        finally:
            self.live.watchers.remove(self._changed.set)
        return self.controller.over

    async def _turn(self) -> bool:
        self._changed.clear()
        viewer, controller = self.viewer, self.controller
        viewer.update()
        self._narrate()
        if self.live.fault:
            self.lines.say(f"The game has stopped: {self.live.fault}")
            return False
        if controller.over or viewer.held:
            over = controller.over  # going on from a hold may end the game, which is told next
            await self._sum_up()
            return not over
        if viewer.overlay in (Overlay.CURTAIN, Overlay.ASK_TABLE):
            return await self._change_hands()
        able = [seat for seat in viewer.players if seat in controller.to_act()]
        return await (self._decide(able) if able else self._idle())

    def _narrate(self) -> None:
        players, steps = self.viewer.players, len(self.controller.steps)
        reader = players[0] if players else None
        self.lines.say(*reversed(self.viewer.log(200, min(steps, self._told[reader]))))
        self._told[reader] = self._told[None] = steps
        self.lines.say(*self.notices.new())

    async def _idle(self) -> bool:
        """Wait for the table. Someone watching, or waiting on other people, may still speak."""
        levels, seats = self.live.levels, self.viewer.seats
        if all(level or seat in seats for seat, level in enumerate(levels)):
            await self._changed.wait()
            return True
        line = await self.lines.hear(self._changed)
        return line is None or await self.command(line, None)

    async def _sum_up(self) -> None:
        scene, view = self.viewer.display.scene, self.viewer.display.view
        sheet = view.sheet() if view.over or self.viewer.sheet_due else None
        if self._offered != view.step:
            self._offered = view.step
            table = describe_sheet(sheet, scene.say) if sheet else describe_table(scene)
            self.lines.say("", *table)
        if view.over:
            self.lines.say(f"Game over. {scene.say(view.result)}", *self.viewer.fair_deal()[1:])
            return
        revision = self.controller.revision
        self.live.go_on(self.viewer.seats)
        while self.controller.revision == revision and not self.live.fault:
            self._changed.clear()
            await self._changed.wait()

    async def _change_hands(self) -> bool:
        viewer, names = self.viewer, self.controller.names()
        if viewer.overlay is Overlay.CURTAIN:
            self.lines.say(*[""] * CURTAIN_LINES)
            line = await self.lines.ask(f"Pass to {names[viewer.hotseat.seat]}, who presses Enter.")
            viewer.hotseat.hand_over()
            return line.lower() not in ("quit", "q")
        people = {str(number): seat for number, seat in enumerate(viewer.needed(), 1)}
        who = listed([f"{number}. {names[seat]}" for number, seat in people.items()], "or")
        line = await self.lines.ask(f"Does anyone answer that? {who}. An empty line goes on.")
        if line in people:
            viewer.volunteer(people[line], 0.0)
        elif not line:
            self.live.let_pass(people.values())
        return line.lower() not in ("quit", "q")

    async def _decide(self, able: Sequence[Seat]) -> bool:
        scene = self.viewer.display.scene
        view, say, racing = scene.view, scene.say, scene.view.realtime()
        seat = able[0]
        if able[1:]:
            who = listed([f"{n}. {say.names[each]}" for n, each in enumerate(able, 1)], "or")
            self.lines.say(*describe_table(scene), f"Who moves? {who}.")
            line = await self.lines.hear(self._changed)
            if line and line.lower() in ("hint", "h"):
                await self._hint(*able)
                return True
            if line not in [str(n + 1) for n in range(len(able))]:
                return line is None or await self.command(line, seat)
            seat, self._offered = able[int(line or 0) - 1], None
        choices = Choices(view, say, view.legal(seat))
        offer = (seat, choices.moves, 0 if racing or view.together() else self.controller.revision)
        timer = view.next_timer()
        if timer and timer.kind == "pause" and not racing and self.live.agenda.pace == 0:
            return await self._idle()  # the table is about to move by itself
        if offer != self._offered:
            self._offered = offer
            turn = "" if racing else say(words("@0's turn. ", seat))
            self.lines.say("", *describe_table(scene), turn + say(view.prompt(seat)))
            self.lines.say(*choices.listing())
        if self._offered_at[0] != view.step or not self._offered_at[1]:
            self._offered_at = (view.step, time.monotonic())
        line = await self.lines.hear(None if able[1:] else self._changed)
        if line is None:
            return True
        if line and line.lower() not in _COMMANDS:
            if moves := choices.matching(line):
                await self._narrow(seat, choices, moves)
                return True
            if doubt := choices.doubt(line):
                self.lines.say(doubt)
                return True
        return await self.command(line, seat)

    async def _narrow(self, seat: Seat, choices: Choices, moves: Sequence[Move]) -> None:
        while moves[1:]:
            choices = Choices(choices.view, choices.say, moves)
            self.lines.say(*choices.listing())
            line = await self.lines.ask("Which one?")
            moves = choices.matching(line) if line else ()
        move = await choices.finish(moves[0], self.lines) if moves else None
        if move is not None and choices.view.costly(seat, move):
            sure = await self.lines.ask(f"{move_name(choices.view, choices.say, move)}? Yes or no.")
            move = move if sure.lower() in ("y", "yes") else None
        if move is None:
            self.lines.say("Nothing was played. Choose again.")
        else:
            await self._submit(seat, move, choices.view.step)

    async def _submit(self, seat: Seat, move: Move, seen: int) -> None:
        judged = asyncio.Event()

        def reply(verdict: Verdict) -> None:
            if not verdict:
                self.lines.say(self.viewer.display.say(verdict.reason))
            judged.set()

        self._hinted = None
        self.live.submit(seat, move, seen, reply, time.monotonic() - self._offered_at[1])
        while not (judged.is_set() or self.live.fault):
            await asyncio.sleep(0.02)  # a reflex is judged when its race is settled

    async def command(self, line: str, seat: Seat | None) -> bool:
        """Take a line that is not a move; False to leave."""
        word, scene = line.lower(), self.viewer.display.scene
        if word in ("quit", "q"):
            return False
        if word in ("look", "l"):
            self.lines.say(*card_help(scene), *(describe_table(scene) if seat is None else ()))
            self._offered = None
        elif word == "rules":
            text = rules_in_force(self.controller.entry, dict(self.controller.public.options))
            self.lines.say(*(each.lstrip("# ").replace("*", "") for each in text.splitlines()))
        elif word in ("hint", "h") and seat is not None:
            await self._hint(seat)
        elif word in ("undo", "u") and seat is not None:
            self.undo(seat)
        elif not word and self._hinted:
            await self._submit(*self._hinted)
        elif not word and scene.view.realtime() and self.live.agenda.next():
            await self._changed.wait()
        else:
            self.lines.say(f"{line!r} is not a choice. {HELP}" if line else HELP)
        return True

    def undo(self, seat: Seat) -> None:
        """Take back a move, where nobody else's agreement is needed."""
        if self.controller.setup.people != (seat,) or not self.controller.can_undo(seat):
            self.lines.say("There is no move that you may take back.")
        else:
            self._hinted = None
            self.live.undo(seat)
            self.lines.say("Your last move is taken back.")

    async def _hint(self, *seats: Seat) -> None:
        """A good move for the first of these seats that has one."""
        scene = self.viewer.display.scene
        if not self.controller.entry.manifest.bots:
            self.lines.say("This game has no hints. Type a number to choose.")
            return
        for seat in seats:
            choice = await self.live.hint(seat)
            if choice is None or choice.move is not None:
                break
        if choice is None:
            self._hinted = None
            self.lines.say(NO_HINT)
            return
        self._hinted = None if choice.move is None else (seat, choice.move, scene.view.step)
        if choice.move is None:
            self.lines.say(f"Hint: {scene.say(choice.reason) or 'wait. An empty line waits.'}")
        else:
            name = move_name(scene.view, scene.say, choice.move)
            who = f" for {scene.say.names[seat]}" if seats[1:] else ""
            reason = reason_for(name, scene.say(choice.reason))
            self.lines.say(f"Hint{who}: {name}. {reason} An empty line plays it.")


_COMMANDS = ("quit", "q", "look", "l", "rules", "hint", "h", "undo", "u", "help", "?")

"""What the people at one keyboard are shown of a game: whose view, its log, and any panel."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.steps import Step
from cardtable.rules import BACK, TABLE, Seat, words
from cardtable.rules.events import Moved
from cardtable.ui.display.hotseat import HotSeat
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, Picture, Spot, column, label, wrap
from cardtable.ui.widgets import frame

LOG_LINES = 60
RECAP_LINES = 12


class Viewer:
    """Call `update` when the game changes, then `draw`. It needs no terminal."""

    def __init__(self, controller: Controller, seats: Sequence[Seat]) -> None:
        self.controller = controller
        self.hotseat = HotSeat(seats)
        self.display = TableDisplay(controller.entry)
        self.recap: list[str] = []
        """What was missed behind the curtain, or how to play, while it is on show."""
        self.recap_title = ""
        self.peeking = False
        """Whether the sheet has been put aside to look at the table."""
        self.ending: frame.Keys = [
            ("r", "Rematch"),
            ("w", "Replay"),
            ("Esc", "Table"),
            ("q", "Leave"),
        ]
        if seats and controller.entry.manifest.bots and not controller.game.realtime():
            self.ending = [self.ending[0], ("v", "Review"), *self.ending[1:]]
        self._lines: list[str] = []
        self._news = 0
        self._fresh: list[Spot] = []

    @property
    def held(self) -> bool:
        """Whether the table waits for Enter."""
        timer = self.display.scene.view.next_timer()
        return timer is not None and timer.kind in ("hold", "sheet")

    @property
    def sheet_due(self) -> bool:
        """Whether the table is held for the score sheet."""
        timer = self.display.scene.view.next_timer()
        return timer is not None and timer.kind == "sheet"

    def fair_deal(self) -> list[str]:
        """The seed's fingerprint, and once the game is over, the seed and share code."""
        setup = self.controller.setup
        lines = [f"Deal fingerprint {setup.fingerprint}"]
        if self.controller.game.over:
            from cardtable.play.sharing import share_code

            lines += [f"Seed {setup.seed}", f"Share {share_code(self.controller.entry, setup)}"]
        return lines

    def update(self, now: float = 0.0) -> None:
        """Catch up with the game."""
        controller, hotseat = self.controller, self.hotseat
        hotseat.update(controller, now)
        view = controller.game.seen_by(hotseat.eyes)
        alone = hotseat.seats[0] if len(hotseat.seats) == 1 else None
        self.display.show(view, Narrator(controller.names(), alone), hotseat.seat, hotseat.players)
        recent = controller.steps[-LOG_LINES:]
        own = (n for n, step in enumerate(reversed(recent)) if step.seat in hotseat.players)
        since = view.step - next(own, len(recent))
        read = (n for n, step in enumerate(reversed(recent[:-1])) if _ends_in_hold(step))
        since = max(since, view.step - next(read, len(recent)), (view.step - 1) * view.realtime())
        log = list(islice(controller.log(hotseat.eyes), LOG_LINES))
        self._lines = [self.display.scene.say(text) for _, text in log]
        self._news = sum(step >= since for step, _ in log)
        self._fresh, self.peeking = self._just_arrived(), False

    def log(self, most: int = 500, since: int = 0) -> list[str]:
        """The log for whoever is looking, latest first."""
        lines = islice(self.controller.log(self.hotseat.eyes, since), most)
        return [self.display.scene.say(text) for _, text in lines]

    def lifted(self, now: float) -> None:
        """The curtain is up: show the new view and what was missed."""
        since = self.hotseat.last_looked[self.hotseat.seat]
        self.update(now)
        missed = self.log(RECAP_LINES, since + 1) if self.controller.game.step else []
        self._news, self.recap_title = len(missed), "While you were away"
        self.recap = missed[::-1] if len(" ".join(missed)) > frame.SMALLEST[0] - 2 else []

    def _just_arrived(self) -> list[Spot]:
        """The cards that the latest move to shift any put down, unless it was a whole deal."""
        view, found = self.display.scene.view, list[Spot]()
        for step in reversed(self.controller.steps[1:][-4:]):
            for event in step.events:
                zone = view.zones[event.target] if type(event) is Moved else None
                if type(event) is Moved and zone and BACK not in zone[-1:]:
                    seen = zip(event.cards, event.seen, strict=True)
                    cards = [card for card, eyes in seen if eyes & self.hotseat.eyes]
                    places = [at for at in range(len(zone)) if zone[at] in cards][-len(cards) :]
                    found += [Spot(zone.name, at) for at in places if 0 < len(cards) < len(zone)]
            if found or step.seat == TABLE:
                break
        return found if len(found) <= 6 else []

    def margins(self) -> Margins:
        """The log, keys and buttons for the present state."""
        view, say = self.display.scene.view, self.display.scene.say
        around = Margins(self._lines, self._news, self._keys(), fresh=self._fresh)
        if not any(step.seat in self.hotseat.seats for step in self.controller.steps[:LOG_LINES]):
            around.aside = f"deal {self.controller.setup.fingerprint[:16]}"
        if view.over:
            around.prompt, around.tone = f"Game over. {say(view.result)}", ACCENT
            around.buttons = [(k, "Score" if k == "Esc" else text) for k, text in self.ending]
        elif self.held:
            around.prompt, around.buttons = " ", [("Enter", "Go on")]
        elif self.hotseat.mode == "ask":
            needed = self.hotseat.needed(self.controller)
            around.prompt = f"{say(view.prompt(needed[0]))} Anyone who does presses their number."
            people = [(str(n), say.names[seat]) for n, seat in enumerate(needed, 1)]
            around.buttons = [("Enter", "No, go on"), *people]
        return around

    def _keys(self) -> frame.Keys:
        view = self.display.scene.view
        keys = [("←→", "move"), ("Enter", "pick"), ("Esc", "back")]
        keys = [] if view.realtime() and self.display.layout.keys else keys
        keys += [("h", "hint")] if self.controller.entry.manifest.bots else []
        keys += [("p", "pause")] if view.realtime() else []
        keys += [("u", "undo")] if view.allows_undo else []
        hands = any(not zone.place.ordered for zone in view.zones.values())
        keys += [("s", "sort")] if hands and not view.realtime() else []
        return [*keys, ("l", "log"), ("?", "help"), ("q", "leave")]

    def draw(self, width: int, height: int, around: Margins | None = None) -> Picture:
        """The table, and over it whatever panel is due."""
        around = around or self.margins()
        view, say = self.display.scene.view, self.display.scene.say
        panelled = (view.over or self.sheet_due) and not self.peeking
        buttons = self.ending if view.over else [*around.buttons, ("Esc", "See the table")]
        if panelled:
            around.buttons = []
        screen, room = self.display.draw(width, height, around), min(width, 80) - 6
        if self.hotseat.mode == "curtain" and not self.recap:
            name = say.names[self.hotseat.seat]
            lines = [label(f"Pass the keyboard to {name}.", STRONG)]
            lines += [label(f"{name}, press any key when nobody else is looking.", DIM)]
            frame.panel(screen, say(words("@0's turn", self.hotseat.seat)), lines)
        elif self.recap:
            lines = [label(line) for text in self.recap for line in wrap(text, room)]
            body = column(lines[-RECAP_LINES:], centre=False)
            frame.panel(screen, self.recap_title, [body, label("Press any key.", DIM)])
        elif panelled:
            sheet = view.sheet()
            parts = frame.score_sheet(sheet, say, room) if sheet else []
            if view.over:
                parts.insert(0, frame.paragraph(say(view.result), room, STRONG))
                proof = column([frame.paragraph(line, room, DIM) for line in self.fair_deal()[1:]])
                if sum(part.height for part in (*parts, proof)) + 3 <= height - 2:
                    parts.append(proof)
            title = "Game over" if view.over else say(sheet.title) if sheet else "Score"
            frame.panel(screen, title, [*parts, frame.key_buttons(buttons, room)])
            self.display.cut_off |= any(part.width > width - 2 for part in parts)
        self.display.cut_off |= screen.width > width or screen.height > height
        return screen


def _ends_in_hold(step: Step) -> bool:
    """What led up to a hold has been read, so it is no longer news."""
    timer = step.fields.get("interlude")
    return timer is not None and timer.kind in ("hold", "sheet")

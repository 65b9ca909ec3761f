"""Quick Words bots: they know only everyday words, and think longer when there are few."""

from __future__ import annotations

from cardtable.play.bots import Bot, Level
from cardtable.rules import Move, Words, words

from .decks import Answer, answers, unused
from .rules import APPEAL, CORRECT, NO, SLAP, TAKE_CATEGORY, TAKE_LETTER, QuickWords

THINKING = {"random": 8.0, "easy": 6.0, "medium": 3.8, "hard": 2.0}
"""Median seconds to a slap when answers are plentiful."""
RECALL = {"easy": 0.3, "medium": 0.5, "hard": 0.85}
"""The chance that any one everyday word comes to mind."""
SLIPS = {"easy": 0.15, "medium": 0.05, "hard": 0.0}


class WordsBot(Bot[QuickWords]):
    unit = "cards"
    blunder = 1.0
    depth = 12

    def random(self) -> Move | None:
        """It slaps without thinking, and half the time nothing comes to mind."""
        if self.view.phase != "answer":
            return self.rng.choice(self.moves)
        listed = answers(self.view.letters.top, self.view.categories.top).values()
        known = [each.text for each in listed if each.everyday]
        return Move("answer", value=self.rng.choice([*known, *[""] * max(1, len(known))]))

    def easy(self) -> Move | None:
        return self.play("easy")

    def medium(self) -> Move | None:
        return self.play("medium")

    def hard(self) -> Move | None:
        return self.play("hard")

    def play(self, level: Level) -> Move | None:
        phase = self.view.phase
        if phase == "open":
            return SLAP if any(self.rng.random() < RECALL[level] for _ in self.known()) else None
        if phase == "answer":
            text = self.rng.choice(self.known() or self.left()).text
            slips = self.rng.random() < SLIPS[level]
            return Move("answer", value=self.misspelt(text) if slips else text)
        if phase == "take":
            return self.prize() if level == "hard" else self.rng.choice(self.moves)
        # Only a hint, or a bot that is standing in for a person, is ever asked about a claim.
        return {"misspelt": CORRECT, "appeal": APPEAL}.get(phase, NO)

    def left(self) -> list[Answer]:
        view = self.view
        return unused(view.letters.top, view.categories.top, view.used)

    def known(self) -> list[Answer]:
        return [each for each in self.left() if each.everyday]

    def misspelt(self, text: str) -> str:
        at = self.rng.randrange(1, len(text))
        return text[: at + 1] + text[at:]

    def leading(self) -> bool:
        won = [len(cards) for cards in self.view.won]
        return won.pop(self.seat) >= max(won)

    def prize(self) -> Move:
        """The game ends with the shorter deck, so shorten that one only when ahead."""
        letters_shorter = len(self.view.letters) < len(self.view.categories)
        return TAKE_LETTER if letters_shorter == self.leading() else TAKE_CATEGORY

    def worth(self, game: QuickWords) -> float:
        return len(game.won[self.seat])

    def delay(self, level: Level, move: Move) -> float:
        vary = self.rng.lognormvariate(0, 0.35)
        if move == SLAP:
            return max(1.0, THINKING[level] * (1 + 1 / max(1, len(self.known()))) * vary)
        if move.verb == "answer":
            return min(0.8 * self.view.options.answer_seconds, 0.6 + 0.2 * len(move.value) * vary)
        return 1.4

    def explain(self, move: Move) -> Words:
        if move == SLAP:
            return words('Slap, then type a word such as "{0}".', self.known()[0].text)
        if move.verb == "answer":
            return words('"{0}" fits, and has not been used.', move.value)
        if move.verb == "take":
            if self.leading():
                return "You are ahead, so take from the shorter deck to end the game sooner."
            return "You are behind, so take from the longer deck to make the game last."
        if move == CORRECT:
            return "That word is listed, so it wins a card."
        return "The word is not listed, so only people can judge whether it is fair."

from cardtable.play.live import LiveTable
from cardtable.ui.plain import choose_game, play_here
from tests.tables import deal, set_up
from tests.ui.plain.conversation import scripted


class FirstSeatResigns(LiveTable):
    def submit(self, seat, move, seen, reply, reaction):
        self.resign(0)
        reply(True)


def at_terminal(typed):
    said, lines = scripted(typed)
    lines.at_terminal = True
    return said, lines


def seats(controller):
    controller.close()
    return [player.level or player.name for player in controller.setup.seats]


async def test_an_evening_of_a_rematch_and_another_game(profile):
    said, lines = at_terminal(["1", "rematch", "1", "another", "go fish", "", "quit"])
    await play_here(profile, deal("kings-and-queens", "Mum,Sam"), lines, FirstSeatResigns)
    scores = [line for line in said if line.startswith("This evening")]
    assert scores[:2] == ["This evening: Sam 1, Mum 0.", "This evening: Mum 1, Sam 1."]
    assert not any("Back Room" in line for line in said)
    assert any(line.startswith("Go Fish for Sam and Mum.") for line in said)
    assert profile.saves.unfinished()[0][1].game == "go-fish"


async def test_a_script_is_asked_nothing_after_its_game(profile):
    said, lines = scripted(["1", "rematch"])
    await play_here(profile, deal("kings-and-queens", "Mum,Sam"), lines, FirstSeatResigns)
    assert said[-1] == "This evening: Sam 1, Mum 0." and await lines.hear() == "rematch"


async def test_a_script_gets_the_usual_seats_and_a_person_the_last_company(profile):
    profile.household.note_deal(*set_up("war", "Mum,Sam"))
    assert seats(await choose_game(profile, scripted(["war"])[1])) == ["You", "medium"]
    assert seats(await choose_game(profile, at_terminal(["war", ""])[1])) == ["Mum", "Sam"]
    said, lines = at_terminal(["war", "7", "2, hard", ""])
    assert seats(await choose_game(profile, lines)) == ["Sam", "hard"]
    assert any(line.startswith("Nobody has the number 7.") for line in said)


async def test_people_are_marked_forgotten_and_seated_by_typing(profile):
    profile.household.note_deal(*set_up("war", "Mum,Sam,Dad"))
    typed = ["child sam", "forget Dad", "forget Al", "people", "with 1 and Sam", "go fish"]
    said, lines = scripted(typed)
    game = await choose_game(profile, lines)
    assert seats(game) == ["Mum", "Sam"] and game.setup.open_hands
    assert "2. Sam, a small child" in said and "1. Mum" in said
    assert any(line.startswith("Nobody called Al is remembered.") for line in said)

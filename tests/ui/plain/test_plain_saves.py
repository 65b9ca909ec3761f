from cardtable.ui.plain import choose_game
from tests.play.storage.test_saved_games import kept
from tests.tables import catalog
from tests.ui.plain.conversation import scripted


async def at_the_menu(profile, *typed, **more):
    said, lines = scripted(typed)
    return await choose_game(profile, lines, **more), "\n".join(said)


async def test_an_old_game_is_found_by_paging_and_continued(profile):
    oldest = kept(profile.saves, "go-fish", "Mum,Ellie", written=1000).journal.path
    for _ in range(10):
        kept(profile.saves)
    for typed in (["saves", "more", "continue 11"], ["continue go fish"]):
        chosen, said = await at_the_menu(profile, *typed)
        assert chosen.journal.path == oldest
        assert ("Mum 0, Ellie 0" in said) == ("more" in typed)
        chosen.close()


async def test_deleting_needs_a_yes_and_renumbers_nothing(profile):
    paths = [kept(profile.saves, written=1000 * n).journal.path for n in (3, 2, 1)]
    typed = ("delete 1", "", "delete 2", "yes", "delete 2", "yes", "delete", "delete 1 3")
    _, said = await at_the_menu(profile, "saves", *typed)
    assert [path.exists() for path in paths] == [True, False, True]
    assert "No game has the number 2." in said


async def test_a_finished_game_is_replayed_and_reviewed_but_not_continued(profile):
    async def at_little_effort(work, *given):
        return work(*given, 0.02)

    kept(profile.saves, steps=10**6)
    typed = ("saves", "continue 1", "review 1", "replay 1", *[""] * 9)
    chosen, said = await at_the_menu(profile, *typed, compute=at_little_effort)
    assert chosen is None and "This game is over" in said
    assert "Accuracy " in said and "That is the whole game." in said


async def test_named_house_rules_are_deleted_by_name_after_a_yes(profile):
    entry = catalog().find("kings")
    paths = [profile.rule_book.save(entry, n, entry.preset(), {}) for n in ("Friday", "Gran's")]
    typed = ("house rules", "delete 2", "no", "delete friday", "yes", "back")
    _, said = await at_the_menu(profile, *typed)
    assert "2. Gran's, for Kings in the Corner" in said
    assert [path.exists() for path in paths] == [False, True]

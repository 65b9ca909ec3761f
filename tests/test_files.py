import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardtable import files
from cardtable.errors import Problem
from cardtable.play.storage.house_rules import read_house_rules
from cardtable.settings import Settings, load_settings, save_settings
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.draw.theme import Theme
from cardtable.ui.profile import Profile
from cardtable.ui.table.layout import Layout
from tests.tables import catalog

FORMATS = {
    "settings": (
        'version = 1\nname = "Zoë"\npace = "fast"\nreduced_motion = true\n',
        'Version = "1"\nNAME = "Zoë"\nPace = "FAST"\nreduced-motion = "true"\n',
        lambda path: files.load(Settings, path),
    ),
    "theme": (
        'version = 1\n[colours]\nback_ink = "#aabbcc"\n',
        'VERSION = "1"\n[Colours]\nBack-Ink = "#ABC"\n',
        lambda path: files.load(Theme, path),
    ),
    "house rules": (
        'game = "kings-corner"\npreset = "ten_card"\n'
        '[options]\nhand_size = 9\ndraw = "if_no_play"\n',
        'Game = "Kings_Corner"\nPRESET = "Ten-Card"\n'
        '[Options]\nHand-Size = "9"\ndraw = "If-No-Play"\n',
        lambda path: read_house_rules(path, catalog()),
    ),
}
SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("kind", FORMATS)
def test_an_untidy_file_means_the_same_as_a_clean_one(tmp_path, kind, saved_as):
    clean, untidy, read = FORMATS[kind]
    path = tmp_path / "file.toml"
    path.write_bytes(clean.encode())
    wanted = read(path)
    path.write_bytes(SAVED_AS[saved_as](untidy))
    assert read(path) == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('pase = "fast"', "unknown key pase; did you mean pace?"),
        ('pace = "quick"', "pace should be 'slow', 'normal', 'fast' or 'instant', not 'quick'"),
        ("\npace = fast", "line 2"),
        ('pace = "fast"\nPace = "slow"', "set twice"),
        ("version = 2", "needs a newer cardtable"),
        ("x = " + "[" * 5000 + "]" * 5000, "nested more than 16 deep"),
        ("a." * 50_000 + "a = 1", "nested more than 16 deep"),
        ("#" * 300_000, "larger than 256 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_real_mistake_is_named_the_defaults_are_used_and_the_file_is_kept(home, text, message):
    home.config.mkdir()
    home.settings.write_text(text)
    profile = Profile(home, catalog(), Terminal())
    assert profile.settings == Settings()
    assert str(home.settings) in profile.warnings[0] and message in profile.warnings[0]
    with pytest.raises(Problem):
        save_settings(home, theme="light")
    assert home.settings.read_text() == text


def test_comments_and_spelling_survive_when_settings_are_saved(home):
    home.config.mkdir()
    home.settings.write_text('# mine\nTheme = "felt"  # for now\n')
    save_settings(home, theme="light", pace="fast")
    assert home.settings.read_text() == '# mine\nTheme = "light"  # for now\npace = "fast"\n'
    assert load_settings(home).theme == "light"


def test_a_broken_theme_is_reported_and_the_default_is_used(home):
    home.themes.mkdir(parents=True)
    (home.themes / "mine.toml").write_text('[colours]\nfelt = "green"')
    profile = Profile(home, catalog(), Terminal(), theme="mine")
    assert profile.palette.theme == Theme()
    assert "colours.felt: 'green' is not a colour; write it like \"#1a2b3c\"" in profile.warnings[0]


def test_named_house_rules_are_saved_safely_and_used_by_name_or_path(profile, home, run):
    entry = catalog().find("kings")
    path = profile.rule_book.save(entry, "../../Friday", "ten_card", {"target": 40})
    assert path.parent == home.house_rules
    assert profile.rule_book.named(entry)["../../Friday"].options == {"target": 40}
    with pytest.raises(Problem, match="already"):
        profile.rule_book.save(entry, "../../friday", "classic", {})
    assert "preset ten_card, target=40" in run("check", path)[1]
    simulate = ("simulate", "kings", "--seats", "easy,easy", "--games", 1, "--seed", 1, "--json")
    ways = (["../../Friday"], [path], ["ten_card", "--set", "target=40"], ["classic"])
    moves = [run(*simulate, "--preset", *way)[1].partition("seconds")[0] for way in ways]
    assert moves[0] == moves[1] == moves[2] != moves[3]


LAYOUT = (catalog().find("kings").folder / "layout.toml").read_text()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.integers(0, len(LAYOUT)), st.integers(0, 12), st.text('abhnd_ ="{}[].,\n0', max_size=6))
def test_a_layout_with_any_slip_loads_or_names_its_file(tmp_path, at, cut, typed):
    path = tmp_path / "layout.toml"
    path.write_text(LAYOUT[:at] + typed + LAYOUT[at + cut :])
    try:
        assert files.load(Layout, path).areas
    except Problem as problem:
        assert str(problem).startswith(str(path))


@pytest.mark.parametrize(
    "text",
    [
        'name = "Jo’s “A” = True"\nascii = True',
        "name = “Jo’s “A” = True”  # it's “mine”\nascii = TRUE",
        'name\u00a0= "Jo’s “A” = True”\nascii = yes',
        "name = ‘Jo’s “A” = True’\nascii = „true“",
    ],
)
def test_curly_quotes_and_pythons_true_are_read_and_such_a_file_can_be_saved(home, text):
    home.config.mkdir()
    home.settings.write_text(text, encoding="utf-8")
    assert load_settings(home) == Settings(name="Jo’s “A” = True", ascii=True)
    save_settings(home, pace="fast")
    assert load_settings(home) == Settings(name="Jo’s “A” = True", ascii=True, pace="fast")


@pytest.mark.parametrize("text", ["pace = fast", 'pace: "fast"\n', 'pace = "fast\nascii = true'])
def test_a_line_that_is_not_toml_is_named_by_its_key(home, text):
    home.config.mkdir()
    home.settings.write_text(text)
    with pytest.raises(Problem, match=r"settings\.toml: pace: "):
        load_settings(home)


def test_settings_behind_a_symbolic_link_change_there_and_stay_private(home, tmp_path):
    real = tmp_path / "dotfiles.toml"
    real.write_text('pace = "slow"\n')
    real.chmod(0o600)
    home.config.mkdir()
    home.settings.symlink_to(real)
    save_settings(home, pace="fast")
    assert home.settings.is_symlink() and real.read_text() == 'pace = "fast"\n'
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ('theme = "nope"', 1, "there is no theme called 'nope'"),
        ('theme = "light"', 0, "Good settings"),
        ('theem = "light"', 1, "did you mean theme?"),
        ('forfeits = [“Hum”, "Bow"]', 0, "A good file for King's Cup"),
        ('forfiets = ["Hum"]', 1, "did you mean forfeits?"),
        ("# nothing", 1, "the file is empty"),
        ("forfeits = []", 1, "a list needs 1 to"),
        ('[colors]\nfelt = "#000"', 1, "did you mean colours?"),
    ],
)
def test_check_judges_a_file_as_what_it_is(run, tmp_path, text, status, words):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    got, out, err = run("check", tmp_path / "mine.toml")
    assert got == status and words in out + err

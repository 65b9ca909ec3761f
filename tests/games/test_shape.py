"""Every built-in game has the same shape, so that any one of them is a model for an author."""

import ast
import inspect

import pytest

from cardtable.rules import Game
from tests.tables import catalog

MAY_HAVE_MORE_CLASSES = {"blackjack", "back-room"}


@pytest.fixture(params=list(catalog()), ids=lambda entry: entry.id)
def entry(request):
    return request.param


def sources(entry):
    paths = sorted(entry.folder.glob("*.py"))
    return {path.stem: ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def imports(tree):
    """Each imported module, with its leading dots, and the name taken from it, if any."""
    for node in nodes(tree, ast.Import):
        yield from ((alias.name, "") for alias in node.names)
    for node in nodes(tree, ast.ImportFrom):
        yield from (("." * node.level + (node.module or ""), alias.name) for alias in node.names)


def neighbours(tree):
    """The modules of its own game that a module imports."""
    return {module[1:] or name for module, name in imports(tree) if module.startswith(".")}


def reached_from(trees, *firsts):
    reached = {name for name in firsts if name in trees}
    while more := {other for name in reached for other in neighbours(trees[name])} - reached:
        reached |= more
    return reached


def game_classes(entry):
    modules = [entry.module(name) for name in sources(entry)]
    return [
        cls
        for module in modules
        for cls in vars(module).values()
        if inspect.isclass(cls) and issubclass(cls, Game) and cls.__module__ == module.__name__
    ]


def test_a_game_is_one_class_in_its_rules_module(entry):
    assert entry.rules.__module__ == f"{entry.package}.rules"
    if entry.id not in MAY_HAVE_MORE_CLASSES:
        assert game_classes(entry) == [entry.rules]
        homes = [base.__module__ for base in entry.rules.__bases__]
        assert all(home.startswith(("cardtable.rules.", "cardtable.kit.")) for home in homes)


def test_the_house_rules_are_in_the_options_module(entry):
    assert entry.options.__module__ == f"{entry.package}.options"
    assert entry.options.__name__ == "HouseRules"


def test_every_method_is_written_in_the_class_that_has_it(entry):
    for cls in game_classes(entry):
        for name, member in vars(cls).items():
            function = getattr(member, "fget", None) or getattr(member, "__func__", member)
            if inspect.isfunction(function) and not name.startswith("__"):
                assert function.__qualname__ == f"{cls.__name__}.{function.__name__}"


def test_only_bots_counters_and_exporters_import_the_rules(entry):
    trees = sources(entry)
    allowed = reached_from(trees, "bot", "counter", "exporter") - reached_from(trees, "rules")
    assert {name for name, tree in trees.items() if "rules" in neighbours(tree)} <= allowed


def test_no_game_imports_another(entry):
    modules = {module for tree in sources(entry).values() for module, _ in imports(tree)}
    assert not [name for name in modules if name.startswith(("..", "games", "cardtable.games"))]


def test_a_game_never_calls_a_verb_except_through_super(entry):
    calls = [call.func for tree in sources(entry).values() for call in nodes(tree, ast.Call)]
    verbs = [ast.unparse(each) for each in calls if getattr(each, "attr", "").startswith("on_")]
    assert [verb for verb in verbs if not verb.startswith("super().")] == []

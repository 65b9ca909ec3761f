"""docs/python.md is true, and the built-in games use nothing that it leaves out."""

import ast
import importlib
import inspect
import re
import shutil

import pytest

from cardtable.catalog import read_entry
from cardtable.play.bots.memory import Memory
from cardtable.rules import Game
from cardtable.testing import choose, dealt, settle
from tests.tables import ROOT, catalog

MANUAL = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


def sections():
    """Each module's part of the page, by the module's name."""
    parts = re.split(r"^## `([\w.]+)`\n", MANUAL, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def names_in(text):
    """The names that some text gives in code."""
    return {name for code in re.findall(r"`([^`]+)`", text) for name in re.findall(r"^\w+", code)}


def signature(name, thing):
    """As the page writes it: without types, `self` or defaults that have no short form."""

    def plain(parameter):
        default = parameter.default
        if default is not parameter.empty and len(repr(default)) > 12:
            default = _Shown(getattr(default, "__name__", "..."))
        return parameter.replace(annotation=parameter.empty, default=default)

    parameters = inspect.signature(thing).parameters.values()
    kept = [plain(each) for each in parameters if each.name != "self"]
    return name + str(inspect.Signature(kept)).replace("'", '"')


class _Shown(str):
    def __repr__(self):
        return str(self)


def published(module):
    """The module's documented names, with what each stands for."""
    source = importlib.import_module(module)
    names = names_in(sections()[module]) & {*source.__all__}
    return {name: getattr(source, name) for name in names}


def members_of(kind):
    """What the project's own code gives a class and its instances."""
    found = set()
    for each in (base for base in kind.__mro__ if base.__module__.startswith("cardtable.")):
        found |= {*vars(each), *vars(each).get("_body", ())}
        if "__init__" in vars(each):
            found |= set(re.findall(r"self\.(\w+)(?::.*)? =", inspect.getsource(each.__init__)))
    return {name for name in found if not name.startswith("_")}


def classes_in(module):
    own = [each for each in published(module).values() if isinstance(each, type)]
    return [*own, Memory] if module == "cardtable.play.bots" else own


@pytest.mark.parametrize("module", sections())
def test_every_signature_in_the_manual_is_the_codes(module):
    for name, rest in re.findall(r"`(\w+)(\([^`]*\))`", sections()[module]):
        things = [getattr(kind, name, None) for kind in classes_in(module)]
        things.append(published(module).get(name))
        if '"@0' not in rest and (module, name) not in MENTIONED:
            assert name + rest in [signature(name, each) for each in things if callable(each)]


MENTIONED = {
    ("cardtable.kit.tricks", "seat_pile"),
    ("cardtable.kit.bots.poker.draw", "draw_limits"),
}


@pytest.mark.parametrize("module", sorted(sections().keys() - {"cardtable.play.bots"}))
def test_every_exported_name_is_in_the_manual(module):
    assert published(module).keys() == {*importlib.import_module(module).__all__}


def test_every_member_that_the_manual_gives_a_game_exists():
    tables = MANUAL.partition("### `Game`")[2].partition("\n## ")[0]
    for row in re.findall(r"^\| (`[^|]*)\|", tables, re.MULTILINE):
        assert [name for name in names_in(row) - {"on_"} if not hasattr(Game(None, 2), name)] == []


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_a_built_in_game_uses_only_published_names(entry):
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in entry.folder.glob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    ours = [n for n in nodes if isinstance(n, ast.ImportFrom) and "cardtable" in (n.module or "")]
    modules = set()
    for module, name in ((node.module, each.name) for node in ours for each in node.names):
        if f"{module}.{name}" in sections():
            module = f"{module}.{name}"
            attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
            taken = {node.attr for node in attributes if ast.unparse(node.value) == name}
            assert taken <= published(module).keys()
        else:
            assert name in published(module), module
        modules.add(module)
    members = {name for each in modules for kind in classes_in(each) for name in members_of(kind)}
    documented = names_in(MANUAL) | {
        word
        for each in re.findall(r"`\w+\(([^`]*)\)`", MANUAL)
        for word in re.findall(r"\w+", each)
    }
    assert (used - own) & members <= documented


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_a_copy_of_a_built_in_game_plays_from_a_folder_of_its_own(entry, tmp_path):
    folder = shutil.copytree(entry.folder, tmp_path / "mine")
    game = dealt(folder)
    assert type(game) is read_entry(folder).rules is not entry.rules
    assert game.position() == dealt(entry.id).position()
    settle(game)
    if entry.manifest.bots and not game.realtime():
        assert choose(game, game.to_act()[0], "easy")

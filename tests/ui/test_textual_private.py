"""Textual's private names are used in one module, and each is still there."""

import ast

from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen
from textual.widget import Widget

from cardtable.ui import textual_private
from tests.tables import ROOT

MODULE = ROOT / "cardtable" / "ui" / "textual_private.py"


def private_names(tree):
    names = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    names |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    return {name for name in names if name.startswith("_") and not name.startswith("__")}


def textuals_own():
    app = App()
    things = (app, app.stylesheet, Screen(), Widget(), Driver, textual_private.KeyParser)
    return {name for thing in things for name in dir(thing)}


def test_every_private_name_that_we_use_or_override_exists():
    used = private_names(ast.parse(MODULE.read_text(encoding="utf-8")))
    assert len(used) > 5 and used <= textuals_own()
    textual_private.forget_closed_apps()
    assert StylesCache.get_inner_outer.cache_info().currsize == 0


def test_no_other_module_imports_or_touches_one():
    from cardtable.host.terminal import app  # noqa: F401  # which brings in the host's pages

    def descendants(kind):
        return {kind, *(each for sub in kind.__subclasses__() for each in descendants(sub))}

    ours = {each.__name__ for kind in (App, Widget, Driver) for each in descendants(kind)}
    own, found = textuals_own(), []
    for path in set(ROOT.glob("cardtable/**/*.py")) - {MODULE}:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("textual._"):
                found.append((path.name, node.module))
            elif isinstance(node, ast.ClassDef) and ours & {ast.unparse(b) for b in node.bases}:
                found += [(path.name, name) for name in private_names(node) & own]
    assert found == []

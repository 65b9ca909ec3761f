"""`python run.py` and `python -m cardtable`, started among files that are named like modules."""

import hashlib
import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the checkout's Python is a shell script")

MODULES = ["argparse", "hashlib", "json", "pydantic", "pytest", "random", "rich", "subprocess"]


def shadow(folder, names=MODULES):
    for name in names:
        (folder / f"{name}.py").write_text(f"raise SystemExit('{name}.py was imported')\n")


def python(folder, *arguments):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONSAFEPATH"}
    return subprocess.run(
        [sys.executable, *arguments],
        input="hint\n\n" * 300,
        cwd=folder,
        env=env,
        capture_output=True,
        text=True,
    )


@pytest.fixture
def checkout(tmp_path, pytestconfig):
    """A checkout that is already set up, with the Python that runs these tests."""
    root = tmp_path.resolve() / "checkout"
    (root / ".venv/bin").mkdir(parents=True)
    shutil.copy(pytestconfig.rootpath / "run.py", root)
    (root / "pyproject.toml").write_text("[tool.pytest.ini_options]\n")
    (root / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (root / ".venv/bin/python").chmod(0o755)
    stamp = hashlib.sha256(bytes(root) + (root / "pyproject.toml").read_bytes()).hexdigest()
    for name in ("installed", "installed[dev]"):
        (root / ".venv" / name).write_text(stamp)
    (root / "checks").mkdir()
    (root / "checks/test_two.py").write_text("def test_near(): pass\ndef test_far(): pass\n")
    return root


@pytest.fixture
def elsewhere(tmp_path):
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    shadow(folder)
    return folder


def test_run_py_plays_from_any_folder(checkout, elsewhere):
    shadow(checkout)
    for folder in (checkout, elsewhere):
        done = python(folder, checkout / "run.py", "play", "kings", "--plain", "--seed", "2")
        assert "Game over" in done.stdout, done.stderr


def test_the_package_plays_from_any_folder(elsewhere):
    done = python(elsewhere, "-m", "cardtable", "play", "kings", "--plain", "--seed", "2")
    assert "Game over" in done.stdout, done.stderr


def test_a_path_for_cardtable_starts_from_the_current_folder(checkout, elsewhere, pytestconfig):
    shutil.copy(min(pytestconfig.rootpath.glob("themes/*.toml")), elsewhere / "mine.toml")
    done = python(elsewhere, checkout / "run.py", "check", "mine.toml")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_path_for_pytest_starts_from_the_current_folder(checkout, elsewhere):
    test = "../checkout/checks/test_two.py::test_near"
    (elsewhere / "deeper").mkdir()
    done = python(
        elsewhere / "deeper", checkout / "run.py", "test", "-n0", f"../{test}", "--junitxml=out.xml"
    )
    assert "1 passed" in done.stdout, done.stdout + done.stderr
    assert (elsewhere / "deeper/out.xml").exists()


def test_a_word_for_pytest_stays_a_word_and_the_checkouts_paths_work_anywhere(checkout, elsewhere):
    (elsewhere / "near").touch()
    done = python(elsewhere, checkout / "run.py", "test", "-n1", "checks", "-k", "near")
    assert "1 passed" in done.stdout, done.stdout + done.stderr


def test_a_file_in_the_checkout_that_would_break_the_tests_is_named(checkout):
    shadow(checkout, ["random"])
    done = python(checkout, "run.py", "test")
    assert done.returncode == 1
    assert "random.py would replace the module random" in done.stderr

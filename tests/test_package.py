"""The package as editors and maintainers see it."""

import ast
import inspect
import re
from collections import Counter
from pathlib import Path

import grimp
import networkx as nx
import pytest
from mypy import api

import crackers_lab as cl

ROOT = Path(__file__).parents[1]
RUNNERS = [cl.matrix, cl.compare, cl.card_worth, cl.sweep, cl.rank_rules, cl.going_first, cl.compare_bots]


@pytest.fixture
def mypy_says(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)

    def check(code):
        (tmp_path / "notebook.py").write_text(code, "utf-8")
        return api.run(["--config-file", str(ROOT / "pyproject.toml"), str(tmp_path / "notebook.py")])[0]

    return check


def test_mypy_knows_the_public_names(mypy_says):
    said = mypy_says("import crackers_lab as cl\nreveal_type(cl.simulate)\ncl.no_such_thing\ncl.matrix([], game=10)")
    assert "-> crackers_lab.analysis.simulation.Run" in said
    assert 'no attribute "no_such_thing"' in said and 'Unexpected keyword argument "game" for "matrix"' in said


def test_mypy_finds_an_effect_that_declares_nothing(mypy_says):
    said = mypy_says("from crackers_lab.engine.effects.base import PlayerEffect\nclass New(PlayerEffect): ...\nNew()")
    assert 'abstract attribute "profile"' in said


def test_every_name_in_the_manual_is_public():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*.ipynb")]
    names = {name for page in pages for name in re.findall(r"\bcl\.(\w+)", page.read_text("utf-8"))}
    assert names <= set(dir(cl)) and all(getattr(cl, name) for name in cl.__all__)


@pytest.mark.parametrize("function", RUNNERS, ids=lambda function: function.__name__)
def test_the_options_of_simulate_are_real_arguments(function):
    assert set(inspect.signature(function).parameters) >= set(inspect.signature(cl.simulate).parameters) - {"a", "b"}
    with pytest.raises(TypeError, match=rf"{function.__name__}\(\) got an unexpected keyword argument 'game'"):
        function(game=10)


def test_the_only_import_circle_is_among_the_engines_data():
    imports = grimp.build_graph("crackers_lab", cache_dir=None)
    edges = [
        (module, other) for module in imports.modules for other in imports.find_modules_directly_imported_by(module)
    ]
    circles = [circle for circle in nx.strongly_connected_components(nx.DiGraph(edges)) if len(circle) > 1]
    data = ["abilities", "changes", "nodes", "position", "rules", "table"]
    assert circles == [{f"crackers_lab.engine.state.{name}" for name in data}]


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text("utf-8")) for path in ROOT.glob("crackers_lab/**/*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []

"""The notebooks and the manual's Python run, from a copy of the files that a user gets."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PYTHON = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name_of(path):
    return path.name


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(ROOT / "card_sets", tmp_path / "card_sets")
    (tmp_path / "notebooks").mkdir()
    return tmp_path


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=name_of)
def test_a_notebook_is_kept_without_outputs_and_runs_quietly(path, folder):
    notebook = nbformat.read(path, 4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": str(folder / "notebooks")}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs and [x["text"] for x in outputs if x.get("name") == "stderr"] == []


@pytest.mark.parametrize("page", [x for x in PAGES if PYTHON.search(x.read_text("utf-8"))], ids=name_of)
def test_a_pages_python_runs(page, folder):
    (folder / "page.py").write_text("\n".join(PYTHON.findall(page.read_text("utf-8"))), "utf-8")
    result = subprocess.run([sys.executable, "-X", "utf8", "page.py"], cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_a_game_needs_no_widgets_plots_or_locale():
    code = (
        "import sys, crackers_lab as cl; cl.Game(*cl.starter_decks()[:2]).play_to_end();"
        "print([x for x in ('ipywidgets', 'plotly', 'pandas') if x in sys.modules])"
    )
    options = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    assert subprocess.run([sys.executable, *options, "-c", code], capture_output=True).stdout.strip() == b"[]"

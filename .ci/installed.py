"""Run in an empty folder, with Crackers Lab installed: its notebooks are copied out, and the first plays."""

import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import crackers_lab as cl

command = [sys.executable, "-m", "crackers_lab", "--show-config"]
subprocess.run(command, check=True, capture_output=True)
sheet = Path("crackers-lab", "card_sets", "life_force", "cards.csv")
assert len(cl.load_cards(sheet)) >= 80
assert cl.starter_cards("life_force").source.path == sheet.resolve()
sheet.write_text("my edit", "utf-8")
subprocess.run(command, check=True, capture_output=True)
assert sheet.read_text("utf-8") == "my edit"
notebook = Path("crackers-lab", "notebooks", "01_playtest.ipynb")
NotebookClient(nbformat.read(notebook, 4), resources={"metadata": {"path": str(notebook.parent)}}).execute()
print(f"The first notebook plays on Python {sys.version.split()[0]}; the engine is {cl.engine_build}.")

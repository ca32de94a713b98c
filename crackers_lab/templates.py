"""The blank sheet that a new set starts from."""

from __future__ import annotations

from pathlib import Path

from .cards.files import FilePath, read_text, write_text
from .errors import LabError
from .games import game_named
from .library import HOME


def new_sheet(game: str, path: FilePath) -> Path:
    """Write a game's blank sheet as a new CSV file. Raises LabError rather than replace a file."""
    template = HOME / "card_sets" / "templates" / f"{game_named(game).name}.csv"
    if not str(path).casefold().endswith(".csv"):
        raise LabError("A blank sheet is written as CSV: give a name that ends in .csv.")
    if Path(path).expanduser().exists():
        raise LabError(f"{path} exists already. Load it with load_cards, or choose another name.")
    return write_text(path, "\ufeff" + read_text(template, LabError), overwrite=False)  # the mark is for Excel

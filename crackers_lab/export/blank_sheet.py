"""The blank sheet that a new set starts from."""

import os
from pathlib import Path

from ..errors import LabError
from ..games import game_named
from ..library import HOME
from ..sheets.files import FilePath, path_of, read_text, write_text


def template(game: str) -> str:
    return read_text(HOME / "card_sets" / "templates" / f"{game_named(game).name}.csv", LabError)


def new_sheet(game: str, path: FilePath) -> Path:
    """Write a game's blank sheet as a new CSV file. Raises LabError rather than replace a file."""
    if not str(path).casefold().endswith(".csv"):
        raise LabError("A blank sheet is written as CSV: give a name that ends in .csv.")
    if os.path.exists(path_of(path)):
        raise LabError(f"{path} exists already. Load it with load_cards, or choose another name.")
    return write_text(path, "\ufeff" + template(game), overwrite=False)  # the mark is for Excel

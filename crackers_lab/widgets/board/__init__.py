"""The board: one surface that draws the table and its controls, with ipywidgets tabs below."""

from .controller import Board
from .slot import BoardSlot

__all__ = ["Board", "BoardSlot"]

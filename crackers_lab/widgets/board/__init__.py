"""The board: ipywidgets controls around one surface that draws the table."""

from .controller import Board

__all__ = ["Board"]

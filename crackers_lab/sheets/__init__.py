"""Files as rows of cells, and back. Nothing here knows a game."""

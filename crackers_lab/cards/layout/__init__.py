"""How a grid is a table of a game's cards: its headers, its rows, and the columns that are not read."""

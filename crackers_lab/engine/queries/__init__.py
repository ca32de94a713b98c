"""The nodes that ask about a position: which cards, how many, and whether."""

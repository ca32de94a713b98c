"""Widgets for a set of cards: the explorer, the card editor, the deck builder and the draft."""

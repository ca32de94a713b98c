"""Combos: the trigger graph proposes sets of cards, and the engine plays them out."""

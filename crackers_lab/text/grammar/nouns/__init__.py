"""Players, zones, descriptions of cards, and the subjects made from them."""

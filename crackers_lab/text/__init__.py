"""Card text: English to a tree of effects, and back."""

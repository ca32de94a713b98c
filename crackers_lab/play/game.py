"""The game object that designers use."""

from __future__ import annotations

from .stepping import BaseGame


class Game(BaseGame):
    """A game between two decks, paused at its first decision."""

"""From a tree back to English that leaves nothing open, and that reads back as the same tree."""

from ...engine.state import Ability
from ..lexicon import Words
from .abilities import AbilityWriter

__all__ = ["AbilityWriter", "restate"]


def restate(abilities: tuple[Ability, ...], words: Words, easy: bool = False) -> str:
    """A line for each ability."""
    return "\n".join(AbilityWriter(words, easy).ability(ability) for ability in abilities)

"""One card of a set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..engine import event_kinds as ev
from ..text.lexicon import Vocabulary
from ..text.reader import reads_as
from . import drawing


@dataclass(frozen=True, eq=False)
class Card(drawing.Drawable):
    """A card as its sheet gives it, and as it was read."""

    row: int
    cells: Mapping[str, str]  # as typed
    values: Mapping[str, object]  # as understood, with the sheet's other columns
    vocabulary: Vocabulary = field(repr=False)

    @property
    def name(self) -> str:
        return self.printed.name

    @cached_property
    def group(self) -> str:
        """Its Designation, or its type."""
        return self.game.look(self.printed).group

    @cached_property
    def reads_as(self) -> str:
        """What the engine will do, in its own words. Empty for a card with no text, or one that is not playable."""
        abilities = self.printed.abilities
        summon = tuple(ability for ability in abilities if ability.means == ev.BY_SUMMON)
        lines = [f"Summoning Condition: {reads_as(summon, self.vocabulary)}"] if summon else []
        return "\n".join(filter(None, [*lines, reads_as(abilities[len(summon) :], self.vocabulary)]))

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def _repr_html_(self) -> str:
        return drawing.gallery([(self, 1)], notes=True)

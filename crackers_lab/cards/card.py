"""One card of a set."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ..engine import event_kinds as ev
from ..engine.state import Printed
from ..errors import CardTextError
from ..games.settings import Settings
from ..sheets.cells import Problem
from ..text.readings import reads_as
from . import drawing


@dataclass(frozen=True)
class Unread:
    """A line that the engine cannot run."""

    column: str
    line: str
    error: CardTextError


@dataclass(frozen=True, eq=False)
class Card(drawing.Drawable):
    """A card as its sheet gives it, and as it was read."""

    row: int
    cells: Mapping[str, str]  # as typed
    values: Mapping[str, object]  # as understood, with the sheet's other columns
    unread: tuple[Unread, ...]
    in_part: Printed | None  # with the lines that read, for play by hand; None if more than its text is at fault

    @property
    def name(self) -> str:
        return self.printed.name

    @property
    def texts(self) -> list[str]:
        """All its card text, printed or played."""
        return [self.summon, self.effect, self.cells.get("summon_as", ""), self.cells.get("plays_as", "")]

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

    def errors(self, settings: Settings | None = None) -> list[Problem]:
        """What keeps it out of a game. Rules may say what to do with a card whose only fault is unread text."""
        if self.playable or (settings and settings.unread != "refuse" and self.in_part):
            return []
        return [problem for problem in self.problems if problem.severity == "error"]

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def _repr_html_(self) -> str:
        return drawing.gallery([(self, 1)], notes=True)

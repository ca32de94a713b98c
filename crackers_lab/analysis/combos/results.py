"""The table of combos, and the account of how far the search went."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from ...errors import LabError
from ...markup import macro
from ...play.game import Game
from ...sheets.files import FilePath
from ..answers import TEMPLATES
from .proofs import Proof


@dataclass
class Stretch:
    """The work on one kind of proposal, for sets of one size."""

    kind: str
    size: int
    proposed_as: str
    tried: int = 0
    cut_short: int = 0  # of those tried, the sets whose lines of play were not all followed
    all_tried: bool = True

    def __str__(self) -> str:
        tried = f"tried {'all' if self.all_tried else 'the first'} {self.tried:,}" if self.tried else "did not reach"
        return f"{tried} {'single cards' if self.size == 1 else f'sets of {self.size}'}"


@dataclass
class Account:
    """How far a search went. It prints as a few sentences."""

    cards: int
    energy: str
    budget: int
    spent: int = 0
    stretches: list[Stretch] = field(default_factory=list)
    plain: int = 0
    unplayable: list[str] = field(default_factory=list)
    interrupted: bool = False

    @property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame([vars(stretch) for stretch in self.stretches])

    @property
    def complete(self) -> bool:
        """Whether every proposal was tried, and every line of play from each."""
        return not self.interrupted and all(x.all_tried and not x.cut_short for x in self.stretches)

    def __str__(self) -> str:
        lines = [
            f"Searched {self.cards:,} cards, with up to {self.energy} in one turn, against an opponent who does "
            f"nothing. Used {self.spent:,} of a budget of {self.budget:,} moves."
        ]
        for kind, what in dict.fromkeys((x.kind, x.proposed_as) for x in self.stretches):
            own = [x for x in self.stretches if (x.kind, x.proposed_as) == (kind, what)]
            counts = "; ".join(str(x) for x in own if x.tried or not x.all_tried) or "there were none to try"
            short = sum(x.cut_short for x in own)
            lines.append(
                f"{kind.title()}, from {what}: {counts}."
                + (f" For {short:,} of these, some lines of play were not followed." if short else "")
            )
        if self.plain:
            lines.append(f"Left out: {self.plain:,} sets that win by plain attacks, needing none of their text.")
        if self.unplayable:
            lines.append(f"Not searched, as they are not playable: {', '.join(self.unplayable)}.")
        if self.interrupted:
            lines.append("The search was interrupted.")
        elif not all(x.all_tried for x in self.stretches):
            lines.append("There may be more combos: a larger budget tries more sets.")
        return "\n".join(lines)

    __repr__ = __str__


class Combos(pd.DataFrame):  # type: ignore[misc]
    """A DataFrame with a row for each combo. `search` says how far the search went."""

    _metadata = ["search"]
    search: Account | None = None

    @property
    def _constructor(self) -> type[Combos]:
        return Combos

    def _proof(self, row: Any) -> Proof:
        if "proof" not in self.columns or row not in self.index:
            raise LabError(f"There is no combo {row!r} here. Give a number from the left of the whole table.")
        proof = self.loc[row, "proof"]
        if not isinstance(proof, Proof):
            raise LabError(f"Combo {row} has no line of play to show: the engine found none.")
        return proof

    def game(self, row: int) -> Game:
        """That combo's position, with its moves ready to step through: `cl.Board(found.game(0))`."""
        return self._proof(row).game()

    def save_scenario(self, row: int, path: FilePath, overwrite: bool = False) -> Path:
        """Write that combo as a scenario file, which holds its own cards."""
        return self._proof(row).save_scenario(path, overwrite)

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *([str(self.search)] if self.search else [])])

    def _repr_html_(self) -> str:
        with pd.option_context("display.max_colwidth", 200, "display.html.use_mathjax", False):
            table = pd.DataFrame(self).drop(columns="proof", errors="ignore")._repr_html_()
        return f"{table}{macro(TEMPLATES, 'account', self.search or '')}"

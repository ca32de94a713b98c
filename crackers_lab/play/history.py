"""A game's moments, as lines that share their beginnings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.position import Position
from ..errors import LabError, did_you_mean
from .actions import Action

if TYPE_CHECKING:
    from .edits import Edit


@dataclass(frozen=True, eq=False)
class Moment:
    """A pause in a game, and the move or edit that led to it. Its position is never changed."""

    position: Position
    step: Action | Edit | None = None
    starts_call: bool = True  # undo goes back to just before the latest such moment


class History:
    def __init__(self, first: Moment) -> None:
        self.lines = {"main": [first]}
        self.branch = "main"
        self.at = 0

    @property
    def line(self) -> list[Moment]:
        return self.lines[self.branch]

    @property
    def now(self) -> Moment:
        return self.line[self.at]

    def copy(self) -> History:
        other = History(self.now)
        other.lines = {name: line.copy() for name, line in self.lines.items()}
        other.branch, other.at = self.branch, self.at
        return other

    def follow(self, step: Action | Edit) -> bool:
        """Go on along this line, if that is its next step."""
        known = self.at + 1 < len(self.line) and self.line[self.at + 1].step == step
        self.at += known
        return known

    def add(self, moment: Moment) -> None:
        """Playing on from an earlier moment keeps the old line."""
        if self.at + 1 < len(self.line):
            self.fork()
        self.line.append(moment)
        self.at += 1

    def fork(self, name: str | None = None) -> None:
        number = len(self.lines) + 1
        while f"branch {number}" in self.lines:
            number += 1
        name = self.new_name(f"branch {number}" if name is None else name)
        self.lines[name] = self.line[: self.at + 1]
        self.branch = name

    def new_name(self, name: str) -> str:
        if not isinstance(name, str) or not name.strip() or name.strip() in self.lines:
            raise LabError(f'A branch needs a name of its own; "{name}" will not do.')
        return name.strip()

    def rename(self, name: str) -> None:
        name = self.new_name(name)
        self.lines = {name if old == self.branch else old: line for old, line in self.lines.items()}
        self.branch = name

    def named(self, name: str) -> list[Moment]:
        if name not in self.lines:
            raise LabError(
                f'There is no branch "{name}".{did_you_mean(name, self.lines)} There are: {", ".join(self.lines)}.'
            )
        return self.lines[name]

    def undo(self) -> None:
        """At the end of a line this takes the steps back; further up, it only looks back."""
        if self.at == 0:
            raise LabError("There is nothing to undo.")
        at_end = self.at + 1 == len(self.line)
        while self.at > 1 and not self.now.starts_call:
            self.at -= 1
        self.at -= 1
        if at_end:
            del self.line[self.at + 1 :]

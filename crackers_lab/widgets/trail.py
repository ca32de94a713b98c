"""The games or drafts that a widget has shown, so that starting another loses none and can be undone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


class Undoable(Protocol):
    @property
    def depth(self) -> int: ...

    @property
    def can_redo(self) -> bool: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


@dataclass
class Visit[T]:
    item: T
    arrived: int  # how much it had to undo as it came onto the widget, which is not the widget's to undo
    left: int = 0


class Trail[T]:
    def __init__(self, first: T, log_of: Callable[[T], Undoable]) -> None:
        self.items = [first]
        self._log_of = log_of
        self._visits = [Visit(first, log_of(first).depth)]
        self._at, self._depth = 0, log_of(first).depth

    @property
    def current(self) -> T:
        return self._visits[self._at].item

    @property
    def _log(self) -> Undoable:
        return self._log_of(self.current)

    def show(self, item: T) -> None:
        if item is self.current:
            return
        if item not in self.items:
            self.items.append(item)
        self._visits[self._at].left = self._log.depth
        self._at += 1
        self._visits[self._at :] = [Visit(item, self._log_of(item).depth)]

    def settle(self) -> None:
        """Count what the current item has done so far as part of its arrival."""
        self._visits[self._at].arrived = self._log.depth

    def catch_up(self) -> None:
        """Allow for what has been done or undone since, by a click or from Python."""
        visit = self._visits[self._at]
        visit.arrived = min(visit.arrived, self._log.depth)
        if self._log.depth > self._depth:  # a new click, after which there is nothing to redo
            del self._visits[self._at + 1 :]
        self._depth = self._log.depth

    @property
    def can_undo(self) -> bool:
        return self._at > 0 or self._log.depth > self._visits[self._at].arrived

    @property
    def can_redo(self) -> bool:
        return self._log.can_redo or self._moves_on

    @property
    def _moves_on(self) -> bool:
        return self._at + 1 < len(self._visits) and self._log.depth == self._visits[self._at].left

    def undo(self) -> None:
        if self._log.depth > self._visits[self._at].arrived:
            self._log.undo()
        elif self._at > 0:
            self._at -= 1
        self._depth = self._log.depth

    def redo(self) -> None:
        if self._moves_on:
            self._at += 1
        elif self._log.can_redo:
            self._log.redo()
        self._depth = self._log.depth

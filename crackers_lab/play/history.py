"""A game's moments, as branches that share their beginnings, and the calls that can be undone.

A branch only ever grows. Undo and redo move between `Standing`s, which say what the branches are called and where
in them the game stands, so neither can lose a move.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from ..engine.state import Position
from ..errors import LabError, did_you_mean
from .actions import Action
from .edits import Edit
from .setups import Setup


@dataclass(frozen=True, eq=False)
class Moment:
    """A pause in a game, and the move or edit that led to it. Its position is never changed."""

    position: Position
    step: Action | Edit | None = None
    starts_call: bool = True  # it is the first that its click or call made


@dataclass(eq=False)
class Branch:
    setup: Setup
    moments: list[Moment]
    inherited: int = 1  # how many of its moments were first played in another branch
    difference: Difference | None = None  # if it is a replay of one with other cards

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    @property
    def has_own_moves(self) -> bool:
        return len(self.moments) > self.inherited


@dataclass(frozen=True)
class Standing:
    branches: Mapping[str, Branch] = field(hash=False)
    name: str
    at: int = 0
    recorded: int = 0  # the branch's steps after this one were undone, so stepping does not follow them
    picture: Position | None = None  # the deal or the end of a stage, shown in place of the pause that follows it


def free_name(stem: str, taken: Mapping[str, Any], first: int = 1) -> str:
    return next(name for number in count(first) if (name := f"{stem} {number}") not in taken)


class History:
    def __init__(self, branches: Mapping[str, Branch], name: str = "main") -> None:
        self.standing = Standing(branches, name, 0, branches[name].last)
        self.past: list[Standing] = []
        self.future: list[Standing] = []
        self.known = list(branches.values())  # every branch that it has had, deleted and replayed ones too
        self._call: Standing | None = None  # where the call in progress began
        self._stepped = False

    @property
    def branches(self) -> Mapping[str, Branch]:
        return self.standing.branches

    @property
    def branch(self) -> Branch:
        return self.standing.branches[self.standing.name]

    @property
    def line(self) -> list[Moment]:
        return self.branch.moments

    @property
    def at(self) -> int:
        return self.standing.at

    @property
    def now(self) -> Moment:
        return self.line[self.at]

    @property
    def shown(self) -> Position:
        return self.standing.picture or self.now.position

    def named(self, name: str) -> Branch:
        if not isinstance(name, str) or name not in self.branches:
            known = ", ".join(self.branches)
            raise LabError(f'There is no branch "{name}".{did_you_mean(name, self.branches)} There are: {known}.')
        return self.branches[name]

    def copy(self) -> History:
        twins = {branch: replace(branch, moments=branch.moments.copy()) for branch in self.known}

        def twin(standing: Standing) -> Standing:
            return replace(standing, branches={name: twins[branch] for name, branch in standing.branches.items()})

        other = History(self.branches, self.standing.name)
        other.standing, other.known = twin(self.standing), list(twins.values())
        other.past, other.future = list(map(twin, self.past)), list(map(twin, self.future))
        return other

    # Undo and redo

    @contextmanager
    def call(self, joins_last: bool = False) -> Iterator[None]:
        """Whatever changes inside is one thing to undo. With `joins_last`, it is undone with the call before."""
        if self._call is not None:
            yield
            return
        self._call, self._stepped = self.standing, joins_last
        try:
            yield
        finally:
            before, self._call = self._call, None
            if self.standing != before:
                self.future.clear()
                if not joins_last or not self.past:
                    self.past.append(before)

    @property
    def depth(self) -> int:
        """How many calls can be undone."""
        return len(self.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.future)

    def undo(self) -> None:
        if not self.past:
            raise LabError("There is nothing to undo.")
        before = self.past.pop()
        branches = dict(before.branches)
        for name, branch in self.branches.items():
            if branch.has_own_moves and branch not in branches.values():
                branches[free_name("undone", branches) if name in branches else name] = branch
        self.future.append(self.standing)
        self.standing = replace(before, branches=branches)

    def redo(self) -> None:
        if not self.future:
            raise LabError("There is nothing to redo.")
        self.past.append(self.standing)
        self.standing = self.future.pop()

    def resume(self, at: int, recorded: int) -> None:
        """Stand at a moment as if the calls that led there had just been made, so that they can be undone."""
        starts = [before for before in range(at) if self.line[before + 1].starts_call]
        self.past = [replace(self.standing, at=before, recorded=before) for before in starts]
        self.standing = replace(self.standing, at=at, recorded=recorded)

    def _change(self, **changes: Any) -> None:
        with self.call():
            self.standing = replace(self.standing, **changes)

    # Moving

    def go(self, at: int, picture: Position | None = None) -> None:
        self._change(at=at, recorded=max(at, self.standing.recorded), picture=picture)

    def take_back(self, at: int) -> None:
        """Go back, with the steps from there counted as undone."""
        self._change(at=at, recorded=at, picture=None)

    def follow(self, step: Action | Edit) -> bool:
        """Go on along this branch, if that is its next step."""
        known = self.at < self.branch.last and self.line[self.at + 1].step == step
        if known:
            self.go(self.at + 1)
        return known

    def add(self, position: Position, step: Action | Edit) -> None:
        """A new step. What came next is kept: under this branch's name, or under another if it had been undone."""
        with self.call():
            if self.at < self.standing.recorded:
                self.fork()
            elif self.at < self.branch.last:
                undone = {free_name("undone", self.branches): self.branch}
                self.rearrange({**self.branches, self.standing.name: self._offshoot(), **undone})
            self.line.append(Moment(position, step, not self._stepped))
            self._stepped = True
            self.go(self.at + 1)

    # Branches

    def rearrange(self, branches: Mapping[str, Branch], **changes: Any) -> None:
        self.known += [branch for branch in branches.values() if branch not in self.known]
        self._change(branches=branches, **changes)

    def _offshoot(self) -> Branch:
        return replace(self.branch, moments=self.line[: self.at + 1], inherited=self.at + 1)

    def fork(self, name: str | None = None) -> None:
        name = self._new_name(free_name("branch", self.branches, len(self.branches) + 1) if name is None else name)
        self.rearrange({**self.branches, name: self._offshoot()}, name=name, recorded=self.at)

    def _new_name(self, name: str) -> str:
        if not isinstance(name, str) or not name.strip() or name.strip() in self.branches:
            raise LabError(f'A branch needs a name of its own; "{name}" will not do.')
        return name.strip()

    def rename(self, old: str, new: str) -> None:
        self.named(old)
        new = self._new_name(new)
        branches = {new if name == old else name: branch for name, branch in self.branches.items()}
        self.rearrange(branches, name=new if old == self.standing.name else self.standing.name)

    def switch(self, name: str) -> None:
        last = self.named(name).last
        self._change(name=name, at=last, recorded=last, picture=None)

    def delete(self, name: str) -> None:
        self.named(name)
        others = {other: branch for other, branch in self.branches.items() if other != name}
        if not others:
            raise LabError(f'"{name}" is the only branch, so it cannot be deleted.')
        with self.call():
            if name == self.standing.name:
                self.switch(next(iter(others)))
            self.rearrange(others)


@dataclass(frozen=True)
class Difference:
    """How a replay went. `moment` is the first that differs, or None; `stopped` says why it ended early, if it did."""

    moment: int | None
    details: tuple[str, ...]
    stopped: str
    replayed: int
    recorded: int
    kept: tuple[str, ...] = ()  # the branches that keep the old cards, since the new ones cut them short

    def __str__(self) -> str:
        lines = [f"It first differs at step {self.moment}:", *(f"  {x}" for x in self.details)] if self.details else []
        if self.moment is None:
            lines.append(f"All {self.recorded} steps replay with no difference.")
        else:
            lines.append(self.stopped or f"All {self.recorded} recorded steps are still legal.")
        return "\n".join([*lines, *(f'The moves that no longer replay are kept in "{name}".' for name in self.kept)])

    __repr__ = __str__

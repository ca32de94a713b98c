"""The kinds of node that a card's text is read into. Nodes are frozen, and keep no state of a game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from .position import Frame, Position
    from .table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class Step:
    """One thing on a frame's to-do list. A step that asks a question is run again once it is answered."""

    def run(self, p: Position, f: Frame) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Node(Step):
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, name) for name in field_names(self))

    def note_needs(self, table: Table) -> None:
        """Tell the table what to record and look for. Leaving out the rest is most of the engine's speed."""


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Amount(Node):
    def value(self, p: Position, f: Frame) -> int:
        raise NotImplementedError

    def may_be_negative(self) -> bool:
        return True

    def is_negative(self) -> bool:
        """Whether it is written with a minus."""
        return False


@dataclass(frozen=True)
class Fixed(Amount):
    number: int

    def value(self, p: Position, f: Frame) -> int:
        return self.number

    def may_be_negative(self) -> bool:
        return self.number < 0

    def is_negative(self) -> bool:
        return self.number < 0


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Condition(Node):
    def holds(self, p: Position, f: Frame) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Test(Node):
    """Something that a card may be. With `as_was`, a card that has left the field is read as it last was there."""

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Subject(Node):
    """Some cards or players."""

    def find(self, p: Position, f: Frame) -> vec[i64]:
        """Who they are now. The caller must not change the list."""
        raise NotImplementedError

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        return card in self.find(p, f)

    def places(self, p: Position, f: Frame) -> i64:
        """A bit for each place in which it could include a card, for as long as the frame's player is the same."""
        return -1

    def choose(self, p: Position, f: Frame, purpose: Effect) -> bool:
        """Make any choice that `find` needs; False while a question is open."""
        return True

    def available(self, p: Position, f: Frame, purpose: Effect, in_full: bool) -> bool:
        """Whether there is one to act on or, for a cost, as many as it names."""
        return True

    def required(self, p: Position, f: Frame) -> int:
        """How many cards the text asks for, where it gives a number."""
        return 0

    def is_source(self) -> bool:
        """Whether it is "this card"."""
        return False


def is_source(subject: Subject | None) -> bool:
    return subject is not None and subject.is_source()


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Effect(Node):
    """Something that a card does. It leaves its result in the frame's `affected`, `number` and `did`."""

    def run(self, p: Position, f: Frame) -> None:
        if self.choose(p, f):
            self.apply(p, f)

    def choose(self, p: Position, f: Frame) -> bool:
        return True

    def apply(self, p: Position, f: Frame) -> None:
        raise NotImplementedError

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        """Whether it has something to act on or, as a cost, can be paid in full."""
        return True

    def required(self, p: Position, f: Frame) -> int:
        """The number that it must come to, to count as done for "if you do"."""
        return 0

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        """Whether the card may be chosen for it."""
        return True

    def stand_in(self) -> tuple[Effect, ...]:
        """For an effect from a user's own phrase: ordinary effects that bots and the graph can go by."""
        return ()

    def frees_zone(self, p: Position, f: Frame) -> bool:
        """Whether paying it takes one of the payer's cards off the field."""
        return False


def field_names(node: Any) -> Any:
    return type(node).__match_args__


def walk(tree: object) -> Iterator[Node]:
    """Every node in a node or tuple, parents first."""
    pending = [tree]
    while pending:
        item = pending.pop()
        if isinstance(item, tuple):
            pending.extend(reversed(item))
        elif isinstance(item, Node):
            yield item
            pending.extend(reversed([getattr(item, name) for name in field_names(item)]))


def rewrite[T](tree: T, change: Callable[[Any], Any]) -> T:
    """The tree with `change` applied to each node, children first."""
    result: Any = tree
    if isinstance(tree, tuple):
        items = tuple(rewrite(item, change) for item in tree)
        if any(new is not old for new, old in zip(items, tree, strict=True)):
            result = items
    elif isinstance(tree, Node):
        result = change(with_children(tree, lambda child: rewrite(child, change)))
    return result  # type: ignore[no-any-return]


def with_children(node: Any, change: Callable[[Any], Any]) -> Any:
    """The node with `change` applied to each field that holds nodes."""
    changed = {}
    for name in field_names(node):
        old = getattr(node, name)
        if isinstance(old, Node) or (isinstance(old, tuple) and old):
            new = change(old)
            if new is not old:
                changed[name] = new
    return replace(node, **changed) if changed else node

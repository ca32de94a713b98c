"""Putting syntax trees together, and looking into them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...engine import terms as t
from ...engine.effects.looking import Select
from ...engine.flow.choices import Pick
from ...engine.queries.amounts import ONE, Scaled
from ...engine.queries.conditions import AllOf, Compare, Not
from ...engine.queries.qualities import AT_LEAST, AT_MOST, EXACTLY, FEWER, MORE
from ...engine.queries.selectors import YOU, Several, Who
from ...engine.state import Amount, Condition, Effect, Fixed, Node, Subject, rewrite, walk
from ..refusals import Refusal
from .nouns import ACTOR, ANYONE, THE_CHOICE, Actor, AsNamed, Description, Pronoun, Same, ThatMany, They
from .steps import Blank, Timed, Toward


def swap[T](tree: T, old: Node, new: Node) -> T:
    """The tree with one placeholder filled in."""
    return rewrite(tree, lambda node: new if type(node) is type(old) and node == old else node)


def contains(tree: object, test: Callable[[Any], object]) -> bool:
    return any(test(node) for node in walk(tree))


def holds(tree: object, kinds: Any) -> bool:
    """Whether the tree has a node of one of these classes."""
    return any(isinstance(node, kinds) for node in walk(tree))


def refers_back(tree: object) -> bool:
    return holds(tree, Pronoun | Same | ThatMany | Blank | AsNamed)


def for_player[T](tree: T, who: Who) -> T:
    """A predicate, said of a player. "They" and "their" in it are that player too, unless it is you."""
    holes = Actor if who == YOU else Actor | They
    return rewrite(tree, lambda node: who if isinstance(node, holes) else node)


def pool_of(subject: Subject) -> Subject:
    """What a choice is made from; any other subject as it is."""
    return subject.pool if isinstance(subject, Pick) else subject


def map_pools(subject: Subject, change: Callable[[Description], Subject]) -> Subject:
    """The subject with each of its own descriptions changed, but not those inside them."""
    if isinstance(subject, Description):
        return change(subject)
    if isinstance(subject, Pick):
        return replace(subject, pool=map_pools(subject.pool, change))
    if isinstance(subject, Several):
        return replace(subject, parts=tuple(map_pools(part, change) for part in subject.parts))
    return subject


def placed(subject: Subject, zone: int | None = None, whose: Who = ANYONE, only: bool = False) -> Subject:
    """The subject, with the zone and side that its verb implies where it names none. With `only`, in no other zone."""

    def fill(cards: Description) -> Description:
        if cards.within is not None:
            return cards
        if only and cards.zone not in (None, zone):
            raise Refusal("That can't be done to a card in that zone.")
        return replace(
            cards,
            zone=zone if cards.zone is None else cards.zone,
            whose=whose if cards.whose == ANYONE else cards.whose,
        )

    return map_pools(subject, fill)


def kind_of(subject: Subject) -> Subject:
    """The subject as a description that a card fits wherever it has gone: "a Beast" in "destroyed by a Beast"."""
    if isinstance(subject, Pick):
        if subject.count != ONE or subject.up_to or subject.random or subject.chooser != ACTOR:
            raise Refusal("Describe the cards here without a number or a choice.")
        subject = subject.pool
    if isinstance(subject, Several):
        return Several(tuple(kind_of(part) for part in subject.parts))
    return map_pools(subject, lambda cards: replace(cards, zone=t.ANYWHERE) if cards.zone in (None, t.FIELD) else cards)


def chosen_first(effect: Any) -> tuple[Effect, Effect]:
    """An effect on a choice, as the choice and then the effect."""
    if isinstance(effect, Toward | Timed):
        inner = "move" if isinstance(effect, Toward) else "effect"
        select, rest = chosen_first(getattr(effect, inner))
        return select, replace(effect, **{inner: rest})  # type: ignore[arg-type]
    return Select(effect.cards), replace(effect, cards=THE_CHOICE)


def cards_of(effect: Effect) -> Subject | None:
    """The cards that a step acts on, if it is a verb with some."""
    if isinstance(effect, Toward | Timed):
        return cards_of(effect.move if isinstance(effect, Toward) else effect.effect)
    return getattr(effect, "cards", None)


def times(amount: Amount, factor: int) -> Amount:
    if isinstance(amount, Fixed):
        return Fixed(amount.number * factor)
    if isinstance(amount, Scaled) and (amount.most < 0 or factor == -1):
        scaled = replace(amount, times=amount.times * factor)
        return scaled.amount if scaled == Scaled(scaled.amount) else scaled
    return amount if factor == 1 else Scaled(amount, factor)


def compared(left: Amount, op: int, right: Amount) -> Compare:
    """A comparison in its one spelling: "fewer than 3" is "at most 2"."""
    op, right = plain_bound(op, right)
    return Compare(left, op, right)


def plain_bound(op: int, bound: Amount) -> tuple[int, Amount]:
    if isinstance(bound, Fixed):
        if op == MORE:
            return AT_LEAST, Fixed(bound.number + 1)
        if op == FEWER and bound.number > 0:
            op, bound = AT_MOST, Fixed(bound.number - 1)
        if op == AT_MOST and bound.number == 0:
            return EXACTLY, bound
    return op, bound


def negated(condition: Condition) -> Condition:
    if isinstance(condition, Not):
        return condition.part
    if isinstance(condition, Compare) and (condition.op != EXACTLY or condition.right == Fixed(0)):
        opposite = {AT_LEAST: FEWER, AT_MOST: MORE, MORE: AT_MOST, FEWER: AT_LEAST, EXACTLY: MORE}
        return compared(condition.left, opposite[condition.op], condition.right)
    return Not(condition)


def all_of(*conditions: Condition | None) -> Condition | None:
    parts = [part for c in conditions if c for part in (c.parts if isinstance(c, AllOf) else (c,))]
    return AllOf(tuple(parts)) if len(parts) > 1 else parts[0] if parts else None

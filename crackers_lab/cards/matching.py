"""Whether a printed card could fit a description, with no game going on."""

from __future__ import annotations

from collections.abc import Collection

from ..engine import qualities as q
from ..engine.amounts import Fixed
from ..engine.faces import Printed
from ..engine.selectors import Cards
from ..engine.tree import Test


def verdict(test: Test, card: Printed, fluid: Collection[str | int] = ()) -> bool | None:
    """None if it depends on the game. `fluid` holds the traits and stats that some effect can change."""
    if isinstance(test, q.Trait):
        if test.word in card.traits:
            return True
        keyword = any(ability.keyword == test.word for ability in card.abilities)
        return None if test.word in fluid else keyword
    if isinstance(test, q.Named):
        return card.name == test.name
    if isinstance(test, q.StatIs) and isinstance(test.amount, Fixed) and test.stat not in fluid:
        return q.compare(card.stats[test.stat], test.op, test.amount.number)
    if isinstance(test, q.HasAbility):
        return None if "effects" in fluid else any(ability.via & test.via for ability in card.abilities)
    if isinstance(test, q.Non):
        inner = verdict(test.test, card, fluid)
        return None if inner is None else not inner
    if isinstance(test, q.OneOf):
        verdicts = [verdict(part, card, fluid) for part in test.tests]
        return True if True in verdicts else None if None in verdicts else False
    return None


def could_fit(cards: Cards, card: Printed, fluid: Collection[str | int] = ()) -> bool:
    return all(verdict(test, card, fluid) is not False for test in cards.tests)

"""Whether a printed card could fit a description, with no game going on."""

from collections.abc import Collection

from ..engine.queries import qualities
from ..engine.queries.qualities import HasAbility, Named, Non, OneOf, StatIs, Trait
from ..engine.queries.selectors import Cards
from ..engine.state import Fixed, Printed, Test


def verdict(test: Test, card: Printed, changeable: Collection[str | int] = ()) -> bool | None:
    """None if it depends on the game. `changeable` holds the traits and stats that some effect can change."""
    if isinstance(test, Trait):
        if test.word in card.traits:
            return True
        keyword = any(test.word in ability.keywords() for ability in card.abilities)
        return None if test.word in changeable else keyword
    if isinstance(test, Named):
        return card.name == test.name
    if isinstance(test, StatIs) and isinstance(test.amount, Fixed) and test.stat not in changeable:
        return qualities.compare(card.stats[test.stat], test.op, test.amount.number)
    if isinstance(test, HasAbility):
        return None if "effects" in changeable else any(ability.means & test.means for ability in card.abilities)
    if isinstance(test, Non):
        inner = verdict(test.test, card, changeable)
        return None if inner is None else not inner
    if isinstance(test, OneOf):
        verdicts = [verdict(part, card, changeable) for part in test.tests]
        return True if True in verdicts else None if None in verdicts else False
    return None


def could_fit(cards: Cards, card: Printed, changeable: Collection[str | int] = ()) -> bool:
    return all(verdict(test, card, changeable) is not False for test in cards.tests)

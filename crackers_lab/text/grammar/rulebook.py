"""Where the grammar's rules are collected."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...engine import continuous
from ...engine.continuous import Kind
from ...engine.state import Amount, Change
from ..parser import Rule
from ..refusals import Refusal
from ..syntax import times

RULES: list[Rule] = []


def add(name: str, pattern: str, build: Callable[..., Any], cost: int = 0) -> None:
    RULES.append(Rule(name, pattern, build, cost))


# For the phrases that have most rules.
add_action = partial(add, "action")
add_clause = partial(add, "clause")
add_changing = partial(add, "changing")
add_fact = partial(add, "fact")
add_body = partial(add, "body")
add_trigger = partial(add, "trigger")
add_predicate = partial(add, "predicate")
add_standing = partial(add, "standing")
add_active = partial(add, "active")
add_event = partial(add, "event")


def add_change(kind: Kind, pattern: str, cost: int = 0, **given: Any) -> None:
    """A wording of one kind of change, whose `amount`, `cards` and `minus` come from the pattern."""

    def build(amount: Amount | None = None, minus: bool = False, **fields: Any) -> tuple[Change]:
        return (Change(kind, times(amount, -1) if amount and minus else amount, **fields),)

    add("standing_change" if kind.on == continuous.PLAYER else "change", pattern, partial(build, **given), cost)


def rule[F: Callable[..., Any]](name: str, *patterns: str, cost: int = 0) -> Callable[[F], F]:
    """Add a function as the meaning of some patterns."""

    def register(build: F) -> F:
        for pattern in patterns:
            add(name, pattern, build, cost)
        return build

    return register


def constant(value: Any) -> Callable[..., Any]:
    return lambda **_: value


def same(**values: Any) -> Any:
    """The value of a pattern's one phrase."""
    (value,) = values.values()
    return value


def fixed(name: str, pattern: str, value: Any) -> None:
    """Words that always mean the same."""
    add(name, pattern, constant(value))


def table(name: str, meanings: dict[str, Any]) -> None:
    for pattern, value in meanings.items():
        fixed(name, pattern, value)


def spelling(name: str, pattern: str) -> None:
    """Ways of saying one thing."""
    fixed(name, pattern, True)


def refuse(name: str, pattern: str, reason: str) -> None:
    """Wording that is understood, but cannot be played."""

    def build(**_: Any) -> None:
        raise Refusal(reason)

    add(name, pattern, build)

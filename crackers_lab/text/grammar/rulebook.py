"""Where the grammar's rules are collected."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..parser import Rule
from ..refusals import Refusal

F = TypeVar("F", bound=Callable[..., Any])
RULES: list[Rule] = []


def add(name: str, pattern: str, build: Callable[..., Any], cost: int = 0) -> None:
    RULES.append(Rule(name, pattern, build, cost))


def rule(name: str, *patterns: str, cost: int = 0) -> Callable[[F], F]:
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


def table(name: str, meanings: dict[str, Any]) -> None:
    for pattern, value in meanings.items():
        add(name, pattern, constant(value))


def spelling(name: str, pattern: str) -> None:
    """Ways of saying one thing."""
    add(name, pattern, constant(True))


def refuse(name: str, pattern: str, reason: str) -> None:
    """Wording that is understood, but cannot be played."""

    def build(**_: Any) -> None:
        raise Refusal(reason)

    add(name, pattern, build)

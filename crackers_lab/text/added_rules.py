"""The phrases that a user has added to the grammar."""

from collections.abc import Callable

from .lexicon import Words
from .parser import Rule

_added: dict[str, Callable[[Words], list[Rule]]] = {}
_version = 0


def register(pattern: str, make: Callable[[Words], list[Rule]] | None) -> None:
    """Add, replace or, with None, remove a phrase. Text that was read before is read afresh."""
    global _version
    _version += 1
    _added.pop(pattern, None)
    if make:
        _added[pattern] = make


def version() -> int:
    return _version


def rules(words: Words) -> list[Rule]:
    return [rule for make in _added.values() for rule in make(words)]

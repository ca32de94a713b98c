"""The chance of having drawn some cards."""

from collections.abc import Mapping
from itertools import product
from math import comb, prod


def chance_of_holding(wanted: Mapping[str, int], copies: Mapping[str, int], seen: int) -> float:
    """That the first `seen` cards of a shuffled deck hold at least so many of each."""
    size = sum(copies.values())
    seen, others = min(seen, size), size - sum(copies[name] for name in wanted)
    ways = 0
    for drawn in product(*(range(count, min(copies[name], seen) + 1) for name, count in wanted.items())):
        if sum(drawn) <= seen:
            ways += prod(map(comb, (copies[name] for name in wanted), drawn, strict=True)) * comb(
                others, seen - sum(drawn)
            )
    return ways / comb(size, seen)

"""95% intervals, and verdicts that stay honest when many things are compared at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import nan, sqrt
from typing import Any

import numpy as np
from scipy.special import ndtr, ndtri, stdtrit

LEVEL = 0.95
Z = float(ndtri(0.5 + LEVEL / 2))
TOO_CLOSE = "too close to call"


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    p: float = nan  # for a difference: the chance of one this large if there is really none

    def columns(self, name: str) -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}


UNKNOWN = Estimate(nan, nan, nan)


def share(hits: float, trials: float) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. `p` is for a difference from one half."""
    if not trials:
        return UNKNOWN
    value, weight = hits / trials, Z * Z / trials
    middle = (value + weight / 2) / (1 + weight)
    half = sqrt(value * (1 - value) * weight + weight * weight / 4) / (1 + weight)
    p = 2 * float(ndtr(-max(0, abs(hits - trials / 2) - 0.5) / sqrt(trials / 4)))
    return Estimate(value, max(0.0, middle - half), min(1.0, middle + half), p)


def around(value: float, variance: float, count: int) -> Estimate:
    """Student's interval, from the variance of the estimate itself."""
    if count < 2:
        return Estimate(value, nan, nan)
    error = sqrt(max(variance, 0))
    half = float(stdtrit(count - 1, 0.5 + LEVEL / 2)) * error
    return Estimate(
        value, value - half, value + half, 2 * float(ndtr(-abs(value) / error)) if error else float(not value)
    )


def mean(total: float, squares: float, count: int) -> Estimate:
    return ratio(total, count, squares, total, count, count)


def ratio(
    top: float, bottom: float, top_squares: float, products: float, bottom_squares: float, count: int
) -> Estimate:
    """A ratio of two sums over independent games, such as attacks per turn, by the delta method."""
    if not bottom:
        return UNKNOWN
    value = top / bottom
    spread = top_squares - 2 * value * products + value * value * bottom_squares
    return around(value, spread / (bottom * bottom) * count / max(count - 1, 1), count)


def influence(top: Any, bottom: Any) -> tuple[float, Any]:
    """sum(top) / sum(bottom), and each game's pull on it."""
    value = float(np.sum(top) / np.sum(bottom))
    return value, (top - value * bottom) / np.sum(bottom)


def paired_change(before: tuple[Any, Any], after: tuple[Any, Any]) -> Estimate:
    """The change in a ratio, such as wins over decided games, between two runs on the same seeds.

    Half a changed game each way is added to the variance (Agresti and Min), so that a change seen in only a few
    games gets no false certainty.
    """
    if not np.sum(before[1]) or not np.sum(after[1]):
        return UNKNOWN
    (old, old_pull), (new, new_pull) = influence(*before), influence(*after)
    variance = float(np.sum((new_pull - old_pull) ** 2)) + 1 / float(np.sum(after[1])) ** 2
    return around(new - old, variance, len(old_pull))


def flags(estimates: Sequence[Estimate]) -> list[bool]:
    """Which differences are real, by Holm's method: the chance of even one false flag among them all is 5%."""
    order = sorted((x.p, at) for at, x in enumerate(estimates) if x.p == x.p)
    real = [False] * len(estimates)
    for rank, (p, at) in enumerate(order):
        if p > (1 - LEVEL) / (len(order) - rank):
            break
        real[at] = True
    return real


def verdicts(estimates: Sequence[Estimate], up: str, down: str, middle: float = 0) -> list[str]:
    return [
        (up if x.value > middle else down) if real else TOO_CLOSE
        for x, real in zip(estimates, flags(estimates), strict=True)
    ]

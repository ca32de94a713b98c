"""95% intervals, and verdicts that stay honest when many things are compared at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, hypot, isnan, nan, sqrt
from typing import Any

import numpy as np
from scipy.special import bdtrik, ndtr, ndtri, stdtrit
lazy from scipy.stats import hypergeom

LEVEL = 0.95
Z = float(ndtri(0.5 + LEVEL / 2))
TOO_CLOSE, NOT_TESTED = "too close to call", "not tested"
ENOUGH_GROUPS = 30  # to measure how alike the trials of a group are


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    p: float = nan  # for a difference: the chance of one this large if there is really none

    def columns(self, name: str) -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}

    def named(self, name: str) -> dict[str, float]:
        """As `columns`, for a table with several intervals."""
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}

    def text(self, style: str = ".0%") -> str:
        """For a sentence. A share near 0 or 1 gets a decimal place, so that "nearly" does not read as "always"."""
        if self.value != self.value:
            return "unknown"
        style = ".1%" if style == ".0%" and (self.low < 0.02 or self.high > 0.98) else style
        value, low, high = (f"{x:{style}}" for x in (self.value, self.low, self.high))
        return value if low == high else f"{value} ({low} to {high})"


UNKNOWN = Estimate(nan, nan, nan)


def cited(row: Any, column: str, style: str = ".0%") -> str:
    """A row's value with its interval, for a sentence."""
    ends = (f"{column}_low", f"{column}_high") if f"{column}_low" in row else ("low", "high")
    return Estimate(row[column], row[ends[0]], row[ends[1]]).text(style)


def share(hits: float, trials: float, usual: float = 0.5) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. `p` is for a difference from `usual`."""
    if not trials:
        return UNKNOWN
    value, weight = hits / trials, Z * Z / trials
    middle = (value + weight / 2) / (1 + weight)
    half = sqrt(value * (1 - value) * weight + weight * weight / 4) / (1 + weight)
    p = 2 * float(ndtr(-max(0, abs(hits - trials * usual) - 0.5) / sqrt(trials * usual * (1 - usual))))
    return Estimate(value, max(0.0, middle - half), min(1.0, middle + half), p)


def clustered_share(hits: Any, trials: Any) -> Estimate:
    """A share, from the hits and trials of each group, such as a draft, whose trials are not independent."""
    hits, trials = np.asarray(hits, float), np.asarray(trials, float)
    sums = hits.sum(), trials.sum(), hits @ hits, hits @ trials, trials @ trials
    return share_of_sums(*sums, int(np.count_nonzero(trials)))


def share_of_sums(
    hits: float, trials: float, hit_squares: float, products: float, trial_squares: float, groups: int
) -> Estimate:
    """`clustered_share` from sums over the groups: Wilson's interval on as many independent trials as they are worth.

    With few groups, or none that differ, each counts as one trial, which is the worst case.
    """
    if not groups:
        return UNKNOWN
    value, worth = hits / trials, trials * trials / trial_squares
    if groups >= ENOUGH_GROUPS and 0 < value < 1:
        variance = ratio_variance(value, trials, hit_squares, products, trial_squares, groups)
        worth = max(worth, min(trials, value * (1 - value) / max(variance, 1e-12)))
    return share(value * worth, worth)


def gap(hits: int, trials: int, other_hits: int, other_trials: int) -> Estimate:
    """One share less another from other games: Newcombe's interval, and Fisher's test, which holds for rare hits."""
    if not trials or not other_trials:
        return UNKNOWN
    a, b = share(hits, trials), share(other_hits, other_trials)
    value, draws = a.value - b.value, (trials + other_trials, hits + other_hits, trials)
    tail = hypergeom.sf(hits - 1, *draws) if value > 0 else hypergeom.cdf(hits, *draws)
    low, high = value - hypot(a.value - a.low, b.high - b.value), value + hypot(a.high - a.value, b.value - b.low)
    return Estimate(value, low, high, min(1.0, 2 * float(tail)))


def median(counts: Any) -> Estimate:
    """Of whole numbers, from how often each of 0, 1, 2... came up. The interval is between two of them, by rank."""
    below = np.cumsum(counts)
    total = int(below[-1]) if len(below) else 0
    if not total:
        return UNKNOWN
    rank = ceil(bdtrik((1 - LEVEL) / 2, total, 0.5))  # the binomial quantile
    lower, upper, low, high = np.searchsorted(below, [(total + 1) // 2, total // 2 + 1, rank, total + 1 - rank])
    return Estimate(float(lower + upper) / 2, *((float(low), float(high)) if rank else (nan, nan)))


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
    return around(value, ratio_variance(value, bottom, top_squares, products, bottom_squares, count), count)


def ratio_variance(
    value: float, bottom: float, top_squares: float, products: float, bottom_squares: float, count: int
) -> float:
    spread = top_squares - 2 * value * products + value * value * bottom_squares
    return spread / (bottom * bottom) * count / max(count - 1, 1)


def ratio_of(tops: Any, bottoms: Any) -> Estimate:
    """`ratio`, from each game's or draft's own two numbers."""
    x, y = np.asarray(tops, float), np.asarray(bottoms, float)
    return ratio(x.sum(), y.sum(), x @ x, x @ y, y @ y, int(np.count_nonzero(y)))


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
    """An estimate that no game went into is NOT_TESTED."""
    found = []
    for estimate, real in zip(estimates, flags(estimates), strict=True):
        if real:
            found.append(up if estimate.value > middle else down)
        else:
            found.append(NOT_TESTED if isnan(estimate.value) else TOO_CLOSE)
    return found

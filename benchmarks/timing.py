"""The stopwatch that the benchmarks share."""

from statistics import median
from timeit import repeat


def seconds(work, repeats=1):
    """The median wall time of a call, with the garbage collector on as it is in use."""
    return median(repeat(work, "gc.enable()", repeat=repeats, number=1))

"""Random numbers whose whole state is one integer, so that a position copies it for nothing."""

from hashlib import blake2b
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# Multiply-with-carry. MULTIPLIER * 2**32 - 1 is a safe prime, which gives a period of about 2**61.
MULTIPLIER: Final = 987654933
LOW: Final = 0xFFFFFFFF

# A position's streams: each seat's deck, the effects, and each seat's bot.
DECK_STREAM: Final = 0
EFFECT_STREAM: Final = 2
BOT_STREAM: Final = 3
STREAMS: Final = 5


def streams(seed: int) -> vec[i64]:
    """Unrelated starting states, the same in every process."""
    digest = blake2b(str(seed).encode(), digest_size=7 * STREAMS).digest()
    states = vec[i64]([1] * STREAMS)
    for at in range(7 * STREAMS):
        states[at // 7] += i64(digest[at]) << 8 * (6 - at % 7)
    return states


def advance(state: i64) -> i64:
    return MULTIPLIER * (state & LOW) + (state >> 32)


def below(state: i64, limit: i64) -> i64:
    """The number in range(limit) that a state stands for."""
    return (state & LOW) * limit >> 32


def shuffle(items: vec[i64], state: i64) -> i64:
    """Shuffle in place and return the next state."""
    for last in range(len(items) - 1, 0, -1):
        state = advance(state)
        other = below(state, last + 1)
        items[last], items[other] = items[other], items[last]
    return state

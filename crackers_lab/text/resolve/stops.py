"""An ability's sentences as one run of steps, with a mark for each full stop."""

from dataclasses import dataclass

from ...engine.state import Effect
from ..refusals import Mismatch
from ..syntax import Effects


@dataclass(frozen=True)
class FullStop(Effect):
    pass


STOP = FullStop()


def run_on(sentences: list[Effects]) -> Effects:
    return tuple(effect for sentence in sentences for effect in (*sentence, STOP))


def as_sentences(effects: Effects) -> list[Effects]:
    sentences: list[Effects] = [()]
    for effect in effects:
        sentences[-1:] = [sentences[-1], ()] if effect == STOP else [(*sentences[-1], effect)]
    return [sentence for sentence in sentences if sentence]


def last_at(done: list[Effect]) -> int:
    for at in range(len(done) - 1, -1, -1):
        if done[at] != STOP:
            return at
    raise Mismatch("This needs a sentence before it.")

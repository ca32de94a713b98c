"""The places that a timeline stops at: the opening deal, the end of each stage, and the end of the branch."""

from dataclasses import dataclass

from ..engine import event_kinds as ev
from ..engine.flow.turns import Act
from ..engine.state import Event, Position
from .history import Branch
from .telling.narration import chain, worth_telling


@dataclass(frozen=True)
class Stop:
    """`position` is the table there. It is a `picture` if nobody had a decision to make at just that point."""

    moment: int
    position: Position
    picture: Position | None = None


def stops(branch: Branch) -> list[Stop]:
    """A stage stops where its player could last act, unless something happened between that and its end."""
    line, deal = branch.moments, branch.setup.deal
    found = [Stop(0, deal, deal) if deal else Stop(0, line[0].position)]
    before: Position | None = None
    for at, moment in enumerate(line):
        p = moment.position
        for end in chain(p.last_event, before and before.last_event):
            if not end.kinds & ev.STAGE_OVER or end.position is None:
                continue
            if end is p.last_event and not p.options:
                found.append(Stop(at, p))
            elif before is not None and ends_quietly(before, end):
                found.append(Stop(at - 1, before))
            else:
                found.append(Stop(at, end.position, end.position))
        before = p
    found.append(Stop(branch.last, line[-1].position))
    return list(dict.fromkeys(found))


def ends_quietly(before: Position, end: Event) -> bool:
    between = chain(end.previous, before.last_event)
    same_stage = not any(e.kinds & ev.STAGE_OVER for e in between)
    return same_stage and isinstance(before.question, Act) and not worth_telling(between)

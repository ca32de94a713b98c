"""A stretch of a game as beats: one card's deed at a time, with the table to show it on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ...engine import event_kinds as ev, terms as t
from ...engine.state import Event, Position
from ..actions import Action, is_idle
from ..history import Moment
from .narration import chain, worth_telling

DEEDS = ev.PLAY | ev.USE | ev.ATTACK
STARTS = ev.TURN_START | ev.STAGE_START


@dataclass
class Beat:
    position: Position  # one in which the acting card and its targets can be pointed at
    after: Position  # one that has every card of the events
    events: list[Event] = field(default_factory=list)

    @property
    def actor(self) -> int:
        return self.events[0].card

    @property
    def targets(self) -> list[int]:
        """The cards on the field, and the players, that it was done to."""
        first = self.events[0]
        if first.kinds & ev.ATTACK:
            return [first.other]
        touched = [e.card for e in self.events if e.card >= t.FIRST_CARD or e.kinds & (ev.HURT | ev.DAMAGE)]
        p = self.position
        present = [card for card in touched if 0 <= card < len(p.place) and card != self.actor]
        return list(dict.fromkeys(card for card in present if card < t.FIRST_CARD or p.zone(card) == t.FIELD))


def last_move(line: Sequence[Moment], at: int, seats: Collection[int]) -> int:
    """The moment, before `at`, at which one of the seats last had something to decide; 0 if none has."""
    for before in reversed(range(at)):
        step = line[before + 1].step
        if isinstance(step, Action) and step.player in seats and not is_idle(line[before].position):
            return before
    return 0


def beats(moments: Sequence[Moment], watchers: Collection[int]) -> list[Beat]:
    """From the first thing to the last that another player than the `watchers` did, after the first moment."""
    found: list[Beat] = []
    told = set(worth_telling(chain(moments[-1].position.last_event, moments[0].position.last_event)))
    for earlier, moment in zip(moments, moments[1:], strict=False):
        before, after = earlier.position, moment.position
        events = chain(after.last_event, before.last_event)
        for at, e in enumerate(events):
            before = e.position or before
            if e not in told:
                continue
            if not found or begins_beat(e, found[-1]):
                shows_result = e.kinds & (ev.PLAY | ev.MOMENTS)
                position = next((x.position for x in events[at:] if x.position), after) if shows_result else before
                found.append(Beat(position, after))
            found[-1].events.append(e)
            found[-1].after = after
    theirs = [at for at, beat in enumerate(found) if beat.events[0].player not in watchers]
    return found[theirs[0] : theirs[-1] + 1] if theirs else []


def begins_beat(e: Event, beat: Beat) -> bool:
    first = beat.events[0]
    if e.kinds & ev.USE and first.kinds & ev.PLAY and e.card == first.card:
        return any(x.kinds & ev.USE for x in beat.events)  # a card's play and its first effect are one
    if e.kinds & ev.STAGE_START and first.kinds & ev.TURN_START:
        return False
    return bool(e.kinds & (DEEDS | STARTS)) or (e.cause is None and e.card >= t.FIRST_CARD)

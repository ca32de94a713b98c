"""Whom the subjects of one ability could mean."""

from __future__ import annotations

from ...engine import event_kinds as ev
from ...engine import qualities as q
from ...engine import selectors as s
from ...engine import terms as t
from ...engine.abilities import Ability
from ...engine.card_effects import pool_of
from ...engine.choices import Pick, Top
from ...engine.tree import Subject, Test
from ...engine.triggers import Pattern
from .crowds import ALL_ZONES, FIELD, PLAYER, Crowd, World, joined, on_sides
from .signals import Want

BOTH = (t.YOU, t.OPPONENT)


def zone_mask(zone: int) -> int:
    return ALL_ZONES if zone == t.ANYWHERE else 1 << zone


def descriptions(subject: Subject | None) -> list[s.Cards]:
    """The descriptions behind a group, a choice or several of them."""
    if isinstance(subject, Pick):
        return descriptions(subject.pool)
    if isinstance(subject, s.Several):
        return [found for part in subject.parts for found in descriptions(part)]
    return [pool] if subject is not None and (pool := pool_of(subject)) else []


def singles_out(test: Test, unit_trait: str) -> bool:
    """Whether it asks for a name or a trait, rather than for a size or for any card but some."""
    if isinstance(test, q.OneOf):
        return all(singles_out(part, unit_trait) for part in test.tests)
    return isinstance(test, q.Named) or (isinstance(test, q.Trait) and test.word != unit_trait)


class Scope:
    def __init__(self, world: World, ability: Ability, this: int, outer: Scope | None = None) -> None:
        """`outer` is the ability that set this one up to happen later."""
        self.world = world
        self.this = this
        self.slots: dict[int, Crowd] = dict(outer.slots) if outer else {}
        timed = all(pattern.kinds & ev.MOMENTS for pattern in ability.on)
        self.patterns: tuple[Pattern, ...] = outer.patterns if outer and timed else ability.on
        self.home = ALL_ZONES if outer or ability.follows_card() or ability.via & ev.BY_SPELL else 1 << ability.zone
        self.anything = on_sides(world.within(ALL_ZONES) | PLAYER, BOTH)
        self.in_pattern = False

    def sides(self, who: Subject) -> list[int]:
        return self.crowd(who).sides()

    def crowd(self, subject: Subject) -> Crowd:
        world = self.world
        if isinstance(subject, s.Player):
            if subject.side == t.THAT_PLAYER:
                return on_sides(PLAYER, self.of_event(False).sides())
            return on_sides(PLAYER, BOTH if subject.side == t.EITHER else [subject.side])
        if isinstance(subject, s.Controller):
            return on_sides(PLAYER, BOTH if subject.owner else self.sides(subject.of))
        if isinstance(subject, s.Role):
            return self.role(subject.role)
        if isinstance(subject, s.Ref):
            return self.slots.get(subject.slot, self.anything)._replace(zones=ALL_ZONES)
        if isinstance(subject, Pick):
            self.slots[subject.slot] = self.crowd(subject.pool)
            return self.slots[subject.slot]
        if isinstance(subject, s.Several):
            return joined(self.crowd(part) for part in subject.parts)
        if isinstance(subject, Top):
            return on_sides(world.real, self.sides(subject.whose), zone_mask(subject.zone))
        if not isinstance(subject, s.Cards):
            return self.anything
        zones = zone_mask(subject.zone)
        mask = world.within(zones)
        for test in subject.tests:
            mask &= world.may(test)
        found = on_sides(mask, self.sides(subject.whose), zones)
        if subject.within is None:
            return found
        within = subject.within
        among = self.slots.get(within.slot, self.anything) if isinstance(within, s.Ref) else self.crowd(within)
        return Crowd(found.yours & among.yours, found.theirs & among.theirs, among.zones & zones or zones)

    def role(self, role: int) -> Crowd:
        if role == s.SOURCE:
            return Crowd(self.this & self.anything.yours, 0, self.home)
        if role in (s.EVENT_CARD, s.EVENT_OTHER):
            return self.of_event(role == s.EVENT_OTHER)
        if role == s.ATTACKER and self.patterns and all(x.kinds & ev.ATTACK for x in self.patterns):
            return self.of_event(False)
        if role == s.FOCUS:
            return self.anything
        sides = [t.YOU] if role == s.OWN_FIGHTER else [t.OPPONENT] if role in (s.FOE, s.ENEMY_FIGHTER) else BOTH
        return on_sides(self.world.within(FIELD) | PLAYER, sides, FIELD)

    def of_event(self, other: bool) -> Crowd:
        """The card that set the ability off, or the other card of that event."""
        if self.in_pattern or not self.patterns:
            return self.anything
        self.in_pattern = True
        found = []
        for pattern in self.patterns:
            subject = pattern.other if other else pattern.card
            crowd = self.anything if subject is None else self.crowd(subject)
            if not other and pattern.player != t.EITHER:
                crowd = on_sides(crowd.side(pattern.player), [pattern.player])
            found.append(crowd)
        self.in_pattern = False
        return joined(found)._replace(zones=ALL_ZONES)

    def want(self, pattern: Pattern, counter: bool = False) -> Want:
        card, other = (None if x is None else self.crowd(x) for x in (pattern.card, pattern.other))
        details = pattern.player, pattern.by, pattern.via, pattern.flags, pattern.unless
        return Want(pattern.kinds, card, other, *details, zone_mask(pattern.origin), counter)

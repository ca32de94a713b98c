"""Whom the subjects of one ability could mean."""

from ...engine import event_kinds as ev, terms as t
from ...engine.effects.base import pool_of
from ...engine.flow.choices import Pick, Top
from ...engine.queries import selectors
from ...engine.queries.qualities import Named, OneOf, Trait
from ...engine.queries.selectors import Cards, Controller, KeptPlayer, Player, Ref, Role, Several
from ...engine.state import Ability, Pattern, Subject, Test
from .matches import ALL_ZONES, FIELD, PLAYER, Matches, World, joined, on_sides
from .signals import EventFilter

BOTH = (t.YOU, t.OPPONENT)
FIGHTERS = {selectors.OWN_FIGHTER: [t.YOU], selectors.FOE: [t.OPPONENT], selectors.ENEMY_FIGHTER: [t.OPPONENT]}


def zone_mask(zone: int) -> int:
    return ALL_ZONES if zone == t.ANYWHERE else 1 << zone


def descriptions(subject: Subject | None) -> list[Cards]:
    """The descriptions behind a group, a choice or several of them."""
    if isinstance(subject, Pick):
        return descriptions(subject.pool)
    if isinstance(subject, Several):
        return [found for part in subject.parts for found in descriptions(part)]
    return [pool] if subject is not None and (pool := pool_of(subject)) else []


def singles_out(test: Test, unit_type: str) -> bool:
    """Whether it asks for a name or a trait, rather than for a size or for any card but some."""
    if isinstance(test, OneOf):
        return all(singles_out(part, unit_type) for part in test.tests)
    return isinstance(test, Named) or (isinstance(test, Trait) and test.word != unit_type)


class Scope:
    def __init__(self, world: World, ability: Ability, this: int, outer: Scope | None = None) -> None:
        """`outer` is the ability that set this one up to happen later."""
        self.world = world
        self.this = this
        self.slots: dict[int, Matches] = dict(outer.slots) if outer else {}
        timed = all(pattern.kinds & ev.MOMENTS for pattern in ability.on)
        self.patterns: tuple[Pattern, ...] = outer.patterns if outer and timed else ability.on
        self.home = ALL_ZONES if outer or ability.follows_card() or ability.means & ev.BY_SPELL else 1 << ability.zone
        self.anything = on_sides(world.within(ALL_ZONES) | PLAYER, BOTH)
        self.in_pattern = False

    def sides(self, who: Subject) -> list[int]:
        return self.matches(who).sides()

    def matches(self, subject: Subject) -> Matches:
        world = self.world
        if isinstance(subject, Player):
            if subject.side == t.THAT_PLAYER:
                return on_sides(PLAYER, self.of_event(False).sides())
            return on_sides(PLAYER, BOTH if subject.side == t.EITHER else [subject.side])
        if isinstance(subject, KeptPlayer):
            return on_sides(PLAYER, BOTH)
        if isinstance(subject, Controller):
            return on_sides(PLAYER, BOTH if subject.owner else self.sides(subject.of))
        if isinstance(subject, Role):
            return self.role(subject.role)
        if isinstance(subject, Ref):
            return self.slots.get(subject.slot, self.anything)._replace(zones=ALL_ZONES)
        if isinstance(subject, Pick):
            self.slots[subject.slot] = self.matches(subject.pool)
            return self.slots[subject.slot]
        if isinstance(subject, Several):
            return joined(self.matches(part) for part in subject.parts)
        if isinstance(subject, Top):
            return on_sides(world.within(zone_mask(subject.zone)), self.sides(subject.whose), zone_mask(subject.zone))
        if not isinstance(subject, Cards):
            return self.anything
        zones = zone_mask(subject.zone)
        mask = world.within(zones)
        for test in subject.tests:
            mask &= world.may(test)
        found = on_sides(mask, self.sides(subject.whose), zones)
        if subject.within is None:
            return found
        within = subject.within
        among = self.slots.get(within.slot, self.anything) if isinstance(within, Ref) else self.matches(within)
        return Matches(found.yours & among.yours, found.theirs & among.theirs, among.zones & zones or zones)

    def role(self, role: int) -> Matches:
        if role == selectors.SOURCE:
            return Matches(self.this & self.anything.yours, 0, self.home)
        if role in (selectors.EVENT_CARD, selectors.EVENT_OTHER):
            return self.of_event(role == selectors.EVENT_OTHER)
        if role == selectors.ATTACKER and self.patterns and all(x.kinds & ev.ATTACK for x in self.patterns):
            return self.of_event(False)
        if role == selectors.FOCUS:
            return self.anything
        sides = FIGHTERS.get(role, BOTH)
        return on_sides(self.world.within(FIELD) | PLAYER, sides, FIELD)

    def of_event(self, other: bool) -> Matches:
        """The card that set the ability off, or the other card of that event."""
        if self.in_pattern or not self.patterns:
            return self.anything
        self.in_pattern = True
        found = []
        for pattern in self.patterns:
            subject = pattern.other if other else pattern.card
            matches = self.anything if subject is None else self.matches(subject)
            if not other and pattern.player != t.EITHER:
                matches = on_sides(matches.side(pattern.player), [pattern.player])
            found.append(matches)
        self.in_pattern = False
        return joined(found)._replace(zones=ALL_ZONES)

    def event_filter(self, pattern: Pattern, counter: bool = False) -> EventFilter:
        card, other = (None if x is None else self.matches(x) for x in (pattern.card, pattern.other))
        details = pattern.player, pattern.by, pattern.means, pattern.flags, pattern.unless
        return EventFilter(pattern.kinds, card, other, *details, zone_mask(pattern.origin), counter)

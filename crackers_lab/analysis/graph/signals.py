"""The events that a line of text could make, the events that one waits for, and whether the two can meet."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine import event_kinds as ev, mechanics, terms as t
from ...engine.continuous import Kind
from ...engine.state import Ability, Rules
from .matches import ALL_ZONES, DECK, DUMP, FIELD, HAND, PLAYER, REDIRECTED, Matches, World, on_sides

TRIGGERS, ENABLES, BOOSTS, ANSWERS = KINDS = ("triggers", "enables", "boosts", "answers")
DEATH = ev.DESTROY | ev.TO_DUMP | ev.LEAVE
ARRIVALS = {DECK: ev.TO_DECK, HAND: ev.TO_HAND | ev.DRAW | ev.HAND_OVER, FIELD: ev.ENTER | ev.CONTROL, DUMP: ev.TO_DUMP}
ROLES = ev.ATTACKING | ev.DEFENDING


class Signal(NamedTuple):
    """Some events, with the fields of the engine's Event. Sides are as the maker's controller sees them."""

    kinds: int
    means: int
    player: int
    card: int  # on that player's side
    other: Matches
    by: int = t.YOU
    actor: int = t.YOU
    origins: int = ALL_ZONES
    flags: int = 0  # those that it may have


class EventFilter(NamedTuple):
    """The events that a line waits for or gains by, with the fields of the engine's Pattern."""

    kinds: int
    card: Matches | None = None
    other: Matches | None = None
    player: int = t.EITHER
    by: int = t.EITHER
    means: int = ev.BY_ANYTHING
    flags: int = 0
    unless: int = 0
    origins: int = ALL_ZONES
    counter: bool = False  # only the opponent's actions

    def met_by(self, signal: Signal, side: int) -> int:
        """The cards by which the signal could meet it, if its own card is on that side of the signal's maker."""
        if not (signal.kinds & self.kinds and signal.means & self.means and signal.origins & self.origins):
            return 0
        if self.flags & ~(signal.flags | signal.means) or self.unless & (signal.means | signal.flags & ev.PAID):
            return 0
        if self.player not in (t.EITHER, signal.player ^ side) or self.by not in (t.EITHER, signal.by ^ side):
            return 0
        if self.counter and signal.actor != 1 - side:
            return 0
        other = self.other
        if other and not (other.yours & signal.other.side(side) or other.theirs & signal.other.side(1 - side)):
            return 0
        return signal.card if self.card is None else signal.card & self.card.side(signal.player ^ side)


class Link(NamedTuple):
    """A line's tie to the cards that fit a description, whatever their text."""

    kind: str
    carries: str
    cards: int
    inward: bool  # they serve the line, rather than the line them
    general: bool  # any card would do
    crosses: bool = False


@dataclass(eq=False)
class Line:
    """One ability of a card or token, or something that the rules let anyone do."""

    node: str
    text: str
    ability: Ability | None = None
    this: int = 0  # the faces that may have it
    signals: list[Signal] = field(default_factory=list)
    costs: list[Signal] = field(default_factory=list)  # those of its signals that must be paid
    waits: list[EventFilter] = field(default_factory=list)  # any of these sets it off
    uses: list[tuple[EventFilter, str]] = field(default_factory=list)  # these pay for it or help it; each with its name
    links: list[Link] = field(default_factory=list)
    changes: list[tuple[Kind, Matches]] = field(default_factory=list)  # the kinds of help that it gives, and to whom

    @property
    def kind(self) -> str:
        """The kind of the edges that set it off."""
        ability = self.ability
        answers = ability is not None and (ability.means & ev.BY_COUNTER or any(x.would for x in ability.on))
        return ANSWERS if answers else TRIGGERS


def arrival(cards: Matches) -> EventFilter:
    """That such cards come into their zones."""
    return EventFilter(sum(kinds for zone, kinds in ARRIVALS.items() if cards.zones & zone), cards)


def stock(signal: Signal) -> EventFilter | None:
    """What puts back that which the signal uses up."""
    if signal.kinds & (ev.DEPARTURES | ev.ENTER | ev.PLAY | ev.DRAW):
        awaited = arrival(on_sides(signal.card, [signal.player], signal.origins))
        return awaited if awaited.kinds else None
    if signal.kinds & ev.LOSE_ENERGY:
        return EventFilter(ev.GAIN_ENERGY, player=signal.player)
    return EventFilter(ev.HEAL, player=signal.player) if signal.kinds & ev.HURT else None


def loss(rules: Rules, base: Signal, side: int) -> Iterator[Signal]:
    """A player loses health, and what the rules make of that."""
    hurt = base._replace(kinds=ev.HURT, player=side, card=PLAYER, flags=ev.LAST)
    yield hurt
    if rules.has(mechanics.DAMAGE):
        yield hurt._replace(kinds=ev.LOSE_GAME, means=ev.BY_RULE, other=Matches(), flags=0)
    if rules.has(mechanics.BREAKS_PAY_AT_ONCE) and side != base.by:
        yield hurt._replace(kinds=ev.GAIN_ENERGY, player=base.by, flags=0)


def fighting(rules: Rules, fighters: int, side: int, foes: Matches, actor: int) -> Iterator[Signal]:
    """What happens to the cards on one side of a battle."""
    results = ROLES | ev.WON | ev.LOST | ev.TIED
    yield Signal(ev.FOUGHT, ev.BY_BATTLE, side, fighters, foes, side, actor, flags=results)
    for by in foes.sides():
        yield Signal(DEATH, ev.BY_BATTLE, side, fighters, foes, by, actor, FIELD, ROLES)
        if rules.has(mechanics.DAMAGE):
            yield Signal(ev.DAMAGE, ev.BY_BATTLE, side, fighters, foes, by, actor)


def attacking(world: World, rules: Rules, attackers: int, side: int, actor: int, targets: int = -1) -> Iterator[Signal]:
    """All that can come of an attack."""
    targets |= -1 if world.changed[REDIRECTED, True] else 0
    units, enemy = world.within(FIELD) & targets, 1 - side
    own = on_sides(attackers, [side])
    base = Signal(ev.ATTACK | ev.ATTACK_END, ev.BY_BATTLE, side, attackers, Matches(), side, actor, flags=ROLES)
    yield base._replace(other=on_sides(units | targets & PLAYER, [enemy]))
    for at, fighters, foes in ((side, attackers, on_sides(units, [enemy])), (enemy, units, own)) if units else ():
        yield base._replace(kinds=ev.BATTLE | ev.SURVIVE, player=at, by=at, card=fighters, other=foes)
        yield from fighting(rules, fighters, at, foes, actor)
    if not targets & PLAYER:
        return
    yield base._replace(kinds=ev.HIT, other=on_sides(PLAYER, [enemy]))
    struck = base._replace(player=enemy, card=PLAYER, other=own, flags=0)
    yield struck._replace(kinds=ev.DAMAGE if rules.has(mechanics.DAMAGE) else ev.LOSE_GAME)
    yield from loss(rules, struck, enemy)


def playing(world: World, base: Signal, cards: int, paid: bool) -> Iterator[Signal]:
    for kinds, played in ((ev.PLAY | ev.ENTER, cards & world.units), (ev.PLAY, cards & ~world.units)):
        if played:
            yield base._replace(kinds=kinds, card=played, by=base.player)
    if paid:
        payment = base._replace(kinds=ev.LOSE_ENERGY, card=PLAYER, origins=ALL_ZONES, flags=ev.PAID)
        yield payment
        if spells := cards & ~world.units:
            yield payment._replace(means=ev.BY_SPELL, other=on_sides(spells, [base.player]))

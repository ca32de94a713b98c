"""What is printed on a card: its abilities, and the events that they wait for."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, final

from librt.vecs import append
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from .changes import KeywordUse, Static
from .nodes import Condition, Effect, Node, Subject, is_source
from .position import NO_CARDS, PENDING, Event, Frame, Position, Todo, just

if TYPE_CHECKING:
    from .table import Table

CHOSEN: Final = ev.BY_ACTION | ev.BY_HAND | ev.BY_RULE  # the classes of ability that can be used by choice


@dataclass(frozen=True)
class Pattern(Node):
    """The events that a trigger waits for, or that a condition looks back on."""

    kinds: i64
    card: Subject | None = None
    other: Subject | None = None
    player: i64 = t.EITHER
    by: i64 = t.EITHER
    means: i64 = ev.BY_ANYTHING  # any of these
    flags: i64 = 0  # all of these
    unless: i64 = 0  # none of these
    origin: i64 = t.ANYWHERE
    stage: str = ""  # which stage starts or ends
    at_least: int = 0
    each: bool = False  # once for each Shield, rather than once for the event
    once: bool = False  # once for all the cards of one battle or sentence
    nth: int = 0  # only the Nth such event of the turn
    would: bool = False
    during: Condition | None = None

    def fits(self, p: Position, f: Frame, e: Event) -> bool:
        if not e.kinds & self.kinds or not e.flags & self.means or e.flags & (self.flags | self.unless) != self.flags:
            return False
        if self.player != t.EITHER and e.player != f.player ^ self.player:
            return False
        if self.by != t.EITHER and e.by != f.player ^ self.by:
            return False
        if e.amount < self.at_least or (self.origin != t.ANYWHERE and e.origin != self.origin):
            return False
        if self.card is not None and (e.card == t.NOBODY or not self.card.includes(p, f, e.card)):
            return False
        if self.other is not None and (e.other == t.NOBODY or not self.other.includes(p, f, e.other)):
            return False
        return not self.stage or self.stage == e.stage

    def count(self, p: Position, f: Frame, first_turn: int, last_turn: int, by_card: bool = False) -> int:
        """How many such events those turns had; for Shields, Shards and damage, how much."""
        count = 0
        counted = NO_CARDS
        e = p.last_event
        while e is not None and e.turn >= first_turn:
            if e.turn <= last_turn and self.fits(p, f, e) and e.card not in counted:
                count += e.amount if self.each else 1
                if by_card:
                    counted = append(counted, e.card)
            e = e.previous
        return count

    def firings(self, p: Position, f: Frame, e: Event) -> int:
        if not self.fits(p, f, e) or (self.during is not None and not self.during.holds(p, f)):
            return 0
        times = e.amount if self.each else 1
        if self.nth == 0:
            return times
        if e.kinds & ev.PLAY and e.card == f.source and not is_source(self.card):
            return 0  # B4: its own play counts towards the Nth, but does not set it off
        before = self.count(p, f, p.turn, p.turn) - (0 if self.would else times)
        return 1 if before < self.nth <= before + times else 0

    def note_needs(self, table: Table) -> None:
        table.watched |= self.kinds
        table.remembered |= (self.kinds if self.nth else i64(0)) | (ev.USE if self.would else 0)
        table.looks_back |= self.nth > 0
        if self.would:
            table.replaced |= self.kinds


@dataclass(frozen=True)
class Sentence(Effect):
    """Effects joined by "and" or "then": nothing is checked between them (B9)."""

    steps: tuple[Effect, ...]

    def run(self, p: Position, f: Frame) -> None:
        f.push(self.steps)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        if not in_full:
            return self.steps[0].possible(p, f, False)
        for step in self.steps:
            if not step.possible(p, f, True):
                return False
        return True

    def frees_zone(self, p: Position, f: Frame) -> bool:
        return any(step.frees_zone(p, f) for step in self.steps)


@final
class Program:
    """An ability's steps, chained when first needed."""

    def __init__(self) -> None:
        self.steps: Todo | None = None


@dataclass(frozen=True)
class Ability(Node):
    means: i64 = ev.BY_ACTION  # its class, as event flags: a Hand Counter is BY_HAND | BY_COUNTER
    zone: i64 = t.FIELD  # where its card must be
    on: tuple[Pattern, ...] = ()
    state: Condition | None = None  # "as soon as"
    condition: Condition | None = None
    optional: bool = False
    per_turn: int = 0
    per_game: int = 0
    costs: tuple[Effect, ...] = ()
    do: tuple[Effect, ...] = ()  # a sentence each
    statics: tuple[Static, ...] = ()
    keyword: str = ""  # one of the game's own
    delayed: bool = False  # an effect set it up, so it works wherever its card has gone
    targets: tuple[tuple[int, int], ...] = ()  # the sentence and step of each choice made before any Counter (B10)
    part_of: tuple[KeywordUse, ...] = ()  # the set's own keywords that it spells out, outermost first
    text: str = field(default="", compare=False)  # as printed
    program: Program = field(default_factory=Program, init=False, compare=False, repr=False)

    def by_choice(self) -> bool:
        return not self.on and self.state is None and len(self.do) > 0 and self.means & CHOSEN != 0

    def keywords(self) -> list[str]:
        """Those that a card has by having this ability."""
        return [use.name for use in self.part_of] + ([self.keyword] if self.keyword else [])

    def is_arrival(self) -> bool:
        """Whether it triggers only as its own card comes onto the field."""
        for pattern in self.on:
            if not pattern.kinds & (ev.PLAY | ev.ENTER) or not is_source(pattern.card):
                return False
        return len(self.on) > 0

    def follows_card(self) -> bool:
        """B4: a trigger on its own card's move works from wherever that card is."""
        for pattern in self.on:
            if pattern.kinds & (ev.DEPARTURES | ev.DRAW) and is_source(pattern.card):
                return True
        return False

    def pending(self, card: i64, seat: i64, event: Event | None) -> Frame:
        f = Frame(card, seat, self.means, PENDING)
        f.ability, f.event, f.cause = self, event, event
        if event is not None and event.flags & ev.RETURNED:
            f.stale = just(event.card)
        return f

    def target(self, number: int) -> Effect:
        sentence, step = self.targets[number]
        effect = self.do[sentence]
        return effect.steps[step] if isinstance(effect, Sentence) else effect

    def note_needs(self, table: Table) -> None:
        table.watches_state |= self.state is not None
        table.usable_in_dump |= self.zone == t.DUMP and self.by_choice()
        for pattern in self.on:
            if self.zone != t.FIELD:
                table.heard_off_field |= pattern.kinds
            elif self.follows_card() and pattern.origin != t.FIELD:
                table.heard_off_field |= pattern.kinds & ~(ev.DESTROY | ev.LEAVE)
            if self.zone == t.HAND:
                table.own_hand_triggers |= not self.means & ev.BY_COUNTER
                table.heard_in_hand |= pattern.kinds
            elif self.zone == t.DUMP:
                table.heard_in_dump |= pattern.kinds
            elif self.means == ev.BY_RULE:
                table.heard_by_house |= pattern.kinds


@dataclass(frozen=True)
class Printed(Node):
    """A card or token as its sheet or its maker's text gives it."""

    name: str
    stats: tuple[int, int, int] = (0, 0, 0)
    traits: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    unread: tuple[str, ...] = ()  # lines that are left to the players

    def note_needs(self, table: Table) -> None:
        table.has_zero_defense |= self.stats[t.DEFENSE] == 0 and t.SPELL not in self.traits
        table.face_of(self)

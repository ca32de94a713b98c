"""Effects that leave a change or a marker in force."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..flow import triggers
from ..flow.choices import Pick
from ..queries.amounts import ONE
from ..queries.durations import FOR_GOOD, PERMANENT, Duration
from ..queries.selectors import SOURCE, Role
from ..state import Amount, Change, Event, Frame, Modifier, Position, Table, stats
from ..terms import DEPENDS
from .base import POINT, FieldEffect, Profile


def lay_down(p: Position, f: Frame, change: Change, card: i64, amount: int, duration: Duration) -> None:
    """Put a change in force on one card or player."""
    modifier = Modifier(change, f.copy(), None, card, amount)
    if not duration.bind(p, f, modifier):
        return
    if abs(amount) > t.LARGEST_NUMBER:
        p.runaway(f.source)
    if change.kind in continuous.ADD_STAT and change.limit < 0 and change.given is None and duration.span == FOR_GOOD:
        absorb_earlier(p, modifier)
    p.add_modifier(modifier)
    if p.notices(ev.CHANGE):
        e = Event(ev.CHANGE, p.seat(card), card, amount, p, f)
        e.node = Apply(Role(SOURCE), (change,), duration)
        if card >= t.FIRST_CARD:
            e.seen = p.known[card]
        triggers.record(p, e)


def absorb_earlier(p: Position, modifier: Modifier) -> None:
    """Fold the same lasting bonus from the same source into one modifier, so that long games stay quick."""
    for old in p.modifiers:
        lasts = old.last_turn == 0 and old.battle is None and old.anchor == t.NOBODY
        same = old.change is modifier.change and old.card == modifier.card
        if lasts and same and old.frame.source == modifier.frame.source:
            modifier.amount += old.amount
            p.drop_modifier(old)
            return


@dataclass(frozen=True)
class Apply(FieldEffect):
    """Lasting changes to the cards or players that are there now (B5)."""

    changes: tuple[Change, ...]
    duration: Duration = PERMANENT
    off_field: bool = False  # its cards may be in a hand or Deck

    def zone(self) -> int:
        return t.ANYWHERE if self.off_field else t.FIELD

    def note_needs(self, table: Table) -> None:
        table.changes_off_field |= self.off_field

    def profile(self) -> Profile:
        """Its wording, topics and worth are those of its changes."""
        ways = {change.helps() for change in self.changes} - {DEPENDS}
        return Profile("", "", ways.pop() if len(ways) == 1 else DEPENDS, 0, ev.CHANGE)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card < t.FIRST_CARD or p.zone(card) == t.FIELD or (self.off_field and p.zone(card) < t.FIELD)

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        sizes: list[int] = []
        for card in cards:  # all measured before any applies
            p.focus = card
            for change in self.changes:
                sizes.append(0 if change.amount is None else change.amount.value(p, f))
        at = 0
        for card in cards:
            for change in self.changes:
                if sizes[at] or change.kind not in continuous.ADD_STAT or change.given is not None:
                    lay_down(p, f, change, card, sizes[at], self.duration)
                at += 1
        f.result(cards, len(cards))


@dataclass(frozen=True)
class SwapStats(FieldEffect):
    """Two cards exchange a stat or, given `other_stat`, each card exchanges two of its own."""

    stat: int
    other_stat: int = -1
    duration: Duration = PERMANENT
    off_field: bool = False

    def zone(self) -> int:
        return t.ANYWHERE if self.off_field else t.FIELD

    def note_needs(self, table: Table) -> None:
        table.changes_off_field |= self.off_field

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD or (self.off_field and p.zone(card) < t.FIELD)

    def profile(self) -> Profile:
        swapped = "{stat:stat} and {other_stat:stat}" if self.other_stat >= 0 else "{stat:stat}"
        return Profile("swap the " + swapped + " of {cards} {duration}", continuous.STATS, DEPENDS, 80, ev.CHANGE)

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        if self.other_stat >= 0:
            for card in cards:
                self.swap(p, f, card, self.stat, card, self.other_stat)
        elif len(cards) == 2:
            self.swap(p, f, cards[0], self.stat, cards[1], self.stat)
        f.result(cards, len(cards))

    def swap(self, p: Position, f: Frame, card: i64, stat: int, other: i64, other_stat: int) -> None:
        gap = stats.stat(p, other, other_stat) - stats.stat(p, card, stat)
        lay_down(p, f, STAT_CHANGES[stat], card, gap, self.duration)
        lay_down(p, f, STAT_CHANGES[other_stat], other, -gap, self.duration)


STAT_CHANGES: Final = [Change(kind) for kind in continuous.ADD_STAT]


@dataclass(frozen=True)
class Mark(FieldEffect):
    """Put markers on cards, or take them off. With no count, take off all. Each brings its `bonuses` with it."""

    marker: Change
    count: Amount | None = ONE
    remove: bool = False
    bonuses: tuple[Change, ...] = ()  # those of a "+1/+1" marker

    def profile(self) -> Profile:
        markers = ["all" if self.count is None else "{count:size}", self.marker.word]
        noun = " ".join([*filter(None, markers), "counter" if self.count == ONE else "counters"])
        wording = "remove " + noun + " from {cards}" if self.remove else "put " + noun + " on {cards}"
        if not self.bonuses:
            return Profile(wording, "Markers", DEPENDS, 10, ev.MARK, number_word="marked")
        helps = self.bonuses[0].helps() * (-1 if self.remove else 1)
        return Profile(wording, continuous.STATS, helps, POINT, ev.MARK | ev.CHANGE, number_word="marked")

    def required(self, p: Position, f: Frame) -> int:
        return 0 if self.count is None else self.count.value(p, f)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD and (not self.remove or stats.markers(p, card, self.marker.word) > 0)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        if in_full and self.remove and self.count is not None and not isinstance(self.cards, Pick):
            for card in self.cards.find(p, f):
                if stats.markers(p, card, self.marker.word) < self.count.value(p, f):
                    return False
        return self.cards.available(p, f, self, in_full)

    def apply(self, p: Position, f: Frame) -> None:
        name, total = self.marker.word, 0
        cards = self.reached(p, f)
        for card in cards:
            held = stats.markers(p, card, name)
            count = held if self.count is None else self.count.value(p, f)
            change = -min(count, held) if self.remove else count
            if held + change > t.LARGEST_NUMBER:
                p.runaway(f.source)
            p.set_modifiers(
                [x for x in p.modifiers if x.kind is not continuous.MARKER or x.card != card or x.change.word != name]
            )
            if held + change:
                p.add_modifier(Modifier(self.marker, f.copy(), None, card, held + change))
            total += abs(change)
            if change and p.notices(ev.MARK):
                e = Event(ev.MARK, p.seat(card), card, change, p, f)
                e.word = name
                triggers.record(p, e)
            for bonus in self.bonuses:
                if change and bonus.amount is not None:
                    lay_down(p, f, bonus, card, change * bonus.amount.value(p, f), PERMANENT)
        f.result(cards, total)

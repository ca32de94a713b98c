"""Proposing loops: sets of cards whose lines could keep each other going, by the text alone.

A line can repeat only if something keeps setting it off, and something puts back whatever its costs use up.
The sets proposed are those that are closed under that. The amounts are left to the engine.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine import continuous, event_kinds as ev, terms as t
from ..graph.matches import DECK, DUMP, FIELD, HAND, PLAYER, Matches
from ..graph.signals import EventFilter, Line, Signal, arrival, attacking, playing, stock
from ..graph.wiring import Suppliers
from .pool import ATTACK_HELP, Member, Members, Pool, added

TIERS = 3  # of helpers
MOST_BODIES = 12  # of the cards that fit one description, only the cheapest are tried
STEPS = 40_000  # for each size of set, shared among the lines that a loop could start from
ROOM = {continuous.ZONES, continuous.TAKES_NO_ZONE}
SUPPORT = {continuous.PRICE, continuous.TRAIT, continuous.COUNTS_AS, continuous.PLAYS_FROM_DUMP}
MOVES = ev.DEPARTURES | ev.ENTER | ev.PLAY


class Requirement(NamedTuple):
    filters: tuple[EventFilter, ...]  # any one will do
    side: int
    crossing: bool  # the other side may supply it
    is_stock: bool = True  # it takes the very cards, rather than only seeing them move


class Cycles:
    def __init__(self, pool: Pool) -> None:
        self.pool, self.wiring, self.world = pool, pool.wiring, pool.wiring.world
        self.hasty = 0
        for line in self.wiring.lines:
            for kind, matches in line.changes:
                self.hasty |= matches.yours if kind is continuous.HASTE else 0
        self.sources: dict[tuple[Line, Signal], Signal | None] = {}  # what a signal that takes a player's move rests on
        lines = [line for line in self.wiring.lines if line.ability and not line.ability.per_game]
        for line in lines:
            self.sources |= {(line, signal): source for signal, source in self.openings(line)}
            moved = (x for x in line.signals if not (x.kinds & ev.TO_DECK and x.origins == DECK))
            self.sources |= {(line, signal): signal for signal in moved}
        self.suppliers = Suppliers(())  # of the lines that are still alive
        self.met: dict[Requirement, bool] = {}
        self.helped: dict[Members, list[list[Members]]] = {}
        self.needs = {line: self.needs_of(line) for line in lines}
        self.alive = self.sustained(lines)
        cards = self.world.real | self.world.as_tokens(self.world.real)
        self.free = pool.forms[pool.blank] | self.world.every & ~cards  # the faces that take no place in a set
        self.complete = True
        self.steps = 0

    def openings(self, line: Line) -> Iterator[tuple[Signal, Signal | None]]:
        """What the line lets its player do again: play a card that it has returned, or attack once more."""
        world, rules, ability = self.world, self.wiring.rules, line.ability
        assert ability is not None
        by_rule = Signal(0, ev.BY_RULE | ev.BY_SUMMON, t.YOU, PLAYER, Matches(), origins=HAND)
        found: list[tuple[Signal, Signal | None]] = []
        for signal in line.signals:
            if signal.kinds & ev.TO_HAND and signal.player == t.YOU:
                found += [(x, signal) for x in playing(world, by_rule, signal.card & world.real, True)]
            elif signal.kinds & ev.DRAW and signal.player == t.YOU:
                again = signal._replace(kinds=ev.TO_HAND)  # a draw is only a way back for a card put on the deck
                found += [(x, again) for x in playing(world, by_rule, signal.card, True)]
        for kind, matches in line.changes:
            if kind is continuous.PLAYS_FROM_DUMP:
                found += [(x, x) for x in playing(world, by_rule._replace(origins=DUMP), matches.yours, True)]
            elif kind in ATTACK_HELP - {continuous.HASTE} and not ability.statics:
                found += [(x, x) for x in attacking(world, rules, matches.yours, t.YOU, t.YOU)]
        for signal, source in [*found, *((x, x) for x in line.signals)]:
            if signal.kinds & ev.ENTER and signal.player == t.YOU and signal.card & self.hasty:
                found += [(x, source) for x in attacking(world, rules, signal.card & self.hasty, t.YOU, t.YOU)]
        if ability.means == ev.BY_SPELL:  # a spent spell goes to the Dump with no event
            found.append((by_rule._replace(kinds=ev.TO_DUMP, card=line.this, origins=1 << t.LIMBO), None))
        return iter(found)

    def needs_of(self, line: Line) -> list[Requirement]:
        ability = line.ability
        assert ability is not None
        needs = [Requirement(tuple(line.waits), t.YOU, True, False)] if line.waits else []
        filters = [awaited for signal in line.costs if (awaited := stock(signal))]
        if ability.per_turn:  # only leaving the field resets it (B4)
            filters.append(arrival(Matches(line.this, 0, FIELD)))
        if ability.means == ev.BY_SUMMON:
            filters.append(arrival(Matches(line.this, 0, HAND)))
        return needs + [Requirement((x,), t.YOU, False) for x in dict.fromkeys(filters)]

    def supplies(self, need: Requirement) -> Iterator[tuple[Line, Signal, int, int]]:
        """Each line that could meet the need, with its signal, its side, and the cards by which it would."""
        for awaited in need.filters:
            for across in (0, 1) if need.crossing else (0,):
                for signal, lines in self.suppliers.of(awaited, across):
                    cards = awaited.met_by(signal, across)
                    for line in lines:
                        yield line, signal, need.side ^ across, cards

    def stock_for(self, line: Line, signal: Signal, need: Requirement, cards: int = -1) -> EventFilter | None:
        """What must be put back if the signal is to go on meeting the need with those cards."""
        source = self.sources[line, signal]
        if source is None or not source.kinds & (MOVES | ev.DRAW if need.is_stock else MOVES):
            return None
        return stock(source._replace(card=source.card & cards or source.card))

    def can_meet(self, need: Requirement) -> bool:
        if need not in self.met:
            self.met[need] = any(self.is_stocked(line, signal, need) for line, signal, _, _ in self.supplies(need))
        return self.met[need]

    def is_stocked(self, line: Line, signal: Signal, need: Requirement) -> bool:
        stock = self.stock_for(line, signal, need)
        return stock is None or any(self.suppliers.of(stock, side) for side in (t.YOU, t.OPPONENT))

    def sustained(self, lines: list[Line]) -> dict[Line, None]:
        """Strike out each line with a need that none of the rest can meet, and each move that nothing undoes."""
        moves, any_trigger = list(self.sources), Requirement((), t.YOU, True, False)
        while True:
            self.suppliers, self.met = Suppliers(moves), {}
            alive = {line: None for line in lines if all(map(self.can_meet, self.needs[line]))}
            left = [move for move in moves if move[0] in alive and self.is_stocked(*move, any_trigger)]
            if len(left) == len(moves):
                return alive
            moves = left

    def closed_sets(self, size: int) -> list[Members]:
        """Those on one side first, and the cheapest of them."""
        starts = [x for x in self.alive if x.ability and (x.ability.do or x.ability.costs)]
        seen: dict[Members, None] = {}
        for line in starts:
            self.steps = STEPS // len(starts) + 200
            for first in self.holders(line, t.YOU):
                for members in self.close(first, frozenset([(line, t.YOU)]), self.needs[line], (), size):
                    mirrored = added((), *(Member(name, 1 - side) for name, side in members))
                    if len(members) == size and members not in seen and mirrored not in seen:
                        seen[members] = None
        return sorted(seen, key=lambda members: (any(side for _, side in members), self.pool.cost(members)))

    def holders(self, line: Line, side: int) -> list[Members]:
        """The ways to have the line on that side: by one card or, for a house rule, by none."""
        return [()] if line in self.pool.house_lines else [(Member(name, side),) for name in self.pool.owners[line]]

    def close(
        self, members: Members, active: frozenset[object], needs: list[Requirement], bodies: tuple[int, ...], size: int
    ) -> Iterator[Members]:
        """Meet the first need in each way that adds no more cards than there is room for."""
        if not needs:
            yield from self.embodied(members, bodies, size)
            return
        if not all(map(self.can_meet, needs)):
            return
        need, rest = needs[0], needs[1:]
        options = []
        for line, signal, side, cards in self.supplies(need):
            if self.is_stocked(line, signal, need):
                for holder in self.holders(line, side):
                    new = tuple(member for member in holder if member not in members)
                    if len(members) + len(new) <= size:
                        options.append((new, line, signal, side, cards))
        self.steps -= 1 + len(options) // 8
        for new, line, signal, side, cards in sorted(options, key=lambda option: len(option[0])):
            if self.steps <= 0:
                self.complete = False
                return
            assert line.ability is not None
            source = self.sources[line, signal]
            if side and (source is not signal or line.ability.optional or not line.ability.on):
                continue  # the opponent does nothing by choice
            more = [] if (line, side) in active else [x._replace(side=side) for x in self.needs[line]]
            stock = self.stock_for(line, signal, need, cards)
            if stock is not None and (stock, side) not in active:
                more.append(Requirement((stock,), side, True))
            shown = (*bodies, cards) if signal.kinds & MOVES else bodies
            grown = added(members, *new)
            closed = False
            for found in self.close(grown, active | {(line, side), (stock, side)}, rest + more, shown, size):
                closed = closed or found == members
                yield found
            if closed:
                return

    def embodied(self, members: Members, bodies: tuple[int, ...], size: int) -> Iterator[Members]:
        """Add a card for each description that none of the set, its tokens or a blank card fits."""
        present = self.free
        for name, _ in members:
            present |= self.pool.forms[name]
        missing = next((mask for mask in bodies if not mask & present), 0)
        if not missing:
            yield members
        elif len(members) < size:
            for name in self.cheapest(missing):
                yield from self.embodied(added(members, Member(name)), bodies, size)

    def cheapest(self, mask: int) -> list[str]:
        return sorted(self.pool.cards_among(mask), key=lambda name: self.pool.cost((Member(name),)))[:MOST_BODIES]

    def helpers(self, members: Members) -> list[list[Members]]:
        """The set with one more card, in order of promise: cards that could add to every round; second copies and
        cards that it singles out; and any that could start it or pay for it."""
        if members in self.helped:
            return self.helped[members]
        pool = self.pool
        lines = [line for name, _ in members for line in pool.lines[name]]
        forms = sum({pool.forms[name] for name, _ in members}) | self.free
        triggers = [awaited for line in lines for awaited in line.waits]
        filters = [awaited for line in lines for awaited, _ in line.uses]
        filters += [
            awaited for line in lines for need in self.needs.get(line, ()) if need.is_stock for awaited in need.filters
        ]
        signals = {signal for line in lines for signal, _ in self.openings(line)}
        signals.update(signal for line in lines for signal in line.signals)
        if any(signal.kinds & ev.LOSE_ENERGY for signal in signals):
            filters.append(EventFilter(ev.GAIN_ENERGY, player=t.YOU))
        if any(signal.kinds & ev.ENTER for signal in signals):
            filters.append(EventFilter(ev.LEAVE, player=t.YOU))  # to make room

        def givers(wanted: list[EventFilter], suppliers: Suppliers) -> dict[Line, None]:
            return {line: None for awaited in wanted for _, found in suppliers.of(awaited, t.YOU) for line in found}

        def keeps_up(line: Line) -> bool:
            returned = any(x.kinds & (ev.TO_HAND | ev.ENTER) and x.card & line.this for x in signals)
            present = forms | PLAYER | (line.this if returned else 0)
            return all(
                any(
                    awaited.met_by(x, t.YOU) & present
                    for awaited in need.filters
                    for x in signals
                    if not x.kinds & ev.DRAW
                )
                or (
                    not need.is_stock
                    and any(awaited.kinds & x.kinds & ev.DRAW for awaited in need.filters for x in signals)
                )
                for need in self.needs[line]
            )

        kinds = SUPPORT | ATTACK_HELP if any(pool.profile(name).fights for name, _ in members) else SUPPORT
        steady = [line for line in givers(filters + triggers, self.suppliers) if keeps_up(line)]
        for wanted in (kinds, ROOM):
            steady += [
                x for x in self.wiring.lines if any(k in wanted and c.yours & (forms | PLAYER) for k, c in x.changes)
            ]
        singled = [link.cards for line in lines for link in line.links if not link.general]
        singled += [x.card.yours for x in triggers if x.card and not x.card.yours & self.free]
        starters = list(givers(triggers, self.wiring.suppliers))
        tiers = [
            [name for line in steady for name in pool.owners[line]],
            [name for name, side in members if side == t.YOU]
            + [name for line in starters if line.ability for name in pool.owners[line]][:MOST_BODIES]
            + [name for mask in singled for name in self.cheapest(mask)[:2]],
            [
                name
                for x in (*starters, *givers(filters, self.wiring.suppliers))
                if x.ability
                for name in pool.owners[x]
            ],
        ]
        self.helped[members] = [[added(members, Member(name)) for name in dict.fromkeys(names)] for names in tiers]
        return self.helped[members]

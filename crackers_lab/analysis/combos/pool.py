"""The cards that a search may use, and what the graph knows of each."""

import re
from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...engine import continuous, event_kinds as ev, terms as t
from ...games.settings import Settings
from ..graph.building import distinct
from ..graph.matches import DECK, DUMP, FIELD, HAND
from ..graph.signals import EventFilter, Line
from ..graph.wiring import Wiring

LARGEST_SET = 4
ATTACK_HELP = {continuous.EXTRA_ATTACKS, continuous.ATTACKS_EACH, continuous.HASTE}


class Member(NamedTuple):
    name: str
    side: int = t.YOU


Members = tuple[Member, ...]  # sorted, with a repeat for a second copy


def added(members: Members, *more: Member) -> Members:
    return tuple(sorted((*members, *more)))


def parts(members: Members) -> list[Members]:
    """The sets with one card fewer."""
    return [part for part in dict.fromkeys(members[:at] + members[at + 1 :] for at in range(len(members))) if part]


class CardRole(NamedTuple):
    """What a card needs around it for its text to do anything."""

    forms: int
    is_spell: bool
    zones: int  # other than the field, those that its text works from
    awaits_entry: int  # the faces whose arrival sets it off
    fetches: tuple[int, int]  # the faces that it takes from the Dump, and from the deck
    fights: bool
    keeps_time: bool  # the course of the turn can set it off
    uses_deck: bool
    uses_dump: bool
    uses_health: bool
    counts_energy: bool  # having less of it may help


class Pool:
    def __init__(self, source: CardSet | Deck, settings: Settings) -> None:
        self.game, self.settings = source.game, settings
        self.deck = source if isinstance(source, Deck) else None
        own = source.card_set if isinstance(source, Deck) else source
        cards = distinct(source)
        self.unplayable = [card.name for card in cards if not card.playable]
        self.cards = {card.name: card for card in cards if card.playable}
        self.blank, self.wall = (spare(name, own) for name in ("Blank", "Blank Wall"))
        units = [card.printed.stats for card in self.cards.values() if t.SPELL not in card.printed.traits]
        cost, offense, defense = self.game.stat_columns
        cheapest = {cost: min((stats[t.COST] for stats in units), default=1)}
        biggest = {offense: 9, defense: max((stats[t.DEFENSE] for stats in units), default=1) or 1}
        props = [{"name": self.blank} | cheapest, {"name": self.wall} | cheapest | biggest]
        self.card_set = own.with_records([*own.records(), *map(self.game.with_defaults, props)])
        self.wiring = wiring = Wiring(self.game, [*self.cards.values(), self.card_set[self.blank]], settings)
        self.forms = {card.name: wiring.world.forms(at) for at, card in enumerate(wiring.cards)}
        self.lines: dict[str, list[Line]] = defaultdict(list)  # by card, with those of the tokens that it makes
        self.house_lines: set[Line] = set()  # which work with no card of a combo
        self.owners: dict[Line, list[str]] = {}
        for line in wiring.lines:
            makers = [maker.node for made, maker in wiring.makers if made & line.this]
            holders = [line.node] if line.node in self.cards else [name for name in makers if name in self.cards]
            self.owners[line] = list(dict.fromkeys(holders))
            if any(name in wiring.house for name in (line.node, *makers)):
                self.house_lines.add(line)
            for name in self.owners[line]:
                self.lines[name].append(line)
        self._profiles: dict[str, CardRole] = {}
        self._copies: dict[tuple[str, int], bool] = {}

    def cards_among(self, mask: int) -> list[str]:
        return [name for name in self.cards if self.forms[name] & mask]

    def allows(self, members: Members) -> bool:
        """Whether a deck could hold so many copies of each."""
        return all(count == 1 or self.has_copies(member.name, count) for member, count in Counter(members).items())

    def has_copies(self, name: str, count: int) -> bool:
        if (name, count) not in self._copies:
            card = self.cards[name].printed
            one, many = (  # both are far too small to be decks; more copies must add no other complaint
                {re.sub(r"\d+|s\b", "", x) for x in self.game.deck_problems([card] * n, self.settings)}
                for n in (1, count)
            )
            legal = many <= one
            self._copies[name, count] = self.deck.counts[name] >= count if self.deck else legal
        return self._copies[name, count]

    def cost(self, members: Members) -> int:
        return sum(self.cards[name].printed.stats[t.COST] for name, side in members if side == t.YOU)

    @cached_property
    def partners(self) -> dict[str, set[str]]:
        """For each card, those that it sets off, pays for or boosts on its own side, or that do so for it."""
        found: dict[str, set[str]] = defaultdict(set)
        for edge in self.wiring.edges():
            if not edge.crosses and edge.source in self.cards and edge.target in self.cards:
                found[edge.source].add(edge.target)
                found[edge.target].add(edge.source)
        return found

    def profile(self, name: str) -> CardRole:
        if name not in self._profiles:
            self._profiles[name] = self.read_profile(name)
        return self._profiles[name]

    def read_profile(self, name: str) -> CardRole:
        wiring, lines = self.wiring, self.lines[name]
        signals = [signal for line in lines for signal in line.signals]
        filters: list[EventFilter] = [
            awaited for line in lines for awaited in (*line.waits, *(x for x, _ in line.uses))
        ]
        fed_by = {
            maker.node for awaited in filters for _, makers in wiring.suppliers.of(awaited, t.YOU) for maker in makers
        }
        fed_by |= {maker.node for line in lines for maker, _, _ in wiring.feeders(line)}
        zones = entering = dump = deck = 0
        for line in lines:
            zones |= 1 << line.ability.zone if line.ability else 0
            zones |= HAND if any(awaited.kinds & ev.DISCARD for awaited in line.waits) else 0
        for awaited in filters:
            entering |= awaited.card.yours if awaited.kinds & (ev.ENTER | ev.PLAY) and awaited.card else 0
            if awaited.card and not awaited.card.yours & ~self.forms[name]:  # it may need to start where it comes from
                origins = DECK if awaited.kinds == ev.DRAW else awaited.origins
                zones |= origins if origins in (DECK, HAND, DUMP) else 0
        for signal in signals:
            if signal.kinds & (ev.ENTER | ev.PLAY | ev.TO_HAND) and signal.player == t.YOU:
                dump |= signal.card if signal.origins & DUMP else 0
                deck |= signal.card if signal.origins == DECK else 0
        return CardRole(
            self.forms[name],
            t.SPELL in self.cards[name].printed.traits,
            zones & ~FIELD,
            entering,
            (dump, deck),
            wiring.attack in fed_by or any(kind in ATTACK_HELP for line in lines for kind, _ in line.changes),
            any(maker.node == wiring.turn for line in lines for maker, _, _ in wiring.feeders(line)),
            any(signal.origins == DECK for signal in signals),
            any(x.card is not None and x.card.zones == DUMP for x in filters),
            any(x.kinds & ev.HEAL for x in signals) or any(x.kinds & (ev.HURT | ev.HEAL) for x in filters),
            any(awaited.kinds & ev.LOSE_ENERGY for awaited in filters),
        )


def spare(name: str, cards: CardSet) -> str:
    while name in cards:
        name += " Card"
    return name

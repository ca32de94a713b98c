"""Reading the causes of real games' events for what set off what."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine import event_kinds as ev, terms as t
from ...engine.state import Ability, Event, Position
from ...play.telling.narration import chain
from .matches import PLAYER, Matches
from .scopes import zone_mask
from .signals import Line, Signal
from .wiring import CONDITION, Edge, Wiring, event_name

LONGEST_CHAIN = 12  # of a loop, only so many links are kept


class Example(NamedTuple):
    game: int
    effect: int  # how many effects resolved before it; event ids differ, as a Game logs more than a simulation
    turn: int


@dataclass
class Sighting:
    """How often something happened, in how many games, and where it first did."""

    example: Example
    count: int = 0
    games: int = 0
    latest: int = -1

    def add(self, game: int) -> None:
        self.count += 1
        self.games += game != self.latest
        self.latest = game


@dataclass
class Observations:
    wiring: Wiring
    games: int = 0
    edges: dict[Edge, Sighting] = field(default_factory=dict)
    chains: dict[tuple[str, ...], Sighting] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.hubs = {line.node: line for line in self.wiring.hubs}
        self.lines: dict[Ability, list[Line]] = defaultdict(list)
        for line in self.wiring.lines:
            assert line.ability is not None
            self.lines[line.ability].append(line)
        deaths = ((line, x.means) for line in self.wiring.lines for x in line.signals if x.kinds & ev.DESTROY)
        self.weakening = dict.fromkeys(line for line, means in deaths if means == ev.BY_RULE)
        self.known: dict[tuple[int, str], tuple[Ability, Line]] = {}

    def watch(self, p: Position) -> None:
        """Count one game, from its last position."""
        paths: dict[int, tuple[str, ...]] = {}  # by event: the cards whose effects led to it
        ends: dict[int, Example] = {}
        number = -1
        for e in chain(p.last_event):
            ability = e.node
            number += bool(e.kinds & ev.USE)
            if not e.kinds & (ev.USE | ev.NOTE) or not isinstance(ability, Ability):
                continue
            line = self.line_of(p, e)
            paths[id(e)] = (line.node,)
            if e.cause is None or not (ability.on or ability.state or ability.means == ev.BY_SPELL):
                continue
            example = Example(self.games, number, e.turn)
            maker, deed, event = self.cause_of(p, e, ability, line)
            crosses = e.player != (deed.player if deed else (p.first + e.turn - 1) & 1)
            edge = Edge(maker.node, line.node, line.kind, event, crosses, maker.text, line.text)
            self.edges.setdefault(edge, Sighting(example)).add(self.games)
            if deed is not None:
                paths[id(e)] = (*paths.get(id(deed), (maker.node,)), line.node)[:LONGEST_CHAIN]
                ends.pop(id(deed), None)
                ends[id(e)] = example
        for end, example in ends.items():
            self.chains.setdefault(paths[end], Sighting(example)).add(self.games)
        self.games += 1

    def line_of(self, p: Position, e: Event) -> Line:
        """A granted ability counts for the card that grants it."""
        ability, name = e.node, e.name or p.face[e.card].name
        assert isinstance(ability, Ability)
        if (id(ability), name) not in self.known:
            lines = self.lines.get(ability, [])
            own = [line for line in lines if line.node == name or line.node.rstrip("*") == f"{name} token"]
            fitting = own or [line for line in lines if line.this & self.faces_named(name)] or lines
            line = next((x for x in fitting if x.text == ability.text), fitting[0] if fitting else None)
            self.known[id(ability), name] = ability, line or Line(name, ability.text, ability)
        return self.known[id(ability), name][1]

    def cause_of(self, p: Position, e: Event, ability: Ability, line: Line) -> tuple[Line, Event | None, str]:
        """The line that set an effect off, the event of that line's use if it is a card's, and what passed between."""
        cause = self.unsettled_by(p, e, line) if ability.state else e.cause
        assert cause is not None
        awaited = ev.PLAY if ability.means == ev.BY_SPELL else 0
        for pattern in ability.on:
            awaited |= pattern.kinds
        if awaited & ev.MOMENTS and not awaited & cause.kinds:  # one set up earlier names its maker as its cause
            return self.hubs[self.wiring.turn], None, event_name(awaited & ev.MOMENTS)
        event = CONDITION if ability.state else event_name(cause.kinds & awaited or cause.kinds)
        return *self.maker_of(p, cause), event

    def faces_named(self, name: str) -> int:
        world = self.wiring.world
        return sum(world.forms(at) for at, face in enumerate(world.faces) if face.name == name)

    def unsettled_by(self, p: Position, use: Event, line: Line) -> Event | None:
        """For an "as soon as": the latest event that it looks at. Its cause is only the last before it was noticed."""
        e = use.cause
        while e is not None and e.turn == use.turn:
            cards = PLAYER if e.card < t.FIRST_CARD else self.faces_named(e.name or p.face[e.card].name)
            origins = zone_mask(e.origin)
            signal = Signal(e.kinds, e.flags, e.player, cards, Matches(-1, -1), e.by, e.actor, origins, e.flags)
            if any(awaited.met_by(signal, use.player) for awaited in line.waits):
                return e
            e = e.previous
        return use.cause

    def maker_of(self, p: Position, e: Event) -> tuple[Line, Event | None]:
        wiring = self.wiring
        withered = bool(e.kinds & ev.DESTROY and e.flags & ev.BY_RULE)
        while True:
            if e.kinds & (ev.USE | ev.NOTE) and isinstance(e.node, Ability):
                line = self.line_of(p, e)
                return (self.hubs[wiring.turn], None) if withered and line not in self.weakening else (line, e)
            if withered and e.kinds & ev.ENTER:
                name = p.face[e.card].name
                for line in self.weakening:
                    if line.node == name and line.ability is not None and line.ability.statics:
                        return line, e
            if e.cause is None or (e.kinds & ev.PLAY and e.flags & ev.BY_SUMMON):
                break
            e = e.cause
        if withered:
            return self.hubs[wiring.turn], None
        hub = wiring.play if e.kinds & ev.PLAY else wiring.attack if e.kinds & ev.ATTACK else wiring.turn
        return self.hubs[wiring.special if e.kinds & ev.SACRIFICE and e.origin == t.HAND else hub], None

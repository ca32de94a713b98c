"""Searching one position, in the real engine, for a line that loops, wins or runs a chain."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from ...engine import event_kinds as ev, terms as t
from ...engine.flow.turns import Act
from ...engine.state import Ability, Event, Position, stats
from ...play.telling.narration import causes, chain
from . import loops
from .layouts import Layout
from .lines import Key, Meter, code_of, has_won, key_of
from .pool import Pool

CHAIN, LOOP, LETHAL = KINDS = ("chain", "loop", "lethal")
LONGEST_ROUND = 16  # decisions
LAYING_OUT = 12  # what setting a position up costs, in moves
MOST_ROUNDS_TO_WIN = 200
SLACK = 4  # how many times its limit a search may spend, with its repetitions and long chains
RETRIES = 2  # of one round, from different positions


class Goal(NamedTuple):
    kind: str
    path: tuple[str, ...] = ()  # of a chain


@dataclass(frozen=True)
class Found:
    layout: Layout
    lead: tuple[Key, ...]
    round: tuple[Key, ...] = ()  # what the player then repeats
    repetition: loops.Repetition | None = None


class SearchNode(NamedTuple):
    p: Position
    before: SearchNode | None
    key: Key  # the move that led here
    depth: int

    def keys(self) -> tuple[Key, ...]:
        found, moment = [], self
        while moment.before is not None:
            found.append(moment.key)
            moment = moment.before
        return tuple(reversed(found))


def start_of(pool: Pool, meter: Meter, layout: Layout, goal: Goal) -> Position:
    p = layout.setup(pool).position()
    p.watched = ev.EVERYTHING if goal.kind == CHAIN else p.table.watched
    meter.spent += LAYING_OUT
    return p


def shows_chain(p: Position, since: Event | None, path: tuple[str, ...]) -> bool:
    for e in chain(p.last_event, since):
        if e.kinds & ev.USE and e.name == path[-1]:
            names = [e.name]
            for cause in causes(e):
                if len(names) == len(path) or (cause.kinds & ev.PLAY and cause.flags & ev.BY_SUMMON):
                    break
                if cause.kinds & (ev.USE | ev.NOTE) and isinstance(cause.node, Ability):
                    names.append(cause.name)
            if tuple(reversed(names)) == path:
                return True
    return False


def state(p: Position) -> Hashable:
    """Enough to tell that two orders of play have come to the same thing, the player's energy aside."""
    face = p.face
    piles = tuple([tuple(sorted([face[card].name for card in pile])) if pile else () for pile in p.piles[2:8]])
    modifiers = frozenset([(x.card, x.kind, x.amount) for x in p.modifiers]) if p.modifiers else None
    spent = tuple(sorted([x.attacker for x in p.attacks])), tuple(sorted([x.card for x in p.used_this_turn]))
    sizes = len(p.modifiers), len(p.fresh), len(p.piles[0])
    return piles, modifiers, spent, *sizes, p.energy[t.OPPONENT], *p.health, p.turn, p.stage


class Search:
    """Best first from one layout. The opponent does nothing that they need not do."""

    def __init__(self, pool: Pool, meter: Meter, layout: Layout, goal: Goal) -> None:
        self.pool, self.meter, self.layout, self.goal = pool, meter, layout, goal
        self.start = start_of(pool, meter, layout, goal)
        profiles = [pool.profile(name) for name, _ in layout.members]
        self.lethal = goal.kind == LETHAL
        self.attacks = self.lethal or any(profile.fights for profile in profiles)
        self.passes = any(profile.keeps_time for profile in profiles)
        self.counts_energy = any(profile.counts_energy for profile in profiles)
        self.stages = pool.game.words.acting_stages
        self.rounds = pool.settings.deck_size + self.start.rules.health + 10  # enough to use up anything ordinary
        self.setbacks: Counter[tuple[Key, ...]] = Counter()  # rounds that went on for a while, and then stopped
        self.complete = True  # every line was tried
        self.lowest_health = self.start.health[t.OPPONENT]

    def choices(self, p: Position) -> list[int]:
        if not isinstance(p.question, Act):
            return list(p.options if p.decider == t.YOU else p.options[-1:])
        if p.turn != self.start.turn:
            finished = self.lethal or (p.turn > self.start.turn + 1 and p.stage in self.stages)
            return [] if finished else [p.options[-1]]
        found = []
        for code in p.options:
            kind = code & 15
            if kind == t.END_STAGE:
                useful = self.passes or (self.attacks and p.stage in self.stages[:-1])
            elif self.lethal:
                useful = p.face[t.card_of(code)].name != self.pool.blank
            else:
                useful = kind != t.ATTACK or self.attacks
            if useful:
                found.append(code)
        return found

    def run(self, limit: int) -> Found | None:
        meter, count, stop = self.meter, 0, self.meter.spent + SLACK * limit
        heap: list[tuple[tuple[int, ...], int, SearchNode]] = [((), 0, SearchNode(self.start, None, (0, "", 0, 0), 0))]
        seen: dict[Hashable, int] = {}
        self.is_new(self.start, seen)
        while heap:
            if count >= limit or meter.spent >= stop:
                self.complete = False
                return None
            moment = heappop(heap)[2]
            for code in self.choices(moment.p):
                p = moment.p.copy()
                meter.act(p, code)
                count += 1
                child = SearchNode(p, moment, key_of(moment.p, code), moment.depth + 1)
                if found := self.check(child, code):
                    return found
                if not p.ending and (not isinstance(p.question, Act) or self.is_new(p, seen)):
                    heappush(heap, (self.rank(child), count, child))
        return None

    def is_new(self, p: Position, seen: dict[Hashable, int]) -> bool:
        """The same position with less energy is no better, unless a card looks at what has been spent."""
        energy = p.energy[t.YOU]
        now = state(p), energy if self.counts_energy else None
        if seen.get(now, -1) >= energy:
            return False
        seen[now] = energy
        return True

    def rank(self, moment: SearchNode) -> tuple[int, ...]:
        p = moment.p
        if not self.lethal:
            return (moment.depth,)
        strength = sum([stats.stat(p, card, t.OFFENSE) for card in p.pile(t.FIELD, t.YOU)])
        return p.health[t.OPPONENT], -strength, -p.energy[t.YOU], -moment.depth

    def check(self, moment: SearchNode, code: int) -> Found | None:
        p, game = moment.p, self.pool.game
        assert moment.before is not None
        before = moment.before.p
        if self.goal.kind == CHAIN:
            return Found(self.layout, moment.keys()) if shows_chain(p, before.last_event, self.goal.path) else None
        if self.lethal:
            if p.turn != self.start.turn:
                return None
            self.lowest_health = min(self.lowest_health, p.health[t.OPPONENT])
            if has_won(p):
                return Found(self.layout, moment.keys())
        elif p.ending == t.LOOP or has_won(p):
            repetition = loops.mandatory(game, self.meter, before, code, p.ending != t.LOOP)
            return Found(self.layout, moment.keys(), (), repetition) if repetition else None
        return None if p.ending else self.repeat(moment)

    def repeat(self, moment: SearchNode) -> Found | None:
        """Try each last stretch of the line that could be played again at once, and has cost no energy."""
        p, step, round_ = moment.p, moment, list[Key]()
        while step.before is not None and len(round_) < LONGEST_ROUND and step.key[0] != t.END_STAGE:
            round_.insert(0, step.key)
            step = step.before
            if step.p.energy[t.YOU] > p.energy[t.YOU] or code_of(p, round_[0]) == t.NO_ACTION:
                continue
            if self.lethal:
                if step.p.health[t.OPPONENT] > p.health[t.OPPONENT] and (rounds := self.rounds_to_win(p, round_)):
                    return Found(self.layout, moment.keys() + tuple(round_) * rounds)
            elif self.setbacks[tuple(round_)] < RETRIES:
                spent = self.meter.spent
                if repetition := loops.at_will(self.pool.game, self.meter, p, round_, self.rounds):
                    return Found(self.layout, step.keys(), tuple(round_), repetition)
                self.setbacks[tuple(round_)] += self.meter.spent - spent > 4 * len(round_)
        return None

    def rounds_to_win(self, start: Position, round_: list[Key]) -> int:
        p = start.copy()
        for number in range(1, MOST_ROUNDS_TO_WIN):
            health = p.health[t.OPPONENT]
            if not self.meter.follow(p, round_) or p.ending or p.health[t.OPPONENT] >= health:
                return number if has_won(p) else 0
        return 0

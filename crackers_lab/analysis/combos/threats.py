"""Proposing lethal sets: those that came closest to winning, each with the cards most likely to add to it."""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush

from ...engine import continuous, event_kinds as ev, terms as t
from ..graph.matches import PLAYER
from .pool import ATTACK_HELP, Member, Members, Pool, added

AGGRESSIVE = ATTACK_HELP | {continuous.SET_OFFENSE, continuous.ADD_OFFENSE, continuous.DAMAGE_DEALT}
WELL_MATCHED = 0.5  # what working together is taken to add, as a share of the opponent's health


class Threats:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.health = max(1, pool.game.rules(pool.settings).health)
        self.hurters = {name for name in pool.cards if self.hurts(name)}
        self.boosters = {name for name in pool.cards if self.boosts(name)}

    def hurts(self, name: str) -> bool:
        signals = (signal for line in self.pool.lines[name] for signal in line.signals)
        return any(x.kinds & (ev.HURT | ev.LOSE_GAME) and x.player == t.OPPONENT for x in signals)

    def boosts(self, name: str) -> bool:
        changes = (change for line in self.pool.lines[name] for change in line.changes)
        others = ~self.pool.forms[name] | PLAYER
        return any(kind in AGGRESSIVE and matches.yours & others for kind, matches in changes)

    def promise(self, members: Members, damage: int) -> float:
        """A card that can hurt the opponent counts for something, even before anything sets it off."""
        return damage / self.health + 0.1 * sum(name in self.hurters for name, _ in members)

    def larger(self, tried: Mapping[Members, float], alone: Mapping[str, float]) -> Iterator[Members]:
        """Every set with one card more than a tried one, the most promising first."""
        pool, seen = self.pool, set()
        ranked = sorted(pool.cards, key=lambda name: -alone.get(name, 0))
        order = {name: at for at, name in enumerate(ranked)}

        def additions(members: Members) -> Iterator[tuple[float, str]]:
            matched = self.boosters.union(*(pool.partners[name] for name, _ in members))
            if any(name in self.boosters for name, _ in members):
                matched = matched | set(ranked[: len(ranked) // 10 + 1])
            scored = [(alone.get(name, 0) + (WELL_MATCHED if name in matched else 0), name) for name in ranked]
            return iter(sorted(scored, key=lambda item: (-item[0], order[item[1]])))

        best = max(alone.values(), default=0) + WELL_MATCHED
        heap = [(-promise - best, at, members, "") for at, (members, promise) in enumerate(tried.items())]
        heapify(heap)
        waiting: dict[Members, Iterator[tuple[float, str]]] = {}
        while heap:
            _, at, members, name = heappop(heap)
            if not name:
                waiting[members] = additions(members)
            elif (grown := added(members, Member(name))) not in seen:
                seen.add(grown)
                yield grown
            if following := next(waiting[members], None):
                heappush(heap, (-tried[members] - following[0], at, members, following[1]))

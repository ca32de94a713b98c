"""Effects that arrange other effects: if, may, choose one, repeat, for each and later."""

from dataclasses import dataclass
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow.resolution import YES_OR_NO
from ..queries.durations import Duration
from ..queries.selectors import YOU, KeptPlayer, Who
from ..state import (
    NO_CARDS,
    Amount,
    Change,
    Condition,
    Effect,
    Frame,
    Modifier,
    Position,
    Step,
    Subject,
    joined,
    just,
    rewrite,
    stats,
    steps_of,
)
from ..state.position import Kept


@dataclass(frozen=True)
class Keep(Effect):
    """Do an effect, and keep what it came to for the sentences that refer to it."""

    effect: Effect
    slot: int

    def run(self, p: Position, f: Frame) -> None:
        f.affected, f.number, f.did = NO_CARDS, 0, True  # for an effect that has no result to give
        f.then(Store(self.slot, self.effect.required(p, f)))
        f.then(self.effect)

    def choose(self, p: Position, f: Frame) -> bool:
        return self.effect.choose(p, f)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return self.effect.possible(p, f, in_full)

    def frees_zone(self, p: Position, f: Frame) -> bool:
        return self.effect.frees_zone(p, f)


@final
class Store(Step):
    def __init__(self, slot: i64, required: int) -> None:
        self.slot = slot
        self.required = required

    def run(self, p: Position, f: Frame) -> None:
        f.keep(self.slot, f.affected, f.number, f.did and f.number >= self.required)


@dataclass(frozen=True)
class If(Effect):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()

    def run(self, p: Position, f: Frame) -> None:
        f.push(self.then if self.condition.holds(p, f) else self.otherwise)


@dataclass(frozen=True)
class May(Effect):
    """Ask, unless there is nothing that could be done."""

    do: tuple[Effect, ...]
    who: Who = YOU

    def run(self, p: Position, f: Frame) -> None:
        answer = f.take_answer()
        seat = self.who.seat(p, f)
        if answer == t.YES:
            f.push(self.do)
        elif answer == t.NO_ACTION and seat != t.NOBODY and self.do[0].possible(p, f, True):
            p.ask(seat, YES_OR_NO, self)


@dataclass(frozen=True)
class Modes(Effect):
    """ "Choose one", among the modes that can be done in full if there are any."""

    modes: tuple[tuple[Effect, ...], ...]
    who: Who = YOU

    def open_modes(self, p: Position, f: Frame) -> list[int]:
        return [t.action(t.MODE, 0, at) for at, mode in enumerate(self.modes) if mode[0].possible(p, f, True)]

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return len(self.open_modes(p, f)) > 0

    def frees_zone(self, p: Position, f: Frame) -> bool:
        return any(mode[0].frees_zone(p, f) and mode[0].possible(p, f, True) for mode in self.modes)

    def run(self, p: Position, f: Frame) -> None:
        answer = f.take_answer()
        if answer == t.NO_ACTION:
            options = self.open_modes(p, f) or [t.action(t.MODE, 0, at) for at in range(len(self.modes))]
            if needs_zone(p, f):
                options = [
                    option for option in options if self.modes[t.argument_of(option)][0].frees_zone(p, f)
                ] or options
            seat = self.who.seat(p, f)
            if seat == t.NOBODY:
                return
            if len(options) > 1:
                p.ask(seat, vec[i64](options), self)
                return
            answer = options[0]
        f.push(self.modes[t.argument_of(answer)])


def needs_zone(p: Position, f: Frame) -> bool:
    """Whether the step in hand is a Summoning Condition's last chance to make room for its card (C6)."""
    if f.means != ev.BY_SUMMON or stats.free_zones(p, f.player):
        return False
    for step in steps_of(f.todo):
        if isinstance(step, Effect) and step.frees_zone(p, f):
            return False
    return True


@dataclass(frozen=True)
class Repeat(Effect):
    times: Amount
    do: tuple[Effect, ...]

    def run(self, p: Position, f: Frame) -> None:
        f.then(Round(Loop(self.do, self.times.value(p, f), NO_CARDS, -1, f), 0, None))


@dataclass(frozen=True)
class ForEach(Effect):
    """Do something for each of some players or cards in turn, with that one kept in the slot."""

    among: Subject
    slot: int
    do: tuple[Effect, ...]

    def run(self, p: Position, f: Frame) -> None:
        members = self.among.find(p, f)
        f.then(Round(Loop(self.do, len(members), members, self.slot, f), 0, None))

    def for_player(self, who: Who) -> tuple[Effect, ...]:
        """What one player's round does, for those who read the tree without running it."""
        return rewrite(self.do, lambda node: who if isinstance(node, KeptPlayer) and node.slot == self.slot else node)


@final
class Loop:
    """What the rounds of a Repeat or a ForEach share, with the frame's choices as they stood before the first."""

    def __init__(self, do: tuple[Effect, ...], rounds: int, members: vec[i64], slot: i64, f: Frame) -> None:
        self.do = do
        self.rounds = rounds
        self.members = members
        self.slot = slot
        self.chosen = f.chosen
        self.kept = f.kept


@final
class Round(Step):
    """Each round chooses afresh and sees only its own results. Later sentences see those of all the rounds together."""

    def __init__(self, loop: Loop, number: int, totals: Kept | None) -> None:
        self.loop = loop
        self.number = number
        self.totals = totals

    def run(self, p: Position, f: Frame) -> None:
        loop, totals = self.loop, self.added_up(f)
        f.kept = loop.kept
        if self.number >= loop.rounds:
            while totals is not None:
                f.keep(totals.slot, totals.cards, totals.number, totals.done)
                totals = totals.earlier
            return
        p.count_effect(f.source)
        f.chosen = loop.chosen
        if loop.slot >= 0:
            f.keep(loop.slot, just(loop.members[self.number]), 1)
        f.then(Round(loop, self.number + 1, totals))
        f.push(loop.do)

    def added_up(self, f: Frame) -> Kept | None:
        """The totals so far with the results of the round just ended, a slot each."""
        found: dict[int, Kept] = {}
        kept = f.kept
        while kept is not None and kept is not self.loop.kept:
            found.setdefault(int(kept.slot), kept)
            kept = kept.earlier
        totals: Kept | None = None
        old = self.totals
        while old is not None:
            new = found.pop(int(old.slot), None) or Kept(old.slot, NO_CARDS, 0, False, None)
            cards = joined(old.cards, vec[i64]([card for card in new.cards if card not in old.cards]))
            totals, old = Kept(old.slot, cards, old.number + new.number, old.done and new.done, totals), old.earlier
        for new in found.values():
            totals = Kept(new.slot, new.cards, new.number, new.done, totals)
        return totals


@dataclass(frozen=True)
class Later(Effect):
    """Set up a trigger of its own: a DELAYED change that holds an ability."""

    change: Change
    duration: Duration

    def apply(self, p: Position, f: Frame) -> None:
        modifier = Modifier(self.change, f.copy(), None, f.player, 0)
        if self.duration.bind(p, f, modifier):
            p.add_modifier(modifier)

"""Effects that arrange other effects: sequence, if, may, choose one, repeat and later."""

from dataclasses import dataclass
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow.resolution import YES_OR_NO
from ..queries.durations import Duration
from ..queries.selectors import YOU, Who
from ..state import NO_CARDS, Amount, Change, Condition, Effect, Frame, Modifier, Position, Step, stats, steps_of


@dataclass(frozen=True)
class Keep(Effect):
    """Do an effect, and keep what it came to for the sentences that refer to it."""

    effect: Effect
    slot: int

    def run(self, p: Position, f: Frame) -> None:
        f.then(Store(self.slot))
        f.then(self.effect)

    def choose(self, p: Position, f: Frame) -> bool:
        return self.effect.choose(p, f)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return self.effect.possible(p, f, in_full)

    def frees_zone(self, p: Position, f: Frame) -> bool:
        return self.effect.frees_zone(p, f)


@final
class Store(Step):
    def __init__(self, slot: i64) -> None:
        self.slot = slot

    def run(self, p: Position, f: Frame) -> None:
        f.keep(self.slot, f.affected, f.number)


@dataclass(frozen=True)
class If(Effect):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()

    def run(self, p: Position, f: Frame) -> None:
        holds = self.condition.holds(p, f)
        f.did = False
        f.push(self.then if holds else self.otherwise)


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
        else:
            f.result(NO_CARDS, 0)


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
        f.then(Again(self.do, self.times.value(p, f), f.chosen))


@final
class Again(Step):
    def __init__(self, do: tuple[Effect, ...], left: int, chosen: i64) -> None:
        self.do = do
        self.left = left
        self.chosen = chosen

    def run(self, p: Position, f: Frame) -> None:
        if self.left > 0:
            p.count_effect(f.source)
            f.chosen = self.chosen  # each round chooses afresh
            f.then(Again(self.do, self.left - 1, self.chosen))
            f.push(self.do)


@dataclass(frozen=True)
class Later(Effect):
    """Set up a trigger of its own: a DELAYED change that holds an ability."""

    change: Change
    duration: Duration

    def apply(self, p: Position, f: Frame) -> None:
        modifier = Modifier(self.change, f.copy(), None, f.player, 0)
        if self.duration.bind(p, f, modifier):
            p.add_modifier(modifier)

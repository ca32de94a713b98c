"""Playing a recorded line again, perhaps with other cards, and finding where it first differs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..engine import stats
from ..engine import terms as t
from ..engine.event_kinds import USE
from ..engine.position import Position
from ..errors import LabError
from .edits import Edit
from .history import Moment
from .narration import Narrator, chain, worth_telling
from .tables import changes

if TYPE_CHECKING:
    from .stepping import BaseGame

Step = Mapping[str, Any]  # a move or an edit by its meaning, with "text", "forced" and "joined"


def steps_of(line: Sequence[Moment]) -> list[Step]:
    steps: list[Step] = []
    for before, moment in zip(line, line[1:], strict=False):
        assert moment.step is not None
        forced = not isinstance(moment.step, Edit) and len(before.position.options) == 1
        marks = {"forced": forced, "joined": not moment.starts_call}
        steps.append(moment.step.meaning() | {"text": str(moment.step)} | {k: v for k, v in marks.items() if v})
    return steps


def take(game: BaseGame, step: Step) -> str:
    """Make a recorded step. Returns why it cannot be made, if it cannot."""
    meaning = {name: value for name, value in step.items() if name not in ("text", "forced", "joined")}
    if "edit" in meaning:
        try:
            game._take(Edit(meaning.pop("edit"), **meaning), not step.get("joined"))
        except (LabError, TypeError, KeyError) as error:
            return str(error)
        return ""
    for action in game.actions():
        if action.meaning() == meaning:
            game._take(action, not step.get("joined"))
            return ""
    return (
        "the game is over by then." if game.over else f"now asked: {game.prompt}" if game.prompt else "it is not legal."
    )


def state(p: Position) -> dict[str, Any]:
    """A position as plain values, by names."""
    sides = []
    for seat in (0, 1):
        side: dict[str, Any] = {"health": p.health[seat], "energy": p.energy[seat]}
        for name, zone in (("hand", t.HAND), ("deck", t.DECK), ("dump", t.DUMP), ("removed", t.REMOVED)):
            side[name] = [p.face[card].name for card in p.pile(zone, seat)]
        side["field"] = [
            [p.face[card].name, *(stats.stat(p, card, x) for x in range(3))] for card in p.pile(t.FIELD, seat)
        ]
        sides.append(side)
    ending = {"ending": p.ending, "winner": None if p.winner == t.NOBODY else p.winner} if p.ending else {}
    return {"turn": p.turn, "stage": p.stage, "player": p.player, "tallies": list(p.tallies), "sides": sides} | ending


@dataclass(frozen=True)
class Difference:
    """How a replay went. `moment` is the first that differs, or None; `stopped` says why it ended early, if it did."""

    moment: int | None
    details: tuple[str, ...]
    stopped: str
    replayed: int
    recorded: int

    def __str__(self) -> str:
        if self.moment is None and not self.stopped:
            return f"All {self.recorded} steps replay with no difference."
        lines = [f"It first differs at step {self.moment}:", *(f"  {x}" for x in self.details)] if self.details else []
        return "\n".join([*lines, self.stopped or f"All {self.recorded} recorded steps are still legal."])

    __repr__ = __str__


def replay(game: BaseGame, line: Sequence[Moment], seat: int | None) -> Difference:
    """Make a line's steps in a game that stands at its start, and leave it at the first difference."""
    narrator, steps, stopped = game.narrator(seat), steps_of(line), ""
    details = contrast(narrator, None, line[0].position, None, game._p)
    first = 0 if details else None
    for at, step in enumerate(steps, 1):
        before = game._p
        reason = take(game, step)
        if reason:
            secret = seat not in (None, step.get("player"))
            what = "the other player's move" if secret else f'"{step["text"]}"'
            stopped = f"Step {at} of {len(steps)}, {what} on turn {before.turn}, can no longer be made"
            stopped += "." if secret or seat not in (None, before.decider) else f": {reason}"
            first = at - 1 if first is None else first
            break
        if first is None and (details := contrast(narrator, line[at - 1].position, line[at].position, before, game._p)):
            first = at
    replayed = game.moment
    game.go_to(first)
    return Difference(first, tuple(details), stopped, replayed, len(steps))


def contrast(
    narrator: Narrator, old_before: Position | None, old: Position, new_before: Position | None, new: Position
) -> list[str]:
    was, now = (
        [
            narrator.sentence(e, p)
            for e in worth_telling(chain(p.last_event, before and before.last_event))
            if not e.kinds & USE
        ]
        for before, p in ((old_before, old), (new_before, new))
    )
    if was == now and state(old) == state(new):
        return []
    events = [f"no longer: {x}" for x in was if x not in now] + [f"now: {x}" for x in now if x not in was]
    return events + changes(narrator, old, new) or ["The order of cards or events is different."]

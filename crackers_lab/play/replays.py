"""Playing a recorded line again, perhaps with other cards, and finding where it first differs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..cards.card_set import CardSet
from ..engine import terms as t
from ..engine.event_kinds import USE
from ..engine.state import Position, stats
from ..errors import LabError
from .edits import Edit
from .history import Branch, Difference, Moment, free_name
from .telling.narration import Narrator, chain, worth_telling
from .telling.tables import changes
lazy from .stepping import BaseGame

Step = Mapping[str, Any]  # a move or an edit by its meaning, with "text", "forced" and "joined"
Sets = tuple[CardSet, CardSet]  # each player's
MARKS = ("text", "forced", "joined")


def steps_of(line: Sequence[Moment]) -> list[Step]:
    steps: list[Step] = []
    for before, moment in zip(line, line[1:], strict=False):
        assert moment.step is not None
        forced = not isinstance(moment.step, Edit) and len(before.position.options) == 1
        marks = {"forced": forced, "joined": not moment.starts_call}
        steps.append(moment.step.meaning() | {"text": str(moment.step)} | {k: v for k, v in marks.items() if v})
    return steps


def meaning_of(step: Step) -> dict[str, Any]:
    return {name: value for name, value in step.items() if name not in MARKS}


def take(game: BaseGame, step: Step) -> str:
    """Make a recorded step. Returns why it cannot be made, if it cannot."""
    meaning = meaning_of(step)
    with game.history.call(joins_last=bool(step.get("joined"))):
        if "edit" in meaning:
            try:
                game._take(Edit(meaning.pop("edit"), **meaning))
            except (LabError, TypeError, KeyError) as error:
                return str(error)
            return ""
        for action in game.actions():
            if action.meaning() == meaning:
                game._take(action)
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


def edited(sets: Sets, name: str, cells: Mapping[str, Any]) -> Sets:
    sets[name not in sets[0]][name]  # raises if neither has the card
    changed = {cards: cards.edit(name, **cells) if name in cards else cards for cards in dict.fromkeys(sets)}
    return changed[sets[0]], changed[sets[1]]


def reloaded(sets: Sets) -> Sets:
    fresh = {cards: cards.reload() for cards in dict.fromkeys(sets)}
    return fresh[sets[0]], fresh[sets[1]]


def replay(game: BaseGame, sets: Sets, seat: int | None) -> None:
    """Give the game other cards, as one call for undo, and leave it at this branch's first difference.

    Each branch that has the same cards as this one is played again. One that is cut short is also kept as it was.
    """
    game._require_live()
    history, setup = game.history, game.setup.using(sets)
    branches: dict[str, Branch] = {}
    kept: dict[str, Branch] = {}
    for name, old in history.branches.items():
        branches[name] = old
        if old.setup.sets == game.setup.sets:
            again = type(game).from_setup(setup)
            difference = compare_line(again, old.moments, seat)
            if difference.stopped:
                stem, taken = f"{name}, old cards", {**history.branches, **kept}
                kept[free_name(stem, taken, 2) if stem in taken else stem] = old
            branches[name] = Branch(setup, again.history.line, len(again.history.line), difference)
    here = branches[game.branch]
    assert here.difference is not None
    here.difference = replace(here.difference, kept=tuple(kept))
    recorded = min(history.standing.recorded, here.last)
    at = recorded if here.difference.moment is None else min(here.difference.moment, recorded)
    history.rearrange(branches | kept, at=at, recorded=recorded, picture=None)


def compare_line(game: BaseGame, line: Sequence[Moment], seat: int | None) -> Difference:
    """Make a line's steps in a game that stands at its start, and find the first difference."""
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
    return Difference(first, tuple(details), stopped, game.moment, len(steps))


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

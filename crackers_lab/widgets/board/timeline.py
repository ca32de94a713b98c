"""A branch's timeline, as the surface draws it."""

from bisect import bisect_left
from typing import Any

from ...engine import event_kinds as ev
from ...engine.state import Position
from ...play.game import Game
from ...play.telling.narration import chain
from ...play.timeline import stops


class Timeline:
    """It holds until the branch grows or another is shown."""

    def __init__(self, game: Game) -> None:
        self.game, self.end = game, game.history.line[-1]
        self.stops = stops(game.history.branch)
        stages = list(game.spec.words.stages)
        positions = [stop.position for stop in self.stops]
        self.rows = [
            [p.turn, stages.index(p.stage) if p.turn else -1, p.player, *losses(before, p)]
            for before, p in zip([positions[0], *positions], positions, strict=False)
        ]

    def is_of(self, game: Game) -> bool:
        return game is self.game and game.history.line[-1] is self.end

    def model(self) -> dict[str, Any]:
        """A row for each stop: its turn, stage and player, and the health that each seat lost on the way to it."""
        standing, words = self.game.history.standing, self.game.spec.words
        here = bisect_left([(x.moment, x.picture is None) for x in self.stops], (standing.at, standing.picture is None))
        pictured = [at for at, stop in enumerate(self.stops) if stop.position is standing.picture]
        return {
            "stops": self.rows,
            "at": pictured[0] if pictured else here,
            "names": self.game.names,
            "stages": list(words.stages.values()),
            "health": words.health,
        }


def losses(before: Position, after: Position) -> list[int]:
    """A loss counts though it is regained before the stage ends."""
    hurts = [e for e in chain(after.last_event, before.last_event) if e.kinds & ev.HURT]
    return [
        max(sum(e.amount for e in hurts if e.player == seat), before.health[seat] - after.health[seat])
        for seat in (0, 1)
    ]
